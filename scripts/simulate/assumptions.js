// docs/simulation.md explains each number, and names the source of those that have one. The rest are chosen.

export const WORLD = {
  seed: 1,
  files: 5,
  linesPerFile: 200,
  mostRounds: 30,

  // For a pull request of size 1. The benchmark has 137 defects in 50 pull requests. By its last judge, Claude, Bugbot,
  // CodeRabbit, Copilot, Gemini and Greptile together matched 335 in their 300 reviews, and raised 897 other points.
  defectsAtOpening: 2.7,
  noticed: 0.41,
  opinionsPerReview: 3,

  opinionOnLastFix: 1 / 3,
  opinionReturns: 0.3,
  critical: { defect: 0.5, opinion: 0.3 },
  rewordingKeepsGist: 0.6,

  fixLands: { onTheLine: 0.7, beside: 0.2, elsewhere: 0.1 },
  fixFails: 0.1,
  fixBreaks: 0.15,
  breaksElsewhere: 1 / 3,

  // Under the two policies with objections. A gap that is fixed already is always objected to.
  objects: { defect: 0.1, opinion: 0.5 },

  personErrs: 0.1,
};

/** The ordinary sizes are fitted, with no gate, to the rounds of 400 public pull requests. */
export const SETTINGS = [
  {
    name: 'Ordinary: rewords, no evidence',
    pullRequests: 600,
    size: { median: 0.22, spread: 0.45 },
    rewords: true,
    givesEvidence: 0,
  },
  {
    name: 'Restless: rewords, no evidence',
    pullRequests: 100,
    size: { median: 1, spread: 0 },
    rewords: true,
    givesEvidence: 0,
  },
  {
    name: 'Restless: same words, evidence',
    pullRequests: 100,
    size: { median: 1, spread: 0 },
    rewords: false,
    givesEvidence: 0.5,
  },
];

const CAREFUL = {
  defect: { proven: 0.6, could_not_run: 0.25, no_harm: 0.15 },
  opinion: { proven: 0.1, could_not_run: 0.05, no_harm: 0.85 },
};
const EAGER = {
  defect: { proven: 0.9, could_not_run: 0.05, no_harm: 0.05 },
  opinion: { proven: 0.8, could_not_run: 0.05, no_harm: 0.15 },
};

/** To the gate, a tool's every error is proven: that is blocking on everything. */
export const POLICIES = [
  { name: 'Everything blocks', kind: 'tool' },
  { name: 'Cap', kind: 'tool', cap: 4 },
  { name: 'No preset', kind: 'opinion', preset: 'none' },
  { name: 'Defaults', kind: 'opinion' },
  { name: 'Careful prover', kind: 'opinion', scope: 'lines', prover: CAREFUL },
  { name: 'Eager prover', kind: 'opinion', scope: 'lines', prover: EAGER },
  { name: 'Careful, objections', kind: 'opinion', scope: 'lines', prover: CAREFUL, objectsTo: 'person' },
  { name: 'Careful, disputes', kind: 'opinion', scope: 'lines', prover: CAREFUL, objectsTo: 'prover' },
];
