// The branch that the current one would be merged into.
import { InputError } from '../model/input-error.js';
import type { Parents } from './checkout.js';
import type { Git } from './git.js';

export interface Base {
  /** As the user knows it, such as `origin/main`. */
  readonly ref: string;
  /** Without its remote, so that `main` and `origin/main` are one branch. */
  readonly branch: string;
  readonly tip: string;
  readonly mergeBase: string;
}

const USUAL_BASES = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master'];

/** A plain `git fetch` does not bring it to a clone of one branch. */
const HOW_TO_FETCH = 'To fetch it, run "git fetch origin BRANCH:refs/remotes/origin/BRANCH".';

async function namesOf(git: Git, given: string): Promise<Pick<Base, 'ref' | 'branch'>> {
  const [fullName, remotes] = await Promise.all([
    git.text(['rev-parse', '--verify', '--symbolic-full-name', '--end-of-options', given]),
    git.lines(['remote']),
  ]);
  const folder = [
    'refs/heads/',
    ...remotes.map((remote) => `refs/remotes/${remote}/`),
    'refs/remotes/origin/',
  ].find((prefix) => fullName.startsWith(prefix));
  if (folder === undefined) return { ref: given, branch: given };
  return { ref: fullName.replace(/^refs\/(heads|remotes)\//, ''), branch: fullName.slice(folder.length) };
}

/** The named base or else the usual one, or why there is none. */
export async function findBase(git: Git, parents: Parents, named?: string): Promise<Base | InputError> {
  const refs = named === undefined ? USUAL_BASES : [named, `origin/${named}`];
  const tips = await Promise.all(refs.map((ref) => git.commitOf(ref)));
  const [found] = refs.flatMap((ref, place) => (tips[place] ? { ref, tip: tips[place] } : []));
  if (!found) {
    return new InputError(
      named === undefined
        ? `No base branch was found (tried ${USUAL_BASES.join(', ')}). Name one with --base. ${HOW_TO_FETCH}`
        : `The base "${named}" is not a branch or commit here. Give --base one that "git branch --all" lists. ${HOW_TO_FETCH}`,
    );
  }
  const [names, mergeBase] = await Promise.all([
    namesOf(git, found.ref),
    git.find(['merge-base', found.tip, ...parents]),
  ]);
  if (mergeBase === undefined) {
    return new InputError(
      `This branch shares no history with ${names.ref}. Name the branch that it came from with --base.`,
    );
  }
  return { ...names, tip: found.tip, mergeBase };
}
