// A pull request as it would be if the working tree were pushed to it now. See docs/cli.md#with-a-pull-request
import type { Repository } from '../history/repository.js';
import { InputError } from '../model/input-error.js';
import type { PullRequest } from '../model/pull-request.js';
import { isUnknown } from '../model/unknown.js';
import type { Host } from '../ports.js';
import { jointRepository } from './joint-repository.js';
import type { Work } from './work.js';
import { changedPaths } from './working-tree.js';

/** A push that is yet to come is later than all that has been said, whatever this machine's clock shows. */
const NOT_YET = '9999-01-01T00:00:00.000Z';

export interface NextPush {
  /** Always gives the same pull request: this run publishes nothing, so a newer push does not matter. */
  readonly host: Host;
  readonly repository: Repository;
  readonly pull: PullRequest;
  /** The pull request's head, if the working tree does not build on it. */
  readonly replaces?: string;
}

export async function openNextPush(
  work: Work,
  remote: { readonly host: Host; readonly repository: Repository },
): Promise<NextPush> {
  const { host } = remote;
  const now = await host.pullRequest();
  const repository = jointRepository(work.workingTree, remote.repository);
  const relation = await compareWithHead(work, now.head);
  const pull = relation === 'pushed' ? now : await afterPush(now, work.workingTree.head, repository);
  return {
    host: {
      ...host,
      pullRequest: () => Promise.resolve(pull),
      lookAgain: () =>
        Promise.resolve({ head: pull.head, baseBranch: pull.baseBranch, hasNewerRecord: false }),
    },
    repository,
    pull,
    replaces: relation === 'apart' ? now.head : undefined,
  };
}

/** `pushed` means that there is nothing to push: the head has these files, and all of these commits. */
async function compareWithHead(
  { workingTree, parents }: Work,
  head: string,
): Promise<'pushed' | 'ahead' | 'apart'> {
  const { git } = workingTree;
  if (workingTree.head === head) return 'pushed';
  if (!(await git.hasCommit(head))) return 'apart';
  const isWithin = async (these: readonly string[], other: string): Promise<boolean> =>
    (await git.text(['rev-list', '--max-count=1', ...these, `^${other}`, '--'])) === '';
  if (await isWithin([head], workingTree.head)) return 'ahead';
  const hasSameFiles = (await changedPaths(workingTree, head))?.length === 0;
  return hasSameFiles && (await isWithin(parents, head)) ? 'pushed' : 'apart';
}

/** What belongs to the old head stays behind: its checks, its statuses and any override. */
async function afterPush(now: PullRequest, head: string, repository: Repository): Promise<PullRequest> {
  const mergeBase = await repository.mergeBase(head, now.baseTip);
  if (isUnknown(mergeBase)) {
    throw new InputError(
      `Where the working tree branched off ${now.baseBranch} cannot be told: ${mergeBase.unknown}. Run "git fetch" in a clone of that repository, and check out the pull request's branch.`,
    );
  }
  const conversation = { ...now.conversation, checkRuns: [], statuses: [] };
  return {
    ...now,
    head,
    headSince: NOT_YET,
    mergeBase,
    shownAt: undefined,
    prospects: undefined,
    conversation,
  };
}
