// A pull request's own change is its difference from the merge base, modes included, line numbers and context
// aside. This compares it between two commits. See docs/rules.md#the-authors-own-change
import { isUnknown, unknown, type Unknown } from '../model/unknown.js';
import { groupBy } from '../text/group-by.js';
import { hasWords } from '../text/words.js';
import { lineAfter, type ChangedLines, type Hunk } from './line-changes.js';
import type { Entry, FileChange, Tree } from './tree.js';

/** What this needs of the view from one commit. */
export interface CommitView {
  readonly commit: string;
  readonly mergeBase: string;
  readonly tree: Tree;
  readonly baseTree: Tree;
  changesWithModesSince(commit: string): readonly FileChange[] | Unknown;
  formerPath(path: string, commit: string): string;
  baseFileOf(path: string): Entry | undefined;
  /** A file that is absent counts as empty. */
  compare(before: Entry | undefined, after: Entry | undefined): ChangedLines | Unknown;
}

/** A file whose own change differs. `before` and `after` are the file on the two commits, and may be equal. */
export interface OwnDifference extends FileChange {
  /** Why the two could not be compared, so that it only may differ. */
  readonly doubt?: Unknown;
  /** The only difference is that the base branch has taken over some of the pull request's edits. */
  readonly isAbsorbed?: boolean;
}

export const isSameEntry = (a: Entry | undefined, b: Entry | undefined): boolean =>
  a?.blob === b?.blob && a?.mode === b?.mode;

/** One file on one commit, and in that commit's merge base. */
interface OwnFile {
  readonly base: Entry | undefined;
  readonly file: Entry | undefined;
}

export class OwnChanges {
  readonly #then: CommitView;
  readonly #now: CommitView;

  constructor(then: CommitView, now: CommitView) {
    this.#then = then;
    this.#now = now;
  }

  /** Sorted by path. */
  differences(): OwnDifference[] {
    if (this.#then.mergeBase === this.#now.mergeBase) return [...changesIn(this.#now, this.#then.commit)];
    const [now, then] = [ownPaths(this.#now), ownPaths(this.#then)];
    const covered = new Set([...now, ...now.map((path) => this.#pathThen(path))]);
    return [...now, ...then.filter((path) => !covered.has(path))]
      .sort()
      .flatMap((path) => this.differenceIn(path) ?? []);
  }

  differenceIn(path: string): OwnDifference | undefined {
    const pathThen = this.#pathThen(path);
    const [before, after] = [this.#then.tree.get(pathThen), this.#now.tree.get(path)];
    const [baseThen, baseNow] = [this.#then.baseTree.get(pathThen), this.#now.baseTree.get(path)];
    const [wasOwn, isOwn] = [!isSameEntry(baseThen, before), !isSameEntry(baseNow, after)];
    const isUntouched = isSameEntry(before, after);
    const difference = { path, before, after };
    if (!wasOwn && !isOwn) return undefined;
    if (this.#then.mergeBase === this.#now.mergeBase) return isUntouched ? undefined : difference;
    if (!isOwn && isUntouched) return { ...difference, isAbsorbed: true };
    if (!wasOwn || !before !== !after) return difference;
    if (!after) return undefined;

    const [then, now] = [ownFile(this.#then, pathThen), ownFile(this.#now, path)];
    if (isSameEntry(then.base, now.base)) return isUntouched ? undefined : difference;
    if (before?.mode !== after.mode && then.base?.mode === now.base?.mode) return difference;
    const edits = this.#edits(then, now);
    if (isUnknown(edits)) return { ...difference, doubt: edits };
    const [older, newer] = [edits.then.hunks, edits.now.hunks];
    if (areSameEdits(older, newer)) return this.#movedLines(then, now).length > 0 ? difference : undefined;
    if (!areAmong(newer, older)) return difference;
    const ofBase = this.#now.compare(then.base, now.base);
    if (isUnknown(ofBase)) return { ...difference, doubt: ofBase };
    return {
      ...difference,
      isAbsorbed: !areAmong(older, newer) && areAmong(older, [...newer, ...ofBase.hunks]),
    };
  }

  /** The lines of the file, as it is now, at which its own change differs. */
  linesIn(path: string): readonly number[] | Unknown {
    const [then, now] = [ownFile(this.#then, this.#pathThen(path)), ownFile(this.#now, path)];
    if (!then.file || !now.file) return unknown('it is new or gone');
    if (then.file.mode !== now.file.mode) return unknown('its mode changed');
    const step = this.#now.compare(then.file, now.file);
    if (isUnknown(step)) return step;
    if (isSameEntry(then.base, now.base)) return step.touched;
    const edits = this.#edits(then, now);
    if (isUnknown(edits)) return edits;

    const wereOwn = [...edits.then.added].map((line) => lineAfter(step.hunks, line));
    const stillOwn = new Set(wereOwn.filter(({ isKept }) => isKept).map(({ line }) => line));
    const newlyRemoved = surplus(edits.now.hunks, edits.then.hunks, 'removed');
    const restored = surplus(edits.then.hunks, edits.now.hunks, 'removed');
    return [
      ...this.#movedLines(then, now),
      ...[...edits.now.added].filter((line) => !stillOwn.has(line)),
      ...wereOwn.filter(({ isKept }) => !isKept).map(({ line }) => line),
      ...edits.now.hunks
        .filter(({ removed }) => removed.some((text) => newlyRemoved.has(text)))
        .map(({ to }) => to),
      ...step.hunks.flatMap(({ to, added }) =>
        added.flatMap((text, at) => (restored.has(text) ? to + at : [])),
      ),
    ];
  }

  /**
   * The lines at which the author has moved an edit while bringing in the base branch's changes. A clean merge
   * changes a file by no more lines than the base branch did, and a move both removes and adds its text.
   */
  #movedLines(then: OwnFile, now: OwnFile): number[] {
    const [step, ofBase] = [this.#now.compare(then.file, now.file), this.#now.compare(then.base, now.base)];
    if (isUnknown(step) || isUnknown(ofBase) || sizeOf(step.hunks) <= sizeOf(ofBase.hunks)) return [];
    const removed = surplus(step.hunks, ofBase.hunks, 'removed');
    const moved = [...surplus(step.hunks, ofBase.hunks, 'added')].filter((text) => removed.has(text));
    return step.hunks
      .filter((hunk) =>
        [...hunk.added, ...hunk.removed].some((text) => hasWords(text) && moved.includes(text)),
      )
      .map(({ to }) => to);
  }

  #edits(then: OwnFile, now: OwnFile): { then: ChangedLines; now: ChangedLines } | Unknown {
    const [older, newer] = [this.#now.compare(then.base, then.file), this.#now.compare(now.base, now.file)];
    if (isUnknown(older)) return older;
    return isUnknown(newer) ? newer : { then: older, now: newer };
  }

  /** A rename by the base branch is no change of the author's, so the file is compared under both its names. */
  #pathThen(path: string): string {
    const isNewOnBase = this.#now.baseTree.has(path) && !this.#then.baseTree.has(path);
    return isNewOnBase ? this.#now.formerPath(path, this.#then.commit) : path;
  }
}

function changesIn(side: CommitView, since: string): readonly FileChange[] {
  const changes = side.changesWithModesSince(since);
  if (isUnknown(changes)) throw new Error(`A view was made of a commit without a tree: ${changes.unknown}.`);
  return changes;
}

const ownPaths = (side: CommitView): string[] => changesIn(side, side.mergeBase).map(({ path }) => path);

const ownFile = (side: CommitView, path: string): OwnFile => ({
  base: side.baseFileOf(path),
  file: side.tree.get(path),
});

/** The texts of which `ours` add, or remove, more than `theirs`. */
function surplus(ours: readonly Hunk[], theirs: readonly Hunk[], side: 'added' | 'removed'): Set<string> {
  const counted = (hunks: readonly Hunk[]): Map<string, string[]> =>
    groupBy(
      hunks.flatMap((hunk) => hunk[side]),
      (text) => text,
    );
  const others = counted(theirs);
  return new Set(
    [...counted(ours)]
      .filter(([text, { length }]) => length > (others.get(text)?.length ?? 0))
      .map(([text]) => text),
  );
}

const sizeOf = (hunks: readonly Hunk[]): number =>
  hunks.reduce((sum, { added, removed }) => sum + added.length + removed.length, 0);

const areAmong = (edits: readonly Hunk[], others: readonly Hunk[]): boolean =>
  surplus(edits, others, 'added').size + surplus(edits, others, 'removed').size === 0;

/** Where a diff puts blank lines and closing brackets depends on the context, so their order is not compared. */
function areSameEdits(a: readonly Hunk[], b: readonly Hunk[]): boolean {
  const normal = (hunks: readonly Hunk[]): string =>
    JSON.stringify(
      (['added', 'removed'] as const).map((side) => {
        const lines = hunks.flatMap((hunk) => hunk[side]);
        return [lines.filter(hasWords), lines.sort()];
      }),
    );
  return normal(a) === normal(b);
}
