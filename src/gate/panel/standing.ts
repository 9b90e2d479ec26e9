// Which votes count for a claim on this commit: this run's, or those in the record.
import { sourceConfig } from '../config.js';
import type { ClaimMemory } from '../record.js';
import type { PanelNode } from '../review.js';
import type { Round } from '../round.js';
import { isUnknown } from '../unknown.js';
import { converge, isFullVote } from './converge.js';
import { mergeClaims, type Claim } from './merge.js';

export interface Standing {
  /** What is judged, and remembered. */
  readonly claim: ClaimMemory;
  /** This run's votes, when an earlier dispute stands in spite of them. */
  readonly overruled?: PanelNode;
}

export function standingClaims(round: Round): Standing[] {
  const { facts, config, previous } = round;
  const listed = new Map(mergeClaims(facts.reviews, config).map((claim) => [claim.node.id, claim]));
  const remembered = new Map(
    previous.claims
      .map((claim) => ({
        ...claim,
        sources: claim.sources.filter((name) => !sourceConfig(config, name).ignore),
      }))
      .filter(({ sources }) => sources.length > 0)
      .map((claim) => [claim.node.id, claim]),
  );
  const complete = new Set(
    facts.reviews.filter(({ state }) => state === 'complete').map(({ source }) => source),
  );

  return [...new Set([...listed.keys(), ...remembered.keys()])].flatMap((id) => {
    const [now, before] = [listed.get(id), remembered.get(id)];
    const sources = [...(now?.sources ?? []), ...(before?.sources ?? [])];
    const allReported = sources.every((source) => complete.has(source));
    return standingOf(now, before, allReported, round) ?? [];
  });
}

function standingOf(
  listed: Claim | undefined,
  before: ClaimMemory | undefined,
  allReported: boolean,
  round: Round,
): Standing | undefined {
  const head = round.history.commit;
  const isPartialRerun = before?.voted_on === head && !allReported;
  const now = listed && voted(isPartialRerun ? withEarlierVotes(listed, before) : listed, round);
  if (before?.disputed_on === undefined) {
    const claim = now ?? (allReported ? undefined : before);
    return claim && { claim };
  }

  const isRelabelled = now?.node.provenance === 'authored' && before.node.provenance !== 'authored';
  if (now?.disputed_on !== undefined && !isRelabelled) return { claim: now };

  const { history, timeline, config } = round;
  const changes = history.ownChangesSince(before.disputed_on, timeline.mergeBaseOf(before.disputed_on));
  // With that commit gone, changes are counted from here on, so that the next one can clear the dispute.
  if (isUnknown(changes)) return { claim: { ...before, disputed_on: head }, overruled: now?.node };
  const isCleared = changes.length > 0 && allReported && (!now || isFullVote(now.node, config.panel));
  return isCleared ? now && { claim: now } : { claim: before, overruled: now?.node };
}

function voted(claim: Claim, { history, config }: Round): ClaimMemory {
  const isDisputed = converge(claim.node, config.panel).tier === 'disputed';
  return { ...claim, voted_on: history.commit, disputed_on: isDisputed ? history.commit : undefined };
}

/** On one commit, a lens that is not heard from again keeps its vote. */
function withEarlierVotes({ node, sources }: Claim, before: ClaimMemory): Claim {
  const heard = new Set(node.findings.map(({ lens }) => lens));
  const stillDown = before.node.errored_lenses.filter((lens) => !heard.has(lens));
  return {
    node: {
      ...node,
      findings: [...node.findings, ...before.node.findings.filter(({ lens }) => !heard.has(lens))],
      errored_lenses: [...new Set([...node.errored_lenses, ...stillDown])],
    },
    sources: [...new Set([...sources, ...before.sources])],
  };
}
