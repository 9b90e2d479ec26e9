import pLimit from 'p-limit';
import { blobText } from '../formats/blob.js';
import type { Commit } from '../history/objects.js';
import type { FileVersion, Listings, Repository } from '../history/repository.js';
import { listingsOf, type Entry } from '../history/tree.js';
import { formatBytes } from '../model/limits.js';
import { unknown, type Unknown } from '../model/unknown.js';
import { groupBy } from '../text/group-by.js';
import { shortSha } from '../text/wording.js';
import type { Git } from './git.js';
import { knownCommits, knownObjects, listCommits, listTree, readBlobs, wholeTree } from './objects.js';
import { fetchMissing, promisorRemote } from './partial-clone.js';

const MOST_PROCESSES = 8;
/** Windows allows a command line of 32,767 characters. */
const MOST_PATH_ARGUMENTS = 100;

const gone = (commit: string): Unknown => unknown(`commit ${shortSha(commit)} is not in this repository`);

/** Git refuses a path that leaves the tree, and tidies one that is not in its own form. */
const isTreePath = (path: string): boolean =>
  !path.includes('\0') && path.split('/').every((part) => !['', '.', '..'].includes(part));

async function mapEach<T>(
  keys: Iterable<string>,
  read: (key: string) => Promise<T>,
): Promise<Map<string, T>> {
  const limit = pLimit(MOST_PROCESSES);
  const answers = [...new Set(keys)].map(async (key) => [key, await limit(read, key)] as const);
  return new Map(await Promise.all(answers));
}

export class LocalRepository implements Repository {
  readonly #git: Git;
  readonly #authoredAt: ReadonlyMap<string, string>;
  #promisor: Promise<string | undefined> | undefined;

  /** `authoredAt` has the times of commits that do not carry their own: snapshots. */
  constructor(git: Git, authoredAt: ReadonlyMap<string, string> = new Map()) {
    this.#git = git;
    this.#authoredAt = authoredAt;
  }

  /** Git lists all that is below a folder in less time than it takes to start again for each level. */
  async folders(ids: readonly string[]): Promise<Listings> {
    const known = await knownObjects(this.#git, ids, ['commit', 'tree']);
    const read = await mapEach(ids, async (id) =>
      known.has(id) ? this.#readWhole(id) : new Map([[id, gone(id)]]),
    );
    return new Map([...read.values()].flatMap((listings) => [...listings]));
  }

  foldersBelow(id: string): Promise<Listings> {
    return this.folders([id]);
  }

  bytes(files: readonly Entry[]): Promise<ReadonlyMap<string, Buffer>> {
    const ids = files.filter(({ mode }) => mode !== 'submodule').map(({ blob }) => blob);
    return readBlobs(this.#git, [...new Set(ids)]);
  }

  async texts(files: readonly Entry[]): Promise<ReadonlyMap<string, string | null>> {
    return new Map([...(await this.bytes(files))].map(([id, bytes]) => [id, blobText(bytes)]));
  }

  async textsAt(
    commit: string,
    paths: readonly string[],
    maxBytes: number,
  ): Promise<ReadonlyMap<string, string | Unknown>> {
    const known = await knownCommits(this.#git, [commit]);
    if (!known.has(commit)) return new Map(paths.map((path) => [path, gone(commit)]));
    const tree = await this.#filesAt(commit, paths);
    const texts = await this.texts(
      paths.flatMap((path) => tree.get(path) ?? []).filter(({ size }) => size <= maxBytes),
    );
    const answers = new Map<string, string | Unknown>();
    for (const path of paths) {
      const entry = tree.get(path);
      if (!entry) {
        const isFolder = [...tree.keys()].some((file) => file.startsWith(`${path}/`));
        if (isFolder) answers.set(path, unknown('it is a folder'));
      } else if (entry.size > maxBytes)
        answers.set(path, unknown(`it is larger than ${formatBytes(maxBytes)}`));
      else answers.set(path, texts.get(entry.blob) ?? unknown('it is not a text file'));
    }
    return answers;
  }

  async fileHistories(
    commit: string,
    paths: readonly string[],
    most: number,
  ): Promise<ReadonlyMap<string, readonly FileVersion[] | Unknown>> {
    const known = await knownCommits(this.#git, [commit]);
    if (!known.has(commit)) return new Map(paths.map((path) => [path, gone(commit)]));
    const histories = await mapEach(paths, async (path) =>
      isTreePath(path) ? this.#commits(commit, most, path) : [],
    );
    const changes = [...histories].flatMap(([path, commits]) => commits.map(({ sha }) => ({ sha, path })));
    const changesIn = groupBy(changes, ({ sha }) => sha);
    const trees = await mapEach(changesIn.keys(), (sha) =>
      this.#filesAt(
        sha,
        (changesIn.get(sha) ?? []).map(({ path }) => path),
      ),
    );
    return new Map(
      [...histories].map(([path, commits]) => [
        path,
        commits.map((change) => ({ commit: change, entry: trees.get(change.sha)?.get(path) })),
      ]),
    );
  }

  async ancestries(
    commits: readonly string[],
    most: number,
  ): Promise<ReadonlyMap<string, readonly Commit[] | Unknown>> {
    const known = await knownCommits(this.#git, commits);
    return mapEach(commits, async (commit) =>
      known.has(commit) ? this.#commits(commit, most) : gone(commit),
    );
  }

  async mergeBase(commit: string, other: string): Promise<string | Unknown> {
    const known = await knownCommits(this.#git, [commit, other]);
    const lost = [commit, other].find((id) => !known.has(id));
    if (lost !== undefined) return gone(lost);
    const found = await this.#git.find(['merge-base', commit, other]);
    return found ?? unknown(`${shortSha(commit)} and ${shortSha(other)} share no history`);
  }

  async #readWhole(id: string): Promise<Listings> {
    const remote = await (this.#promisor ??= promisorRemote(this.#git));
    const failure = remote === undefined ? undefined : await fetchMissing(this.#git, remote, id);
    const rows = failure ? undefined : await wholeTree(this.#git, id);
    return rows ? listingsOf(id, rows) : new Map([[id, failure ?? gone(id)]]);
  }

  /** At least the files at or under these paths. */
  #filesAt(commit: string, paths: readonly string[]): Promise<ReadonlyMap<string, Entry>> {
    return listTree(this.#git, commit, paths.length > MOST_PATH_ARGUMENTS ? [] : paths.filter(isTreePath));
  }

  async #commits(from: string, most: number, path?: string): Promise<Commit[]> {
    const commits = await listCommits(this.#git, from, most, path);
    return commits.map((commit) => ({
      ...commit,
      authoredAt: this.#authoredAt.get(commit.sha) ?? commit.authoredAt,
    }));
  }
}
