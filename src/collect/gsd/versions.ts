// Reads phases' files, with every earlier version of their reports and UAT files.
import { readPhasePlan, readRoadmap } from '../../formats/gsd/plan.js';
import { readUat } from '../../formats/gsd/uat.js';
import type { Phase, Tracked } from '../../gate/gsd/facts.js';
import { formerPath, roadmapsOf, type Folder } from '../../gate/gsd/folders.js';
import { worksheetsAmong } from '../../gate/gsd/progress.js';
import type { Commit } from '../../history/objects.js';
import type { FileVersion } from '../../history/repository.js';
import type { Entry, FileChange } from '../../history/tree.js';
import { isUnknown, unknown, type Unknown } from '../../model/unknown.js';
import type { Documents } from '../documents.js';

/** One page of GitHub's history. Older versions are unknown, which holds the merge only if a rule needs them. */
const MOST_VERSIONS = 100;

/** What lies under `.planning/` in one commit. */
export interface Planning {
  readonly commit: string;
  readonly files: ReadonlyMap<string, Entry>;
  /** What the pull request did to them. */
  readonly changes: readonly FileChange[];
}

interface Lineage {
  readonly versions: readonly { readonly commit: Commit; readonly path: string; readonly entry: Entry }[];
  readonly cutShort: Unknown | undefined;
}

/** `alongside` are fetched in the same request as the phases' files. */
export async function readPhases(
  folders: readonly Folder[],
  planning: Planning,
  documents: Documents,
  alongside: readonly (Entry | undefined)[] = [],
): Promise<Phase[]> {
  if (folders.length === 0) return [];
  const { commit, files } = planning;
  const paths = folders.flatMap(({ kind, reports, uats }) =>
    kind === 'archived' ? reports : [...reports, ...uats],
  );
  const namesOf = (path: string): string[] => [path, formerPath(path, planning.changes) ?? []].flat();
  const names = [...new Set(paths.flatMap(namesOf))];
  const { repository } = documents.fetcher;
  const histories =
    names.length > 0 ? await repository.fileHistories(commit, names, MOST_VERSIONS) : undefined;
  const lineages = new Map(paths.map((path) => [path, lineageOf(namesOf(path), histories, planning)]));

  const changes = new Map(planning.changes.map((change) => [change.path, change]));
  const onBase = (path: string): Entry | undefined =>
    changes.has(path) ? namesOf(path).flatMap((name) => changes.get(name)?.before ?? [])[0] : files.get(path);
  const roadmapOf = (folder: Folder): Entry | undefined =>
    roadmapsOf(folder).flatMap((path) => files.get(path) ?? [])[0];

  await documents.load([
    ...alongside,
    ...[...lineages.values()].flatMap(({ versions }) => versions.map(({ entry }) => entry)),
    ...folders.flatMap((folder) => [
      ...folder.plans.map((path) => files.get(path)),
      roadmapOf(folder),
      ...folder.reports.map(onBase),
    ]),
  ]);

  const track = <T>(path: string, read: (entry: Entry | undefined) => T | Unknown): Tracked<T>[] => {
    const lineage = lineages.get(path);
    if (!lineage) return [];
    const versions = lineage.versions.map(({ entry, ...version }) => ({
      ...version,
      blob: entry.blob,
      content: read(entry),
    }));
    return [{ path, content: read(files.get(path)), versions, cutShort: lineage.cutShort }];
  };
  return folders.map((folder) => {
    const roadmap = folder.kind === 'task' ? undefined : roadmapOf(folder);
    const text = roadmap ? documents.text(roadmap) : '';
    const named = folder.reports
      .flatMap((path) => track(path, (entry) => documents.report(entry)))
      .map((report) => ({ ...report, onBase: onBase(report.path) && documents.report(onBase(report.path)) }));
    const worksheets = worksheetsAmong(named);
    const reports = named.filter(({ path }) => !worksheets.includes(path));
    return {
      folder: { ...folder, reports: reports.map(({ path }) => path) },
      reports,
      worksheets,
      uats: folder.uats.flatMap((path) => track(path, (entry) => documents.parse(entry, readUat))),
      plans: plansOf(folder, planning, documents),
      roadmap: isUnknown(text) ? { criteria: text, isTicked: false } : readRoadmap(text, folder.name),
    };
  });
}

export const plansOf = ({ plans }: Folder, { files }: Planning, documents: Documents): Phase['plans'] =>
  plans.map((path) => ({ path, content: documents.parse(files.get(path), readPhasePlan) }));

/** Reports quote these times, and must read the same whichever adapter gave them. */
const toTheSecond = (commit: Commit): Commit => ({
  ...commit,
  authoredAt: commit.authoredAt.replace(/\.\d+Z$/, 'Z'),
});

/** The versions under each name that a file has had, newest first. Removing it for a while breaks nothing off. */
function lineageOf(
  names: readonly string[],
  histories: ReadonlyMap<string, readonly FileVersion[] | Unknown> | undefined,
  { commit: head, files }: Planning,
): Lineage {
  const versions: Lineage['versions'][number][] = [];
  let cutShort: Unknown | undefined;
  for (const path of names) {
    const found = histories?.get(path) ?? [];
    if (isUnknown(found)) cutShort = found;
    else {
      for (const { commit, entry } of found)
        if (entry) versions.push({ commit: toTheSecond(commit), path, entry });
      if (found.length >= MOST_VERSIONS) cutShort = unknown(`${path} has ${MOST_VERSIONS} versions or more`);
    }
    if (cutShort) break;
  }

  const [path = ''] = names;
  const entry = files.get(path);
  if (!entry || versions[0]?.entry.blob === entry.blob) return { versions, cutShort };
  return {
    versions: [{ commit: { sha: head, parents: [], authoredAt: '' }, path, entry }],
    cutShort: cutShort ?? unknown(`the commit that wrote ${path} was not found`),
  };
}
