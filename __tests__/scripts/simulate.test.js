import { POLICIES, WORLD } from '../../scripts/simulate/assumptions.js';
import { chart } from '../../scripts/simulate/chart.js';
import { SimulatedPullRequest } from '../../scripts/simulate/pull-request.js';
import { simulate } from '../../scripts/simulate/simulate.js';
import { tables } from '../../scripts/simulate/table.js';

const small = { ...WORLD, pullRequests: 1, abandonedAfter: 7 };

test('the same seed gives the same table and chart, and another seed does not', async () => {
  const output = async (world) => {
    const groups = await simulate(world);
    return tables(groups) + chart(groups);
  };
  const first = await output(small);
  expect(await output(small)).toBe(first);
  expect(await output({ ...small, seed: 2 })).not.toBe(first);
});

test('against endless opinions on every fix, only a cap or a budget ends the loop', async () => {
  const world = {
    ...small,
    opinions: 9,
    opinionOnLastChange: 1,
    defectsAtOpening: 0,
    fixBreaks: 0,
    outage: 0,
  };
  const outcomes = await Promise.all(
    POLICIES.map((policy) => new SimulatedPullRequest(world, policy, 0).play()),
  );
  expect(outcomes.map(({ merged, rounds }) => merged && rounds)).toEqual([false, 5, false, 5]);
});

test.each(POLICIES.filter(({ kind }) => kind === 'opinion'))(
  '$name merges no defect that was reported with evidence',
  async (policy) => {
    const world = { ...WORLD, opinions: 0, defectsAtOpening: 12, provable: 1 };
    const { merged, defects } = await new SimulatedPullRequest(world, policy, 0).play();
    expect([merged, defects.filter(({ reported }) => reported)]).toEqual([true, []]);
  },
);
