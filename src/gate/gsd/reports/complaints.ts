// What a `gaps_found` report complains of: failed must-haves, which always block, and findings, which need proof.
import type { History } from '../../../history/history.js';
import { difference } from '../../../history/tree.js';
import { isUnknown, type Unknown } from '../../../model/unknown.js';
import { groupBy } from '../../../text/group-by.js';
import { TitleIndex, titleKey, wordsOf } from '../../../text/words.js';
import { pairUp, type Identifiable } from '../../findings/identity.js';
import type { GsdRound } from '../context.js';
import type { NamedFile, Remark, Report } from '../documents.js';
import type { Phase } from '../facts.js';
import type { Folder } from '../folders.js';
import { pathInRepository } from './covered.js';

export interface Complaint extends Remark {
  /** Why the gap counts as a failed must-have. Absent for a finding. */
  readonly contract?: string | undefined;
}

const first = <T>(index: TitleIndex<T>, title: string): T | undefined =>
  index.matching(wordsOf(title))[0]?.value;

function complaintsIn(report: Report, phase: Phase): Complaint[] {
  const gaps = isUnknown(report.gaps) ? [] : report.gaps.filter(({ resolved }) => !resolved);
  const promised = promisesOf(phase);
  const mustHaves = new TitleIndex([...promised.texts, ...report.mustHaves], (text) => text);
  const rows = new TitleIndex(report.blockerRows, ({ title }) => title);
  const allMet = report.scoreIsFull && !report.hasFailedMustHave;
  const repeated = new Set<Remark | undefined>();

  const entries = gaps.map((gap): Complaint => {
    if (first(mustHaves, gap.title) !== undefined)
      return { ...gap, contract: 'The verifier found this must-have unmet.' };
    if (promised.doubt !== undefined)
      return { ...gap, contract: `It may be a must-have: ${promised.doubt}.` };
    const row = first(rows, gap.title);
    const contract = 'The report does not show every must-have as met, so this gap counts as one.';
    if (!row && !allMet) return { ...gap, contract };
    repeated.add(row);
    return { ...gap, places: withLines(gap.places, row?.places ?? []) };
  });
  return [...entries, ...report.blockerRows.filter((row) => !repeated.has(row))];
}

function promisesOf({ plans, roadmap }: Phase): { texts: string[]; doubt: string | undefined } {
  const lists: (readonly [string, readonly string[] | Unknown])[] = [
    ...plans.map(({ path, content }) => [path, isUnknown(content) ? content : content.mustHaves] as const),
    ['the roadmap', roadmap.criteria],
  ];
  return {
    texts: lists.flatMap(([, list]) => (isUnknown(list) ? [] : list)),
    doubt: lists.flatMap(([path, list]) =>
      isUnknown(list) ? `${path} cannot be read, as ${list.unknown}` : [],
    )[0],
  };
}

/** A gap seldom gives the line that its row does. */
function withLines(places: readonly NamedFile[], ofRow: readonly NamedFile[]): NamedFile[] {
  const isSame = (a: NamedFile, b: NamedFile): boolean => `/${a.file}`.endsWith(`/${b.file}`);
  return [
    ...places.map((place) => ({
      ...place,
      line: place.line ?? ofRow.find((other) => isSame(place, other))?.line,
    })),
    ...ofRow.filter((other) => !places.some((place) => isSame(place, other))),
  ];
}

const withoutSlash = (folder: string): string => folder.replace(/\/$/, '');

/** The place with its path in the repository, or as written when it has none. */
export function placeInRepository({ file, line }: NamedFile, folder: Folder, history: History): NamedFile {
  const rooted = pathInRepository(folder, file);
  const resolved = (name: string): string | undefined =>
    [history.resolve(name)].find((found) => typeof found === 'string');
  // Resolving a name that is no file lists the whole tree.
  const path = history.tree.isFolder(withoutSlash(rooted)) ? rooted : (resolved(rooted) ?? resolved(file));
  return { file: path ?? rooted, line };
}

/** Where a gap names a folder, gives a file in it: one that changed since the baseline, if any did. */
export function fileFor(place: NamedFile, baseline: string, history: History): NamedFile {
  if (history.tree.has(place.file)) return place;
  const folder = withoutSlash(place.file);
  const older = history.objects.tree(baseline);
  const changes = isUnknown(older) ? [] : difference(older, history.tree, [folder]);
  const changed = changes.find(
    ({ path, before, after }) => path !== folder && before?.blob !== after?.blob,
  )?.path;
  const file = changed ?? (history.tree.isFolder(folder) ? history.tree.paths(folder)[0] : undefined);
  return file === undefined ? place : { file };
}

interface IdentifiedGap extends Identifiable {
  readonly id: string;
}

/** The ids of a report's gaps and advice. They follow from the report's history alone, so they need no record. */
export class GapIds {
  readonly #known = new Map<string, IdentifiedGap>();
  readonly #complaints = new Map<Report, (Complaint & { id: string })[]>();
  readonly #folder: Folder;
  readonly #round: Pick<GsdRound, 'history' | 'ids'>;

  /** `versions` are oldest first. */
  constructor(phase: Phase, versions: readonly Report[], round: Pick<GsdRound, 'history' | 'ids'>) {
    this.#folder = phase.folder;
    this.#round = round;
    for (const report of versions)
      if (report.status === 'gaps_found')
        this.#complaints.set(report, this.identify(complaintsIn(report, phase)));
  }

  /** None, unless that version says `gaps_found`. */
  complaintsIn(version: Report): (Complaint & { id: string })[] {
    return this.#complaints.get(version) ?? [];
  }

  /** Each remark of one version with its id. No two share one. */
  identify<T extends Pick<Remark, 'title' | 'places'>>(remarks: readonly T[]): (T & IdentifiedGap)[] {
    const { history, ids } = this.#round;
    const current = remarks.map((remark) => {
      const [place] = remark.places;
      return { ...remark, ...(place && placeInRepository(place, this.#folder, history)) };
    });
    const pairs = pairUp<Identifiable, IdentifiedGap>(current, [...this.#known.values()]);
    const taken = new Set(pairs.values());
    const untaken = [...this.#known.values()].filter((known) => !taken.has(known));
    const free = groupBy(untaken, ({ title }) => titleKey(title));
    const isGone = ({ file }: IdentifiedGap): boolean => file !== undefined && !history.tree.has(file);

    return current.map((remark: T & Identifiable) => {
      // The same words also keep their id when their file was renamed, or when they turn up as advice with no file.
      const namesakes = free.get(titleKey(remark.title)) ?? [];
      const last = namesakes.at(-1);
      const same =
        pairs.get(remark) ??
        (last && (remark.file === undefined || isGone(last)) ? namesakes.pop() : undefined);
      const id =
        same?.id ?? ids.next('report gap', this.#folder.key, remark.file ?? '', titleKey(remark.title));
      const known = { ...remark, id };
      this.#known.set(id, known);
      return known;
    });
  }
}
