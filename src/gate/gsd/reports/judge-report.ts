// One verification report as items.
import type { History } from '../../../history/history.js';
import type { ReportTests } from '../../../model/record.js';
import type { SourceResult } from '../../../model/result.js';
import { isUnknown, unknown, type Unknown } from '../../../model/unknown.js';
import { holdsMerge } from '../../../model/verdict.js';
import { listed } from '../../../text/wording.js';
import { titleKey } from '../../../text/words.js';
import type { Source } from '../../findings/context.js';
import type { Draft } from '../../round.js';
import type { GsdRound, PhaseContext } from '../context.js';
import { known, type Remark, type Report } from '../documents.js';
import type { TrackedReport } from '../facts.js';
import { reportName } from '../folders.js';
import { coverageFor, judgePhaseTest } from '../uat/judge-tests.js';
import { hadResultIn, type Row } from '../uat/rows.js';
import { testsAskedBy } from '../uat/tests.js';
import {} from './complaints.js';
import { judgeGaps, type ReportContext } from './judge-gaps.js';
import { reportItem, staleItem, unreadable, type Staleness } from './report-items.js';
import { freshnessOf, type Freshness } from './staleness.js';
import {
  fingerprintedEdition,
  lastEdition,
  stampId,
  traceVerifications,
  type Verification,
} from './verifications.js';

interface ReportJudgement {
  readonly items: readonly Draft[];
  readonly remembered?: Source;
  readonly asked?: ReportTests | undefined;
  readonly source?: SourceResult;
  /** The rows that need no item of their own, should they not pass. */
  readonly answeredFor: readonly Row[];
}

const isOpen = ({ verdict }: Row): boolean => verdict === 'open';

export function judgeReport(
  tracked: TrackedReport,
  phaseContext: PhaseContext,
  round: GsdRound,
): ReportJudgement {
  const { phase, rows, stopsAtGaps } = phaseContext;
  const { path, content: report } = tracked;
  const isArchived = phase.folder.kind === 'archived';
  const verifications = traceVerifications(tracked, round.history);
  if (isUnknown(report) || !verifications) {
    const staleness = unreadable(path, isUnknown(report) ? report : unknown('it has no history'));
    const items = isArchived ? [] : [staleItem(staleness, { phase, path }, round)];
    return { items, answeredFor: rows.filter(isOpen) };
  }

  const [{ verification, baseline }] = verifications;
  const context: ReportContext = { phase, path, verifications };
  const { source: remembered, gaps, advice } = judgeGaps(context, round);
  if (isArchived) return { items: gaps, remembered, answeredFor: [] };

  const open = gaps.filter(({ outcome }) => holdsMerge(outcome));
  const isAccepted = ({ id, kind, acceptanceHolds = () => true }: Draft): boolean =>
    round.decisions.on(id, kind).releases.some(acceptanceHolds);
  // Accepted gaps do not end the judging: the tests are still untried, and a report may go on to say passed.
  const goesOn = !isUnknown(report.status) && (!stopsAtGaps || open.every(isAccepted));
  const { staleness, excused = [] }: Freshness = goesOn
    ? freshnessOf({ phase, path, verification }, round)
    : {};
  // A report with open gaps is not also called stale, unless the gaps are inherited and new work is unverified.
  const vouches = open.length === 0 || report.status !== 'gaps_found';
  const counts = vouches || (!stopsAtGaps && staleness?.reason === 'uncovered_artifact');
  const stalenesses = [...faultsIn(report, path), ...(staleness && counts ? [staleness] : [])];
  const stale = (each: Staleness): Draft =>
    staleItem(each, { phase, path, report: fingerprintedEdition(verification) }, round);
  const tests: ReportJudgement = goesOn
    ? judgeTests(context, phaseContext, round)
    : { items: [], answeredFor: isUnknown(report.status) ? rows.filter(isOpen) : rows };

  const items = [
    ...gaps,
    ...advice,
    ...stalenesses.map(stale),
    ...tests.items,
    ...judgeOverrides(report, tracked.onBase, context, round),
    ...judgeDeferred(report, context, round),
  ];
  if (open.length === 0 && stalenesses.length === 0)
    items.push(excused.length > 0 ? worthVerifying(context, excused) : upToDate(context));
  const since = typeof baseline === 'string' ? baseline : null;
  return { ...tests, items, remembered, source: { name: path, state: 'complete', baseline: since } };
}

function faultsIn({ status, advisory, overrides }: Report, path: string): Staleness[] {
  if (isUnknown(status))
    return [{ reason: 'unknown_status', why: `${path} has no known status: ${status.unknown}.`, files: [] }];
  return [advisory, overrides].filter(isUnknown).map((cause) => unreadable(path, cause));
}

function judgeTests(
  { path, verifications }: ReportContext,
  { phase, rows, standIn }: PhaseContext,
  round: GsdRound,
): ReportJudgement {
  const { folder } = phase;
  const [current] = verifications;
  const { verification } = current;
  const report = `${reportName(folder, path)}@`;
  const key = report + stampId(verification);
  const remembered = round.previous.report_tests.find((asked) => asked.verification === key)?.tests;
  const { needsHuman, tests, listed: requested, problem } = testsAskedBy(current, phase, rows, remembered);
  const coverage = coverageFor(folder, fingerprintedEdition(verification), round, standIn);
  const items = tests.map((test) => judgePhaseTest(test, { folder, source: path, coverage }, round));
  if (problem) {
    const { why, step } = unreadable(path, problem);
    items.push({ ...reportItem({ phase, path }, 'tests'), outcome: 'human', rule: 'untested', why, step });
  }

  const seen = rowsSeenBy(verification, rows, round.history);
  const weighed = needsHuman ? seen.filter(isOpen) : seen;
  // While the report waits for its own tests, no other row is asked.
  const unasked = lastEdition(verification).status === 'human_needed' ? rows.filter(isOpen) : [];
  const kept = requested.map(({ name, covers }) => ({ name, covers }));
  return {
    items,
    asked: needsHuman ? { report, verification: key, tests: kept } : undefined,
    answeredFor: [...weighed, ...unasked, ...tests.flatMap(({ row }) => row ?? [])],
  };
}

/** The rows that the verifier has weighed. A result in the report's own commit may have been recorded later. */
function rowsSeenBy({ commit }: Verification, rows: readonly Row[], history: History): Row[] {
  if (isUnknown(commit)) return [];
  const written = history.objects.tree(commit.sha);
  if (isUnknown(written)) return [];
  return rows.filter((row) => row.recorded?.sha !== commit.sha && hadResultIn(row, written));
}

function upToDate({ phase, path, verifications }: ReportContext): Draft {
  const why = fingerprintedEdition(verifications[0].verification).fingerprint
    ? 'Its fingerprint matches the code.'
    : 'It has no fingerprint, and no file that the plans list has changed since it was written.';
  return { ...reportItem({ phase, path }), outcome: 'ok', rule: 'verified', why };
}

function worthVerifying(context: ReportContext, excused: readonly string[]): Draft {
  return {
    ...reportItem(context, 'reverify'),
    outcome: 'advisory',
    rule: 'reverify',
    why: `${listed(excused)} changed since the phase was verified, but only as documents, through the base branch, or under a later phase's report.`,
    changed_files: [...excused],
  };
}

function judgeDeferred(report: Report, context: ReportContext, round: GsdRound): Draft[] {
  return known(report.deferred).map((remark) => ({
    ...itemOf('deferred', remark, context, round),
    outcome: 'info',
    why: 'The report leaves it to a later phase.',
  }));
}

/** `accepted_by` is only text, and sometimes the verifier's own name. */
function judgeOverrides(
  report: Report,
  onBase: Report | Unknown | undefined,
  context: ReportContext,
  round: GsdRound,
): Draft[] {
  const merged = new Set(
    (onBase && !isUnknown(onBase) ? known(onBase.overrides) : []).map(({ title }) => titleKey(title)),
  );
  return known(report.overrides)
    .filter(({ title }) => !merged.has(titleKey(title)))
    .map((remark) => ({
      ...itemOf('override', remark, context, round),
      outcome: 'human',
      why: 'The report waives this must-have, and a name in a file is no proof that a person agreed.',
      step: { action: 'settle_override' },
    }));
}

function itemOf(
  rule: 'deferred' | 'override',
  { title, reason }: Remark,
  { phase, path }: ReportContext,
  { ids }: GsdRound,
): Omit<Draft, 'outcome' | 'why'> {
  const id = ids.next(rule, phase.folder.key, titleKey(title));
  return { id, kind: 'contract', source: path, title, file: path, reason, rule };
}
