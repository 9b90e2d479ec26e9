// What a merged pull request leaves to be looked at. See docs/inputs-and-outputs.md#the-follow-up-issue
import type { Item, Result } from '../../model/result.js';
import { holdsMerge } from '../../model/verdict.js';

export interface Leftovers {
  /** What would have held the merge without the override. */
  readonly overridden: readonly Item[];
  readonly advice: readonly Item[];
  /** Findings whose proven test was not merged. */
  readonly untested: readonly Item[];
}

/** Whether its reviewer called it a blocker and the gate let it pass. */
export const isAdvice = ({ kind, outcome, rule }: Item): boolean =>
  kind === 'finding' && (outcome === 'advisory' || rule === 'earlier_advice');

/** A review that never came, or a test that nobody ran, is no blocker. */
const isBlocker = ({ kind, outcome }: Item): boolean =>
  outcome === 'blocking' || (kind === 'finding' && holdsMerge(outcome));

/** A test that was never green, that no longer fits, or whose finding was accepted would stay red for ever. */
export const hasTestToMerge = ({ evidence, outcome }: Item): boolean =>
  evidence?.kept === 'reproduced' && !evidence.no_longer_fits && outcome !== 'accepted';

/** `mergedTests` are the paths of proven tests at which the merged commit has a file. */
export function leftoversOf(
  { items, override }: Result,
  mergedTests: readonly string[],
): Leftovers | undefined {
  const overridden = override ? items.filter(isBlocker) : [];
  const advice = items.filter(isAdvice);
  const untested = items.filter(
    (item) => hasTestToMerge(item) && !mergedTests.includes(item.evidence?.file ?? ''),
  );
  return [...overridden, ...advice, ...untested].length > 0 ? { overridden, advice, untested } : undefined;
}
