// The repository port on a local clone.
import pLimit from 'p-limit';
import { blobText } from '../formats/blob.js';
import type { Commit } from '../history/objects.js';
import type { FileVersion, Listings, Repository } from '../history/repository.js';
import { entryOf, isFolderRow, listingsOf, type Entry } from '../history/tree.js';
import { formatBytes } from '../model/limits.js';
import { unknown, type Unknown } from '../model/unknown.js';
import { shortSha } from '../text/wording.js';
import type { Git } from './git.js';
import { fetchMissing, listCommits, listRows, promisorRemote, readBlobs, wholeTree } from './objects.js';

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

/** `authoredAt` has the times of commits that do not carry their own: those made of a working tree. */
export function localRepository(git: Git, authoredAt: ReadonlyMap<string, string> = new Map()): Repository {
  let promisor: Promise<string | undefined> | undefined;
  const isGone = async (commit: string): Promise<boolean> => !(await git.hasCommit(commit));

  /** Git lists all that is below a folder in less time than it takes to start again for each level. */
  async function readWhole(id: string): Promise<Listings> {
    if (!(await git.known([id], 'commit', 'tree')).has(id)) return new Map([[id, gone(id)]]);
    const remote = await (promisor ??= promisorRemote(git));
    const failure = remote === undefined ? undefined : await fetchMissing(git, remote, id);
    const rows = failure ? undefined : await wholeTree(git, id);
    return rows ? listingsOf(id, rows) : new Map([[id, failure ?? gone(id)]]);
  }

  /** At least the files at or under these paths. */
  async function filesAt(commit: string, paths: readonly string[]): Promise<Map<string, Entry>> {
    const named = paths.length > MOST_PATH_ARGUMENTS ? [] : paths.filter(isTreePath);
    const files = (await listRows(git, commit, named)).filter((row) => !isFolderRow(row));
    return new Map(files.map(({ path, mode, id, size }) => [path, entryOf(id, mode, size)]));
  }

  async function commitsFrom(from: string, most: number, path?: string): Promise<Commit[]> {
    const commits = await listCommits(git, from, most, path);
    return commits.map((each) => ({ ...each, authoredAt: authoredAt.get(each.sha) ?? each.authoredAt }));
  }

  const repository: Repository = {
    folders: async (ids) =>
      new Map([...(await mapEach(ids, readWhole)).values()].flatMap((each) => [...each])),
    foldersBelow: readWhole,
    bytes(files) {
      const ids = files.filter(({ mode }) => mode !== 'submodule').map(({ blob }) => blob);
      return readBlobs(git, [...new Set(ids)]);
    },
    async texts(files) {
      return new Map([...(await repository.bytes(files))].map(([id, bytes]) => [id, blobText(bytes)]));
    },
    async textsAt(commit, paths, maxBytes) {
      if (await isGone(commit)) return new Map(paths.map((path) => [path, gone(commit)]));
      const tree = await filesAt(commit, paths);
      const small = paths.flatMap((path) => tree.get(path) ?? []).filter(({ size }) => size <= maxBytes);
      const texts = await repository.texts(small);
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
    },
    async fileHistories(commit, paths, most) {
      if (await isGone(commit)) return new Map(paths.map((path) => [path, gone(commit)]));
      return mapEach(paths, async (path) => {
        const versions: FileVersion[] = [];
        for (const change of isTreePath(path) ? await commitsFrom(commit, most, path) : [])
          versions.push({ commit: change, entry: (await filesAt(change.sha, [path])).get(path) });
        return versions;
      });
    },
    ancestries: (commits, most) =>
      mapEach(commits, async (commit) => ((await isGone(commit)) ? gone(commit) : commitsFrom(commit, most))),
    async mergeBase(commit, other) {
      for (const id of [commit, other]) if (await isGone(id)) return gone(id);
      const found = await git.find(['merge-base', commit, other]);
      return found ?? unknown(`${shortSha(commit)} and ${shortSha(other)} share no history`);
    },
  };
  return repository;
}
