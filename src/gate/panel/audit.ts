// The panel outside a pull request, where the trust log is its only memory.
import { sourceConfig, type Config } from '../../model/config.js';
import type { PanelNode, Review } from '../../model/review.js';
import { mergeClaims } from './claims.js';
import { isPanel, PANEL, personsWordOn, type TrustEvent, type TrustFacts } from './trust.js';
import { converge, isFullVote, outages, type Convergence } from './votes.js';

export interface Audit {
  readonly claims: readonly { readonly node: PanelNode; readonly converged: Convergence }[];
  /** The ids of the disputes that still block. */
  readonly unresolved: readonly string[];
  /** A sentence for each file or lens that was down. */
  readonly unchecked: readonly string[];
}

export function audit(reviews: readonly Review[], config: Config, trust: TrustFacts): Audit {
  const failed = reviews.filter(
    ({ source, state }) => state !== 'complete' && !sourceConfig(config, source).ignore,
  );
  const nodes = mergeClaims(reviews, config).map(({ node }) => node);
  const claims = nodes
    // A file that failed counts as a lens that was down, whether or not the configuration names it.
    .map((node) => ({
      ...node,
      errored_lenses: [...new Set([...node.errored_lenses, ...failed.map(({ source }) => source)])],
    }))
    .map((node) => ({ node, converged: converge(node, config.panel) }));

  const wasDisputed = (id: string): boolean => trust.latest.get(id)?.state === 'disputed';
  const disputes = claims
    .filter(({ node }) => node.provenance !== 'authored')
    .filter(
      ({ node, converged }) =>
        converged.tier === 'disputed' || (wasDisputed(node.id) && !isFullVote(node, config.panel)),
    )
    .map(({ node }) => node.id);
  const listed = new Set(nodes.map(({ id }) => id));
  const lostWithFile =
    failed.length === 0 ? [] : [...trust.latest.keys()].filter((id) => wasDisputed(id) && !listed.has(id));

  return {
    claims,
    unresolved: [...disputes, ...lostWithFile].filter((id) => !personsWordOn(trust, id)),
    unchecked: [
      ...failed.map(({ source, problem }) => problem ?? `${source} failed.`),
      ...outages(nodes, config.panel),
    ],
  };
}

export type RecordCounts = Record<'recorded' | 'reversed' | 'unchanged' | 'human_held', number>;

/** What the panel's verdicts add to the trust log. A person's event is never followed by the panel's. */
export function panelEvents(
  { claims }: Pick<Audit, 'claims'>,
  latest: TrustFacts['latest'],
  at: string,
): { events: TrustEvent[]; counts: RecordCounts } {
  const events: TrustEvent[] = [];
  const counts = { recorded: 0, reversed: 0, unchanged: 0, human_held: 0 };
  for (const { node, converged } of claims) {
    if (converged.verdict === null || node.provenance === 'authored') continue;
    const before = latest.get(node.id);
    if (before && !isPanel(before.by)) counts.human_held++;
    else if (before?.state === converged.verdict) counts.unchanged++;
    else {
      const flips = before && (before.state === 'disputed') !== (converged.verdict === 'disputed');
      counts[flips ? 'reversed' : 'recorded']++;
      events.push({ id: node.id, state: converged.verdict, by: PANEL, at });
    }
  }
  return { events, counts };
}
