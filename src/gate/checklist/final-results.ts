// Write-once: a check's pass or fail on a commit is final, even when a force-push comes back to that commit.
import type { CheckMemory } from '../record.js';
import type { CheckResult } from '../result.js';

/** GitHub's own list of a pull request's commits ends at this many. */
const MOST_COMMITS = 250;

export function finalResult(
  remembered: readonly CheckMemory[],
  name: string,
  head: string,
): CheckResult | undefined {
  const found = remembered.find((each) => each.commit === head && each.name === name);
  if (!found) return undefined;
  const { commit, ...result } = found;
  return result;
}

/** Oldest first. Earlier commits keep their results, but not the output behind them. */
export function withFinalResults(
  remembered: readonly CheckMemory[],
  results: readonly CheckResult[],
  head: string,
): CheckMemory[] {
  const earlier = remembered.filter(({ commit }) => commit !== head).map(({ output, ...result }) => result);
  const fresh = results
    .filter(({ status }) => status === 'pass' || status === 'fail')
    .filter(({ name }) => !finalResult(remembered, name, head))
    .map((result) => ({ ...result, commit: head }));
  const all = [...earlier, ...remembered.filter(({ commit }) => commit === head), ...fresh];
  const kept = new Set([...new Set(all.map(({ commit }) => commit))].slice(-MOST_COMMITS));
  return all.filter(({ commit }) => kept.has(commit));
}
