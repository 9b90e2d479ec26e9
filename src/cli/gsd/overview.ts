// The phases in the working tree, judged outside a pull request, for the commands `status` and `uat`.
import { Documents } from '../../collect/documents.js';
import { planningIn } from '../../collect/gsd/phases.js';
import { readPhases } from '../../collect/gsd/versions.js';
import { roundWithoutPullRequest, type GsdRound } from '../../gate/gsd/context.js';
import type { Phase } from '../../gate/gsd/facts.js';
import { foldersAmong, foldersInPlay, type Folder } from '../../gate/gsd/folders.js';
import { judgePhase } from '../../gate/gsd/judge.js';
import { standInFor } from '../../gate/gsd/reports/covered.js';
import {
  fingerprintedEdition,
  traceVerifications,
  type Verification,
} from '../../gate/gsd/reports/verifications.js';
import { coverageFor, coverageOfTest } from '../../gate/gsd/uat/judge-tests.js';
import { latestRows, type Row } from '../../gate/gsd/uat/rows.js';
import { testsAskedBy, type RequestedTests } from '../../gate/gsd/uat/tests.js';
import type { Coverage } from '../../gate/manual/coverage.js';
import type { Draft } from '../../gate/round.js';
import { InputError } from '../../model/input-error.js';
import { listed } from '../../text/wording.js';
import type { Local } from '../local.js';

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

  const coverageUnder = (verification: Verification | undefined): Coverage =>
    coverageFor(folder, verification && fingerprintedEdition(verification), round, standIn);
  const ofPhase = coverageUnder(asks[0]?.verification);
  const ofRows = new Map<Row | undefined, Coverage>();
  for (const { tests, verification } of asks) {
    const coverage = coverageUnder(verification);
    for (const test of tests) ofRows.set(test.row, coverageOfTest(test, { folder, coverage }, round));
  }
  return {
    phase,
    rows,
    asks,
    items: judgePhase(phase, { standIn, stopsAtGaps: true }, round).items,
    coverageOf: (row) => ofRows.get(row) ?? ofPhase,
  };
}

/** Every active phase, and the quick tasks that have something to judge. */
const isActive = ({ kind, reports, uats }: Folder): boolean =>
  kind === 'phase' || (kind === 'task' && reports.length + uats.length > 0);

function folderNamed(typed: string, path: string, folders: readonly Folder[]): Folder {
  const namesakes = folders.filter(({ name }) => name === typed);
  const folder =
    folders.find((candidate) => candidate.path === path) ??
    (namesakes.length === 1 ? namesakes[0] : undefined);
  if (folder) return folder;
  const active = folders.filter(({ kind }) => kind !== 'archived').map((candidate) => candidate.path);
  const hint =
    active.length > 0 ? `Name a folder such as ${listed(active)}.` : 'This repository has no active phase.';
  throw new InputError(
    `${typed} is no folder under .planning/ with a plan, summary, report or UAT file that git can see. ${hint}`,
  );
}

type PhaseQuestion<T> = (overview: PhaseOverview, round: GsdRound) => T;

/** The answer for the phase that the user typed, or else for each active one. */
export async function answerForEach<T>(
  typed: string | undefined,
  { fromRoot, fetcher, history, config }: Local,
  answer: PhaseQuestion<T>,
): Promise<T[]> {
  const planning = await fetcher.settle(() => planningIn([''], history));
  const folders = foldersAmong(planning.files.keys(), planning.changes);
  const wanted =
    typed === undefined ? folders.filter(isActive) : [folderNamed(typed, fromRoot(typed), folders)];
  // The branch's other phases are read too, because a later one may have verified what changed.
  const inPlay = foldersInPlay(planning.changes);
  const others = folders.filter((folder) => inPlay.has(folder.path) && !wanted.includes(folder));
  const phases = await readPhases([...wanted, ...others], planning, new Documents(fetcher));
  return fetcher.settle(() => {
    const playing = phases.filter(({ folder }) => inPlay.has(folder.path));
    const round = roundWithoutPullRequest(playing, history, config);
    return phases.slice(0, wanted.length).map((phase) => answer(overviewOf(phase, round), round));
  });
}

export async function answerFor<T>(typed: string, local: Local, answer: PhaseQuestion<T>): Promise<T> {
  const [only] = await answerForEach(typed, local, answer);
  if (only === undefined) throw new Error(`${typed} was found but not read.`);
  return only;
}
