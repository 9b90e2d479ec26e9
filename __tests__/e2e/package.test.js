import { execFile, execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { featureBranch, GIT_ENV, repositoryAt, scratchFolder } from '../git/scratch-repository.js';
import { CART, DISCOUNT, startReplayable } from '../replay/replay.js';
import { stopGitHubs } from '../support/local-github.js';
import { openReviewed } from '../support/reviewed-pull-request.js';

afterEach(stopGitHubs);

const PROJECT = fileURLToPath(new URL('../..', import.meta.url));

/** A repository of its own, so that the bundle under test need not be committed. */
function gitUrl() {
  const { root, git, commit } = repositoryAt(scratchFolder());
  for (const name of ['package.json', 'package-lock.json', 'LICENSE', 'dist', 'schemas'])
    cpSync(path.join(PROJECT, name), path.join(root, name), { recursive: true });
  git('init', '--quiet');
  commit({});
  git('tag', 'v2');
  return `git+${pathToFileURL(root)}#v2`;
}

test.each([
  ['a tarball', (npm) => `./${npm('pack', PROJECT).trim()}`],
  ['a git URL', gitUrl],
])(
  'installed from %s with no network, init, check and replay work outside the checkout',
  async (_, source) => {
    const folder = scratchFolder();
    const env = { ...GIT_ENV, HOME: folder };
    const npm = (...args) =>
      execFileSync('npm', [...args, '--offline', '--no-audit', '--no-update-notifier', '--silent'], {
        cwd: folder,
        env,
        encoding: 'utf8',
      });
    npm('install', '--global', '--prefix', folder, source(npm));
    const installed = readdirSync(path.join(folder, 'lib/node_modules/convergence-gate'));
    expect(installed).toEqual(expect.arrayContaining(['LICENSE', 'dist', 'schemas']));
    expect(installed).not.toContain('node_modules');

    const repo = featureBranch();
    const command = path.join(folder, 'bin/convergence-gate');
    const run = (...args) => spawnSync(command, args, { cwd: repo.root, env, encoding: 'utf8' });
    repo.write({ 'review.json': [{ title: DISCOUNT.title, file: 'b.js' }] });
    expect(run('check', '--findings', 'review.json')).toMatchObject({
      status: 5,
      stdout: expect.stringContaining(DISCOUNT.title),
    });

    run('init');
    expect(repo.read('.github/workflows/convergence-gate.yml')).toContain('uses: OWNER/convergence-gate@v2');
    run('init', '--replace', '--prover', 'codex', '--enterprise', '--agent', 'claude');
    expect(repo.read('.github/workflows/convergence-gate.yml')).toContain('prover: codex');
    expect(repo.read('.github/workflows/convergence-gate-pipeline.yml')).toContain('workflow_call:');
    expect(repo.read('.claude/skills/convergence-gate/SKILL.md')).toContain('/gate dispute');

    const github = await startReplayable();
    const pr = openReviewed(github, [CART]);
    pr.botReviews([DISCOUNT]);
    pr.merge();
    const { stdout } = await promisify(execFile)(command, ['replay', 'acme/shop', '--format', 'json'], {
      cwd: folder,
      env: { ...env, ...github.envWith() },
    });
    expect(JSON.parse(stdout).pulls[0].rounds).toMatchObject([{ status: 'gaps_found' }]);
  },
);

test('the bundle holds nothing of package.json but the version', () => {
  const { scripts } = JSON.parse(readFileSync(path.join(PROJECT, 'package.json'), 'utf8'));
  const parts = readdirSync(path.join(PROJECT, 'dist')).filter((name) => name.endsWith('.js'));
  const holdsScripts = (name) =>
    readFileSync(path.join(PROJECT, 'dist', name), 'utf8').includes(scripts.bundle);
  expect(parts.filter(holdsScripts)).toEqual([]);
});
