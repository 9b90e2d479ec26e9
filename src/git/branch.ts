// Which piece of work is checked out. A name alone does not say: branches are deleted and made again.
import path from 'node:path';
import { nextParents, stateLines, type Checkout } from './checkout.js';
import type { Git } from './git.js';

export interface Branch {
  /** `refs/heads/…`, or for a detached HEAD that of its worktree, such as `worktrees/fix/HEAD`. */
  readonly ref: string;
  /** The reflog entry with which it began, for as long as git keeps that. */
  readonly origin?: string | undefined;
  readonly commit: string;
}

const CREATED = /^\S+ \S+ (branch: Created from|clone: from|commit \(initial\))/;
const CHECKED_OUT = /^\S+ \S+ checkout: /;

/** Newest first: the commit, the time and what was done. */
async function reflog(git: Git, ref: string): Promise<string[]> {
  const format = ['--no-show-signature', '--no-color', '--date=unix', '--format=%H %gD %gs'];
  return git.lines(['log', '--walk-reflogs', ...format, ref, '--']);
}

/** A rebase detaches HEAD until it ends, but the work is still that branch's. */
async function branchBeingRebased(checkout: Checkout): Promise<string | undefined> {
  const names = await Promise.all(
    ['rebase-merge', 'rebase-apply'].map((folder) => stateLines(checkout, `${folder}/head-name`)),
  );
  return names.flat().find((name) => name.startsWith('refs/'));
}

export async function currentBranch(checkout: Checkout, commit: string): Promise<Branch> {
  const { git, gitFolder, gateFolder } = checkout;
  const ref = (await git.find(['symbolic-ref', '--quiet', 'HEAD'])) ?? (await branchBeingRebased(checkout));
  if (ref !== undefined) {
    const oldest = (await reflog(git, ref)).at(-1) ?? '';
    return { ref, origin: CREATED.test(oldest) ? oldest : undefined, commit };
  }
  const origin = (await reflog(git, 'HEAD')).find((entry) => CHECKED_OUT.test(entry));
  return { ref: path.relative(path.dirname(gateFolder), path.join(gitFolder, 'HEAD')), origin, commit };
}

/** Where the current branch is pushed to. Undefined if HEAD is detached. */
export async function pushTarget(
  checkout: Checkout,
): Promise<{ remoteUrl: string; branch: string; commit: string } | undefined> {
  const { git } = checkout;
  const { ref, commit } = await currentBranch(checkout, (await nextParents(checkout))[0]);
  if (!ref.startsWith('refs/heads/')) return undefined;
  const branch = ref.replace('refs/heads/', '');
  const setting = (key: string): Promise<string | undefined> => git.find(['config', '--get', key]);
  const pushRemote = (await setting(`branch.${branch}.pushRemote`)) ?? (await setting('remote.pushDefault'));
  // A branch that tracks one of another name, such as upstream/main, was only started from there.
  const tracksNamesake = (await setting(`branch.${branch}.merge`)) === ref;
  const tracked = tracksNamesake ? await setting(`branch.${branch}.remote`) : undefined;
  const remote = pushRemote ?? tracked ?? 'origin';
  return { remoteUrl: (await setting(`remote.${remote}.url`)) ?? remote, branch, commit };
}

/** False if the branch was deleted and made again, or if a detached HEAD has moved to unrelated work. */
export async function continues(git: Git, now: Branch, then: Branch): Promise<boolean> {
  if (now.origin === undefined || now.origin === then.origin) return true;
  if (now.ref.startsWith('refs/') || (await git.commitOf(then.commit)) === undefined) return false;
  return (await git.find(['merge-base', '--is-ancestor', then.commit, now.commit])) !== undefined;
}
