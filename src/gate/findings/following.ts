// Keeps each remembered finding on its file and lines as the code moves, and notes a new report at that place.
import { anchorAt, digestsAt, followCode } from '../../history/flagged-code.js';
import type { History } from '../../history/history.js';
import { versionOf } from '../../history/tree.js';
import type { Anchor, Assessment, CodeChange, FindingMemory, NoteOf } from '../../model/finding-memory.js';
import type { Finding } from '../../model/review.js';
import type { ReportCause } from '../../model/trace.js';
import { isUnknown, unknown, type Unknown } from '../../model/unknown.js';
import { holdsMerge } from '../../model/verdict.js';
import { isOpen } from './closing.js';
import { anchorOf, assessmentOf, isGap, lastReport, withNote } from './notes.js';
import { findChangedFiles } from './own-work.js';

/** A report remembers no more earlier versions than this. */
const MOST_VERSIONS = 20;

const hasFile = (anchor: Anchor): anchor is Anchor & { file: string } =>
  anchor.file !== undefined && anchor.blob !== undefined;

/** The finding under the path that its file has in the repository, where that can be told. */
export function resolveFile<T extends Finding>(finding: T, history: History): T {
  const path = finding.file === undefined ? undefined : history.resolve(finding.file);
  return path === undefined || isUnknown(path) || path === finding.file
    ? finding
    : { ...finding, file: path };
}

/** The finding as it lies in `history`. It is always followed from its anchor, so no earlier run affects the result. */
export function followFinding(finding: FindingMemory, history: History): FindingMemory {
  const anchor = anchorOf(finding);
  if (!hasFile(anchor)) return finding;
  const { blob, change, removed } = finding.followed ?? { blob: anchor.blob };
  // The flagged code may turn up in another file though its own is as it was. A closed finding is searched for only
  // if its lines were removed, so that most cost no request.
  const mayTurnUp = removed ?? (change && isOpen(finding));
  if (blob === versionOf(history.tree.get(finding.file ?? '')) && !mayTurnUp) return finding;
  const now = followCode(anchor, history);
  const version = versionOf(history.tree.get(now.path));
  return {
    ...finding,
    file: now.path,
    line: now.span?.first,
    end_line: anchor.end_line === undefined ? undefined : now.span?.last,
    followed:
      version === anchor.blob && now.path === anchor.file
        ? undefined
        : {
            blob: version,
            change: now.change,
            removed: now.isRemoved ? true : undefined,
            doubt: now.doubt?.unknown,
          },
  };
}

/** How the flagged code has changed since that anchor. A finding whose file does not exist goes by all code. */
export function codeChangeSince(anchor: Anchor, history: History): CodeChange | Unknown | undefined {
  if (hasFile(anchor)) {
    const { change, doubt } = followCode(anchor, history);
    return doubt ?? change;
  }
  const files = findChangedFiles(anchor, history);
  return files && (isUnknown(files) ? files : 'lines');
}

/** How the flagged code has changed since the last report, for a finding that has been followed to `history`. */
export function codeChangeOf(finding: FindingMemory, history: History): CodeChange | Unknown | undefined {
  const anchor = anchorOf(finding);
  if (!hasFile(anchor)) return codeChangeSince(anchor, history);
  const { change, doubt } = finding.followed ?? {};
  return doubt === undefined ? change : unknown(doubt);
}

/** Pins the finding's present place. The digests cost a read, so only an opinion that holds the merge gets them. */
export function anchorFinding(finding: Finding, needsDigests: boolean, history: History): Anchor {
  const anchor = anchorAt(finding, history);
  return needsDigests ? { ...anchor, digests: digestsAt(anchor, history) } : anchor;
}

/** `prior` is the finding as it was remembered, followed to `history`. */
export function reportNote(
  { cause, assessed, anchor }: { cause: ReportCause; assessed: Assessment; anchor: Anchor },
  prior: FindingMemory | undefined,
  history: History,
): Omit<NoteOf<'report'>, 'seq'> {
  const note = { commit: history.commit, saw: 'report', cause, assessed, anchor } as const;
  if (!holdsMerge(assessed.outcome)) return note;
  const content = history.contentDigest();
  if (!prior) return { ...note, content };

  const last = lastReport(prior);
  const listOf = (digests: (string | undefined)[], own: string | undefined): string[] | undefined => {
    const others = [...new Set(digests)].filter(
      (digest): digest is string => digest !== undefined && digest !== own,
    );
    return others.length > 0 ? others.slice(-MOST_VERSIONS) : undefined;
  };
  const outdatedCode = prior.followed?.change && last.anchor?.digests?.around;
  return {
    ...note,
    content,
    earlier_contents: listOf([...(last.earlier_contents ?? []), last.content], content),
    earlier_code: listOf([...(last.earlier_code ?? []), outdatedCode], anchor.digests?.around),
  };
}

/** Notes a report that is not in the reviewer's own words, at the place that the finding has been followed to. */
export function noteReport(
  finding: FindingMemory,
  cause: ReportCause,
  assessed: Assessment,
  history: History,
): FindingMemory {
  const anchor = anchorFinding(finding, holdsMerge(assessed.outcome), history);
  return {
    ...withNote(finding, reportNote({ cause, assessed, anchor }, finding, history)),
    followed: undefined,
  };
}

/** What a finding that has held the merge is when it comes back. */
export function assessReturn(finding: FindingMemory, why: string): Assessment {
  const last = assessmentOf(finding);
  return (isGap(finding) && last.rule !== 'contract') || last.rule === 'set_aside'
    ? { outcome: 'blocking', rule: 'carried_forward', why }
    : { ...last, why };
}
