// A clone and its host as one repository. Only the clone has what is unpushed, and only the host what was
// never fetched: a commit that a force-push replaced, or the newest of the base branch.
import type { Repository } from '../history/repository.js';
import type { Entry } from '../history/tree.js';
import { isUnknown, unknown, type Unknown } from '../model/unknown.js';
import { groupBy } from '../text/group-by.js';
import { shortSha } from '../text/wording.js';
import type { Git } from './git.js';
import type { WorkingTree } from './working-tree.js';

/** How far back the host is asked, in turn, for commits that the clone lacks. */
const DEPTHS = [100, 500, 2500];

export function jointRepository({ git, repository: clone }: WorkingTree, host: Repository): Repository {
  const sideWith = async (commit: string): Promise<Repository> =>
    (await git.hasCommit(commit)) ? clone : host;

  async function fromEitherSide<T>(
    files: readonly Entry[],
    read: (side: Repository, files: readonly Entry[]) => Promise<ReadonlyMap<string, T>>,
  ): Promise<ReadonlyMap<string, T>> {
    const ids = files.map(({ blob }) => blob);
    const known = await git.known(ids, 'blob');
    const bySide = groupBy(files, ({ blob }) => (known.has(blob) ? clone : host));
    const answers = await Promise.all([...bySide].map(([side, some]) => read(side, some)));
    return new Map(answers.flatMap((answer) => [...answer]));
  }

  return {
    folders: (ids, guesses) =>
      fillInFromHost(clone.folders(ids, guesses), (lacking) => host.folders(lacking, [])),
    foldersBelow: (id) => fillInFromHost(clone.foldersBelow(id), () => host.foldersBelow(id)),
    texts: (files) => fromEitherSide(files, (side, some) => side.texts(some)),
    bytes: (files) => fromEitherSide(files, (side, some) => side.bytes(some)),
    textsAt: async (commit, ...rest) => (await sideWith(commit)).textsAt(commit, ...rest),
    fileHistories: async (commit, ...rest) => (await sideWith(commit)).fileHistories(commit, ...rest),
    ancestries: (commits, most) =>
      fillInFromHost(clone.ancestries(commits, most), (lacking) => host.ancestries(lacking, most)),
    async mergeBase(commit, other) {
      const known = await git.known([commit, other], 'commit');
      const [here, there] = known.has(commit) ? [commit, other] : [other, commit];
      if (!known.has(here)) return host.mergeBase(commit, other);
      if (known.has(there)) return clone.mergeBase(commit, other);
      const fetched = await fetchedAncestors(git, host, there);
      if (isUnknown(fetched)) return fetched;
      const found = fetched.length > 0 ? await git.find(['merge-base', here, ...fetched]) : undefined;
      return found ?? unknown(`${shortSha(commit)} and ${shortSha(other)} share no history`);
    },
  };
}

/** The clone's answers, with the host's in place of those that are unknown. */
async function fillInFromHost<T>(
  ofClone: Promise<ReadonlyMap<string, T | Unknown>>,
  askHost: (lacking: string[]) => Promise<ReadonlyMap<string, T | Unknown>>,
): Promise<ReadonlyMap<string, T | Unknown>> {
  const answers = await ofClone;
  const lacking = [...answers].filter(([, answer]) => isUnknown(answer)).map(([id]) => id);
  return lacking.length === 0 ? answers : new Map([...answers, ...(await askHost(lacking))]);
}

/** The newest ancestors that the clone has, of a commit that it lacks. */
async function fetchedAncestors(git: Git, host: Repository, commit: string): Promise<string[] | Unknown> {
  for (const depth of DEPTHS) {
    const listed = (await host.ancestries([commit], depth)).get(commit) ?? [];
    if (isUnknown(listed)) return listed;
    const allParents = listed.flatMap(({ parents }) => parents);
    const known = await git.known(allParents, 'commit');
    const lacking = new Map(
      listed.filter(({ sha }) => !known.has(sha)).map(({ sha, parents }) => [sha, parents]),
    );
    const edge = [...lacking.values()].flat().filter((parent) => !lacking.has(parent));
    if (edge.every((parent) => known.has(parent))) return [...new Set(edge)];
  }
  return unknown(`this clone is thousands of commits behind ${shortSha(commit)}`);
}
