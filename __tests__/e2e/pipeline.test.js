// The reusable workflow, job by job, with the configuration that `init --prover` writes.
import { configFor } from '../../src/cli/init/gate.js';
import { startGitHub, stopGitHubs } from '../support/local-github.js';
import { runPipeline } from '../support/pipeline.js';

afterEach(stopGitHubs);

const BOT = 'coderabbitai[bot]';
const CONFIG = configFor({ prover: 'claude', solo: false, reviewers: [], runners: ['node'] });
const major = (path, title) => ({
  path,
  line: 1,
  body: `_⚠️ Potential issue_ | _🟠 Major_\n\n**${title}**\n\nIt does harm.`,
});
const HALVED = major('price.js', 'The sale halves a price twice');
const NEW_TEST = {
  runner: 'node',
  file: 'test/once.test.js',
  test: 'halves once',
  source: "require('node:test')('halves once', () => require('assert').equal(require('../price.js'), 50));\n",
  fix: [{ file: 'price.js', find: '25', replace: '50' }],
};

const answering = (answer) => (brief) =>
  [...brief.matchAll(/^### (\w{6})$/gm)].map(([, id]) => ({
    id,
    reason: 'A sale item costs a quarter',
    ...answer,
  }));

async function open({ config = CONFIG, ...options } = {}) {
  const github = await startGitHub({ files: { '.github/convergence-gate.yml': config } });
  const pr = github.openPullRequest(
    { 'price.js': 'module.exports = 25;\n', 'retry.js': 'one();\n' },
    options,
  );
  const run = (trigger) => runPipeline(github, pr, trigger);
  const review = (threads, trigger) => {
    pr.review(BOT, { body: `**Actionable comments posted: ${threads.length}**`, threads });
    return run({ event: 'pull_request_review', ...trigger });
  };
  const states = () => github.statuses(pr.head).map(({ state }) => state);
  return { github, pr, run, review, states };
}

test('four rounds with one proof take 15 jobs and 4 installs', async () => {
  const { pr, run, review, states } = await open();
  const runs = [await run(), await review([major('retry.js', 'Retries never end')])];

  pr.push({ 'retry.js': 'two();\n' });
  runs.push(
    await run(),
    await review([HALVED], { prover: answering({ answer: 'proven', evidence: NEW_TEST }) }),
  );
  expect(states().at(-1)).toBe('failure');

  pr.push({ 'price.js': 'module.exports = 40;\n' });
  runs.push(await run(), await review([]));
  expect(new Set(states())).toEqual(new Set(['failure']));

  pr.push({ 'price.js': 'module.exports = 50;\n' });
  runs.push(await run(), await review([]));
  expect(states().at(-1)).toBe('success');

  expect(runs.map(({ jobs, installs }) => [jobs.join(' '), installs])).toEqual([
    ['gate', 0],
    ['gate', 0],
    ['gate', 0],
    ['gate prove try publish', 2],
    ['gate test report', 1],
    ['gate', 0],
    ['gate test report', 1],
    ['gate', 0],
  ]);
});

test('a dispute in a thread starts the prover, whose answer releases the gap', async () => {
  const { pr, run, review, states } = await open();
  await run();
  await review([HALVED]);
  const comment = pr.reply(pr.threads[0], 'author', '/gate dispute Sale items get both discounts');
  const prover = answering({ answer: 'no_harm' });
  const { jobs } = await run({ event: 'pull_request_review_comment', comment, prover });
  expect([jobs, states().slice(-2)]).toEqual([
    ['gate', 'prove', 'try', 'publish'],
    ['failure', 'success'],
  ]);
});

test.each([
  ['has a proven test that was not merged', {}, [expect.stringContaining(NEW_TEST.source)]],
  ['is not opened for one that was', { [NEW_TEST.file]: NEW_TEST.source }, []],
])('the follow-up issue %s', async (_, tests, bodies) => {
  const { github, pr, run, review } = await open({ config: `${CONFIG}follow_up: issue\n` });
  await run();
  await review([]);
  pr.push({ 'retry.js': 'two();\n' });
  await run();
  await review([HALVED], { prover: answering({ answer: 'proven', evidence: NEW_TEST }) });
  pr.push({ 'price.js': 'module.exports = 50;\n', ...tests });
  await run();
  await review([]);
  pr.merge();
  await pr.run({ action: 'closed', permissions: 'all' });
  expect(github.site.issues.map(({ body }) => body)).toEqual(bodies);
});

test.each([
  ['fails', { prover: () => undefined }, 1, ''],
  ['has no key', { key: '' }, 0, 'The prover has no key'],
])(
  'a prover that %s releases nothing, and the report says that it failed',
  async (_, trigger, installs, logged) => {
    const { pr, run, review, states } = await open();
    await run();
    await review([]);
    pr.push({ 'retry.js': 'two();\n' });
    await run();
    expect(await review([HALVED], trigger)).toEqual({
      jobs: ['gate', 'prove', 'publish'],
      installs,
      log: expect.stringContaining(logged),
    });
    expect([states().at(-1), pr.commentsBy()[0].body]).toEqual([
      'pending',
      expect.stringContaining('the prover failed'),
    ]);
  },
);

describe('a "run" check', () => {
  const config = 'checks: [{ name: unit, run: "true" }]\n';

  test('is run before the commit gets any status', async () => {
    const { run, states } = await open({ config });
    expect([(await run()).jobs, states()]).toEqual([['gate', 'test', 'report'], ['success']]);
  });

  test('holds the merge when the install fails', async () => {
    const { run, states } = await open({ config });
    await run({ inputs: { install: 'false\ntrue' } });
    expect(states()).toEqual(['pending']);
  });

  test("is run for a fork, whose run leaves publishing to the forks' workflow", async () => {
    const { run, states } = await open({ config, fork: true, author: 'outsider' });
    expect([(await run()).jobs, states()]).toEqual([['gate', 'test'], []]);
  });
});
