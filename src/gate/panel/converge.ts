// Rules, "Panel": what the lenses' votes on one claim come to.
import type { Config } from '../config.js';
import type { Tier } from '../result.js';
import type { PanelNode } from '../review.js';

export type PanelConfig = Config['panel'];
export type Vote = PanelNode['findings'][number];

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

export const votesThat = (verdict: Vote['verdict'], node: PanelNode): Vote[] =>
  oneVoteEach(node.findings).filter((vote) => vote.verdict === verdict);

/** Those that say so, and the configured ones that are silent on the claim. */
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
