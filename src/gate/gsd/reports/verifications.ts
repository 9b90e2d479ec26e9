// A report's history: which versions are verifications and which only edits, and what each verifier had
// seen before.
import type { History } from '../../../history/history.js';
import type { Commit } from '../../../history/objects.js';
import { itemId } from '../../../model/ids.js';
import { isUnknown, unknown, type Unknown } from '../../../model/unknown.js';
import { clip, shortSha } from '../../../text/wording.js';
import type { Report } from '../documents.js';
import type { Tracked } from '../facts.js';

export interface Verification {
  /** The report's `verified`, `score` and `covered_digest`, in that order. */
  readonly stamp: readonly (string | undefined)[];
  /** The commit that wrote it. */
  readonly commit: Commit | Unknown;
  /** The report as it was first written, and after each edit. */
  readonly editions: [Report, ...Report[]];
}

/** Newest first. A version that cannot be read is passed over, so that it separates no edit from its original. */
export function verificationsOf({ versions, cutShort }: Tracked<Report>): Verification[] {
  const verifications: Verification[] = [];
  const seen = new Set<string>();
  for (const { commit, blob, content } of versions.toReversed()) {
    if (isUnknown(content)) continue;
    const stamp = [content.verified, content.score, content.digest];
    const latest = verifications.at(-1);
    // Putting an older version back, or deleting one of the three lines, verifies nothing.
    const isNew =
      !seen.has(blob) && stamp.some((value, key) => value !== undefined && value !== latest?.stamp[key]);
    seen.add(blob);
    if (latest && !isNew) latest.editions.push(content);
    else verifications.push({ stamp, commit: latest ? commit : (cutShort ?? commit), editions: [content] });
  }
  return verifications.reverse();
}

export const lastEdition = ({ editions }: Verification): Report => editions.at(-1) ?? editions[0];

/** The last edition that has a fingerprint, so that deleting the fingerprint does not make a report fresh. */
export const fingerprintedEdition = ({ editions }: Verification): Report =>
  editions.findLast(({ fingerprint }) => fingerprint !== undefined) ?? editions[0];

/** A placeholder with none of the three keys was no review. */
export const isStamped = ({ stamp }: Verification): boolean => stamp.some((value) => value !== undefined);

/** The record's name for a verification, which stays the same when its commit is rewritten. */
export const stampId = ({ stamp }: Verification): string => itemId(...stamp.map((value) => value ?? ''));

/** A verification, and what came before it. */
export interface TracedVerification {
  readonly verification: Verification;
  /** Newest first. */
  readonly earlier: readonly Verification[];
  /** Undefined on a first pass. */
  readonly baseline: string | Unknown | undefined;
}

/** Newest first. Undefined when no version of the report can be read. */
export function traceVerifications(
  report: Tracked<Report>,
  history: History,
): [TracedVerification, ...TracedVerification[]] | undefined {
  const [newest, ...older] = verificationsOf(report).map((verification, place, all) => {
    const earlier = all.slice(place + 1);
    const previous = earlier.find(isStamped);
    return {
      verification,
      earlier,
      // The baseline costs a read, and only a verification that has to be judged needs it.
      get baseline() {
        return previous ? baselineAfter(previous, history) : report.cutShort;
      },
    };
  });
  return newest && [newest, ...older];
}

/** The parent of the verification's commit, moved back past commits authored after its `verified` time. */
function baselineAfter({ commit, editions: [report] }: Verification, { objects }: History): string | Unknown {
  if (isUnknown(commit)) return commit;
  const { verified = '', verifiedAt } = report;
  if (verifiedAt === undefined)
    return unknown(`the previous report's verified, "${clip(verified, 40)}", is not a time`);
  if (isUnknown(report.gaps)) return unknown(`in the previous report, ${report.gaps.unknown}`);

  const [parent] = commit.parents;
  const ancestry = parent === undefined ? [] : objects.ancestry(parent);
  const ancestors = new Map((isUnknown(ancestry) ? [] : ancestry).map((each) => [each.sha, each]));
  let candidate = ancestors.get(parent ?? '');
  while (candidate && Date.parse(candidate.authoredAt) > verifiedAt)
    candidate = ancestors.get(candidate.parents[0] ?? '');
  return (
    candidate?.sha ??
    unknown(
      `no commit shortly before ${shortSha(commit.sha)} is as old as its report's verified, ${clip(verified, 40)}`,
    )
  );
}
