// The phases that a pull request puts in play. See docs/gsd.md
import { newSource } from '../../model/finding-memory.js';
import type { ReportTests } from '../../model/record.js';
import type { SourceResult } from '../../model/result.js';
import { isUnknown, unknown } from '../../model/unknown.js';
import { gravestFirst, holdsMerge } from '../../model/verdict.js';
import { groupBy } from '../../text/group-by.js';
import { listed } from '../../text/wording.js';
import { titleKey } from '../../text/words.js';
import type { Source } from '../findings/context.js';
import type { Draft, Judgement } from '../round.js';
import { roundWithoutPullRequest, type GsdRound, type PhaseContext } from './context.js';
import type { IdlePhase, Phase } from './facts.js';
import { whyReportIsDue } from './progress.js';
import { standInFor } from './reports/covered.js';
import { hadGaps, judgeDeparted } from './reports/departed.js';
import { judgeReport } from './reports/judge-report.js';
import { reportItem, staleItem, unreadable } from './reports/report-items.js';
import { coverageFor, judgePhaseTest } from './uat/judge-tests.js';
import { isUnsettled, latestRows, type Row } from './uat/rows.js';
import { testOfRow } from './uat/tests.js';

interface PhaseJudgement {
  readonly items: readonly Draft[];
  readonly reports: readonly Source[];
  readonly asked: readonly ReportTests[];
  readonly sources: readonly SourceResult[];
}

/** `reports` go into the record, beside the other sources of findings. */
export function judgeGsd(round: GsdRound): Judgement & { sources: SourceResult[]; reports: Source[] } {
  const { inPlay, idle } = round.facts.gsd;
  const judged = inPlay.map((phase) => judgeInPullRequest(phase, round));
  const reports = judged.flatMap((phase) => phase.reports);
  const departed = judgeDeparted(reports, round);
  const asked = [...round.previous.report_tests, ...judged.flatMap((phase) => phase.asked)];
  const lastAsked = new Map(asked.map((tests) => [tests.report, tests]));
  return {
    items: [...judged.flatMap(({ items }) => items), ...departed.items, ...idle.map(reverify)],
    sources: judged.flatMap(({ sources }) => sources),
    notes: inPlay.flatMap(notesOn),
    reports: [...reports, ...departed.sources],
    remember: { report_tests: [...lastAsked.values()] },
  };
}

function judgeInPullRequest(phase: Phase, round: GsdRound): PhaseJudgement {
  const { merged } = phase;
  const base = merged && round.history.asOf(round.history.mergeBase);
  if (!merged || !base || isUnknown(base))
    return judgePhase(phase, { standIn: [], stopsAtGaps: true }, round);

  const asMerged = { standIn: standInFor(merged), stopsAtGaps: false };
  const onBase = judgePhase(merged, asMerged, roundWithoutPullRequest([merged], base, round.config));
  const judgement = judgePhase(phase, asMerged, round);
  const items = withInheritedAsAdvice({ phase, ...judgement }, { phase: merged, ...onBase });
  // An inherited gap has not blocked this pull request, so its report is replayed in each run and the gap is not kept.
  const inherited = new Set(
    items.filter((item, place) => item !== judgement.items[place]).map(({ id }) => id),
  );
  const reports = judgement.reports.map((report) =>
    report.findings.some(({ id }) => inherited.has(id))
      ? {
          memory: newSource(report.memory.name, 'report'),
          findings: report.findings.filter(
            ({ id, notes }) => !inherited.has(id) && notes.some(({ saw }) => saw === 'answer'),
          ),
        }
      : report,
  );
  return { ...judgement, items, reports };
}

interface PhaseWithItems {
  readonly phase: Phase;
  readonly items: readonly Draft[];
}

const issuesOf = (phase: Phase): Row[] => latestRows(phase).filter(({ verdict }) => verdict === 'issue');

/** An item that is no worse than on the base becomes advice: a pull request that only touches a phase did not cause it. */
function withInheritedAsAdvice(head: PhaseWithItems, base: PhaseWithItems): Draft[] {
  const openOnBase = new Map(
    base.items.filter(({ outcome }) => outcome !== 'ok').map((item) => [item.id, item]),
  );
  const oldIssues = new Set(issuesOf(base.phase).map(({ name }) => titleKey(name)));
  const newIssues = issuesOf(head.phase).filter(({ name }) => !oldIssues.has(titleKey(name)));
  const hasNewWork = head.phase.folder.summaries.length > base.phase.folder.summaries.length;

  const isWorse = (item: Draft, { changed_files = [] }: Draft): boolean =>
    item.rule === 'human_block' ||
    (item.stale_reason === 'missing' && hasNewWork) ||
    (item.changed_files ?? []).some((path) => !changed_files.includes(path)) ||
    newIssues.some(({ file, line }) => file === item.file && line === item.line);

  return head.items.map((item) => {
    const before = openOnBase.get(item.id);
    if (!holdsMerge(item.outcome) || !before || isWorse(item, before)) return item;
    const why = `${item.why} It was already so on the base branch, and this pull request does not verify the phase anew.`;
    return { ...item, outcome: 'advisory', why, step: undefined };
  });
}

export function judgePhase(
  phase: Phase,
  terms: Omit<PhaseContext, 'phase' | 'rows'>,
  round: GsdRound,
): PhaseJudgement {
  const { folder } = phase;
  const rows = latestRows(phase);
  const reports = phase.reports.map((report) => judgeReport(report, { phase, rows, ...terms }, round));
  let items = reports.flatMap((report) => report.items);

  if (folder.kind !== 'archived') {
    const answeredFor = new Set(reports.flatMap((report) => report.answeredFor));
    const coverage = coverageFor(folder, undefined, round, terms.standIn);
    // Before there is a report, only a failed row holds the merge.
    const unanswered = rows
      .filter(
        (row) => (reports.length > 0 ? isUnsettled(row) : row.verdict === 'issue') && !answeredFor.has(row),
      )
      .map((row) => judgePhaseTest(testOfRow(row), { folder, source: row.file, coverage }, round));
    items = [...items, ...missingReport(phase, round), ...unreadUats(phase, round), ...unanswered];
  }
  return {
    // Two reports, or two lists of one, may name the same thing.
    items: [...groupBy(items, ({ id }) => id).values()].flatMap((namesakes) =>
      gravestFirst(namesakes).slice(0, 1),
    ),
    reports: reports.flatMap(({ remembered }) => remembered ?? []),
    asked: reports.flatMap(({ asked }) => asked ?? []),
    sources: reports.flatMap(({ source }) => source ?? []),
  };
}

function missingReport(phase: Phase, round: GsdRound): Draft[] {
  const { folder } = phase;
  const due = whyReportIsDue(phase);
  if (folder.reports.length > 0 || !(due ?? hadGaps(round.previous, folder))) return [];
  const why = due
    ? `${due}, and there is no verification report.`
    : `The report in ${folder.path} found gaps and is gone, but only a new verification clears a gap.`;
  return [staleItem({ reason: 'missing', why, files: [] }, { phase, path: folder.path }, round)];
}

function unreadUats(phase: Phase, round: GsdRound): Draft[] {
  return phase.uats.flatMap(({ path, content }): Draft[] => {
    if (isUnknown(content)) return [staleItem(unreadable(path, content), { phase, path }, round)];
    if (content.problem === undefined) return [];
    const { why, step } = unreadable(path, unknown(content.problem));
    return [{ ...reportItem({ phase, path }), outcome: 'human', rule: 'untested', why, step }];
  });
}

function reverify({ folder, touched }: IdlePhase): Draft {
  return {
    ...reportItem({ phase: { folder }, path: folder.reports[0] ?? folder.path }, 'reverify'),
    outcome: 'info',
    rule: 'reverify',
    why: `The pull request changes ${listed(touched)}, which this earlier phase covers.`,
    step: { action: 'reverify', phase: folder.name },
    changed_files: [...touched],
  };
}

function notesOn({ folder, reports, plans, uats, worksheets }: Phase): string[] {
  const repairs = [...reports, ...plans].flatMap(({ path, content }) =>
    isUnknown(content) || content.repaired.length === 0
      ? []
      : `${path} is not valid YAML; it was repaired by reading ${listed(content.repaired)} by indentation.`,
  );
  const unread = reports.flatMap(({ path, content }) => {
    const cause = isUnknown(content) ? folder.kind === 'archived' && content : content.deferred;
    return isUnknown(cause) ? unreadable(path, cause).why : [];
  });
  const empty = uats.flatMap(({ path, content }) =>
    !isUnknown(content) && content.rows.length + content.gaps.length === 0
      ? `${path} has no row that can be read, so it passes no test.`
      : [],
  );
  const passedOver = worksheets.map(
    (path) => `${path} gives no verdict, so it is taken for a worksheet and not judged.`,
  );
  return [...repairs, ...unread, ...empty, ...passedOver];
}
