import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { parseConfig } from '../../src/formats/config.js';
import { featureBranch, fingerprints, scratchFolder } from '../git/scratch-repository.js';
import { cli } from './run-cli.js';

const CONFIG = '.github/convergence-gate.yml';
const WORKFLOW = '.github/workflows/convergence-gate.yml';
const COMPANION = '.github/workflows/convergence-gate-forks.yml';
const ACTION = parse(readFileSync(new URL('../../action.yml', import.meta.url), 'utf8'));

async function init(...flags) {
  const repo = featureBranch({ 'src/index.js': '' });
  const run = await cli(path.join(repo.root, 'src'), ['init', '--format', 'json', ...flags]);
  return { ...repo, run, yaml: (name) => parse(repo.read(name)) };
}

const stepsUsing = (workflow, action) => workflow.jobs.gate.steps.filter(({ uses }) => uses.includes(action));

test('it writes at the root, and says how to require the status', async () => {
  const { run, git } = await init();
  expect(run).toMatchObject({ code: 0, json: { written: [WORKFLOW, CONFIG], kept: [] } });
  expect(run.json.next.join()).toMatch(/Require status checks.*"Convergence Gate"/);
  expect(git('ls-files', '--others').split('\n')).toEqual([CONFIG, WORKFLOW]);
});

test.each([
  [[], false],
  [['--solo'], true],
])('with %j the configuration converges, and allow_author is %s', async (flags, allowAuthor) => {
  const { read } = await init(...flags);
  expect(parseConfig(read(CONFIG), CONFIG)).toMatchObject({
    regression: { scope: 'lines', budget: 4 },
    debt: { scope: 'added_lines' },
    humans: { allow_author: allowAuthor },
  });
});

test('the commented examples are valid once uncommented', async () => {
  const { read } = await init();
  const config = parseConfig(read(CONFIG).replace(/^# (?=\w+:$| {2})/gm, ''), CONFIG);
  expect(
    [Object.keys(config.sources), config.evidence.runners, config.manual, config.checks].map(
      ({ length }) => length,
    ),
  ).toEqual([1, 1, 1, 1]);
});

test('the pull request that adds these files passes', async () => {
  const { root } = await init('--forks');
  expect((await cli(root, ['check', '--format', 'json'])).json).toMatchObject({
    status: 'passed',
    degraded: false,
  });
});

test('the workflow covers every event, queues its runs and asks for the four permissions', async () => {
  const { on, permissions, concurrency, jobs } = (await init()).yaml(WORKFLOW);
  expect(Object.keys(on)).toEqual([
    'pull_request',
    'issue_comment',
    'pull_request_review',
    'merge_group',
    'workflow_dispatch',
  ]);
  expect(on.issue_comment.types).toEqual(['created', 'edited', 'deleted']);
  expect(concurrency).toEqual({ group: expect.stringContaining('issue.number'), queue: 'max' });
  expect(permissions).toEqual({});
  expect(jobs.gate.permissions).toEqual({
    contents: 'read',
    checks: 'write',
    statuses: 'write',
    'pull-requests': 'write',
  });
  expect(jobs.gate.name.toLowerCase()).not.toContain(ACTION.inputs.name.default.toLowerCase());
});

test('the companion follows the workflow, takes what it hands over, and checks nothing out', async () => {
  const { yaml } = await init('--forks');
  const [workflow, companion] = [yaml(WORKFLOW), yaml(COMPANION)];
  const artifacts = (from, action) => stepsUsing(from, action).map((step) => step.with.name);
  expect(companion.on.workflow_run.workflows).toEqual([workflow.name]);
  expect(artifacts(workflow, 'upload-artifact')).toEqual([
    'convergence-gate-probes',
    'convergence-gate-findings',
  ]);
  expect(artifacts(companion, 'download-artifact')).toEqual(artifacts(workflow, 'upload-artifact'));
  expect(stepsUsing(companion, 'checkout')).toEqual([]);
  for (const [step] of [workflow, companion].map((each) => stepsUsing(each, 'convergence-gate@')))
    expect(Object.keys(ACTION.inputs)).toEqual(expect.arrayContaining(Object.keys(step.with)));
});

test('it overwrites nothing, and says what that leaves undone', async () => {
  const { root, write } = await init();
  write({ [CONFIG]: '# mine\n' });
  const before = fingerprints(root);
  const { code, stdout } = await cli(root, ['init', '--solo', '--forks']);
  expect(code).toBe(0);
  expect(fingerprints(root)).toEqual({ ...before, [COMPANION]: expect.any(String) });
  expect(stdout).toContain(`Kept ${CONFIG}`);
  expect(stdout).toMatch(/hands nothing over for forks[^]*Set humans.allow_author/);
});

test('it does not write through a link', async () => {
  const repo = featureBranch({ '.github/CODEOWNERS': '' });
  const target = path.join(scratchFolder(), 'elsewhere.yml');
  symlinkSync(target, path.join(repo.root, CONFIG));
  expect((await cli(repo.root, ['init', '--format', 'json'])).json.kept).toEqual([CONFIG]);
  expect(existsSync(target)).toBe(false);
});

test('a file in the place of a folder is named', async () => {
  const { code, stderr } = await cli(featureBranch({ '.github': 'a file' }).root, ['init']);
  expect([code, stderr]).toEqual([2, expect.stringContaining(`${WORKFLOW} cannot be written`)]);
});
