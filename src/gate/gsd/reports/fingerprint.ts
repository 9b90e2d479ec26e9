// GSD's fingerprint of the files that a verifier read, versions 1 to 4. See docs/gsd.md#stale-reports
import { createHash } from 'node:crypto';
import { dirname, join } from 'node:path/posix';
import type { History } from '../../../history/history.js';
import { isIgnored } from '../../../history/ignored.js';
import type { Hashes } from '../../../history/objects.js';
import { foldersAbove, isRegularFile, type Entry, type Tree } from '../../../history/tree.js';
import type { Fingerprint } from '../documents.js';
import type { Folder } from '../folders.js';
import { afterArchiving, beforeArchiving, isBookkeeping, pathInRepository } from './covered.js';

const MOST_LINKS = 8;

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
    const hashed = this.paths.filter((path) => this.#isHashed(path));
    if (hashed.length === 0 || this.paths.some((path) => this.#isLostBookkeeping(tree, path))) return false;
    const { version, sha256 } = this.#fingerprint;
    const digestOf = (lineEnds: keyof Hashes, nameOf: (path: string) => string): string => {
      const lines = hashed.map((path) => {
        const hashes = this.#hashesIn(isBookkeeping(this.#folder, path) ? verified : tree, path);
        return `${nameOf(path).slice(this.#folder.root.length)}\n${hashes?.[lineEnds] ?? ''}\n`;
      });
      return createHash('sha256')
        .update(`v${version}\n${lines.sort().join('')}`)
        .digest('hex');
    };
    // The verifier may have worked in a checkout with CRLF, or before the phase was archived.
    const names = [String, (path: string) => beforeArchiving(this.#folder, path)];
    return (version < 4 ? (['exact', 'crlf'] as const) : (['lf'] as const)).some((lineEnds) =>
      names.some((nameOf) => digestOf(lineEnds, nameOf) === sha256),
    );
  }

  /**
   * False if the verifier may have hashed other bytes than git has: those of a file that git does not track,
   * or, before version 4, any mix of line ends.
   */
  canBeChecked(tree: Tree): boolean {
    return (
      this.#fingerprint.version >= 4 &&
      !this.paths.some((path) => this.#isHashed(path) && this.#isBeyond(tree, path))
    );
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
      const lineEnds = this.#fingerprint.version < 4 ? 'exact' : 'lf';
      const [then, now] = [older, newer].map((tree) => this.#hashesIn(tree, path)?.[lineEnds]);
      return then !== undefined && now !== undefined ? then !== now : before?.blob !== after.blob;
    });
  }

  #hashesIn(tree: Tree, path: string): Hashes | undefined {
    return this.#history.objects.hashesOf(this.entryIn(tree, path));
  }

  #isHashed(path: string): boolean {
    return this.#fingerprint.version === 1 || !isBookkeeping(this.#folder, path);
  }

  /** From version 2 on, bookkeeping files need only exist. Archiving a milestone removes some. */
  #isLostBookkeeping(tree: Tree, path: string): boolean {
    const isArchived = this.#folder.activePath !== this.#folder.path;
    return !this.#isHashed(path) && !isArchived && !tree.has(path) && !this.#isBeyond(tree, path);
  }

  /** Whether the file is behind a symlink, inside a submodule, or ignored by git. */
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
    const next = join(dirname(step), target, path.slice(step.length));
    return [entry.blob, ...this.#trail(tree, next, linksLeft - 1)];
  }
}
