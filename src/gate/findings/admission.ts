// Whether a reported blocker holds the merge. The first row that holds decides. People's decisions are applied later, over all items.
// See docs/rules.md#findings
import type { History } from '../../history/history.js';
import { spanOf, type Overlap } from '../../history/places.js';
import type { Config } from '../../model/config.js';
import type { Assessment } from '../../model/finding-memory.js';
import type { Finding } from '../../model/review.js';
import { isUnknown, type Unknown } from '../../model/unknown.js';
import { clip, shortSha } from '../../text/wording.js';
import type { GapFinder } from './identity.js';
import type { Tried } from './trials.js';

const NEAR_LINES = 3;

export type Blocker = Pick<Finding, 'title' | 'file' | 'line' | 'end_line' | 'category' | 'critical'>;

/** Where the finding's source stands. */
export interface SourceHistory {
  /** The commit of its last completed review; undefined on a first pass. */
  readonly baseline: string | Unknown | undefined;
  /** How many reviews of new content it completed before this one. */
  readonly reviews: number;
  readonly findEarlierGap: GapFinder;
  /** What came of the finding's evidence, if it offers any. */
  readonly tried?: Tried | undefined;
  readonly onAcceptedLines?: Overlap | undefined;
  /** Whether whatever changed since the baseline counts, and not only the author's own change. */
  readonly goesByContent?: boolean;
}

/** `history` is the view from the commit that the finding was raised on. */
export interface Viewpoint {
  readonly history: History;
  readonly config: Config;
}

export const MINOR: Assessment = {
  outcome: 'info',
  rule: 'minor',
  why: 'The reviewer rated it below a blocker.',
};

export const FIRST_PASS: Assessment = {
  outcome: 'blocking',
  rule: 'first_pass',
  why: "It was found on this reviewer's first pass, where every blocker counts.",
};

const blocking = (rule: Assessment['rule'], why: string): Assessment => ({ outcome: 'blocking', rule, why });

/** `finding.file` may be as the reviewer wrote it. */
export function judgeBlocker(finding: Blocker, source: SourceHistory, view: Viewpoint): Assessment {
  const { baseline, reviews, findEarlierGap, tried } = source;
  if (baseline === undefined) return FIRST_PASS;

  const { budget } = view.config.regression;
  const isSpent = budget !== null && reviews >= budget;
  const path = finding.file === undefined ? undefined : view.history.resolve(finding.file);
  const gap = findEarlierGap({ title: finding.title, file: isUnknown(path) ? finding.file : path }, isSpent);
  if (gap) return blocking('carried_forward', `It repeats an earlier gap: "${clip(gap.title, 120)}".`);

  const change = isUnknown(baseline)
    ? baseline
    : isUnknown(path)
      ? path
      : changeUnder(finding, path, { ...source, baseline }, view);
  if (change !== undefined && !isSpent) {
    return isUnknown(change)
      ? blocking(
          'unknown_history',
          `It cannot be told whether the reviewer had seen this code: ${change.unknown}.`,
        )
      : blocking('regression', `${change} since this reviewer's last review.`);
  }

  const assessment = judgeByEvidence(tried);
  if (change === undefined || assessment.outcome !== 'advisory') return assessment;

  const spent = `The reviewer has used its budget of ${reviews} reviews and gave no reproduced evidence`;
  const doubt = isUnknown(change) ? change.unknown : doubtAbout(finding, path, baseline, view);
  return doubt === undefined
    ? { outcome: 'advisory', rule: 'over_budget', why: `${spent}.` }
    : { outcome: 'human', rule: 'over_budget', why: `${spent}, but ${doubt}, so a person decides.` };
}

/** Whether `evidence.ask` keeps the finding from becoming advice unexamined. */
export const isAskedFor = (
  { critical, sole_grade }: Pick<Finding, 'critical' | 'sole_grade'>,
  { evidence }: Config,
): boolean => evidence.ask === 'all' || (evidence.ask === 'critical' && (critical ?? sole_grade) === true);

export const NEEDS_PROOF: Assessment = {
  outcome: 'human',
  rule: 'needs_proof',
  why: 'It has no proof, and may not become advice until somebody has examined it (evidence.ask).',
};

/** Holds for examination what would have become advice. */
export function applyAsk(assessment: Assessment, finding: Finding, config: Config): Assessment {
  if (!isAskedFor(finding, config)) return assessment;
  if (assessment.outcome === 'advisory') return NEEDS_PROOF;
  return assessment.outcome === 'human' ? { ...assessment, asked: true } : assessment;
}

export function judgeByEvidence(tried: Tried | undefined): Assessment {
  const advice = (lack: string): Assessment => ({
    outcome: 'advisory',
    rule: 'no_evidence',
    why: `A new point about code that the reviewer had already seen, ${lack}.`,
  });
  switch (tried?.result.state) {
    case 'reproduced':
      return tried.isOverBudget
        ? {
            outcome: 'human',
            rule: 'over_budget',
            why: 'Its new test is red, but new tests have used their budget of rounds, so a person decides.',
          }
        : blocking('evidence', 'The gate reproduced its evidence.');
    case 'unconfirmed':
      return {
        outcome: 'human',
        rule: 'evidence_unconfirmed',
        why: 'Its new test is red, but no fix was seen to turn it green, so the test itself may be wrong.',
      };
    case 'not_run':
      return {
        outcome: 'human',
        rule: 'evidence_not_run',
        why: 'It offers evidence that the gate was not able to try.',
      };
    case 'not_reproduced':
      return advice('and its evidence showed no fault');
    case 'inconclusive':
      return advice('and its evidence was inconclusive');
    case undefined:
      return advice('with no evidence');
  }
}

/** What changed since the baseline, as the start of a sentence, or nothing. */
function changeUnder(
  finding: Blocker,
  path: string | undefined,
  { baseline, goesByContent, onAcceptedLines }: SourceHistory & { baseline: string },
  { history, config }: Viewpoint,
): string | Unknown | undefined {
  if (path === undefined) {
    const changes = history.ownChangesSince(baseline);
    if (isUnknown(changes)) return changes;
    return changes.length > 0 ? 'It names no file, and the pull request changed' : undefined;
  }
  const file = goesByContent ? anyChangeTo(path, baseline, history) : ownChangeTo(path, baseline, history);
  if (!file || isUnknown(file)) return file;
  const span = spanOf(finding);
  if (!span || config.regression.scope === 'file') return `${path} changed`;
  const accepted = finding.critical ? undefined : onAcceptedLines;
  if (accepted === 'whole') return undefined;
  const touched = file.lines();
  if (isUnknown(touched)) return `${path} changed`;
  const margin = accepted ? 0 : NEAR_LINES;
  const isNear = touched.some((line) => line >= span.first - margin && line <= span.last + margin);
  return isNear ? `The code around line ${span.first} changed` : undefined;
}

/** A file that changed. Its lines are compared only if asked for. */
interface ChangedFile {
  readonly lines: () => readonly number[] | Unknown;
}

function anyChangeTo(path: string, baseline: string, history: History): ChangedFile | Unknown | undefined {
  const changed = history.fileChangedSince(baseline, path);
  if (changed !== true) return changed || undefined;
  return {
    lines() {
      const lines = history.linesChangedSince(baseline, path);
      return isUnknown(lines) ? lines : lines.touched;
    },
  };
}

/** The base branch's edits to a file of the pull request are new to the reviewer too, but are not the author's lines. */
function ownChangeTo(path: string, baseline: string, history: History): ChangedFile | Unknown | undefined {
  return history.objects.memo(`regression ${baseline} ${history.commit} ${path}`, () => {
    const own = history.ownChangeBeside(baseline);
    if (isUnknown(own)) return own;
    const difference = own.differenceIn(path);
    if (difference && !difference.isAbsorbed) return { lines: () => own.linesIn(path) };
    const isMixed =
      (difference !== undefined || history.inPullRequest(path)) &&
      history.fileChangedSince(baseline, path) === true;
    return isMixed ? { lines: () => [] } : undefined;
  });
}

/** Why a finding past the budget is too risky to pass as advice, if it is. */
function doubtAbout(
  finding: Blocker,
  path: string | Unknown | undefined,
  baseline: string | Unknown,
  view: Viewpoint,
): string | undefined {
  if (finding.category === 'security') return 'it is about security';
  if (typeof path !== 'string' || typeof baseline !== 'string') return undefined;
  return joinedAfter(baseline, path, view.history)
    ? `${path} joined the pull request after ${shortSha(baseline)}`
    : undefined;
}

function joinedAfter(baseline: string, path: string, history: History): boolean {
  const then = history.asOf(baseline);
  return history.inPullRequest(path) && (isUnknown(then) || !then.inPullRequest(path));
}
