// Notes when code has changed where a finding's fix may lie, and when such a change has been taken back.
// See docs/rules.md#where-a-fix-may-lie
import { bareTextOf } from '../../history/bare-text.js';
import { spansWithDigest } from '../../history/flagged-code.js';
import type { History } from '../../history/history.js';
import { linesApart } from '../../history/places.js';
import { differsInSubstance } from '../../history/substance.js';
import { versionOf } from '../../history/tree.js';
import { isNewTest } from '../../model/evidence.js';
import type { FindingMemory, NoteOf, SourceMemory } from '../../model/finding-memory.js';
import { isUnknown, unknown, type Unknown } from '../../model/unknown.js';
import { listed } from '../../text/wording.js';
import { decideFinding, isOpen, needsReviewer, wordOfReviewer } from './closing.js';
import type { FindingsRound } from './context.js';
import { anchorFinding, assessReturn, noteReport } from './following.js';
import { anchorOf, lastReport, sinceReport, withNote } from './notes.js';
import { findChangedFiles, ownChangesAmong } from './own-work.js';

/** Where a fix may lie: in the flagged code, in any code, or anywhere at all. */
type Reach = 'flagged' | 'code' | 'anywhere';

export type Fix = Pick<NoteOf<'change'>, 'flagged' | 'files'>;

/** A bot reads increments, so its silence speaks only of the code that it was shown. */
export function reachOf(finding: FindingMemory, { kind, origin }: SourceMemory): Reach {
  if (kind === 'tool') return 'anywhere';
  return origin === 'bot' || needsReviewer(finding) ? 'flagged' : 'code';
}

/** For a finding that has been followed to `history`. */
export function findFix(finding: FindingMemory, reach: Reach, history: History): Fix | Unknown | undefined {
  const anchor = anchorOf(finding);
  const { file, blob } = anchor;
  const { change, doubt } = finding.followed ?? {};
  if (change && file !== undefined) return { flagged: change, files: [{ path: file, blob }] };
  if (reach === 'anywhere') return { files: [] };
  if (reach === 'flagged' && blob !== undefined) return doubt === undefined ? undefined : unknown(doubt);
  // A bot takes lines that have left their file for mended. For a critical finding, that is not enough.
  if (finding.critical && finding.file !== file) return undefined;
  // The flagged code of a file that the pull request deletes is still that file.
  const isStillDeleted = file !== undefined && history.inPullRequest(file) && !history.tree.has(file);
  if (reach === 'flagged' && isStillDeleted) return undefined;
  const files = findChangedFiles(anchor, history, {
    takesDocs: reach === 'code',
    prefersOwnFile: !finding.critical,
  });
  return files && (isUnknown(files) ? files : { files });
}

export function noteFix(
  finding: FindingMemory,
  fix: Fix | Unknown | undefined,
  history: History,
): FindingMemory {
  if (!fix || isUnknown(fix) || sinceReport(finding, 'change')) return finding;
  const { commit, merge_base } = anchorOf(finding);
  return withNote(finding, { commit: history.commit, saw: 'change', ...fix, since: { commit, merge_base } });
}

/** Once the commit of the last report is gone, changes are measured from this one, or nothing could close the finding. */
export function noteDoubt(finding: FindingMemory, doubt: Unknown, history: History): FindingMemory {
  const { commit, merge_base } = anchorOf(finding);
  const isGone = isUnknown(history.asOf(commit, merge_base));
  if (!isGone)
    return {
      ...finding,
      followed: { ...(finding.followed ?? { blob: anchorOf(finding).blob }), doubt: doubt.unknown },
    };
  const anchor = anchorFinding(finding, true, history);
  return {
    ...withNote(finding, { commit: history.commit, saw: 'doubt', why: doubt.unknown, anchor }),
    followed: undefined,
  };
}

/** Notes what the code of that commit does to a finding that has been followed there. */
export function watchCode(
  finding: FindingMemory,
  source: SourceMemory,
  history: History,
  round: FindingsRound,
): FindingMemory {
  const { row, state, note } = decideFinding(finding);
  if (row === 'never_held' || row === 'released' || note?.saw === 'withdrawn') return finding;
  const undoing =
    row === 'proof_passes' && isProofTrusted(finding, round) ? undefined : whyUndone(finding, history, round);
  if (undoing) return noteReport(finding, 'fix_taken_back', assessReturn(finding, undoing), history);
  if (state !== 'open' || sinceReport(finding, 'change')) return finding;

  // With its bot's word, any change to code is enough for a critical finding.
  const hasWord = row === 'no_change' && wordOfReviewer(finding) !== undefined;
  if (!hasWord && reachOf(finding, source) !== 'flagged') return finding;
  const fix = findFix(finding, hasWord ? 'code' : 'flagged', history);
  return isUnknown(fix) && row === 'no_change'
    ? noteDoubt(finding, fix, history)
    : noteFix(finding, fix, history);
}

/** Whether the proof has passed, or holds the merge until it is tried. Either way, no sign of a revert needs to reopen the gap. */
function isProofTrusted({ proofs }: FindingMemory, { trials }: FindingsRound): boolean {
  const { result, evidence } = trials.ofProofs(proofs) ?? {};
  return (
    result?.state === 'not_reproduced' ||
    (result?.state === 'not_run' && (isNewTest(evidence) || trials.areAwaited))
  );
}

function whyUndone(
  finding: FindingMemory,
  history: History,
  { previous }: FindingsRound,
): string | undefined {
  const change = sinceReport(finding, 'change');
  const differsFromLastHead = (path: string): boolean =>
    previous.head === '' || history.fileChangedSince(previous.head, path) !== false;
  if (change && isReverted(finding, change, history, differsFromLastHead))
    return `The change that could have fixed it was reverted (${listed(change.files.map(({ path }) => path))}).`;
  return !finding.proofs && isInEarlierVersion(finding, history, differsFromLastHead)
    ? 'The pull request has gone back to code on which it was reported.'
    : undefined;
}

/** For a closed finding, only a file that differs from the last head is read. */
function isReverted(
  finding: FindingMemory,
  { commit, flagged, files, since }: NoteOf<'change'>,
  history: History,
  differsFromLastHead: (path: string) => boolean,
): boolean {
  const { followed, proofs, critical } = finding;
  const areLinesBack = flagged === 'lines' && followed?.change === 'nearby' && !isOpen(finding);
  if (flagged) return areLinesBack || (followed?.change === undefined && followed?.doubt === undefined);
  if (files.length === 0) return false;
  const paths = files
    .map(({ path, blob }) => ({ path: history.currentPath(path, commit), blob }))
    .filter(({ path, blob }) => versionOf(history.tree.get(path)) !== blob)
    .map(({ path }) => path);
  // Which of the files held the fix is not known. For a critical finding, undoing any of them is enough.
  if (paths.length === 0 || (critical && paths.length < files.length)) return true;
  // A formatter, or the base branch, keeps a reverted file from being exactly what it was.
  if (proofs || !paths.some(differsFromLastHead)) return false;
  const then = history.asOf(since.commit, since.merge_base);
  const changes = ownChangesAmong(since, (path) => paths.includes(path), history);
  return (
    !isUnknown(then) &&
    !isUnknown(changes) &&
    !changes.some(({ path }) => differsInSubstance(path, then, history))
  );
}

/** True if the code matches an older version in which the finding held the merge, which would otherwise pass for a fix. */
function isInEarlierVersion(
  finding: FindingMemory,
  history: History,
  differsFromLastHead: (path: string) => boolean,
): boolean {
  const { earlier_contents, earlier_code } = lastReport(finding);
  if (earlier_contents?.includes(history.contentDigest())) return true;
  const { file = '', line, followed } = finding;
  if (!earlier_code || !followed?.change || !differsFromLastHead(file)) return false;
  const text = bareTextOf(history.tree.get(file), file, history.objects);
  return earlier_code
    .flatMap((digest) => (text ? spansWithDigest(digest, text) : []))
    .some(
      ({ first, last }) => line === undefined || linesApart(finding, { line: first, end_line: last }) === 0,
    );
}
