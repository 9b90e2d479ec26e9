import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { featureBranch, GIT_ENV, scratchFolder } from '../git/scratch-repository.js';

const PROJECT = fileURLToPath(new URL('../..', import.meta.url));

test('packed and installed outside the checkout, with no network, the command judges a repository and sets it up', () => {
  const folder = scratchFolder();
  const env = { ...GIT_ENV, HOME: folder };
  const npm = (...args) =>
    execFileSync('npm', [...args, '--offline', '--no-audit', '--no-update-notifier', '--silent'], {
      cwd: folder,
      env,
      encoding: 'utf8',
    });
  const tarball = npm('pack', PROJECT).trim();
  npm('install', '--global', '--prefix', folder, `./${tarball}`);
  const installed = readdirSync(path.join(folder, 'lib/node_modules/convergence-gate'));
  expect(installed).toEqual(expect.arrayContaining(['LICENSE', 'dist', 'schemas']));
  expect(installed).not.toContain('node_modules');

  const repo = featureBranch();
  repo.write({ 'review.json': [{ title: 'Discount is applied twice', file: 'b.js' }] });
  const command = path.join(folder, 'bin/convergence-gate');
  const run = spawnSync(command, ['check', '--findings', 'review.json'], {
    cwd: repo.root,
    env,
    encoding: 'utf8',
  });
  expect([run.status, run.stdout]).toEqual([5, expect.stringContaining('Discount is applied twice')]);

  execFileSync(command, ['init', '--prover', 'codex', '--enterprise', '--agent', 'claude'], {
    cwd: repo.root,
    env,
  });
  expect(repo.read('.github/workflows/convergence-gate-pipeline.yml')).toContain('workflow_call:');
  expect(repo.read('.claude/skills/convergence-gate/SKILL.md')).toContain('/gate dispute');
});

test('the bundle holds nothing of package.json but the version', () => {
  const { scripts } = JSON.parse(readFileSync(path.join(PROJECT, 'package.json'), 'utf8'));
  const parts = readdirSync(path.join(PROJECT, 'dist')).filter((name) => name.endsWith('.js'));
  const holdsScripts = (name) =>
    readFileSync(path.join(PROJECT, 'dist', name), 'utf8').includes(scripts.bundle);
  expect(parts.filter(holdsScripts)).toEqual([]);
});
