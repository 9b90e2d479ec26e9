import { runChecks } from '../../../src/collect/probes.js';
import { Fetcher } from '../../../src/collect/fetcher.js';
import { collectPlans } from '../../../src/collect/documents.js';
import { parseConfig } from '../../../src/formats/config.js';
import { judgeChecklist } from '../../../src/gate/checklist/judge.js';
import { unknown } from '../../../src/model/unknown.js';
import { withNextSteps } from '../../../src/render/steps.js';
import { scriptedRunner } from '../../evidence/try.js';
import { HOSTED } from '../../render/results.js';
import { listingsFor } from '../../support/memory-repository.js';

const CODE = { 'src/cart.js': 'code' };
const UNIT = { name: 'unit', run: 'npm test' };
const SCHEMA = { name: 'schema', run: 'version', expect_from_plan: 'schema' };
const RED = { exitCode: 1, output: '1 failing' };
const plan = (yaml) => `---\n${yaml}\n---\n`;

/** A blob's id is its text. */
const treeOf = (files) =>
  new Map(Object.entries(files).map(([path, blob]) => [path, { blob, mode: 'file', size: blob.length }]));
const repository = { texts: async (entries) => new Map(entries.map(({ blob }) => [blob, blob])) };

/** One run on `head`, whose files are `files`. Commands give `answers` in turn. */
async function judge(
  checks,
  { files = CODE, base = {}, head = 'one', answers = [], checkRuns = [], ...more } = {},
) {
  const { runner = scriptedRunner(...answers), previous = { checks: [] }, relayed } = more;
  const config = parseConfig(JSON.stringify({ checks, plans: ['plans/**'] }), 'convergence-gate.yml');
  const listings = new Map([...listingsFor('base', treeOf(base)), ...listingsFor(head, treeOf(files))]);
  const fetcher = new Fetcher({ ...repository, folders: async () => listings });
  const history = await fetcher.openHistory({ head, mergeBase: 'base', docs: config.docs_only });
  const plans = await collectPlans(fetcher, history, config);
  const attempts = await runChecks({ config, history, plans, previous }, { runner, relayed });
  const facts = { plans, probes: { checks: attempts }, pull: { conversation: { checkRuns } } };
  const judged = await fetcher.settle(() => judgeChecklist({ config, history, previous, facts }));
  return {
    ...judged,
    attempts,
    check: judged.checks[0],
    item: withNextSteps(judged, HOSTED).items[0],
    started: runner.commands?.length,
  };
}

describe('a run check', () => {
  test.each([
    ['passes on exit 0', undefined, {}, 'pass', 'exit 0'],
    ['fails on any other', undefined, RED, 'fail', 'exit 1'],
    [
      'fails when it hangs',
      undefined,
      { ended: 'timed_out', exitCode: null },
      'fail',
      'timed out after 600 seconds',
    ],
    ['fails when it is killed', undefined, { ended: 'killed', exitCode: null }, 'fail', 'killed by a signal'],
    ['compares the trimmed output', '7', { stdout: ' 7\n' }, 'pass', '7'],
    ['needs the whole output to be the value', '7', { stdout: '17\n' }, 'fail', '17'],
    ['needs exit 0 as well as the value', '7', { stdout: '7', exitCode: 2 }, 'fail', 'exit 2'],
    ['leaves warnings out of the value', '7', { stdout: '7', output: 'warning\n7' }, 'pass', '7'],
    ['takes standard error when there is nothing else', '7', { output: '7\n' }, 'pass', '7'],
    ['can expect no output', '', { stdout: 'M a.js' }, 'fail', 'M a.js'],
  ])('%s', async (_, value, answer, status, actual) => {
    const { check, item } = await judge([{ ...UNIT, expect: value }], { answers: [answer] });
    expect(check).toMatchObject({ status, expected: value ?? 'exit 0', actual, attempts: 1 });
    expect(item).toMatchObject({ kind: 'check', rule: 'check', title: 'unit' });
    expect(item.outcome).toBe(status === 'pass' ? 'ok' : 'blocking');
  });

  test('compares a long value in full', async () => {
    const value = 'x'.repeat(9000);
    const statusOn = async (stdout) =>
      (await judge([{ ...UNIT, expect: value }], { answers: [{ stdout }] })).check.status;
    expect([await statusOn(value), await statusOn(value + value)]).toEqual(['pass', 'fail']);
  });

  test.each([{ runner: unknown('no checkout') }, { answers: [{ ended: 'not_started' }] }])(
    'is pending, and not remembered, with %j',
    async (setting) => {
      const { check, item, remember } = await judge([UNIT], setting);
      expect([check.status, item.outcome, remember.checks]).toEqual(['pending', 'pending', []]);
    },
  );

  test.each([
    [false, [RED, {}], 'fail', 1],
    [true, [{}], 'pass', 1],
    [true, [RED, {}], 'pass', 2],
    [true, [RED, RED, {}], 'fail', 2],
  ])('with flaky: %s and %j is a %s after %i', async (flaky, answers, status, attempts) => {
    const { check, item, started } = await judge([{ ...UNIT, flaky }], { answers });
    expect([check.status, check.attempts, started]).toEqual([status, attempts, attempts]);
    expect(/second attempt|twice/.test(item.why)).toBe(attempts === 2);
  });

  test('that is flaky is tried again for a wrong value too', async () => {
    const { check } = await judge([{ ...UNIT, flaky: true, expect: '7' }], {
      answers: [{ stdout: '6' }, { stdout: '7' }],
    });
    expect(check).toMatchObject({ status: 'pass', attempts: 2 });
  });

  test('takes a relayed attempt, if that was made as the configuration asks', async () => {
    const { attempts } = await judge([{ ...UNIT, flaky: true }], { answers: [RED, {}] });
    const privileged = { runner: unknown('privileged'), relayed: { checks: attempts } };
    const statusOf = async (check) => (await judge([check], privileged)).check.status;
    expect(await statusOf({ ...UNIT, flaky: true })).toBe('pass');
    expect(await statusOf({ ...UNIT, flaky: true, run: 'make test' })).toBe('pending');
    expect(await statusOf(UNIT)).toBe('pending');
  });
});

describe('a value from the plans', () => {
  const withPlans = (...yamls) => Object.fromEntries(yamls.map((yaml, at) => [`plans/${at}.md`, plan(yaml)]));

  test.each([
    [['schema: 7'], '7'],
    [['metadata:\n  schema: "007"'], '007'],
    [['schema: 1.10'], '1.10'],
    [['schema: 9', 'schema: 10', 'other: 11'], '10'],
    [['schema: 1.2.10', 'schema: 1.2.9'], '1.2.10'],
    [['schema: 20260101000000000001', 'schema: 20260101000000000002'], '20260101000000000002'],
    [['schema: head', 'schema: head'], 'head'],
    [['goal: Cart: totals\nschema: 0'], '0'],
  ])('of %j is %s', async (yamls, value) => {
    const { check } = await judge([SCHEMA], {
      files: { ...CODE, ...withPlans(...yamls) },
      answers: [{ stdout: value }],
    });
    expect(check).toMatchObject({ status: 'pass', expected: value });
  });

  test.each([
    ['there is no plan', {}, {}, /no plan in this pull request states schema/],
    ['the key is empty', withPlans('schema:'), {}, /no plan/],
    ['only an unchanged plan states it', withPlans('schema: 7'), withPlans('schema: 7'), /no plan/],
    [
      'only a moved plan states it',
      { 'plans/old/0.md': plan('schema: 7') },
      withPlans('schema: 7'),
      /no plan/,
    ],
    ['the plans disagree in words', withPlans('schema: head', 'schema: 7'), {}, /not all numbers/],
    [
      'another plan is cut short',
      { ...withPlans('schema: 7'), 'plans/b.md': '---\nschema: 8' },
      {},
      /b\.md cannot be read/,
    ],
    [
      'the plan is too large',
      { 'plans/a.md': plan('schema: 7').padEnd(2 ** 21 + 1) },
      {},
      /larger than 2 MB/,
    ],
  ])('is a failure when %s, and nothing is run', async (_, plans, base, why) => {
    const { check, item, started } = await judge([SCHEMA], { files: { ...CODE, ...plans }, base });
    expect([check.status, started]).toEqual(['fail', 0]);
    expect(item.why).toMatch(why);
  });

  test('a plan that cannot be read sets degraded, even with no checks', async () => {
    const { unchecked } = await judge([], { files: { 'plans/a.md': '---js\n{}\n---\n' } });
    expect(unchecked).toEqual([expect.stringContaining('plans/a.md')]);
  });
});

describe('a job check', () => {
  const TESTS = { name: 'tests', job: 'test' };
  const runs = (...conclusions) => conclusions.map((conclusion) => ({ name: 'test', conclusion }));

  test.each([
    [[], false, 'pending', 0],
    [[undefined], false, 'pending', 0],
    ...['cancelled', 'skipped', 'neutral', 'action_required'].map((other) => [[other], false, 'pending', 0]),
    [['success'], false, 'pass', 1],
    [['failure'], false, 'fail', 1],
    [['timed_out'], false, 'fail', 1],
    [['cancelled', 'success'], false, 'pass', 1],
    [['success', undefined], false, 'pending', 0],
    [['success', 'failure'], false, 'fail', 1],
    [['failure', 'success'], false, 'fail', 1],
    [['failure'], true, 'pending', 1],
    [['failure', 'success'], true, 'pass', 2],
    [['failure', 'timed_out', 'success'], true, 'fail', 2],
  ])('after %j with flaky: %s is %s', async (conclusions, flaky, status, attempts) => {
    const { check } = await judge([{ ...TESTS, flaky }], { checkRuns: runs(...conclusions) });
    expect(check).toMatchObject({ status, attempts, expected: 'success' });
  });

  test('needs the whole name, and points at those that come near', async () => {
    const { item } = await judge([TESTS], { checkRuns: [{ name: 'test (20)', conclusion: 'success' }] });
    expect(item).toMatchObject({ outcome: 'pending', next: expect.stringContaining('test (20)') });
  });
});

test.each([
  [undefined, ['README.md', 'docs/a.png'], 'skipped'],
  [undefined, ['README.md', 'src/a.js'], 'pass'],
  [undefined, [], 'pass'],
  [['migrations/**'], ['src/a.js'], 'skipped'],
  [['migrations/**'], ['migrations/7.sql'], 'pass'],
  [['docs/**'], ['docs/a.md'], 'pass'],
])('a check with when: %j on %j is %s', async (when, paths, status) => {
  const files = Object.fromEntries(paths.map((path) => [path, path]));
  const { check, items, started } = await judge([{ ...UNIT, when }], { files });
  expect([check.status, items.length, started]).toEqual(status === 'pass' ? [status, 1, 1] : [status, 0, 0]);
});

describe('write-once', () => {
  test.each([
    [RED, {}],
    [{}, RED],
  ])('a second run on the commit starts nothing and reads the same (%j)', async (first, second) => {
    const before = await judge([UNIT], { answers: [first] });
    const after = await judge([UNIT], { answers: [second], previous: before.remember });
    expect([after.check, after.item.why, after.remember]).toEqual([
      before.check,
      before.item.why,
      before.remember,
    ]);
    expect(after.started).toBe(0);
  });

  test('a new commit gets another try, and going back does not', async () => {
    let { remember: previous } = await judge([UNIT], { answers: [RED] });
    for (let commit = 0; commit < 249; commit++)
      ({ remember: previous } = await judge([UNIT], { head: `later-${commit}`, previous }));
    expect(previous.checks.at(-1).status).toBe('pass');
    expect(previous.checks[0]).not.toHaveProperty('output');
    expect(await judge([UNIT], { previous })).toMatchObject({ check: { status: 'fail' }, started: 0 });
    expect((await judge([UNIT], { head: 'last', previous })).remember.checks).toHaveLength(250);
  });

  test('an acceptance holds for that commit only', async () => {
    const { item } = await judge([UNIT], { answers: [RED] });
    expect(['one', 'earlier', undefined].map((givenOn) => item.acceptanceHolds({ givenOn }))).toEqual([
      true,
      false,
      false,
    ]);
  });
});

describe('expected_files', () => {
  const listing = (list, files, base) =>
    judge([], { files: { 'plans/a.md': plan(`expected_files: ${list}`), ...files }, base });

  test('is no check unless a plan lists files', async () => {
    expect((await judge([], { files: { ...CODE, 'plans/a.md': plan('goal: Cart') } })).checks).toEqual([]);
  });

  test.each([
    ['the same files', '[./src/cart.js]', CODE],
    ['one file, not in a list', 'src/cart.js', CODE],
    ['plans and .planning/ aside', '[src/cart.js, plans/gone.md]', { ...CODE, 'app/.planning/STATE.md': '' }],
    [
      'the lists of all plans',
      '[src/cart.js]',
      { ...CODE, 'b.js': '', 'plans/b.md': plan('metadata: { expected_files: [b.js] }') },
    ],
    [
      'brackets, a folder and a glob',
      '["app/[id].js", src/, "*.css"]',
      { ...CODE, 'app/[id].js': '', 'a.css': '' },
    ],
    ['a deleted file', '[old.js]', {}, { 'old.js': '' }],
    ['a renamed and edited file', '[new.js]', { 'new.js': 'a\nb\nd\n' }, { 'old.js': 'a\nb\nc\n' }],
  ])('passes with %s', async (_, list, files, base = {}) => {
    expect((await listing(list, files, base)).check).toMatchObject({
      name: 'expected_files',
      status: 'pass',
    });
  });

  test.each([
    [
      'a file too many',
      '[src/cart.js]',
      { ...CODE, 'README.md': '' },
      /changes README\.md, which no plan lists/,
    ],
    ['a file too few', '[src/cart.js, b.js]', CODE, /does not change b\.js/],
    ['nothing done', '[src/cart.js]', {}, /does not change src\/cart\.js/],
    ['an empty list', '[]', CODE, /changes src\/cart\.js/],
    ['a list that is no list', '{ a: b }', CODE, /plans\/a\.md cannot be read/],
    ['a route taken for a glob', '["app/[id]/page.js"]', { 'app/i/page.js': '' }, /changes app\/i\/page\.js/],
  ])('fails with %s', async (_, list, files, why) => {
    expect((await listing(list, files)).item).toMatchObject({
      outcome: 'blocking',
      why: expect.stringMatching(why),
    });
  });
});
