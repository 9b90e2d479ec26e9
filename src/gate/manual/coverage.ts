// The files that a test, a plan or a report covers, and which of them changed. Only their part of a tree is read.
import type { History } from '../../history/history.js';
import { baseName, rootedPath } from '../../history/paths.js';
import { difference } from '../../history/tree.js';
import { isUnknown, unknown, type Unknown } from '../../model/unknown.js';
import { fixedPart, pathsNamed, type PathTest } from '../../text/globs.js';
import { groupBy } from '../../text/group-by.js';

/** The files that some names refer to. A name is a path, a folder, a glob, or a reviewer's name for a file. */
export class NamedFiles {
  readonly #names: readonly string[];
  readonly #byBaseName: ReadonlyMap<string, readonly string[]>;
  readonly #history: History;
  readonly #matches: PathTest;
  readonly #counts: PathTest;
  #exist: boolean | undefined;

  constructor(names: readonly string[], history: History, counts: PathTest = () => true) {
    this.#names = names;
    this.#byBaseName = groupBy(names, baseName);
    this.#history = history;
    this.#matches = pathsNamed(names, (path) => history.inPullRequest(path) || history.tree.has(path));
    this.#counts = counts;
  }

  readonly has: PathTest = (path) => {
    const refersToPath = (name: string): boolean =>
      name !== path &&
      (path.endsWith(`/${name}`) || rootedPath(name) !== name) &&
      this.#resolve(name).includes(path);
    return (
      this.#counts(path) &&
      (this.#matches(path) || !!this.#byBaseName.get(baseName(path))?.some(refersToPath))
    );
  };

  only(counts: PathTest): NamedFiles {
    return new NamedFiles(this.#names, this.#history, (path) => this.#counts(path) && counts(path));
  }

  /** The named files that differ between that commit and the head, whoever changed them. */
  changedSince(commit: string): string[] | Unknown {
    const older = this.#history.objects.tree(commit);
    if (isUnknown(older)) return older;
    return difference(older, this.#history.tree, this.#places())
      .filter(({ path, before, after }) => before?.blob !== after?.blob && this.has(path))
      .map(({ path }) => path);
  }

  /** Whether the names refer to any file, at the head or among those that the pull request removes. */
  exist(): boolean {
    const { files, tree } = this.#history;
    const hasNamedFile = (place: string): boolean =>
      tree.has(place)
        ? this.has(place)
        : (place === '' || tree.isFolder(place)) && tree.paths(place).some(this.has);
    return (this.#exist ??= files.some(({ path }) => this.has(path)) || this.#places().some(hasNamedFile));
  }

  /** The files and folders in which to look, so that the rest of the tree is not read. */
  #places(): string[] {
    const { files, tree } = this.#history;
    const names = this.#names.filter((name) => !name.startsWith('!'));
    if (names.length === 0) return this.#names.length > 0 ? [''] : [];
    // Resolving may list the whole tree, so a name that starts in a folder of the root is taken at its word.
    const isVague = (name: string): boolean =>
      fixedPart(name) === name && !tree.isFolder(/^\/?[^/]*/.exec(name)?.[0] ?? name);
    return [
      ...names.flatMap((name) => (isVague(name) ? this.#resolve(name) : [])),
      ...names.map(fixedPart),
      ...files.map(({ path }) => path).filter(this.has),
    ];
  }

  #resolve(name: string): readonly string[] {
    const found = this.#history.resolve(name);
    return isUnknown(found) ? found.candidates : [found];
  }
}

export interface Coverage {
  /** Whether the path is covered, as far as the head alone shows. */
  readonly has: PathTest;
  /** The covered files that differ between that commit and the head, sorted. */
  readonly changedSince: (commit: string | undefined) => readonly string[] | Unknown;
}

/** The named files or, if none exists, the pull request's code: a pass that covers nothing would never lapse. */
export function coverageOf(named: NamedFiles, history: History): Coverage {
  const isOwnCode: PathTest = (path) => history.inPullRequest(path) && history.isCode(path);
  return {
    has: (path) => named.has(path) || (isOwnCode(path) && !named.exist()),
    changedSince(commit) {
      if (commit === undefined) return unknown('the gate has no record of which commit was tested');
      const changed = named.changedSince(commit);
      return isUnknown(changed) || changed.length > 0 || named.exist()
        ? changed
        : codeChangedSince(commit, history);
    },
  };
}

/** Among the files that are in the pull request now, or were then. */
function codeChangedSince(commit: string, history: History): string[] {
  const then = history.asOf(commit);
  const files = [...history.files, ...(isUnknown(then) ? [] : then.files)];
  const code = [...new Set(files.map(({ path }) => path))].filter((path) => history.isCode(path));
  return code.sort().filter((path) => history.fileChangedSince(commit, path) !== false);
}
