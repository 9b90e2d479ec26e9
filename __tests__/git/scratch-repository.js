// A developer's repository in a temporary folder, which is removed after the test.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

export const GIT_ENV = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' };
const IDENTITY = ['-c', 'user.name=author', '-c', 'user.email=author@example.com'];

const folders = [];
afterEach(() => {
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
});

export function scratchFolder(prefix = 'gate-test-') {
  folders.push(realpathSync(mkdtempSync(path.join(tmpdir(), prefix))));
  return folders.at(-1);
}

export function repositoryAt(root) {
  const git = (...args) =>
    execFileSync('git', [...IDENTITY, ...args], {
      cwd: root,
      env: GIT_ENV,
      stdio: 'pipe',
      encoding: 'utf8',
    }).trim();
  /** Null removes a file; any other value that is not text is written as JSON. */
  function write(files) {
    for (const [name, content] of Object.entries(files)) {
      const file = path.join(root, name);
      mkdirSync(path.dirname(file), { recursive: true });
      if (content === null) rmSync(file);
      else writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content));
    }
  }
  function commit(files, ...options) {
    write(files);
    git('add', '--all');
    git('commit', '--quiet', '--allow-empty', '--message', 'Work', ...options);
    return git('rev-parse', 'HEAD');
  }
  return { root, git, write, commit, read: (name) => readFileSync(path.join(root, name), 'utf8') };
}

/** `main` has a.js, and `feature`, which is checked out, adds b.js. */
export function featureBranch(onMain = {}, folder = scratchFolder()) {
  const repository = repositoryAt(folder);
  repository.git('init', '--quiet', '--initial-branch', 'main');
  repository.commit({ 'a.js': 'a\n', ...onMain });
  repository.git('switch', '--quiet', '--create', 'feature');
  repository.commit({ 'b.js': 'b\n' });
  return repository;
}

/** A digest of each file under a folder, `.git` included. */
export function fingerprints(root) {
  const files = readdirSync(root, { recursive: true }).filter((name) =>
    lstatSync(path.join(root, name)).isFile(),
  );
  const digest = (name) =>
    createHash('sha1')
      .update(readFileSync(path.join(root, name)))
      .digest('hex');
  return Object.fromEntries(files.map((name) => [name, digest(name)]));
}
