// Finds the repository around a folder.
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { InputError } from '../model/input-error.js';
import { Git, GitError } from './git.js';

export interface Checkout {
  /** The top of the working tree. */
  readonly root: string;
  /** Runs at the root. */
  readonly git: Git;
  /** This worktree's own. */
  readonly gitFolder: string;
  readonly indexFile: string;
  readonly objectsFolder: string;
  /** Inside the git directory that all worktrees share. */
  readonly gateFolder: string;
}

/** Undefined outside a repository. */
export async function findCheckout(cwd: string, env: NodeJS.ProcessEnv): Promise<Checkout | undefined> {
  // Starting git there would fail as if git were not installed.
  if (!existsSync(cwd)) throw new InputError(`${cwd} does not exist. Change to a folder of your clone.`);
  const git = new Git(cwd, env);
  // One question a call, since a path may hold a line end.
  const locate = async (...question: string[]): Promise<string> =>
    path.resolve(cwd, await git.text(['rev-parse', ...question]));
  try {
    const [root, gitFolder, sharedFolder, indexFile, objectsFolder] = await Promise.all([
      locate('--show-toplevel'),
      locate('--git-dir'),
      locate('--git-common-dir'),
      locate('--git-path', 'index'),
      locate('--git-path', 'objects'),
    ]);
    // A git hook gets these variables as relative paths, which would be wrong once git runs at the root.
    const located = { GIT_DIR: gitFolder, GIT_WORK_TREE: root, GIT_INDEX_FILE: indexFile };
    const gateFolder = path.join(sharedFolder, 'convergence-gate');
    const atRoot = new Git(root, { ...env, ...located });
    return { root, git: atRoot, gitFolder, indexFile, objectsFolder, gateFolder };
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    if (error.stderr.includes('not a git repository')) return undefined;
    throw new InputError(`${cwd} is not in a working tree that git can use.\n${error.stderr.trim()}`);
  }
}

export async function requireCheckout(cwd: string, env: NodeJS.ProcessEnv): Promise<Checkout> {
  const checkout = await findCheckout(cwd, env);
  if (checkout) return checkout;
  throw new InputError(
    `${cwd} is not in a git repository. Change to a folder of your clone, or run "git init".`,
  );
}

/** The URLs of the remotes. A fork's pull requests are in `upstream`, so that comes first, and then `origin`. */
export async function remoteUrls({ git }: Checkout): Promise<string[]> {
  const settings = (await git.find(['config', '--get-regexp', '^remote\\..*\\.url$'])) ?? '';
  const rank = (name = ''): number => ['origin', 'upstream'].indexOf(name);
  return [...settings.matchAll(/^remote\.(\S+)\.url (.*)$/gm)]
    .sort((a, b) => rank(b[1]) - rank(a[1]))
    .map(([, , url = '']) => url);
}

/** The lines of a file in which git keeps an unfinished merge or rebase. None, when there is no such file. */
export async function stateLines({ gitFolder }: Checkout, name: string): Promise<string[]> {
  const text = await readFile(path.join(gitFolder, name), 'utf8').catch(() => '');
  return text.split('\n').filter(Boolean);
}

/** The commit that is checked out, and during a merge those that are being merged into it. */
export type Parents = readonly [string, ...string[]];

/** The parents that the next commit would have, provided that their whole history is there. */
export async function nextParents(checkout: Checkout): Promise<Parents> {
  const { git } = checkout;
  const [commit, merging, isShallow] = await Promise.all([
    git.commitOf('HEAD'),
    stateLines(checkout, 'MERGE_HEAD'),
    git.text(['rev-parse', '--is-shallow-repository']),
  ]);
  if (commit === undefined) throw new InputError('This branch has no commits yet. Make a first commit.');
  if (isShallow === 'true') {
    throw new InputError(
      'This is a shallow clone, and the gate needs the history. Run "git fetch --unshallow", or give actions/checkout "fetch-depth: 0".',
    );
  }
  return [commit, ...merging];
}
