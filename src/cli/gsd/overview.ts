// A phase judged on its own, outside a pull request, for the commands `status` and `uat`.
import type { Phase } from '../../gate/gsd/facts.js';
import { foldersInPlay } from '../../gate/gsd/folders.js';
import { judgePhase } from '../../gate/gsd/judge.js';
import { standInFor } from '../../gate/gsd/reports/covered.js';
import {
  fingerprintedEdition,
  traceVerifications,
  type Verification,
} from '../../gate/gsd/reports/verifications.js';
import type { GsdRound } from '../../gate/gsd/context.js';
import { coverageFor, coverageOfTest } from '../../gate/gsd/uat/judge-tests.js';
import { latestRows, type Row } from '../../gate/gsd/uat/rows.js';
import { testsAskedBy, type RequestedTests } from '../../gate/gsd/uat/tests.js';
import type { Coverage } from '../../gate/manual/coverage.js';
import type { Draft } from '../../gate/round.js';

export interface PhaseOverview {
  readonly phase: Phase;
  readonly items: readonly Draft[];
  readonly rows: readonly Row[];
  /** What each readable report asks of people. */
  readonly asks: readonly (RequestedTests & { readonly path: string; readonly verification: Verification })[];
  /** The files under a row: its test's, or else the phase's. */
  readonly coverageOf: (row: Row) => Coverage;
}

export function overviewOf(phase: Phase, round: GsdRound): PhaseOverview {
  const { folder } = phase;
  const { files } = round.history;
  const ownFiles = foldersInPlay(files).has(folder.path) ? files.map(({ path }) => path) : [];
  const standIn = [...standInFor(phase), ...ownFiles];
  const rows = latestRows(phase).filter(({ isGap }) => !isGap);
  const asks = phase.reports.flatMap((report) => {
    const current = traceVerifications(report, round.history)?.[0];
    return current
      ? { ...testsAskedBy(current, phase, rows), path: report.path, verification: current.verification }
      : [];
  });

  const coverages = asks.map(({ verification }) =>
    coverageFor(folder, fingerprintedEdition(verification), round, standIn),
  );
  const [ofPhase = coverageFor(folder, undefined, round, standIn)] = coverages;
  const ofRows = new Map(
    asks.flatMap(({ tests }, place) =>
      tests.map(
        (test) =>
          [test.row, coverageOfTest(test, { folder, coverage: coverages[place] ?? ofPhase }, round)] as const,
      ),
    ),
  );
  return {
    phase,
    rows,
    asks,
    items: judgePhase(phase, { standIn, stopsAtGaps: true }, round).items,
    coverageOf: (row) => ofRows.get(row) ?? ofPhase,
  };
}
