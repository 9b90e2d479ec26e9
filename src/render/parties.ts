// Who has to act for an item to stop holding the merge. See docs/briefs.md#who-clears-what
import type { Item } from '../model/result.js';
import { holdsMerge } from '../model/verdict.js';
import { listed } from '../text/wording.js';
import { awaitsProver, whoClears, type Party } from './steps.js';

const PARTY_NAMES: Record<Party, string> = {
  author: 'the author',
  reviewer: 'a reviewer',
  prover: 'a prover or a person',
  person: 'a person',
  workflow: 'the workflow',
};

/** Whether the item holds the merge and waits for an edit, as opposed to only a person, a reviewer or the workflow. */
export function authorCanFix(item: Item): boolean {
  const awaitsFix = item.step !== undefined && 'awaitsFix' in item.step && item.step.awaitsFix === true;
  return (
    holdsMerge(item.outcome) && (whoClears(item) === 'author' || (awaitsFix && item.outcome === 'blocking'))
  );
}

/** "a reviewer and a person". */
export function partiesClearing(items: readonly Item[]): string {
  const names = new Set(
    items.map((item) => (awaitsProver(item) ? 'the prover' : PARTY_NAMES[whoClears(item)])),
  );
  if (names.has(PARTY_NAMES.prover)) names.delete(PARTY_NAMES.person);
  return listed([...names], names.size);
}
