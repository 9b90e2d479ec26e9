// Renames are found here, from contents, so that GitHub and local git agree and no cap of either applies.
import { groupBy } from '../text/group-by.js';
import { bareLines } from './bare-text.js';
import type { Objects } from './objects.js';
import { baseName } from './paths.js';
import type { Entry, FileChange } from './tree.js';

/** Past this many pairs of removed and added files, only files that kept their name or content are followed. */
const MOST_PAIRS = 10_000;
const MOST_NAMESAKES = 10;

const nameOf = ({ path }: FileChange): string => baseName(path);

/** The files that moved unchanged: new paths by their old ones. */
export function movedFiles(changes: readonly FileChange[]): Map<string, string> {
  const addedByBlob = groupBy(
    changes.filter(({ before }) => !before),
    ({ after }) => after?.blob ?? '',
  );
  const moved = new Map<string, string>();
  for (const change of changes.filter(({ after }) => !after)) {
    const twins = addedByBlob.get(change.before?.blob ?? '') ?? [];
    const namesake = twins.findIndex((twin) => nameOf(twin) === nameOf(change));
    const [twin] = twins.splice(Math.max(namesake, 0), 1);
    if (twin) moved.set(change.path, twin.path);
  }
  return moved;
}

/** As in git, a removed and an added file that share half of their lines, formatting aside, are one file. */
export class Renames {
  readonly #objects: Objects;
  /** In both directions. */
  readonly #moved: ReadonlyMap<string, string>;
  readonly #removed: readonly FileChange[];
  readonly #added: readonly FileChange[];

  constructor(changes: readonly FileChange[], objects: Objects) {
    const moved = [...movedFiles(changes)];
    this.#objects = objects;
    this.#moved = new Map([...moved, ...moved.map(([from, to]) => [to, from] as const)]);
    this.#removed = changes.filter(({ path, after }) => !after && !this.#moved.has(path));
    this.#added = changes.filter(({ path, before }) => !before && !this.#moved.has(path));
  }

  /** A removed file's new path, or an added file's old one. Only its own candidates are read. */
  partnerOf(path: string): string | undefined {
    const removed = this.#removed.find((change) => change.path === path);
    const file = removed ?? this.#added.find((change) => change.path === path);
    if (!file) return this.#moved.get(path);
    const others = removed ? this.#added : this.#removed;
    const candidates =
      this.#removed.length * this.#added.length > MOST_PAIRS
        ? others.filter((other) => nameOf(other) === nameOf(file)).slice(0, MOST_NAMESAKES)
        : others;
    return candidates
      .map((other) => ({ other, likeness: this.#likeness(file, other) }))
      .filter(({ likeness }) => likeness >= 0.5)
      .sort((a, b) => b.likeness - a.likeness)[0]?.other.path;
  }

  #likeness(a: FileChange, b: FileChange): number {
    const [ours, theirs] = [this.#linesIn(a.before ?? a.after), this.#linesIn(b.before ?? b.after)];
    return [...ours].filter((line) => theirs.has(line)).length / Math.max(ours.size, theirs.size, 1);
  }

  #linesIn(file: Entry | undefined): ReadonlySet<string> {
    return this.#objects.memo(
      `line set ${file?.blob ?? ''}`,
      () => new Set(bareLines(this.#objects.text(file) ?? '').filter(Boolean)),
    );
  }
}
