// The outcome, rule and reason that an item shows for the row that decided its finding.
import type { FindingMemory, SourceMemory } from '../../model/finding-memory.js';
import { resolverIs } from '../../model/pull-request.js';
import type { Item } from '../../model/result.js';
import { listed, shortSha } from '../../text/wording.js';
import { needsReviewer, wordOfReviewer, type Closing } from './closing.js';
import type { FindingsRound } from './context.js';
import { reachOf } from './fixes.js';
import { anchorOf, assessmentOf, lastReport, sinceReport } from './notes.js';

export type Explanation = Pick<Item, 'outcome' | 'rule' | 'why'>;

export function explainFinding(
  finding: FindingMemory,
  closing: Closing,
  source: SourceMemory,
  round: FindingsRound,
): Explanation {
  const { outcome, rule, why = 'It was judged in an earlier run.' } = assessmentOf(finding);
  if (closing.state === 'closed')
    return { outcome: 'ok', rule: 'closed', why: whyClosed(finding, closing, source) };
  const isOfThisCommit = lastReport(finding).commit === round.history.commit;
  if (closing.state === 'free') {
    const isEarlier =
      outcome === 'advisory' &&
      closing.row === 'never_held' &&
      (source.origin === 'file' ? !isOfThisCommit : sinceReport(finding, 'silence'));
    if (!isEarlier) return { outcome, rule, why };
    const lasting = 'It was advice in an earlier round, and its lines have not changed since.';
    return { outcome: 'info', rule: 'earlier_advice', why: sinceReport(finding, 'answer') ? why : lasting };
  }

  const lastEvent = finding.notes.findLast((note) => 'assessed' in note || note.saw === 'thread');
  const isFresh =
    lastEvent?.saw !== 'thread' &&
    (lastEvent?.commit === round.history.commit ||
      (source.origin === 'report' && closing.row === 'no_change'));
  if ((isFresh && !doubtAbout(finding, round) && !wordOfReviewer(finding)) || rule === 'record_full')
    return { outcome, rule, why };
  // A findings file is judged anew on each commit. A bot's or a verifier's finding was judged once, and keeps its rule.
  const isCarried = outcome === 'blocking' && source.origin === 'file' && !isOfThisCommit;
  return {
    outcome,
    rule: isCarried ? 'carried_forward' : rule,
    why: `It is still open: ${obstacleTo(finding, closing, source, round)}.`,
  };
}

/** Why it cannot be told whether the code has changed. */
export function doubtAbout(finding: FindingMemory, { history }: FindingsRound): string | undefined {
  const doubt = sinceReport(finding, 'doubt');
  return finding.followed?.doubt ?? (doubt?.commit === history.commit ? doubt.why : undefined);
}

function whyClosed(finding: FindingMemory, { note }: Closing, { name, origin, kind }: SourceMemory): string {
  const change = describeChange(finding);
  switch (note?.saw) {
    case 'green':
      return `Its evidence now shows no fault, and ${change}.`;
    case 'addressed':
      return `${name} marked it as addressed in ${shortSha(note.commit)}.`;
    case 'withdrawn':
      return `${name} withdrew it.`;
    case 'thread':
      return note.resolver === 'anyone'
        ? `Its thread was resolved, and ${change}.`
        : `${note.by ?? 'A maintainer'} resolved its thread.`;
    default:
      if (note?.saw === 'silence' && note.why !== undefined) return note.why;
      if (kind === 'tool') return 'The tool no longer reports it.';
      return `${origin === 'bot' ? `${name} reviewed again without it` : 'The reviewer no longer reports it'}, and ${change}.`;
  }
}

function describeChange(finding: FindingMemory): string {
  const { flagged, files = [] } = sinceReport(finding, 'change') ?? {};
  const paths = listed(files.map(({ path }) => path));
  if (flagged) return `its flagged code in ${paths} changed`;
  const { file } = anchorOf(finding);
  if (file === undefined) return `${paths} changed`;
  return paths === file || paths === finding.file
    ? `its file ${paths} changed`
    : `${paths} changed, though not its own file`;
}

function obstacleTo(
  finding: FindingMemory,
  { row }: Closing,
  source: SourceMemory,
  round: FindingsRound,
): string {
  const doubt = doubtAbout(finding, round);
  if (doubt !== undefined && row !== 'awaits_reviewer')
    return `it cannot be told whether the author has changed its code, since ${doubt}`;
  if (source.origin === 'file' && source.state !== 'complete')
    return source.kind === 'tool'
      ? 'the tool has not completed a run on this commit'
      : 'its reviewer has not completed a review of this commit';
  if (row === 'proof_holds') return obstacleInProof(finding, round);

  const resolved = sinceReport(finding, 'thread');
  if (row === 'awaits_reviewer') {
    const unresolved =
      finding.keys && source.origin === 'bot' && !resolved?.resolver && !needsReviewer(finding);
    return `${source.name} has not yet dropped it in a review of the change${unresolved ? ', and nobody has resolved its thread' : ''}`;
  }
  if (wordOfReviewer(finding))
    return `${source.name} has let go of it, but it is critical, and no code has changed`;
  const unchanged =
    reachOf(finding, source) === 'flagged'
      ? 'its flagged code has not changed, formatting and moves aside'
      : 'the author has changed no code since it was reported, formatting and renames aside';
  if (sinceReport(finding, 'withdrawn'))
    return `${source.name} withdrew it, but only a person releases a critical finding, and ${unchanged}`;
  if (sinceReport(finding, 'green'))
    return `its test passes only since the test's own file was edited, and ${unchanged}`;
  if (!resolved?.resolver) return unchanged;
  const who = resolverIs(resolved.by, source.name) ? 'which was told to' : 'who may not accept it';
  return `its thread was resolved by ${resolved.by ?? 'someone'}, ${who}, and ${unchanged}`;
}

function obstacleInProof({ proofs, lost_test }: FindingMemory, { trials }: FindingsRound): string {
  if (lost_test) return 'the record had no room to keep the test that proved it';
  switch (trials.ofProofs(proofs)?.result.state) {
    case undefined:
      return "its prover's evidence has not been tried";
    case 'reproduced':
      return 'the evidence that proved it still reproduces';
    case 'unconfirmed':
      return 'its test is still red';
    case 'not_reproduced':
      return 'its evidence shows no fault, but no code has changed since it was last reported or red';
    default:
      return 'the evidence that proved it has to run, and show no fault';
  }
}
