import {
  archived,
  asking,
  EXECUTED,
  FOLDER,
  gapIn,
  MUST_HAVE,
  PhaseStory,
  REPORT,
  sealed,
  SUMMARY,
  UAT,
  uatOf,
  verification,
} from './phase.js';

const FAILED = { status: 'gaps_found', score: '2/3', gaps: [gapIn('src/cart.js', MUST_HAVE)] };
const [WITH_GAP, PASSED, WAITING] = [FAILED, { status: 'passed' }, asking('Total', 'Tax', 'Theme')].map(
  (matter) => ({
    [REPORT]: verification(matter),
  }),
);
const ROWS = { Total: '[pending]', Tax: 'pass', Theme: 'issue' };
const TRIED = { ...WAITING, [UAT]: uatOf(ROWS) };
const REWORDED = { [SUMMARY]: 'Reworded\n' };
const MORE_WORK = { [`${FOLDER}/02-02-PLAN.md`]: 'Plan\n', [`${FOLDER}/02-02-SUMMARY.md`]: 'Done\n' };
const CART = { 'src/cart.js': 'changed\n' };
const STALE = {
  [REPORT]: verification({ status: 'passed', ...sealed(EXECUTED, 2) }),
  'src/retry.js': 'later\n',
};

const recording = (results) => ({ [UAT]: uatOf({ ...ROWS, ...results }) });
const edited = (files, from, to) => ({ [REPORT]: files[REPORT].replace(from, to) });
const run = (merged, change) => new PhaseStory({ base: { ...EXECUTED, ...merged }, change }).run();

test.each([
  ['a gap', WITH_GAP, REWORDED],
  ['a gap, while its code is worked on', WITH_GAP, { ...REWORDED, ...CART }],
  ['a gap, when the report is reworded', WITH_GAP, edited(WITH_GAP, /$/, 'A remark\n')],
  ['a gap, when the phase is archived', WITH_GAP, archived({ ...EXECUTED, ...WITH_GAP, ...REWORDED })],
  [
    'the other tests, when one is recorded',
    TRIED,
    { ...recording({ Total: 'pass' }), 'src/other.js': 'new\n' },
  ],
  ['its tests, when rows are seeded for them', WAITING, recording({ Tax: '[pending]', Theme: '[pending]' })],
  ['a missing report', {}, REWORDED],
  ['an unknown status', { [REPORT]: verification({ status: 'complete' }) }, REWORDED],
])('touching a merged phase does not inherit %s', async (_, merged, change) => {
  const { status, items } = await run(merged, change);
  expect([status, items[0].outcome, items[0].next]).toEqual(['passed', 'advisory', undefined]);
  expect(items[0].why).toContain('already so on the base branch');
});

test.each([
  ['a row that becomes an issue', TRIED, recording({ Total: 'issue' }), ['Total']],
  ['a new issue', TRIED, recording({ Print: 'issue' }), ['Print']],
  ['a pass that is taken back', TRIED, recording({ Tax: 'blocked' }), ['Tax']],
  ['a pass whose code it changes', TRIED, { ...REWORDED, ...CART }, ['covered_changed', 'Tax']],
  [
    'a gap that an edit adds',
    WITH_GAP,
    edited(WITH_GAP, 'gaps:\n', 'gaps:\n  - truth: Tax is added\n'),
    ['Tax is added'],
  ],
  ['a gap whose status it edits away', WITH_GAP, edited(WITH_GAP, 'gaps_found', 'passed'), [MUST_HAVE]],
  ['a gap that it verifies anew', WITH_GAP, { ...CART, [REPORT]: verification(FAILED) }, [MUST_HAVE]],
  ['work that the report never saw', WITH_GAP, MORE_WORK, ['uncovered_artifact']],
  ['more work with no report', {}, MORE_WORK, ['missing']],
  ['a report that it makes stale', PASSED, { ...REWORDED, ...CART }, ['covered_changed']],
])('but it answers for %s', async (_, merged, change, held) => {
  const { items } = await run(merged, change);
  const holding = items.filter(({ outcome }) => ['blocking', 'stale', 'human'].includes(outcome));
  expect(holding.map(({ stale_reason, title }) => stale_reason ?? title)).toEqual(held);
});

test('a report that was stale on the base holds only for a further file', async () => {
  const story = new PhaseStory({
    base: { ...EXECUTED, ...STALE },
    change: { [UAT]: uatOf({ Total: 'pass' }) },
  });
  expect((await story.run()).status).toBe('passed');
  story.push(CART);
  expect((await story.run()).status).toBe('stale');
});

test('an inherited gap is not remembered as one that blocked', async () => {
  const story = new PhaseStory({ base: { ...EXECUTED, ...WITH_GAP }, change: REWORDED });
  await story.run();
  expect([story.record.findings, (await story.run()).status]).toEqual([[], 'passed']);
});

test('a person can still fail an inherited test', async () => {
  const story = new PhaseStory({ base: { ...EXECUTED, ...TRIED }, change: REWORDED });
  const { id } = (await story.run()).item('Total');
  expect((await story.say('maintainer', `/gate fail ${id} It is cut off`)).status).toBe('gaps_found');
});
