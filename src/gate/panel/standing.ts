// Which votes count for a claim on this commit: this run's, or those in the record.
import { sourceConfig } from '../config.js';
import type { ClaimMemory } from '../record.js';
import type { Round } from '../round.js';
import { isUnknown } from '../unknown.js';
import { converge, erroredLenses, isFullVote, oneVoteEach } from './converge.js';
import { mergeClaims, type Claim } from './merge.js';

/** What is judged, and remembered. */
export function standingClaims(round: Round): ClaimMemory[] {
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
): ClaimMemory | undefined {
  const { history, timeline, config } = round;
  const head = history.commit;
  const isPartialRerun = !allReported && before?.voted_on === head && (before.disputed_on ?? head) === head;
  const now = listed && voted(isPartialRerun ? withEarlierVotes(listed, before) : listed, round);
  if (before?.disputed_on === undefined) return now ?? (allReported ? undefined : before);

  const isRelabelled = now?.node.provenance === 'authored' && before.node.provenance !== 'authored';
  if (now?.disputed_on !== undefined && !isRelabelled) return now;

  const changes = history.ownChangesSince(before.disputed_on, timeline.mergeBaseOf(before.disputed_on));
  // With that commit gone, changes are counted from here on, so that the next one can clear the dispute.
  if (isUnknown(changes)) return upheld({ ...before, disputed_on: head }, now, round);
  const isCleared = changes.length > 0 && allReported && (!now || isFullVote(now.node, config.panel));
  return isCleared ? now : upheld(before, now, round);
}

/** The dispute keeps its refutations, and takes over which lenses are down now, for a recheck to show. */
function upheld(dispute: ClaimMemory, now: ClaimMemory | undefined, { config }: Round): ClaimMemory {
  if (!now) return dispute;
  const findings = oneVoteEach([...dispute.node.findings, ...now.node.findings]);
  const node = { ...dispute.node, findings, errored_lenses: erroredLenses(now.node, config.panel) };
  return { ...dispute, node, voted_on: now.voted_on };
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
