import { POLICIES, SETTINGS, WORLD } from '../../scripts/simulate/assumptions.js';
import { chart } from '../../scripts/simulate/chart.js';
import { SimulatedPullRequest } from '../../scripts/simulate/pull-request.js';
import { simulate, summary } from '../../scripts/simulate/simulate.js';
import { table } from '../../scripts/simulate/table.js';

const ALWAYS = { defect: 1, opinion: 1 };
const NEVER = { defect: 0, opinion: 0 };

/** Nothing fails by chance, and nothing is found unless a test says so. */
const CALM = {
  ...WORLD,
  size: { median: 1, spread: 0 },
  mostRounds: 7,
  defectsAtOpening: 0,
  opinionsPerReview: 0,
  critical: NEVER,
  rewords: true,
  givesEvidence: 0,
  fixLands: { onTheLine: 1 },
  fixFails: 0,
  fixBreaks: 0,
  personErrs: 0,
};

const policy = (wanted) => POLICIES.find(({ name }) => name === wanted);
const play = (world, chosen) => new SimulatedPullRequest({ ...CALM, ...world }, chosen, 0).play();
const reportedOf = ({ defects }) => defects.filter(({ reported }) => reported);

test('the same seed gives the same table and chart, and another seed does not', async () => {
  const output = async (seed) => {
    const groups = await simulate({ ...WORLD, seed, mostRounds: 3 }, [{ ...SETTINGS[1], pullRequests: 1 }]);
    return table(groups) + chart(groups);
  };
  const first = await output(1);
  expect(first).not.toMatch(/NaN|undefined/);
  expect(await output(1)).toBe(first);
  expect(await output(2)).not.toBe(first);
});

test.each([
  ['Everything blocks', 7, 1],
  ['Cap', 5, 0],
  ['No preset', 7, 1],
  ['Defaults', 5, 0],
])('endless opinions on every fix: %s takes %i rounds and asks %i times', async (name, rounds, asked) => {
  const outcome = await play({ opinionsPerReview: 6, opinionOnLastFix: 1 }, policy(name));
  expect(outcome).toMatchObject({ rounds, asked });
});

test.each([
  ['Careful, objections', 1],
  ['Careful, disputes', 0],
])('a first pass of opinions that the author objects to: %s asks %i times', async (name, asked) => {
  const world = { opinionsPerReview: 6, objects: ALWAYS };
  const outcome = await play(world, { ...policy(name), prover: { opinion: { no_harm: 1 } } });
  expect(outcome).toMatchObject({ rounds: 1, asked });
});

describe('defects that the first review misses', () => {
  const LATE = { defectsAtOpening: 8, mostRounds: 30 };
  const BY_LINES = { ...policy('Defaults'), scope: 'lines' };
  const answers = (answer) => ({ ...policy('Careful prover'), prover: { defect: { [answer]: 1 } } });

  test.each([
    ['nothing stands behind them', {}, BY_LINES],
    ['a prover sees no harm', {}, answers('no_harm')],
    ['the person who is asked errs', { critical: ALWAYS, personErrs: 1 }, BY_LINES],
  ])('merge when %s', async (_, world, chosen) => {
    expect(reportedOf(await play({ ...LATE, ...world }, chosen))).not.toEqual([]);
  });

  test.each([
    ['the reviewer gives evidence', { givesEvidence: 1 }, BY_LINES, false],
    ['a prover proves them', {}, answers('proven'), false],
    ['a prover cannot run them', {}, answers('could_not_run'), true],
    ['they are critical', { critical: ALWAYS }, BY_LINES, true],
  ])('are fixed when %s', async (_, world, chosen, needsPerson) => {
    const outcome = await play({ ...LATE, ...world }, chosen);
    expect([reportedOf(outcome), outcome.asked > 0]).toEqual([[], needsPerson]);
  });
});

test('a summary shows the tail, and counts in a hundred merges', () => {
  const quick = { rounds: 2, asked: 0, defects: [], proven: [] };
  const long = {
    rounds: 30,
    asked: 3,
    defects: [{ reported: true }, { reported: true }, {}],
    proven: [{ kind: 'defect' }, { kind: 'opinion' }],
  };
  expect(summary([long, ...Array(9).fill(quick)])).toEqual({
    medianRounds: 2,
    p95Rounds: 30,
    reported: 20,
    unnoticed: 10,
    defectsError: expect.closeTo(28.46),
    asked: 30,
    validProofs: 0.5,
  });
});
