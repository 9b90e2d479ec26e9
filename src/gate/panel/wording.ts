// The panel's votes in plain words, for the report and for `audit`.
import { groupBy } from '../group-by.js';
import type { PanelNode } from '../review.js';
import { count, listed } from '../wording.js';
import { erroredLenses, votesThat, type PanelConfig, type Vote } from './converge.js';
import type { Affirmation, TrustEvent } from './trust.js';

const lensesOf = (votes: readonly Vote[]): string[] => votes.map(({ lens }) => lens);

/** "refuted by evidence and scope; upheld by logic; no verdict from style". */
export function tally(node: PanelNode, panel: PanelConfig): string {
  const refuters = votesThat('refuted', node).map(({ lens, structural }) =>
    structural ? `${lens} (pointing at code)` : lens,
  );
  const groups: [string, string[]][] = [
    ['refuted by', refuters],
    ['upheld by', lensesOf(votesThat('survived', node))],
    ['not applicable to', lensesOf(votesThat('not_applicable', node))],
    ['no verdict from', erroredLenses(node, panel)],
  ];
  const parts = groups.filter(([, lenses]) => lenses.length > 0);
  return parts.map(([label, lenses]) => `${label} ${listed(lenses, 5)}`).join('; ') || 'no lens voted';
}

/** What those who refuted it say, a line each. */
export function refutations(node: PanelNode): string | undefined {
  const lines = votesThat('refuted', node).flatMap(({ lens, reason }) =>
    reason ? `${lens}: ${reason}` : [],
  );
  return lines.length > 0 ? lines.join('\n') : undefined;
}

export const describeLook = (look: TrustEvent | Affirmation): string =>
  'state' in look ? `${look.by} marked it ${look.state} in the trust log` : `${look.by} affirmed it`;

/** A sentence for each lens that was down, however many claims it missed. */
export function outages(nodes: readonly PanelNode[], panel: PanelConfig): string[] {
  const misses = nodes.flatMap((node) => erroredLenses(node, panel).map((lens) => ({ lens, id: node.id })));
  return [...groupBy(misses, ({ lens }) => lens)].map(([lens, missed]) => {
    const ids = missed.map(({ id }) => id);
    return `The lens ${lens} gave no verdict on ${count(ids.length, 'claim')}: ${listed(ids)}.`;
  });
}
