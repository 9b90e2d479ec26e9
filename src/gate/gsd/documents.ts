// What GSD's files say, once read. A key that is there but cannot be read is unknown, never empty.
import type { Category } from '../../model/review.js';
import { isUnknown, type Unknown } from '../../model/unknown.js';

export type ReportStatus = 'passed' | 'gaps_found' | 'human_needed';

/** A file as a report names it: it may be bare, absolute, a folder or prose. */
export interface NamedFile {
  readonly file: string;
  readonly line?: number;
}

/** An entry of one of a report's lists, or a blocker row of its anti-pattern table. */
export interface Remark {
  readonly title: string;
  readonly reason?: string;
  readonly category: Category;
  readonly places: readonly NamedFile[];
}

export interface ListedGap extends Remark {
  readonly resolved: boolean;
}

export interface ReportTest {
  readonly name: string;
  /** What to do, where the name says only what should be true. */
  readonly steps?: string;
  readonly expected?: string;
  /** Paths or globs. */
  readonly covers: readonly string[];
  readonly whyHuman?: string;
  readonly retestReason?: string;
  /** The row that the report says it passed in. */
  readonly uatRow?: string;
  /** Whether the entry is only words, with no key that names a test or a row. */
  readonly isProse?: boolean;
}

export interface Report {
  readonly status: ReportStatus | Unknown;
  /** Whether the file gives no verdict at all, known or not, as a worksheet does. */
  readonly isSilent: boolean;
  /** As written. A new value of any of these three makes a new verification. */
  readonly verified?: string;
  readonly score?: string;
  readonly digest?: string;
  /** `verified` in milliseconds since 1970, when it is a time. */
  readonly verifiedAt?: number;
  readonly scoreIsFull: boolean;
  /** Absent when the report has neither half of a fingerprint. */
  readonly fingerprint?: Fingerprint | Unknown;
  /** As written. */
  readonly coveredFiles: readonly string[];
  readonly gaps: readonly ListedGap[] | Unknown;
  readonly advisory: readonly Remark[] | Unknown;
  readonly deferred: readonly Remark[] | Unknown;
  readonly overrides: readonly Remark[] | Unknown;
  /** `human_verification` and `behavior_unverified_items`. */
  readonly tests: readonly ReportTest[] | Unknown;
  readonly humanVerified: readonly ReportTest[] | Unknown;
  readonly mustHaves: readonly string[];
  readonly hasFailedMustHave: boolean;
  readonly blockerRows: readonly Remark[];
  /** The keys that were not valid YAML. */
  readonly repaired: readonly string[];
}

/** For rules that tell of an unreadable list by other means. */
export const known = <T>(list: readonly T[] | Unknown): readonly T[] => (isUnknown(list) ? [] : list);

export interface Fingerprint {
  readonly version: number;
  readonly sha256: string;
}

export interface PhasePlan {
  /** Paths, folders or globs, as written. */
  readonly files: readonly string[] | Unknown;
  readonly mustHaves: readonly string[] | Unknown;
  readonly isSuperseded: boolean;
  readonly repaired: readonly string[];
}

/** What the roadmap says of one phase. */
export interface RoadmapEntry {
  readonly criteria: readonly string[] | Unknown;
  readonly isTicked: boolean;
}

export interface UatRow {
  /** As written (`3`, `3a`), or else its position. */
  readonly number: number | string;
  readonly name: string;
  readonly line: number;
  readonly expected?: string;
  /** As written; `missing` when there is none. */
  readonly result: string;
  /** `open` is everything else: pending, skipped, blocked, missing or ambiguous. */
  readonly verdict: 'pass' | 'issue' | 'open';
  readonly retestReason?: string;
  /** The row says `source: automated`: GSD took the result from a test suite, and no person tried the test. */
  readonly isAutomated?: boolean;
}

export interface Uat {
  readonly rows: readonly UatRow[];
  /** The failed entries under `## Gaps`. The number of each is that of the row which it names, or empty. */
  readonly gaps: readonly UatRow[];
  /** Why there may be more rows than these. */
  readonly problem?: string;
}
