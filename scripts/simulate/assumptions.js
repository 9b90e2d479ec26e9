// Every number here is chosen, not measured. docs/simulation.md explains each.

export const WORLD = {
  seed: 1,
  pullRequests: 200,
  files: 5,
  linesPerFile: 200,
  defectsAtOpening: 3,
  noticed: 0.6,
  provable: 0.5,
  opinionOnLastChange: 0.5,
  fixFails: 0.1,
  fixBreaks: 0.15,
  breaksElsewhere: 1 / 3,
  outage: 0.1,
  abandonedAfter: 30,
};

export const REVIEWERS = [
  { name: 'One opinion a review', opinions: 1 },
  { name: 'Three opinions a review', opinions: 3 },
];

/** To the gate, a tool's every error is proven: that is blocking on everything. */
export const POLICIES = [
  { name: 'Block on everything', kind: 'tool' },
  { name: 'Cap of 4 rounds', kind: 'tool', cap: 4 },
  { name: 'Default rules', kind: 'opinion' },
  { name: 'Line scope, budget 4', kind: 'opinion', regression: { scope: 'lines', budget: 4 } },
];
