// The files of a commit, read folder by folder. Folders with one id hold the same, so what a change leaves alone
// is never opened. Until a folder has been read, answers about it are provisional: see objects.ts.
/** One path in a commit. */
export interface Entry {
  /** The blob's id; a submodule's commit. */
  readonly blob: string;
  readonly mode: 'file' | 'executable' | 'symlink' | 'submodule';
  /** In bytes; 0 for a submodule. */
  readonly size: number;
}

/** What one folder holds, by name. */
export interface Listing {
  readonly files: ReadonlyMap<string, Entry>;
  /** The id of each. */
  readonly folders: ReadonlyMap<string, string>;
}

/** A file or folder as git lists it. */
export interface TreeRow {
  readonly path: string;
  readonly mode: number;
  readonly id: string;
  readonly size?: number;
}

/** A folder that may be there, and whose id is not known yet. */
export interface FolderGuess {
  readonly commit: string;
  readonly path: string;
}

/** Why a folder is wanted: for paths that were named, to find all that differs, or for everything below it. */
export type FolderNeed = 'named' | 'compared' | 'whole';

export interface FolderSource {
  listing(id: string): Listing | undefined;
  /** `guesses` are the folders that will be wanted next. */
  want(id: string, need: FolderNeed, guesses?: readonly FolderGuess[]): void;
}

const MOST_LEVELS_GUESSED = 12;
const NO_PATHS: readonly string[] = [];
const EMPTY: Listing = { files: new Map(), folders: new Map() };

const join = (folder: string, name: string): string => (folder === '' ? name : `${folder}/${name}`);

function split(path: string): [folder: string, name: string] {
  const slash = path.lastIndexOf('/');
  return slash > 0 ? [path.slice(0, slash), path.slice(slash + 1)] : ['', path];
}

export class Tree {
  /** Also the id of its top folder. */
  readonly commit: string;
  readonly source: FolderSource;
  /** By folder, and only what is final. */
  readonly #listings = new Map<string, Listing>();
  readonly #paths = new Map<string, readonly string[]>();

  constructor(commit: string, source: FolderSource) {
    this.commit = commit;
    this.source = source;
  }

  get(path: string): Entry | undefined {
    const [folder, name] = split(path);
    return this.#open(folder).files.get(name);
  }

  has(path: string): boolean {
    return this.get(path) !== undefined;
  }

  isFolder(path: string): boolean {
    return this.#idOf(path) !== undefined;
  }

  /** Every file below a folder, sorted. It costs by the folder's size, and `''` is the whole repository. */
  paths(folder: string): readonly string[] {
    const known = this.#paths.get(folder);
    const top = known ? undefined : this.#idOf(folder);
    if (top === undefined) return known ?? NO_PATHS;
    const paths: string[] = [];
    const open: (readonly [string, string])[] = [[folder, top]];
    for (const [path, id] of open) {
      const listing = this.source.listing(id);
      if (!listing) {
        this.source.want(top, 'whole');
        return NO_PATHS;
      }
      for (const name of listing.files.keys()) paths.push(join(path, name));
      for (const [name, inner] of listing.folders) open.push([join(path, name), inner]);
    }
    this.#paths.set(folder, paths.sort());
    return paths;
  }

  #idOf(folder: string): string | undefined {
    if (folder === '') return this.commit;
    const [parent, name] = split(folder);
    return this.#open(parent).folders.get(name);
  }

  #open(folder: string): Listing {
    const known = this.#listings.get(folder);
    if (known) return known;
    const names = folder === '' ? [] : folder.split('/');
    let id: string | undefined = this.commit;
    for (let depth = 0; id !== undefined; depth++) {
      const listing = this.source.listing(id);
      const name = names[depth];
      if (!listing) {
        const next = names.slice(depth, depth + MOST_LEVELS_GUESSED);
        const guesses = next.map((_, level) => names.slice(0, depth + level + 1).join('/'));
        this.source.want(
          id,
          'named',
          guesses.map((path) => ({ commit: this.commit, path })),
        );
        break;
      }
      if (name === undefined) {
        this.#listings.set(folder, listing);
        return listing;
      }
      id = listing.folders.get(name);
    }
    return EMPTY;
  }
}

/** Each folder by its id, from the rows of everything below `top`, in any order. */
export function listingsOf(top: string, rows: readonly TreeRow[]): Map<string, Listing> {
  const empty = (): { files: Map<string, Entry>; folders: Map<string, string> } => ({
    files: new Map(),
    folders: new Map(),
  });
  const folders = [{ path: '', id: top }, ...rows.filter(isFolderRow)].map(({ path, id }) => ({
    path,
    id,
    listing: empty(),
  }));
  const byPath = new Map(folders.map(({ path, listing }) => [path, listing]));
  for (const row of rows) {
    const [folder, name] = split(row.path);
    if (isFolderRow(row)) byPath.get(folder)?.folders.set(name, row.id);
    else byPath.get(folder)?.files.set(name, entryOf(row.id, row.mode, row.size));
  }
  return new Map(folders.map(({ id, listing }) => [id, listing]));
}

/** One folder, from the rows of what it holds itself. */
export const listingOf = (rows: readonly TreeRow[]): Listing => listingsOf('', rows).get('') ?? EMPTY;

export const isFolderRow = ({ mode }: TreeRow): boolean => mode === 0o40000;

/** The folders that hold any of these paths, the top one included. Each comes after its parent. */
export function foldersAbove(paths: Iterable<string>): string[] {
  const folders = new Set(['']);
  for (const path of paths) {
    for (let end = path.indexOf('/'); end > 0; end = path.indexOf('/', end + 1))
      folders.add(path.slice(0, end));
  }
  return [...folders];
}

/** An added file has no `before`, a removed one no `after`. A rename is one of each. */
export interface FileChange {
  readonly path: string;
  readonly before: Entry | undefined;
  readonly after: Entry | undefined;
}

const MODES = new Map<number, Entry['mode']>([
  [0o100755, 'executable'],
  [0o120000, 'symlink'],
  [0o160000, 'submodule'],
]);

export function entryOf(blob: string, gitMode: number, size = 0): Entry {
  const mode = MODES.get(gitMode) ?? 'file';
  return { blob, mode, size: mode === 'submodule' ? 0 : size };
}

/** Enough of a blob id to tell two versions of one file apart, and a letter for the mode. */
export const versionOf = (file: Entry | undefined): string | undefined =>
  file && `${file.blob.slice(0, 10)}${file.mode.charAt(0)}`;

/** One entry for each blob. */
export const distinctBlobs = (files: readonly Entry[]): Entry[] => [
  ...new Map(files.map((file) => [file.blob, file])).values(),
];

export const isRegularFile = (entry: Entry | undefined): entry is Entry =>
  entry?.mode === 'file' || entry?.mode === 'executable';

/** The paths whose content or mode differs, sorted: all, or those at or below the paths `within`. */
export function difference(older: Tree, newer: Tree, within?: readonly string[]): FileChange[] {
  const named = new Set(within ?? ['']);
  const onTheWay = new Set(foldersAbove(named));
  const changes: FileChange[] = [];

  function open({ source }: Tree, id: string | undefined): Listing | undefined {
    if (id === undefined) return EMPTY;
    const listing = source.listing(id);
    if (!listing) source.want(id, within ? 'named' : 'compared');
    return listing;
  }

  function compare(
    folder: string,
    oldId: string | undefined,
    newId: string | undefined,
    isWithin: boolean,
  ): void {
    if (oldId === newId || !(isWithin || onTheWay.has(folder))) return;
    const [then, now] = [open(older, oldId), open(newer, newId)];
    if (!then || !now) return;
    for (const name of namesIn(then.files, now.files)) {
      const [before, after] = [then.files.get(name), now.files.get(name)];
      if (before?.blob === after?.blob && before?.mode === after?.mode) continue;
      const path = join(folder, name);
      if (isWithin || named.has(path)) changes.push({ path, before, after });
    }
    for (const name of namesIn(then.folders, now.folders)) {
      const path = join(folder, name);
      compare(path, then.folders.get(name), now.folders.get(name), isWithin || named.has(path));
    }
  }

  compare('', older.commit, newer.commit, named.has(''));
  return changes.sort((a, b) => (a.path < b.path ? -1 : 1));
}

const namesIn = (one: ReadonlyMap<string, unknown>, other: ReadonlyMap<string, unknown>): Set<string> =>
  new Set([...one.keys(), ...other.keys()]);
