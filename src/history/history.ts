// What differs between a commit of the pull request and an earlier one. Only contents decide, never dates.
import { createHash } from 'node:crypto';
import { isUnknown, unknown, type Unknown } from '../model/unknown.js';
import { pathsMatching, type PathTest } from '../text/globs.js';
import { changedLines, splitLines, type ChangedLines } from './line-changes.js';
import type { Objects } from './objects.js';
import { OwnChanges, type OwnDifference } from './own-change.js';
import { PathResolver, type Unresolved } from './paths.js';
import { Renames } from './renames.js';
import { difference, type Entry, type FileChange, type Tree } from './tree.js';

export const isPlanning = (path: string): boolean => /(?:^|\/)\.planning\//.test(path);

export interface Ends {
  readonly head: string;
  readonly mergeBase: string;
  /** The merge base that an earlier head had, where the record has it. */
  readonly mergeBaseOf?: (commit: string) => string | undefined;
  /** The globs of files that are documentation. */
  readonly docs: readonly string[];
}

/** The repository as seen from one commit of the pull request, normally its head. */
export class History {
  readonly objects: Objects;
  readonly commit: string;
  readonly mergeBase: string;
  readonly tree: Tree;
  readonly baseTree: Tree;
  readonly isDocs: PathTest;
  readonly #ends: Ends;
  /** The view from the head. */
  readonly #newest: History;

  /** `objects` must hold the trees of the head and the merge base. */
  constructor(objects: Objects, ends: Ends, newest?: History) {
    this.objects = objects;
    this.commit = ends.head;
    this.mergeBase = ends.mergeBase;
    this.tree = required(objects.tree(this.commit));
    this.baseTree = required(objects.tree(this.mergeBase));
    this.isDocs = newest?.isDocs ?? pathsMatching(ends.docs);
    this.#ends = ends;
    this.#newest = newest ?? this;
  }

  /** The files of the pull request. */
  get files(): readonly FileChange[] {
    return required(this.changesSince(this.mergeBase));
  }

  inPullRequest(path: string): boolean {
    return this.#paths.has(path);
  }

  /** Neither GSD's planning nor documentation. */
  isCode(path: string): boolean {
    return !isPlanning(path) && !this.isDocs(path);
  }

  /** The path that a reviewer's name for a file stands for. */
  resolve(name: string): string | Unresolved {
    return this.#memo('resolver', () => new PathResolver(this.#paths, this.tree)).resolve(name);
  }

  mergeBaseOf(commit: string): string | Unknown {
    const newest = this.#newest;
    if (commit === newest.commit) return newest.mergeBase;
    return this.#ends.mergeBaseOf?.(commit) ?? this.objects.mergeBase(commit, newest.mergeBase);
  }

  /** The view from an earlier commit of the pull request. */
  asOf(head: string, mergeBase = this.mergeBaseOf(head)): History | Unknown {
    if (head === this.commit && mergeBase === this.mergeBase) return this;
    const tree = this.objects.tree(head);
    if (isUnknown(tree)) return tree;
    if (isUnknown(mergeBase)) return mergeBase;
    const baseTree = this.objects.tree(mergeBase);
    if (isUnknown(baseTree)) return baseTree;
    const ends = { ...this.#ends, head, mergeBase };
    return this.objects.memo(
      `view ${head} ${mergeBase}`,
      () => new History(this.objects, ends, this.#newest),
    );
  }

  /** Every path whose content differs from that commit, whoever changed it. */
  changesSince(commit: string): readonly FileChange[] | Unknown {
    return this.#memo(`changes ${commit}`, () => {
      const changes = this.changesWithModesSince(commit);
      return isUnknown(changes)
        ? changes
        : changes.filter(({ before, after }) => before?.blob !== after?.blob);
    });
  }

  changesWithModesSince(commit: string): readonly FileChange[] | Unknown {
    return this.#memo(`modes ${commit}`, () => {
      const older = this.objects.tree(commit);
      return isUnknown(older) ? older : difference(older, this.tree);
    });
  }

  fileChangedSince(commit: string, path: string): boolean | Unknown {
    const older = this.objects.tree(commit);
    return isUnknown(older) ? older : older.get(path)?.blob !== this.tree.get(path)?.blob;
  }

  /** The pull request's own change on that commit, beside what it is on this one. */
  ownChangeBeside(commit: string, mergeBase?: string): OwnChanges | Unknown {
    const then = this.asOf(commit, mergeBase);
    return isUnknown(then) ? then : new OwnChanges(then, this);
  }

  /** The files in which the author has changed something since that commit, or may have. */
  ownChangesSince(commit: string, mergeBase?: string): readonly OwnDifference[] | Unknown {
    return this.#memo(`own ${commit} ${mergeBase ?? ''}`, () => {
      const own = this.ownChangeBeside(commit, mergeBase);
      return isUnknown(own) ? own : own.differences().filter(({ isAbsorbed }) => !isAbsorbed);
    });
  }

  /** The name that a file of that commit has now. */
  currentPath(path: string, commit: string): string {
    const older = this.tree.has(path) ? undefined : this.objects.tree(commit);
    const isGone = older !== undefined && !isUnknown(older) && older.has(path);
    return isGone ? this.#partnerOf(path, commit) : path;
  }

  /** The name that a file had in that commit. */
  formerPath(path: string, commit: string): string {
    const older = this.objects.tree(commit);
    const isNew = !isUnknown(older) && !older.has(path) && this.tree.has(path);
    return isNew ? this.#partnerOf(path, commit) : path;
  }

  /** The merge base's version of a file, under the name that it had there. */
  baseFileOf(path: string): Entry | undefined {
    return this.baseTree.get(this.formerPath(path, this.mergeBase));
  }

  /** How a file's text now differs from its text in that commit, where it may have had another name. */
  linesChangedSince(commit: string, path: string, oldPath = path): ChangedLines | Unknown {
    const older = this.objects.tree(commit);
    if (isUnknown(older)) return older;
    const [before, after] = [older.get(oldPath), this.tree.get(path)];
    return before && after ? this.compare(before, after) : unknown('it is new or gone');
  }

  /** A file that is absent counts as empty. */
  compare(before: Entry | undefined, after: Entry | undefined): ChangedLines | Unknown {
    return this.objects.memo(`lines ${before?.blob ?? ''} ${after?.blob ?? ''}`, () => {
      const [then, now] = [before, after].map((file) => (file ? this.objects.text(file) : ''));
      return then === undefined || now === undefined
        ? unknown('it is binary or too large')
        : changedLines(splitLines(then), splitLines(now));
    });
  }

  /** Equal for two commits on which the pull request's files are the same. */
  contentDigest(): string {
    return this.#memo('digest', () => {
      const content = this.files.map(({ path, after }) => [path, after?.blob]);
      return createHash('sha256').update(JSON.stringify(content)).digest('hex').slice(0, 10);
    });
  }

  get #paths(): ReadonlySet<string> {
    return this.#memo('paths', () => new Set(this.files.map(({ path }) => path)));
  }

  /** The base branch may have moved a lot, so its changes are searched only for a file that it added or removed. */
  #partnerOf(path: string, commit: string): string {
    const then = this.asOf(commit, commit === this.mergeBase ? commit : undefined);
    const isOwn =
      !isUnknown(then) &&
      then.mergeBase !== this.mergeBase &&
      then.baseTree.has(path) === this.baseTree.has(path);
    const renames = this.#memo(`renames ${commit} ${String(isOwn)}`, () => {
      const changes = isOwn
        ? difference(then.tree, this.tree, [...then.#paths, ...this.#paths])
        : this.changesSince(commit);
      return new Renames(isUnknown(changes) ? [] : changes, this.objects);
    });
    return renames.partnerOf(path) ?? path;
  }

  #memo<T>(name: string, compute: () => T): T {
    return this.objects.memo(`${name} in ${this.commit} ${this.mergeBase}`, compute);
  }
}

function required<T>(value: T | Unknown): T {
  if (isUnknown(value)) throw new Error(`The pull request cannot be judged: ${value.unknown}.`);
  return value;
}
