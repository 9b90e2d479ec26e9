import { existsSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { parseConfig } from '../../../src/formats/config.js';
import { featureBranch, fingerprints, scratchFolder } from '../../git/scratch-repository.js';
import { cli } from '../run-cli.js';
import { init } from './run-init.js';

const CONFIG = '.github/convergence-gate.yml';
const WORKFLOW = '.github/workflows/convergence-gate.yml';
const COMPANION = '.github/workflows/convergence-gate-forks.yml';
const JEST = { 'package.json': { devDependencies: { jest: '30' } }, 'package-lock.json': {} };
const EVERYTHING = [
  '--solo',
  '--forks',
  '--enterprise',
  '--prover',
  'codex',
  '--reviewer',
  'copilot',
  '--agent',
  'claude',
];

const configOf = ({ read }) => parseConfig(read(CONFIG), CONFIG);

test('it writes at the root, says that the address is a placeholder, and how to require the status', async () => {
  const { run, git } = await init();
  expect(run).toMatchObject({ code: 0, json: { written: [WORKFLOW, CONFIG], kept: [] } });
  expect(run.json.next.join()).toMatch(/placeholder.*Require status checks.*"Convergence Gate"/);
  expect(git('ls-files', '--others').split('\n')).toEqual([CONFIG, WORKFLOW]);
});

test('--action is the address everywhere', async () => {
  const { run, read } = await init([...EVERYTHING, '--action', 'acme/gate@v2.1']);
  expect([read(WORKFLOW), read(COMPANION), run.stdout].join()).not.toMatch(/OWNER|placeholder/);
  expect(read(COMPANION)).toContain('uses: acme/gate@v2.1\n');
});

test.each([
  ['--action', 'acme/gate', 'OWNER/REPO@REF'],
  ['--action', 'acme/gate@v1\nrun: x', 'OWNER/REPO@REF'],
  ['--reviewer', 'coderabit', 'coderabbit, codex'],
  ['--reviewer', "a': 1 #[bot]", 'ends in [bot]'],
  ['--prover', 'gemini', 'claude, codex'],
  ['--agent', 'cursor', 'claude, codex'],
])('%s %j is refused before anything is written', async (flag, value, remedy) => {
  const { run, git } = await init([flag, value]);
  expect([run.code, run.stderr, git('ls-files', '--others')]).toEqual([
    2,
    expect.stringContaining(remedy),
    '',
  ]);
});

test.each([
  [[], false],
  [['--solo'], true],
])('with %j the configuration converges, and allow_author is %s', async (flags, allowAuthor) => {
  expect(configOf(await init(flags))).toMatchObject({
    regression: { scope: 'file', budget: 4 },
    debt: { scope: 'added_lines' },
    evidence: { runners: [], new_tests: false, ask: 'critical' },
    humans: { allow_author: allowAuthor },
  });
});

test('the commented examples are valid once uncommented', async () => {
  const { read } = await init();
  expect(parseConfig(read(CONFIG).replace(/^# (?=\w+:( \w+)?$| {2})/gm, ''), CONFIG)).toMatchObject({
    sources: { 'coderabbitai[bot]': { required: true } },
    evidence: { runners: ['jest'] },
    threads: 'reply',
    follow_up: 'issue',
    manual: [{ covers: ['src/checkout/**'] }],
    checks: [{ name: 'typecheck' }],
  });
});

test.each([
  [['coderabbit', 'CodeRabbitAI', 'coderabbitai[bot]'], 'coderabbitai[bot]', false],
  [['Lintly[bot]'], 'lintly[bot]', false],
  [['Copilot'], 'copilot-pull-request-reviewer[bot]', true],
  [['codex'], 'chatgpt-codex-connector[bot]', true],
  [['devin'], 'devin-ai-integration[bot]', true],
])('--reviewer %j requires %s, and waits: %s', async (names, login, waits) => {
  const repo = await init(names.flatMap((name) => ['--reviewer', name]));
  expect(configOf(repo).sources).toEqual({ [login]: expect.objectContaining({ required: true }) });
  expect('wait' in repo.yaml(WORKFLOW).jobs.gate.steps.at(-1).with).toBe(waits);
});

test('--prover allows new tests with the runner that it found, asks about all, and installs what they need', async () => {
  const repo = await init(['--prover', 'claude'], JEST);
  const installing = Object.entries(repo.yaml(WORKFLOW).jobs).filter(([, { steps }]) =>
    steps.some(({ run }) => run === 'npm ci'),
  );
  expect(configOf(repo).evidence).toMatchObject({ runners: ['jest'], new_tests: true, ask: 'all' });
  expect(installing.map(([id]) => id)).toEqual(['test', 'prove', 'try']);
  expect(repo.run.json.next.join()).toContain('secret ANTHROPIC_API_KEY');
  expect(repo.run.json.next.join()).not.toContain('evidence.');
});

test('--prover asks for a runner where it found none', async () => {
  const repo = await init(['--prover', 'codex']);
  expect(configOf(repo).evidence.runners).toEqual([]);
  expect(repo.run.json.next.join()).toContain('Name your test runner');
});

test('--prover allows no new tests beside a workflow that it did not write', async () => {
  const repo = await init(['--prover', 'codex'], { ...JEST, [WORKFLOW]: 'name: Mine\n' });
  expect(configOf(repo).evidence.new_tests).toBe(false);
  expect(repo.run.json.next.join()).toMatch(/asks no prover.*Set evidence.new_tests to true/);
});

test('the pull request that adds these files passes', async () => {
  const { root } = await init(EVERYTHING);
  expect((await cli(root, ['check', '--format', 'json'])).json).toMatchObject({
    status: 'passed',
    degraded: false,
  });
});

test('a second run changes nothing, and misses nothing', async () => {
  const { root, run, again } = await init(EVERYTHING, JEST);
  const before = fingerprints(root);
  const { json } = await again(...EVERYTHING);
  expect(fingerprints(root)).toEqual(before);
  expect(json).toEqual({ written: [], kept: run.json.written, next: run.json.next });
});

test('it overwrites nothing, and says what that leaves undone', async () => {
  const { root, write } = await init();
  write({ [CONFIG]: '# mine\n' });
  const before = fingerprints(root);
  const { code, stdout } = await cli(root, ['init', '--solo', '--forks', '--reviewer', 'copilot']);
  expect(code).toBe(0);
  expect(fingerprints(root)).toEqual({ ...before, [COMPANION]: expect.any(String) });
  expect(stdout).toContain(`Kept ${CONFIG}`);
  expect(stdout).toMatch(
    /hands nothing over for forks and does not wait[^]*Set humans.allow_author[^]*Set sources.copilot/,
  );
});

test('it does not write through a link', async () => {
  const repo = featureBranch({ '.github/CODEOWNERS': '' });
  const target = path.join(scratchFolder(), 'elsewhere.yml');
  symlinkSync(target, path.join(repo.root, CONFIG));
  expect((await cli(repo.root, ['init', '--format', 'json'])).json.kept).toEqual([CONFIG]);
  expect(existsSync(target)).toBe(false);
});

test('a file in the place of a folder is named', async () => {
  const { run } = await init([], { '.github': 'a file' });
  expect([run.code, run.stderr]).toEqual([2, expect.stringContaining(`${WORKFLOW} cannot be written`)]);
});
