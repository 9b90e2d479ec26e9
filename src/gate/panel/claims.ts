// The claims before the panel, merged from every file, and which votes count for each: this run's, or the record's.
import { sourceConfig, type Config } from '../../model/config.js';
import type { ClaimMemory } from '../../model/record.js';
import type { PanelNode, Review } from '../../model/review.js';
import { isUnknown } from '../../model/unknown.js';
import { groupBy } from '../../text/group-by.js';
import { ownChangesAmong } from '../findings/own-work.js';
import { isWhole } from '../findings/parts.js';
import type { Round } from '../round.js';
import { converge, erroredLenses, isFullVote, oneVoteEach } from './votes.js';

export interface Claim {
  readonly node: PanelNode;
  /** The files that list it. */
  readonly sources: string[];
}

export function mergeClaims(reviews: readonly Review[], config: Config): Claim[] {
  const listings = reviews
    .filter(({ source }) => !sourceConfig(config, source).ignore)
    .flatMap(({ source, nodes }) => nodes.map((node) => ({ source, node })));
  return [...groupBy(listings, ({ node }) => node.id)].map(([id, copies]) => ({
    node: mergeNodes(id, copies),
    sources: [...new Set(copies.map(({ source }) => source))],
  }));
}

function mergeNodes(id: string, listings: readonly { node: PanelNode }[]): PanelNode {
  const copies = listings.map(({ node }) => node);
  // A copy that only reports an outage, or only votes on an id, says nothing about the claim itself.
  const sound = copies.filter(
    ({ findings, errored_lenses }) => findings.length > 0 || errored_lenses.length === 0,
  );
  const isWorded = ({ claim }: PanelNode): boolean => claim !== id && claim !== '';
  const witnesses = [sound.filter(isWorded), sound].find(({ length }) => length > 0) ?? copies;
  return {
    id,
    claim: [...witnesses, ...copies].find(isWorded)?.claim ?? id,
    file: copies.find(({ file }) => file !== undefined)?.file,
    // No lens may take a claim out of the others' hands by calling it a person's.
    provenance: witnesses.every(({ provenance }) => provenance === 'authored') ? 'authored' : 'extracted',
    findings: oneVoteEach(copies.flatMap(({ findings }) => findings)),
    errored_lenses: [...new Set(copies.flatMap(({ errored_lenses }) => errored_lenses))].sort(),
  };
}

/** The claims to judge and remember: those that this run's files list, and earlier ones that have not ended. */
export function claimsOf(round: Round): ClaimMemory[] {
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
    facts.reviews.filter((review) => isWhole(review, round)).map(({ source }) => source),
  );

  return [...new Set([...listed.keys(), ...remembered.keys()])].flatMap((id) => {
    const [now, before] = [listed.get(id), remembered.get(id)];
    const sources = [...(now?.sources ?? []), ...(before?.sources ?? [])];
    const allReported = sources.every((source) => complete.has(source));
    return updateClaim(now, before, allReported, round) ?? [];
  });
}

function updateClaim(
  listed: Claim | undefined,
  before: ClaimMemory | undefined,
  allReported: boolean,
  round: Round,
): ClaimMemory | undefined {
  const { history, config } = round;
  const head = history.commit;
  const isPartialRerun = !allReported && before?.voted_on === head && (before.disputed_on ?? head) === head;
  const now = listed && countVotes(isPartialRerun ? withEarlierVotes(listed, before) : listed, round);
  if (before?.disputed_on === undefined) return now ?? (allReported ? undefined : before);

  const isRelabelled = now?.node.provenance === 'authored' && before.node.provenance !== 'authored';
  if (now?.disputed_on !== undefined && !isRelabelled) return now;

  const changes = ownChangesAmong({ commit: before.disputed_on }, () => true, history);
  // With that commit gone, changes are counted from here on, so that the next one can clear the dispute.
  if (isUnknown(changes)) return upholdDispute({ ...before, disputed_on: head }, now, round);
  const isCleared = changes.length > 0 && allReported && (!now || isFullVote(now.node, config.panel));
  return isCleared ? now : upholdDispute(before, now, round);
}

/** The dispute keeps its refutations, and takes over which lenses are down now, for a recheck to show. */
function upholdDispute(dispute: ClaimMemory, now: ClaimMemory | undefined, { config }: Round): ClaimMemory {
  if (!now) return dispute;
  const findings = oneVoteEach([...dispute.node.findings, ...now.node.findings]);
  const node = { ...dispute.node, findings, errored_lenses: erroredLenses(now.node, config.panel) };
  return { ...dispute, node, voted_on: now.voted_on };
}

function countVotes(claim: Claim, { history, config }: Round): ClaimMemory {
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
