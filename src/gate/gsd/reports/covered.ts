// The files that a report or a plan names, as paths in the repository.
import { basename, dirname, normalize } from 'node:path/posix';
import { isPlanning, type History } from '../../../history/history.js';
import { isUnknown } from '../../../model/unknown.js';
import { NamedFiles } from '../../manual/coverage.js';
import type { Report } from '../documents.js';
import type { Phase } from '../facts.js';
import type { Folder } from '../folders.js';

/** An absolute path, or one that leaves the root, is not changed, so no tree has it. */
export function pathInRepository({ root }: Folder, name: string): string {
  const path = normalize(name.replaceAll('\\', '/'));
  return /^(?:[a-z]:|\.\.)?\//i.test(path) ? path : root + path;
}

/** The roadmap, the state and their like, which every later phase rewrites. */
export function isBookkeeping(folder: Folder, path: string): boolean {
  const above = dirname(folder.activePath);
  return [`${folder.root}.planning`, basename(above) === 'phases' && dirname(above)].includes(dirname(path));
}

/** Where a file of an active phase lies once the milestone of this folder is archived. */
export const afterArchiving = ({ path, activePath }: Folder, file: string): string =>
  moved(file, dirname(activePath), dirname(path));

export const beforeArchiving = ({ path, activePath }: Folder, file: string): string =>
  moved(file, dirname(path), dirname(activePath));

const moved = (file: string, from: string, to: string): string =>
  file.startsWith(`${from}/`) ? to + file.slice(from.length) : file;

export const coveredFiles = (folder: Folder, report: Report): string[] =>
  report.coveredFiles
    .map((name) => afterArchiving(folder, pathInRepository(folder, name)))
    .filter((path) => !isBookkeeping(folder, path));

type PlannedPhase = Pick<Phase, 'folder' | 'plans'>;

/** The paths, folders and globs outside `.planning/` that the plans list, as far as they can be read. */
function plannedNames({ folder, plans }: PlannedPhase): string[] {
  return plans
    .flatMap(({ content }) => (isUnknown(content) || isUnknown(content.files) ? [] : content.files))
    .map((name) => pathInRepository(folder, name))
    .filter((path) => !isPlanning(path) && !path.startsWith('!'));
}

/** What the tests of a merged phase cover, now that its pull request is gone: what its plans list, or else any code. */
export function standInFor(phase: PlannedPhase): string[] {
  const planned = plannedNames(phase);
  return planned.length > 0 ? planned : ['**'];
}

/** What the report's fingerprint names; without one, what the plans list. */
export function coveredBy(phase: PlannedPhase, report: Report | undefined, history: History): NamedFiles {
  const covered = report ? coveredFiles(phase.folder, report) : [];
  return covered.length > 0
    ? new NamedFiles(covered, history)
    : new NamedFiles(plannedNames(phase), history, (path) => !isPlanning(path));
}
