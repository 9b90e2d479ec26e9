// Where GSD keeps its phases, and which of them a pull request puts in play.
import { basename, dirname } from 'node:path/posix';
import { movedFiles } from '../../history/renames.js';
import type { FileChange } from '../../history/tree.js';
import { groupBy } from '../../text/group-by.js';

interface Location {
  readonly path: string;
  /** Where the folder was before archiving. For an active folder, the same as `path`. */
  readonly activePath: string;
  /** The folder's name in ids and in the record, which archiving does not change. */
  readonly key: string;
  /** What the paths inside its files are relative to: empty, or a sub-project with its closing slash. */
  readonly root: string;
  readonly kind: 'phase' | 'task' | 'archived';
}

type Role = 'reports' | 'uats' | 'plans' | 'summaries';

export interface Folder extends Location, Readonly<Record<Role, readonly string[]>> {
  readonly name: string;
}

/**
 * The first that fits: `3-PLAN-01-SUMMARY.md` is a summary, and `03-UAT-FIX-PLAN.md` is a plan. Notes such as
 * `03-REPLAN.md` and `03-PLAN-01-REVIEW.md` have no role.
 */
const ROLES: readonly (readonly [Role, RegExp])[] = [
  ['reports', /VERIFICATION\.md$/],
  ['uats', /UAT\.md$/],
  ['summaries', /(?<![A-Za-z])SUMMARY(?:-\d.*)?\.md$/],
  ['plans', /(?<![A-Za-z])PLAN(?:-\d.*)?(?<!-(?:REVIEW|CHECK|OUTLINE|NOTE)S?|\.pre-bounce)\.md$/],
  ['uats', /(?<![A-Za-z])UAT(?![A-Za-z]).*\.md$/],
];

/** Below `.planning/`, after a project and a workstream. Folders such as `research/` hold summaries and are no phases. */
const PHASE_FOLDER =
  /^([^/]+\/)??(workstreams\/[^/]+\/)?(?:(phases|quick)\/|(?:milestones|archived?)(?:\/|$))/;

const phaseFolderOf = (file: string): string => dirname(file).replace(/\/plans$/, '');

/** The numbered phase or task, if the file lies in a sub-folder of one, as `03-cart/01-totals/PLAN.md` does. */
const enclosingPhaseOf = (file: string): string | undefined =>
  /^(.*\b(?:phases|quick)\/(?:[A-Z]+-)?\d[^/]*)\/./.exec(phaseFolderOf(file))?.[1];

function locate(file: string, path = phaseFolderOf(file)): (Location & { role: Role }) | undefined {
  const start = `/${file}`.lastIndexOf('/.planning/');
  const role = start < 0 ? undefined : ROLES.find(([, name]) => name.test(basename(file)))?.[0];
  if (!role) return undefined;
  const root = file.slice(0, start);
  const planning = `${root}.planning/`;
  const [known, project = '', workstream = '', active] = PHASE_FOLDER.exec(path.slice(planning.length)) ?? [];
  // A report or UAT file counts wherever it is, so that no failure goes unseen.
  if (!known && (role === 'plans' || role === 'summaries')) return undefined;
  if (!known || active)
    return { path, activePath: path, key: path, root, kind: active === 'phases' ? 'phase' : 'task', role };

  const activePath = `${planning}${project}${workstream}${/\bquick$/.test(dirname(path)) ? 'quick' : 'phases'}/${basename(path)}`;
  // Ids are made from the key, so changing how it is made would lose people's stored decisions.
  const key = project ? path : `${planning}phases/${basename(path)}`;
  return { path, activePath, key, root, kind: 'archived', role };
}

/** Sorted by path. `changes` are the pull request's. */
export function foldersAmong(paths: Iterable<string>, changes: readonly FileChange[]): Folder[] {
  const located = [...paths].sort().flatMap((file) => {
    const location = locate(file);
    return location ? { file, ...location } : [];
  });
  // The plans and summaries in a sub-folder belong to its phase, unless the sub-folder has a report of its own.
  const verified = new Set(located.flatMap(({ role, path }) => (role === 'reports' ? path : [])));
  const files = located.map((each) => {
    const phase = each.role === 'uats' || verified.has(each.path) ? undefined : enclosingPhaseOf(each.file);
    return phase === undefined ? each : { ...each, ...locate(each.file, phase) };
  });
  const added = new Set(changes.flatMap(({ path, before }) => (before ? [] : path)));
  const isNew = (path: string): boolean => added.has(path) && removedTwin(path, changes) === undefined;

  return [...groupBy(files, ({ path }) => path).values()].flatMap(([first, ...rest]) => {
    if (!first) return [];
    const { file, role, ...location } = first;
    const of = (wanted: Role): string[] =>
      [first, ...rest].flatMap((each) => (each.role === wanted ? each.file : []));
    const [plans, summaries] = [of('plans'), of('summaries')];
    // Archiving must not excuse the pull request that builds a phase.
    const isBuiltHere =
      location.kind === 'archived' && plans.some((plan) => added.has(plan)) && summaries.some(isNew);
    return {
      ...location,
      kind: !isBuiltHere ? location.kind : dirname(location.activePath).endsWith('quick') ? 'task' : 'phase',
      name: basename(location.path),
      reports: of('reports'),
      uats: of('uats').sort((a, b) => Number(hasSuffix(a)) - Number(hasSuffix(b))),
      plans,
      summaries,
    } as const;
  });
}

/** The record's name for a report, which stays the same when the phase is archived. */
export const reportName = (folder: Folder, path: string): string => `${folder.key}/${basename(path)}`;

export const hasSuffix = (uat: string): boolean => !uat.endsWith('UAT.md');

/** The folders whose report, UAT file or a summary these changes touch. A file merely moved is no change. */
export function foldersInPlay(changes: readonly FileChange[]): ReadonlySet<string> {
  const files = changes.filter(({ path }) => (locate(path)?.role ?? 'plans') !== 'plans');
  const moved = new Set([...movedFiles(files)].flat());
  const touched = files.map(({ path }) => path).filter((path) => !moved.has(path));
  return new Set(touched.flatMap((path) => [phaseFolderOf(path), enclosingPhaseOf(path) ?? []].flat()));
}

/** Where a file was before it was renamed or its phase archived, so that moving it sheds no history. */
export function formerPath(file: string, changes: readonly FileChange[]): string | undefined {
  const location = locate(file);
  const beforeArchiving =
    location?.kind === 'archived' ? `${location.activePath}/${basename(file)}` : undefined;
  return removedTwin(file, changes) ?? beforeArchiving;
}

/** The removed file that an added one replaces: one with its content, else its counterpart in a folder of its name. */
function removedTwin(file: string, changes: readonly FileChange[]): string | undefined {
  const location = locate(file);
  const added = location && changes.find(({ path, before }) => path === file && !before)?.after;
  if (!added) return undefined;
  const removed = changes.filter(({ path, after }) => !after && locate(path)?.role === location.role);
  const ofPhase = removed.filter(({ path }) => slugOf(locate(path)?.path ?? '') === slugOf(location.path));
  const twin =
    removed.find(({ before }) => before?.blob === added.blob) ??
    ofPhase.find(({ path }) => basename(path) === basename(file)) ??
    ofPhase.find(({ path }) => location.role !== 'summaries' || planNumber(path) === planNumber(file));
  return twin?.path;
}

/** The same phase among the base's folders, under its key at the head. */
export function folderOnBase(
  folder: Folder,
  onBase: readonly Folder[],
  changes: readonly FileChange[],
): Folder | undefined {
  const formerFolders = [...folder.reports, ...folder.uats, ...folder.summaries]
    .flatMap((file) => locate(removedTwin(file, changes) ?? '')?.path ?? [])
    .filter((path) => slugOf(path) === slugOf(folder.path));
  const former = [folder.path, ...formerFolders]
    .map((path) => onBase.find((other) => other.path === path))
    .find(Boolean);
  return former && { ...former, key: folder.key };
}

/** A folder's name without its number, which changes when phases are renumbered. */
const slugOf = (folder: string): string => basename(folder).replace(/^[\d.]+-/, '');

/** A plan or summary that has a sub-folder to itself is named after it. */
const nameOf = (path: string): string =>
  /\/(?:PLAN|SUMMARY)\.md$/.test(path) && enclosingPhaseOf(path) !== undefined
    ? `${basename(dirname(path))}-${basename(path)}`
    : basename(path);

const partsOfName = (path: string): string[] =>
  basename(nameOf(path), '.md')
    .split('-')
    .filter((part) => part !== 'PLAN' && part !== 'SUMMARY');

/** The numbers of the phase and of the plan, or fewer. A phase's own may have a prefix, as in `2-03` or `API-03`. */
function numbersIn(path: string): string[] {
  const [parts, ofFolder] = [partsOfName(path), partsOfName(phaseFolderOf(path))];
  const hasPrefix = parts.length > 2 && parts[0] === ofFolder[0] && parts[1] === ofFolder[1];
  const start = hasPrefix && /^\d/.test(parts[2] ?? '') ? 1 : 0;
  return parts.slice(start, start + 2).filter((part) => /^\d/.test(part));
}

/** `03-01-PLAN.md`, `plans/PLAN-01.md` and `03-01-cart-SUMMARY.md` all belong to plan 1. */
const planNumber = (path: string): string =>
  numbersIn(path).at(-1)?.replace(/^0+/, '') ?? partsOfName(path).join('-');

/** Whether the last of these plans has its summary, or the phase has one as a whole. With no plan, any will do. */
export function isExecuted(plans: readonly string[], summaries: readonly string[]): boolean {
  // Beside `03-01-PLAN.md`, neither `03-TEST-PLAN.md` nor `ROLLBACK-PLAN.md` is one of the series.
  const mostNumbers = plans.reduce((most, plan) => Math.max(most, numbersIn(plan).length), 0);
  const last = plans
    .filter((plan) => numbersIn(plan).length === mostNumbers)
    .map(planNumber)
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
    .at(-1);
  const isOfPhase = (summary: string): boolean => {
    const prefix = nameOf(summary).replace(/SUMMARY\.md$/, '');
    return plans.every((plan) => nameOf(plan).startsWith(prefix) && nameOf(plan) !== `${prefix}PLAN.md`);
  };
  return summaries.some((summary) => planNumber(summary) === last || isOfPhase(summary));
}

/** Whether the report has the name that GSD gives a phase's own: `03-VERIFICATION.md`, or no prefix. */
export const isOwnReport = (report: string): boolean =>
  /^(?:\d[^-]*-)?VERIFICATION\.md$/.test(basename(report));

/** The files that GSD adds to a fingerprint by itself. GSD looks in no sub-folder but `plans/`. */
export const plansAndSummaries = ({ path, plans, summaries }: Folder): string[] =>
  [...plans, ...summaries].filter((file) => phaseFolderOf(file) === path);

/** The plans and summaries that a report answers for: all, unless it is named after one of several plans. */
export function artifactsOf(folder: Folder, report: string): string[] {
  const all = [...folder.plans, ...folder.summaries];
  const plan = report.replace(/VERIFICATION\.md$/, 'PLAN.md');
  const isOfOnePlan = folder.reports.length > 1 && folder.plans.includes(plan);
  return isOfOnePlan ? all.filter((path) => planNumber(path) === planNumber(plan)) : all;
}

/** The roadmaps that may describe a phase: its workstream's or milestone's first. */
export function roadmapsOf({ path, root }: Folder): string[] {
  const above = dirname(path);
  const own = above.endsWith('-phases') ? above.replace(/phases$/, '') : `${dirname(above)}/`;
  return [`${own}ROADMAP.md`, `${root}.planning/ROADMAP.md`];
}
