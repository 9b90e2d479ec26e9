import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { parseConfig } from '../../../src/formats/config.js';
import { featureBranch, fingerprints, scratchFolder } from '../../git/scratch-repository.js';
import { cli } from '../run-cli.js';
import { init } from './run-init.js';

const CONFIG = '.github/convergence-gate.yml';
const WORKFLOW = '.github/workflows/convergence-gate.yml';
const COMPANION = '.github/workflows/convergence-gate-forks.yml';
const PIPELINE = '.github/workflows/convergence-gate-pipeline.yml';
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
  expect([read(WORKFLOW), read(PIPELINE), read(COMPANION), run.stdout].join()).not.toMatch(
    /OWNER\/|placeholder/,
  );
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
  const { read } = await init(['--prover', 'claude']);
  expect(parseConfig(read(CONFIG).replace(/(?<=^ *)# (?=\w+:( \S+)?$| {2})/gm, ''), CONFIG)).toMatchObject({
    sources: { 'coderabbitai[bot]': { required: true } },
    evidence: { env: ['DATABASE_URL'] },
    threads: 'reply',
    follow_up: 'issue',
    manual: [{ covers: ['src/checkout/**'] }],
    checks: [{ name: 'typecheck' }],
  });
});

test.each([
  [['coderabbit', 'CodeRabbitAI', 'coderabbitai[bot]'], 'coderabbitai[bot]'],
  [['Lintly[bot]'], 'lintly[bot]'],
  [['Copilot'], 'copilot-pull-request-reviewer[bot]'],
  [['codex'], 'chatgpt-codex-connector[bot]'],
  [['devin'], 'devin-ai-integration[bot]'],
])('--reviewer %j requires %s', async (names, login) => {
  const repo = await init(names.flatMap((name) => ['--reviewer', name]));
  expect(configOf(repo).sources).toEqual({ [login]: expect.objectContaining({ required: true }) });
});

test.each([
  ['claude', 'ANTHROPIC_API_KEY'],
  ['codex', 'OPENAI_API_KEY'],
])('--prover %s calls the pipeline with the install steps and %s, and configures it', async (prover, key) => {
  const repo = await init(['--prover', prover, '--action', 'acme/gate@v2.1'], JEST);
  expect(repo.yaml(WORKFLOW).jobs).toEqual({
    gate: {
      uses: 'acme/gate/.github/workflows/pipeline.yml@v2.1',
      with: { prover, install: 'npm ci\n' },
      secrets: { 'model-key': `\${{ secrets.${key} }}` },
    },
  });
  expect(configOf(repo)).toMatchObject({
    regression: { scope: 'lines', budget: 4 },
    evidence: { runners: ['jest'], new_tests: true, ask: 'all', prover: true },
  });
  expect(repo.run.json.next.join()).toContain(`secret ${key}`);
  expect(repo.run.json.next.join()).not.toContain('evidence.');
});

test('the caller has at most 35 lines, with every option and language', async () => {
  const manifests = { 'pnpm-lock.yaml': '', 'pyproject.toml': '', 'go.mod': '', 'Cargo.toml': '' };
  const { read, yaml } = await init(EVERYTHING, manifests);
  expect(read(WORKFLOW).trimEnd().split('\n').length).toBeLessThanOrEqual(35);
  expect(yaml(WORKFLOW).jobs.gate.with.install).toContain("go test -run '^$' ./...\ncargo test --no-run\n");
});

test('Cargo gets the time to compile', async () => {
  expect(configOf(await init([], { 'Cargo.toml': '' })).evidence).toMatchObject({
    runners: ['cargo'],
    timeout: 300,
  });
});

test('an Action in a subfolder gets a copy of the pipeline', async () => {
  const { yaml, read } = await init(['--forks', '--action', 'acme/tools/gate@main']);
  expect(yaml(WORKFLOW).jobs.gate).toEqual({ uses: `./${PIPELINE}`, with: { install: expect.any(String) } });
  expect(read(PIPELINE)).toContain('uses: acme/tools/gate@main\n');
});

test('--prover asks for a runner where it found none', async () => {
  const repo = await init(['--prover', 'codex']);
  expect(configOf(repo).evidence.runners).toEqual([]);
  expect(repo.run.json.next.join()).toContain('Name your test runner');
});

test('--prover allows no new tests beside a workflow that it did not write', async () => {
  const repo = await init(['--prover', 'codex'], { ...JEST, [WORKFLOW]: 'name: Mine\n' });
  expect(configOf(repo).evidence.new_tests).toBe(false);
  expect(repo.run.json.next.join()).toMatch(/init did not write.*Move it away/);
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
  expect(stdout).toMatch(/add --replace[^]*Set humans.allow_author[^]*Set sources.copilot/);
});

describe('--replace', () => {
  const sample = (name) => readFileSync(new URL(`samples/${name}.yml`, import.meta.url), 'utf8');

  test.each(['v1-plain', 'v1-prover'])('replaces %s, and the workflow for forks beside it', async (name) => {
    const earlier = { [WORKFLOW]: sample(name).replaceAll('\n', '\r\n'), [COMPANION]: sample('v1-forks') };
    const repo = await init(['--prover', 'claude', '--forks', '--replace'], {
      ...earlier,
      [CONFIG]: '# mine\n',
    });
    expect(repo.run.json).toMatchObject({ written: [WORKFLOW, COMPANION], kept: [CONFIG] });
    expect(repo.yaml(WORKFLOW).jobs.gate.with.prover).toBe('claude');
    expect(repo.run.json.next.join()).toMatch(/Set evidence.prover to true.*Set regression.scope to lines/);
  });

  test('keeps in git a change that was never committed, and notices a prover that is gone', async () => {
    const { read, write, again, git } = await init(['--prover', 'claude']);
    const edited = `${read(WORKFLOW)}# mine`;
    write({ [WORKFLOW]: edited });
    const next = (await again('--replace')).json.next.join();
    expect(git('show', /git show (\w+)/.exec(next)[1])).toBe(edited);
    expect([read(WORKFLOW), next]).toEqual([
      expect.not.stringContaining('prover'),
      expect.stringContaining('Set evidence.prover to false'),
    ]);
  });

  test('keeps any other workflow, even one that uses the gate', async () => {
    const mine = readFileSync(new URL('../../../examples/panel.yml', import.meta.url), 'utf8');
    const { run, read } = await init(['--replace'], { [WORKFLOW]: mine });
    expect([read(WORKFLOW), run.json.next[0]]).toEqual([mine, expect.stringContaining('init did not write')]);
  });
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
