// One verification report as items.
import type { ReportGap } from '../record.js';
import type { SourceResult } from '../result.js';
import type { Draft, Round } from '../round.js';
import { isUnknown, unknown } from '../unknown.js';
import { holdsMerge } from '../verdict.js';
import type { Report } from './documents.js';
import type { Past, Phase, TrackedReport } from './facts.js';
import { GapIds } from './gap-ids.js';
import { judgeGaps, type Case } from './judge-gaps.js';
import { judgeAdvisory, judgeDeferred, judgeOverrides } from './judge-remarks.js';
import { coverageFor, judgePhaseTest } from './judge-tests.js';
import { stoodIn, type Row } from './rows.js';
import { reportItem, staleItem } from './stale-item.js';
import { sealedEdition, stalenessOf, unreadable, type Staleness } from './staleness.js';
import { standingOf } from './standing.js';
import { testsAskedBy } from './tests.js';

export interface Sitting {
  readonly phase: Phase;
  readonly rows: readonly Row[];
  readonly past: Past;
  /** Where there is no pull request, the files that tests cover in place of its files. */
  readonly standIn: readonly string[];
}

export interface JudgedReport {
  readonly items: readonly Draft[];
  readonly blocked?: readonly ReportGap[];
  readonly source?: SourceResult;
  /** The rows that need no item of their own, should they say `issue`. */
  readonly answeredFor: readonly Row[];
}

export function judgeReport(tracked: TrackedReport, sitting: Sitting, round: Round): JudgedReport {
  const { phase, rows, past } = sitting;
  const { path, content: report } = tracked;
  const isArchived = phase.folder.kind === 'archived';
  const standing = standingOf(tracked, past);
  if (isUnknown(report) || !standing) {
    const staleness = unreadable(path, isUnknown(report) ? report : unknown('it has no history'));
    return { items: isArchived ? [] : [staleItem(staleness, { phase, path }, round)], answeredFor: rows };
  }

  const { verification, earlier, baseline } = standing.current;
  const versions = [verification, ...earlier].toReversed().flatMap(({ editions }) => editions);
  const subject: Case = { phase, path, standing, past, ids: new GapIds(phase, versions, round) };
  const gaps = judgeGaps(subject, round);
  const source = {
    name: path,
    state: 'complete',
    baseline: typeof baseline === 'string' ? baseline : null,
  } as const;
  if (isArchived) return { ...gaps, answeredFor: rows };

  const advisory = judgeAdvisory(report, subject, round);
  const open = gaps.items.filter(({ outcome }) => holdsMerge(outcome));
  const stale = (staleness: Staleness): Draft =>
    staleItem(staleness, { phase, path, report: sealedEdition(verification) }, round);
  const stalenesses = [
    ...faultsIn(report, path),
    ...(open.length === 0 && !isUnknown(report.status)
      ? [stalenessOf({ phase, path, verification }, round.history, past) ?? []].flat()
      : []),
  ];
  // Accepting the gaps does not try the tests.
  const asksTests =
    !isUnknown(report.status) &&
    open.every(({ id, kind }) => round.decisions.on(id, kind).releases.some(({ verb }) => verb === 'accept'));
  const tests = asksTests ? judgeTests(subject, sitting, round) : { items: [], answeredFor: rows };

  const items = [
    ...gaps.items,
    ...advisory.items,
    ...stalenesses.map(stale),
    ...tests.items,
    ...judgeOverrides(report, tracked.onBase, subject, round),
    ...judgeDeferred(report, subject, round),
  ];
  if (open.length === 0 && stalenesses.length === 0) items.push(upToDate(subject));
  return { items, blocked: [...gaps.blocked, ...advisory.blocked], source, answeredFor: tests.answeredFor };
}

function faultsIn({ status, advisory, overrides }: Report, path: string): Staleness[] {
  if (isUnknown(status)) {
    return [{ reason: 'unknown_status', why: `${path} has no known status: ${status.unknown}.`, files: [] }];
  }
  return [advisory, overrides].filter(isUnknown).map((cause) => unreadable(path, cause));
}

function judgeTests(
  { path, standing }: Case,
  { phase, rows, past, standIn }: Sitting,
  round: Round,
): JudgedReport {
  const { folder } = phase;
  const { verification } = standing.current;
  const { needsHuman, tests, problem } = testsAskedBy(standing.current, phase, rows);
  const asker = {
    folder,
    source: path,
    coverage: coverageFor(folder, sealedEdition(verification), round, standIn),
  };
  const items = tests.map((test) => judgePhaseTest(test, asker, round));
  if (problem) {
    const { why, next } = unreadable(path, problem);
    items.push({ ...reportItem({ phase, path }, 'tests'), outcome: 'human', rule: 'untested', why, next });
  }

  // A verifier that passed the phase has weighed the issues that were there for it to see.
  const written =
    needsHuman || isUnknown(verification.commit) ? undefined : past.treeAt(verification.commit.sha);
  const weighed = written && !isUnknown(written) ? rows.filter((row) => stoodIn(row, written)) : [];
  return { items, answeredFor: [...weighed, ...tests.flatMap(({ row }) => row ?? [])] };
}

function upToDate({ phase, path, standing }: Case): Draft {
  const why = sealedEdition(standing.current.verification).fingerprint
    ? 'Its fingerprint matches the code.'
    : 'It has no fingerprint, and no file that the plans list has changed since it was written.';
  return { ...reportItem({ phase, path }), outcome: 'ok', rule: 'verified', why };
}
