// A developer's clone of the repository, and the real CLI in it.
import { mkdtempSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { emailOf } from './branches.js';
import { git } from './git.js';
import { PROJECT, runNode, writeFiles } from './process.js';

/** The CLI always knows where the local GitHub is, so that it can reach no other. */
export async function runCli({ site, server }, args, { cwd = site.folder, env, ...options } = {}) {
  const { bin } = JSON.parse(readFileSync(path.join(PROJECT, 'package.json'), 'utf8'));
  const token = site.accounts.issueToken({ login: 'author', permissions: 'read' });
  const ended = await runNode(site, [path.join(PROJECT, bin['convergence-gate']), ...args], {
    cwd,
    env: { GITHUB_API_URL: site.apiUrl, GITHUB_TOKEN: token, ...env },
    ...options,
  });
  server.throwFailures();
  const json = args.includes('json') && ended.stdout !== '' ? JSON.parse(ended.stdout) : undefined;
  return { ...ended, json, requests: server.requestsWith(token) };
}

export function cloneRepository(parts, branch, { depth } = {}) {
  const { site } = parts;
  const folder = mkdtempSync(path.join(site.folder, 'clone-'));
  const identity = ['-c', 'user.name=author', '-c', `user.email=${emailOf('author')}`];
  const source = depth
    ? [`--depth=${depth}`, '--no-single-branch', `file://${site.store.path}`]
    : [site.store.path];
  git(folder, ['clone', '--quiet', ...identity, '--branch', branch, ...source, '.']);
  const clone = {
    path: folder,
    git: (...args) => git(folder, args),
    read: (file) => readFileSync(path.join(folder, file), 'utf8'),
    write: (files) => writeFiles(folder, files),
    commit(files, { message = 'Change files', date = site.tick() } = {}) {
      clone.write(files);
      clone.git('add', '--all');
      const env = { GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: site.tick() };
      git(folder, ['commit', '--quiet', '--allow-empty', '--message', message], { env });
      return clone.git('rev-parse', 'HEAD');
    },
    /** Takes on the branch as it now is on the local GitHub, force-pushed or not. */
    update() {
      clone.git('fetch', '--quiet');
      clone.git('reset', '--quiet', '--hard', '@{upstream}');
    },
    cli: (args, options) => runCli(parts, args, { cwd: folder, ...options }),
  };
  return clone;
}
