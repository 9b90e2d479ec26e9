// A check's result. A pass or a fail on a commit is final, even when a force-push comes back to that commit.
import type { CheckMemory } from '../../model/record.js';
import type { CheckResult } from '../../model/result.js';
import type { Step } from '../../model/step.js';
import { clip } from '../../text/wording.js';

/** A check's result, with the words for its item. */
export interface CheckRuling {
  readonly result: CheckResult;
  readonly why: string;
  readonly step?: Step;
}

/** A pass or a fail is worded from its result alone, so that it reads the same when it comes from the record. */
export function settled(result: CheckResult): CheckRuling {
  const { status, attempts, expected, actual } = result;
  if (status === 'pass') {
    const retry = attempts > 1 ? ' on its second attempt, which it is allowed as a flaky check' : '';
    return { result, why: `The check passed${retry}.` };
  }
  const values = expected === undefined ? '' : `: expected ${shown(expected)}, got ${shown(actual ?? '')}`;
  const why = `The check failed${attempts > 1 ? ' twice' : ''}${values}.`;
  return { result, why, step: { action: 'commit_fix' } };
}

const shown = (value: string): string => clip(value.replace(/\s+/g, ' '), 100) || 'no output';

/** GitHub's own list of a pull request's commits ends at this many. */
const MOST_COMMITS = 250;

export function finalResult(
  remembered: readonly CheckMemory[],
  name: string,
  head: string,
): CheckResult | undefined {
  const onHead = remembered.filter(({ commit }) => commit === head).map(({ commit, ...result }) => result);
  return onHead.find((result) => result.name === name);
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
