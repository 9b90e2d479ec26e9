// A clone and its host as one repository. Only the clone has what is unpushed, and only the host what was
// never fetched: a commit that a force-push replaced, or the newest of the base branch.
import type { Commit } from '../history/objects.js';
import type { FileVersion, Listings, Repository } from '../history/repository.js';
import type { Entry, FolderGuess } from '../history/tree.js';
import { isUnknown, unknown, type Unknown } from '../model/unknown.js';
import { groupBy } from '../text/group-by.js';
import { shortSha } from '../text/wording.js';
import type { Git } from './git.js';
import { knownCommits, knownObjects } from './objects.js';
import type { WorkingTree } from './working-tree.js';

/** How far back the host is asked, in turn, for commits that the clone lacks. */
const DEPTHS = [100, 500, 2500];

export class JointRepository implements Repository {
  readonly #git: Git;
  readonly #clone: Repository;
  readonly #host: Repository;

  constructor({ git, repository }: WorkingTree, host: Repository) {
    this.#git = git;
    this.#clone = repository;
    this.#host = host;
  }

  async folders(ids: readonly string[], guesses: readonly FolderGuess[]): Promise<Listings> {
    return this.#completed(await this.#clone.folders(ids, guesses), (lacking) =>
      this.#host.folders(lacking, []),
    );
  }

  async foldersBelow(id: string): Promise<Listings> {
    return this.#completed(await this.#clone.foldersBelow(id), () => this.#host.foldersBelow(id));
  }

  texts(files: readonly Entry[]): Promise<ReadonlyMap<string, string | null>> {
    return this.#blobs(files, (side, some) => side.texts(some));
  }

  bytes(files: readonly Entry[]): Promise<ReadonlyMap<string, Uint8Array>> {
    return this.#blobs(files, (side, some) => side.bytes(some));
  }

  async textsAt(
    commit: string,
    paths: readonly string[],
    maxBytes: number,
  ): Promise<ReadonlyMap<string, string | Unknown>> {
    return (await this.#sideWith(commit)).textsAt(commit, paths, maxBytes);
  }

  async fileHistories(
    commit: string,
    paths: readonly string[],
    most: number,
  ): Promise<ReadonlyMap<string, readonly FileVersion[] | Unknown>> {
    return (await this.#sideWith(commit)).fileHistories(commit, paths, most);
  }

  async ancestries(
    commits: readonly string[],
    most: number,
  ): Promise<ReadonlyMap<string, readonly Commit[] | Unknown>> {
    return this.#completed(await this.#clone.ancestries(commits, most), (lacking) =>
      this.#host.ancestries(lacking, most),
    );
  }

  async mergeBase(commit: string, other: string): Promise<string | Unknown> {
    const known = await knownCommits(this.#git, [commit, other]);
    const [here, there] = known.has(commit) ? [commit, other] : [other, commit];
    if (!known.has(here)) return this.#host.mergeBase(commit, other);
    if (known.has(there)) return this.#clone.mergeBase(commit, other);
    const fetched = await this.#fetchedAncestors(there);
    if (isUnknown(fetched)) return fetched;
    const found = fetched.length > 0 ? await this.#git.find(['merge-base', here, ...fetched]) : undefined;
    return found ?? unknown(`${shortSha(commit)} and ${shortSha(other)} share no history`);
  }

  /** The newest ancestors that the clone has, of a commit that it lacks. */
  async #fetchedAncestors(commit: string): Promise<string[] | Unknown> {
    for (const depth of DEPTHS) {
      const listed = (await this.#host.ancestries([commit], depth)).get(commit) ?? [];
      if (isUnknown(listed)) return listed;
      const allParents = listed.flatMap(({ parents }) => parents);
      const known = await knownCommits(this.#git, allParents);
      const lacking = new Map(
        listed.filter(({ sha }) => !known.has(sha)).map(({ sha, parents }) => [sha, parents]),
      );
      const edge = [...lacking.values()].flat().filter((parent) => !lacking.has(parent));
      if (edge.every((parent) => known.has(parent))) return [...new Set(edge)];
    }
    return unknown(`this clone is thousands of commits behind ${shortSha(commit)}`);
  }

  async #sideWith(commit: string): Promise<Repository> {
    return (await knownCommits(this.#git, [commit])).has(commit) ? this.#clone : this.#host;
  }

  /** The clone's answers, with the host's in place of those that are unknown. */
  async #completed<T>(
    answers: ReadonlyMap<string, T | Unknown>,
    askHost: (lacking: string[]) => Promise<ReadonlyMap<string, T | Unknown>>,
  ): Promise<ReadonlyMap<string, T | Unknown>> {
    const lacking = [...answers].filter(([, answer]) => isUnknown(answer)).map(([id]) => id);
    return lacking.length === 0 ? answers : new Map([...answers, ...(await askHost(lacking))]);
  }

  async #blobs<T>(
    files: readonly Entry[],
    read: (side: Repository, files: readonly Entry[]) => Promise<ReadonlyMap<string, T>>,
  ): Promise<ReadonlyMap<string, T>> {
    const ids = files.map(({ blob }) => blob);
    const known = await knownObjects(this.#git, ids, ['blob']);
    const bySide = groupBy(files, ({ blob }) => (known.has(blob) ? this.#clone : this.#host));
    const answers = await Promise.all([...bySide].map(([side, some]) => read(side, some)));
    return new Map(answers.flatMap((answer) => [...answer]));
  }
}
