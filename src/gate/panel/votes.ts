// What the lenses' votes on one claim come to. See docs/panel.md
import type { Config } from '../../model/config.js';
import type { Tier } from '../../model/result.js';
import type { PanelNode } from '../../model/review.js';
import { groupBy } from '../../text/group-by.js';
import { count, listed } from '../../text/wording.js';
import type { Affirmation, TrustEvent } from './trust.js';

export type PanelConfig = Config['panel'];
type Vote = PanelNode['findings'][number];

export interface Convergence {
  readonly verdict: 'disputed' | 'corroborated' | null;
  readonly needs_human: boolean;
  readonly tier: Tier;
}

const VERDICTS: Record<Tier, Omit<Convergence, 'tier'>> = {
  disputed: { verdict: 'disputed', needs_human: false },
  contested: { verdict: null, needs_human: true },
  degraded: { verdict: null, needs_human: true },
  corroborated: { verdict: 'corroborated', needs_human: false },
  none: { verdict: null, needs_human: false },
};

export function converge(node: PanelNode, panel: PanelConfig): Convergence {
  const tier = tierOf(node, panel);
  return { ...VERDICTS[tier], tier };
}

function tierOf(node: PanelNode, panel: PanelConfig): Tier {
  const refuted = votesThat('refuted', node);
  const survived = votesThat('survived', node);
  if (refuted.some(({ structural }) => structural)) return 'disputed';
  if (refuted.length >= panel.quorum && refuted.length > survived.length) return 'disputed';
  if (refuted.length > 0) return 'contested';
  if (erroredLenses(node, panel).length > 0) return 'degraded';
  return survived.length > 0 ? 'corroborated' : 'none';
}

const votesThat = (verdict: Vote['verdict'], node: PanelNode): Vote[] =>
  oneVoteEach(node.findings).filter((vote) => vote.verdict === verdict);

/** The lenses that report an error, and the configured lenses that did not vote on the claim. */
export function erroredLenses(node: PanelNode, panel: PanelConfig): string[] {
  const heard = new Set(node.findings.map(({ lens }) => lens));
  return [...new Set([...node.errored_lenses, ...panel.lenses.filter((lens) => !heard.has(lens))])].sort();
}

/** Only a vote with no lens down can take back an earlier dispute. */
export const isFullVote = (node: PanelNode, panel: PanelConfig): boolean =>
  node.findings.length > 0 && erroredLenses(node, panel).length === 0;

function gravity({ verdict, structural }: Vote): number {
  if (verdict === 'refuted') return structural ? 3 : 2;
  return verdict === 'survived' ? 1 : 0;
}

/** A lens that repeats itself makes no quorum, and one that contradicts itself counts at its gravest. Sorted by lens. */
export function oneVoteEach(votes: readonly Vote[]): Vote[] {
  const byLens = new Map<string, Vote>();
  for (const vote of votes) {
    const other = byLens.get(vote.lens);
    if (!other || gravity(vote) > gravity(other)) byLens.set(vote.lens, vote);
  }
  return [...byLens.values()].sort((a, b) => (a.lens < b.lens ? -1 : 1));
}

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

/** The reasons of the lenses that refuted the claim, a line each. */
export function refutations(node: PanelNode): string | undefined {
  const lines = votesThat('refuted', node).flatMap(({ lens, reason }) =>
    reason ? `${lens}: ${reason}` : [],
  );
  return lines.length > 0 ? lines.join('\n') : undefined;
}

export const describePersonsWord = (look: TrustEvent | Affirmation): string =>
  'state' in look ? `${look.by} marked it ${look.state} in the trust log` : `${look.by} affirmed it`;

/** A sentence for each lens that was down, however many claims it missed. */
export function outages(nodes: readonly PanelNode[], panel: PanelConfig): string[] {
  const misses = nodes.flatMap((node) => erroredLenses(node, panel).map((lens) => ({ lens, id: node.id })));
  return [...groupBy(misses, ({ lens }) => lens)].map(([lens, missed]) => {
    const ids = missed.map(({ id }) => id);
    return `The lens ${lens} gave no verdict on ${count(ids.length, 'claim')}: ${listed(ids)}.`;
  });
}
