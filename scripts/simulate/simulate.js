import { POLICIES, REVIEWERS } from './assumptions.js';
import { SimulatedPullRequest } from './pull-request.js';

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function summary(outcomes) {
  const rounds = outcomes.map((outcome) => outcome.rounds).sort((a, b) => a - b);
  const merged = outcomes.filter((outcome) => outcome.merged);
  const inHundred = (isCounted) => 100 * mean(merged.map(({ defects }) => defects.filter(isCounted).length));
  return {
    meanRounds: mean(rounds),
    p95Rounds: rounds[Math.ceil(0.95 * rounds.length) - 1],
    abandoned: (outcomes.length - merged.length) / outcomes.length,
    opinionsFixed: mean(outcomes.map(({ opinionsFixed }) => opinionsFixed)),
    withEvidence: inHundred(({ reported, provable }) => reported && provable),
    withoutEvidence: inHundred(({ reported, provable }) => reported && !provable),
    unnoticed: inHundred(({ reported }) => !reported),
  };
}

/** For each reviewer, a row for each policy. */
export async function simulate(world) {
  const groups = [];
  for (const { name, opinions } of REVIEWERS) {
    const rows = [];
    for (const policy of POLICIES) {
      const outcomes = [];
      for (let number = 0; number < world.pullRequests; number++)
        outcomes.push(await new SimulatedPullRequest({ ...world, opinions }, policy, number).play());
      rows.push({ policy: policy.name, ...summary(outcomes) });
    }
    groups.push({ reviewer: name, rows });
  }
  return groups;
}
