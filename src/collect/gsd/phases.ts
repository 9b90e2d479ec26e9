// Gathers what the rules need to know of GSD's phases. A repository without any costs no request.
import { join } from 'node:path/posix';
import { NO_GSD, type GsdFacts, type IdlePhase, type Phase } from '../../gate/gsd/facts.js';
import {
  folderOnBase,
  foldersAmong,
  foldersInPlay,
  roadmapsOf,
  type Folder,
} from '../../gate/gsd/folders.js';
import { isVerifiedAnew, whyReportIsDue } from '../../gate/gsd/progress.js';
import { coveredBy } from '../../gate/gsd/reports/covered.js';
import { isPlanning, type History } from '../../history/history.js';
import { foldersAbove, type Entry } from '../../history/tree.js';
import { isUnknown } from '../../model/unknown.js';
import { Documents } from '../documents.js';
import type { Fetcher } from '../fetcher.js';
import { plansOf, readPhases, type Planning } from './versions.js';

/** The files that the head has in these folders, with all that the pull request does under any `.planning/`. */
export function planningIn(folders: readonly string[], { commit, tree, files }: History): Planning {
  const paths = folders.flatMap((folder) =>
    folder === '' || tree.isFolder(folder) ? tree.paths(folder) : [],
  );
  const entries = paths.filter(isPlanning).flatMap((path) => {
    const entry = tree.get(path);
    return entry ? [[path, entry] as const] : [];
  });
  return { commit, files: new Map(entries), changes: files.filter(({ path }) => isPlanning(path)) };
}

export async function collectGsd(fetcher: Fetcher, history: History): Promise<GsdFacts> {
  // A phase covers only files below its root, so no other `.planning/` can concern the pull request.
  const besideChanges = foldersAbove(history.files.map(({ path }) => path)).map((root) =>
    join(root, '.planning'),
  );
  const planning = await fetcher.settle(() => planningIn(besideChanges, history));
  const folders = foldersAmong(planning.files.keys(), planning.changes);
  if (folders.length === 0) return NO_GSD;
  const inPlay = foldersInPlay(planning.changes);
  const idle = folders.filter(
    ({ path, kind, reports }) => !inPlay.has(path) && kind !== 'archived' && reports.length > 0,
  );
  // Ticking a phase in the roadmap, or superseding its last plan, can finish it too.
  const mayBeFinished = (folder: Folder): boolean =>
    folder.kind === 'phase' &&
    folder.reports.length === 0 &&
    [...roadmapsOf(folder), ...folder.plans].some((path) => history.inPullRequest(path));

  const documents = new Documents(fetcher);
  const touched = folders.filter((folder) => inPlay.has(folder.path) || mayBeFinished(folder));
  const idleReports = idle.flatMap(({ reports }) => reports.map((path) => planning.files.get(path)));
  const atHead = await readPhases(touched, planning, documents, idleReports);
  const candidates = atHead.filter((phase) => inPlay.has(phase.folder.path) || whyReportIsDue(phase));
  await documents.load(idleReports);
  const [phases, idlePhases] = await Promise.all([
    withMerged(candidates, planning, history.mergeBase, documents),
    touchedAmong(idle, planning, history, documents),
  ]);
  return {
    inPlay: phases.filter(
      ({ folder, merged }) => inPlay.has(folder.path) || !merged || !whyReportIsDue(merged),
    ),
    idle: idlePhases,
  };
}

async function withMerged(
  phases: readonly Phase[],
  { files, changes }: Planning,
  mergeBase: string,
  documents: Documents,
): Promise<Phase[]> {
  const filesOnBase = new Map<string, Entry>(files);
  for (const { path, before } of changes) {
    if (before) filesOnBase.set(path, before);
    else filesOnBase.delete(path);
  }
  const foldersOnBase = foldersAmong(filesOnBase.keys(), []);
  const formerFolders = phases.map((phase) =>
    isVerifiedAnew(phase) ? undefined : folderOnBase(phase.folder, foldersOnBase, changes),
  );
  const found = formerFolders.filter((folder) => folder !== undefined);
  const merged = await readPhases(found, { commit: mergeBase, files: filesOnBase, changes: [] }, documents);
  return phases.map((phase, place) => ({ ...phase, merged: formerFolders[place] && merged.shift() }));
}

async function touchedAmong(
  folders: readonly Folder[],
  planning: Planning,
  history: History,
  documents: Documents,
): Promise<IdlePhase[]> {
  const phases = folders.map((folder) => {
    const reports = folder.reports
      .map((path) => documents.report(planning.files.get(path)))
      .flatMap((report) => (isUnknown(report) ? [] : report));
    return { folder, reports, goesByPlans: reports.some(({ coveredFiles }) => coveredFiles.length === 0) };
  });
  const planned = phases.filter(({ goesByPlans }) => goesByPlans);
  await documents.load(planned.flatMap(({ folder }) => folder.plans.map((path) => planning.files.get(path))));

  const covers = phases.map(({ folder, reports, goesByPlans }) => {
    const plans = goesByPlans ? plansOf(folder, planning, documents) : [];
    return { folder, covered: reports.map((report) => coveredBy({ folder, plans }, report, history)) };
  });
  const changed = history.files.map(({ path }) => path);
  return documents.fetcher.settle(() =>
    covers.flatMap(({ folder, covered }) => {
      const touched = changed.filter((path) => covered.some((files) => files.has(path)));
      return touched.length > 0 ? { folder, touched } : [];
    }),
  );
}
