// GSD's fingerprint of the files that a verifier read, versions 1 to 4. See docs/gsd.md#stale-reports
import { createHash } from 'node:crypto';
import { dirname, join } from 'node:path/posix';
import { isPlanning, type History } from '../../../history/history.js';
import { isIgnored } from '../../../history/ignored.js';
import type { Hashes } from '../../../history/objects.js';
import { foldersAbove, isRegularFile, type Entry, type Tree } from '../../../history/tree.js';
import { groupBy } from '../../../text/group-by.js';
import type { Fingerprint } from '../documents.js';
import type { Folder } from '../folders.js';
import { afterArchiving, beforeArchiving, isBookkeeping, pathInRepository } from './covered.js';

/** Up to this many files, every mix of line ends is tried. Each further file would double the work. */
const MOST_MIXED = 10;
const MOST_LINKS = 8;

interface HashedFile {
  readonly path: string;
  readonly hashes: Hashes | undefined;
}

/** The files under a fingerprint. */
export class FingerprintedFiles {
  /** In the repository, sorted: every path that must exist. */
  readonly paths: readonly string[];
  readonly #folder: Folder;
  readonly #fingerprint: Fingerprint;
  readonly #history: History;

  /** From version 3 on, `artifacts` (the phase's plans and summaries) are covered without being listed. */
  constructor(
    folder: Folder,
    fingerprint: Fingerprint,
    { listed, artifacts }: { listed: readonly string[]; artifacts: readonly string[] },
    history: History,
  ) {
    this.#folder = folder;
    this.#fingerprint = fingerprint;
    this.#history = history;
    const named = listed.map((name) => afterArchiving(folder, pathInRepository(folder, name)));
    const paths =
      fingerprint.version < 3
        ? named
        : [...named.filter((path) => !/(?:^|[/-])VERIFICATION\.md$/.test(path)), ...artifacts];
    this.paths = [...new Set(paths)].sort();
  }

  /** A phase may have been archived between two trees. */
  entryIn(tree: Tree, path: string): Entry | undefined {
    return tree.get(path) ?? tree.get(beforeArchiving(this.#folder, path));
  }

  /** Version 1 hashes bookkeeping files too, so those are taken from `verified`, the tree that the verifier saw. */
  match(tree: Tree, verified: Tree = tree): boolean {
    const files = this.#hashedIn(tree, verified);
    return (
      !this.paths.some((path) => this.#isLostBookkeeping(tree, path)) && this.#giveDigest(files, new Set())
    );
  }

  /** Before version 4 line ends are hashed, and a checkout on Windows has CRLF in some files or all. */
  matchWithCrlf(tree: Tree, verified: Tree): boolean {
    if (this.#fingerprint.version >= 4) return false;
    const files = this.#hashedIn(tree, verified);
    const convertible = files.filter(({ hashes }) => hashes?.crlf !== hashes?.exact).map(({ path }) => path);
    // Git writes CRLF and an agent LF, so among many files those of one origin are taken to be alike.
    const added = new Set(this.#history.files.flatMap(({ path, before }) => (before ? [] : path)));
    const originOf = (path: string): string =>
      [isPlanning(path), added.has(path), this.#history.inPullRequest(path)].join();
    const groups = [...groupBy(convertible, convertible.length > MOST_MIXED ? originOf : String).values()];
    for (let mix = 2 ** groups.length - 1; mix > 0; mix--) {
      if (this.#giveDigest(files, new Set(groups.filter((_, place) => (mix >> place) & 1).flat())))
        return true;
    }
    return false;
  }

  /** Whether the verifier hashed bytes that this tree does not hold, so that its digest cannot be worked out again. */
  reachBeyond(tree: Tree): boolean {
    return this.paths.some((path) => this.#isHashed(path) && this.#isBeyond(tree, path));
  }

  /** The paths that keep the newer tree from matching, given that the older one did. */
  changed(older: Tree, newer: Tree): string[] {
    return this.paths.filter((path) => {
      if (isBookkeeping(this.#folder, path)) return this.#isLostBookkeeping(newer, path);
      const [before, after] = [this.entryIn(older, path), this.entryIn(newer, path)];
      if (!isRegularFile(after))
        return (
          !this.#isBeyond(newer, path) || this.#trail(older, path).join() !== this.#trail(newer, path).join()
        );
      const [then, now] = [before, after].map(
        (entry) => this.#history.objects.hashesOf(entry)?.[this.#hashKind],
      );
      return then !== undefined && now !== undefined ? then !== now : before?.blob !== after.blob;
    });
  }

  get #hashKind(): keyof Hashes {
    return this.#fingerprint.version < 4 ? 'exact' : 'lf';
  }

  #isHashed(path: string): boolean {
    return this.#fingerprint.version === 1 || !isBookkeeping(this.#folder, path);
  }

  /** From version 2 on, bookkeeping files need only exist. Archiving a milestone removes some. */
  #isLostBookkeeping(tree: Tree, path: string): boolean {
    const isArchived = this.#folder.activePath !== this.#folder.path;
    return !this.#isHashed(path) && !isArchived && !tree.has(path) && !this.#isBeyond(tree, path);
  }

  #hashedIn(tree: Tree, verified: Tree): HashedFile[] {
    return this.paths
      .filter((path) => this.#isHashed(path))
      .map((path) => {
        const entry = this.entryIn(isBookkeeping(this.#folder, path) ? verified : tree, path);
        return { path, hashes: this.#history.objects.hashesOf(entry) };
      });
  }

  #giveDigest(files: readonly HashedFile[], withCrlf: ReadonlySet<string>): boolean {
    const { version, sha256 } = this.#fingerprint;
    const { root } = this.#folder;
    const give = (nameOf: (path: string) => string): boolean => {
      const lines = files
        .map(
          ({ path, hashes }) =>
            `${nameOf(path).slice(root.length)}\n${hashes?.[withCrlf.has(path) ? 'crlf' : this.#hashKind] ?? ''}\n`,
        )
        .sort();
      return (
        createHash('sha256')
          .update(`v${version}\n${lines.join('')}`)
          .digest('hex') === sha256
      );
    };
    const isArchived = this.#folder.activePath !== this.#folder.path;
    return (
      files.length > 0 &&
      (give(String) || (isArchived && give((path) => beforeArchiving(this.#folder, path))))
    );
  }

  /** Behind a symlink, inside a submodule, or ignored by git. */
  #isBeyond(tree: Tree, path: string): boolean {
    if (isRegularFile(this.entryIn(tree, path))) return false;
    return this.#trail(tree, path).length > 0 || isIgnored(path, this.#history.commit, this.#history.objects);
  }

  /** The blob of each symlink or submodule on the way to a path, and of the file at the end. */
  #trail(tree: Tree, path: string, linksLeft = MOST_LINKS): string[] {
    const step = [...foldersAbove([path]).slice(1), path].find((each) => tree.has(each));
    const entry = step === undefined ? undefined : tree.get(step);
    if (step === undefined || !entry || (step !== path && isRegularFile(entry))) return [];
    const target =
      entry.mode === 'symlink' && linksLeft > 0
        ? this.#history.objects.text({ ...entry, mode: 'file' })
        : undefined;
    if (target === undefined || target.startsWith('/')) return [entry.blob];
    return [
      entry.blob,
      ...this.#trail(tree, join(dirname(step), target, path.slice(step.length)), linksLeft - 1),
    ];
  }
}
