// The peer: Danger JS, installed on demand and pointed at the local GitHub alone.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { ACTIONS_BOT } from '../../__tests__/support/github/accounts.js';
import { makeEvent } from '../../__tests__/support/github/events.js';
import { PEAK_MEMORY, runNode } from '../../__tests__/support/github/process.js';
import { prepareJob } from '../../__tests__/support/github/runner.js';

export const DANGER_VERSION = '14.0.7';

/** Gives the path of its program. Inside the project it would find our compilers, and be slower for loading them. */
export function installDanger() {
  const cache = process.env.XDG_CACHE_HOME ?? path.join(homedir(), '.cache');
  const folder = path.join(cache, 'convergence-gate', `danger-${DANGER_VERSION}`);
  // npm writes this last, so an interrupted install is done again.
  if (!existsSync(path.join(folder, 'package-lock.json'))) {
    console.error(`Installing Danger ${DANGER_VERSION} in ${folder}...`);
    mkdirSync(folder, { recursive: true });
    const options = ['--prefix', folder, '--ignore-scripts', '--no-audit', '--no-fund'];
    execFileSync('npm', ['install', ...options, `danger@${DANGER_VERSION}`], { stdio: ['ignore', 2, 2] });
  }
  return path.join(folder, 'node_modules/danger/distribution/commands/danger.js');
}

export async function runDanger(program, github, pr) {
  const { site } = github;
  const files = { 'dangerfile.js': readFileSync(new URL('dangerfile.cjs', import.meta.url)) };
  const { workspace, env } = prepareJob(site, makeEvent(site, pr, {}), { files });
  const before = github.requests.length;
  const run = await runNode(site, [program, 'ci'], {
    cwd: workspace,
    env: {
      ...env,
      GITHUB_TOKEN: github.token(),
      DANGER_GITHUB_API_BASE_URL: github.apiUrl,
      DANGER_GHE_ACTIONS_BOT_USER_ID: String(site.accounts.find(ACTIONS_BOT).id),
      DANGER_DISABLE_TRANSPILATION: 'true',
      TMPDIR: site.folder,
      // It works in three processes.
      NODE_OPTIONS: `--require ${JSON.stringify(PEAK_MEMORY)}`,
    },
  });
  const comment = pr.comments.find(({ body }) => body.includes('DangerID'));
  assert.ok(
    comment?.body.includes(pr.head),
    `Danger did not report on this commit.\n${run.stdout}${run.stderr}`,
  );
  const markers = [...comment.body.matchAll(/Debt marker at (\S+:\d+)\./g)].map(([, place]) => place);
  return { ...run, markers, requests: github.requests.slice(before) };
}
