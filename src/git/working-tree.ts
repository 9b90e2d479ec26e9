// A repository whose newest commit is the working tree, made through a copy of the index.
import { existsSync, lstatSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import path from 'node:path';
import type { Repository } from '../history/repository.js';
import { InputError } from '../model/input-error.js';
import type { Checkout, Parents } from './checkout.js';
import { asLines, GitError, ignoreGitError, type Git } from './git.js';
import { withScratchObjects } from './object-store.js';
import { localRepository } from './repository.js';

/** The working tree as a commit, which lasts as long as the scratch folder. */
export interface WorkingTree {
  /** The last commit itself, when the working tree does not differ from it. */
  readonly head: string;
  /** The id of its files, which committing them does not change. */
  readonly tree: string;
  /** When the newest changed file was written, and no earlier than the last commit. */
  readonly since: string;
  readonly repository: Repository;
  /** Can read the head. */
  readonly git: Git;
}

/** The files in which the working tree differs from a commit. Undefined if that commit can no longer be read. */
export const changedPaths = ({ git, tree }: WorkingTree, commit: string): Promise<string[] | undefined> =>
  differences(git, commit, tree).catch(ignoreGitError);

/** Paths from the root whose edits are no part of the work, such as a reviewer's findings. */
interface LeftOut {
  /** Left as the last commit has them. */
  readonly always: readonly string[];
  readonly whileUntracked: readonly string[];
}

interface SnapshotOptions {
  /** An empty folder. */
  readonly scratch: string;
  readonly parents: Parents;
  readonly leftOut: LeftOut;
}

const EVERY_CHANGE = ['-z', '--no-renames', '--ignore-submodules=none'];

/** A file's name need not be UTF-8. As Latin-1, its bytes go from one git command to the next unharmed. */
const rawName = (name: string): string => Buffer.from(name).toString('latin1');
const rawNames = (output: Buffer): string[] => output.toString('latin1').split('\0').filter(Boolean);
const rawList = (names: readonly string[]): Buffer =>
  Buffer.from(names.map((name) => `${name}\0`).join(''), 'latin1');

async function stageWorkingTree(git: Git, parent: string, leftOut: LeftOut): Promise<void> {
  const skipped = new Set([...leftOut.always, ...leftOut.whileUntracked].map(rawName));
  await git.bytes(['add', '--update']);
  const untracked = rawNames(await git.bytes(['ls-files', '-z', '--others', '--exclude-standard']));
  // A name that ends in a slash is another repository, lying in this one's folder.
  const added = untracked.filter((name) => !skipped.has(name) && !name.endsWith('/'));
  if (added.length > 0)
    await git.bytes(['update-index', '--add', '--remove', '-z', '--stdin'], rawList(added));
  if (leftOut.always.length > 0) await unstage(git, parent, new Set(leftOut.always.map(rawName)));
}

async function unstage(git: Git, parent: string, names: ReadonlySet<string>): Promise<void> {
  // Two fields a file: ":<old mode> <new mode> <old id> <new id> <status>", and its name.
  const fields = rawNames(await git.bytes(['diff-index', '--cached', ...EVERY_CHANGE, parent, '--']));
  const restored = fields.flatMap((name, index) => {
    if (index % 2 === 0 || !names.has(name)) return [];
    const [mode = '', , id = ''] = (fields[index - 1] ?? '').slice(1).split(' ');
    return `${mode} ${id}\t${name}`;
  });
  if (restored.length > 0) await git.bytes(['update-index', '-z', '--index-info'], rawList(restored));
}

async function writeTree(
  checkout: Checkout,
  git: Git,
  { scratch, parents: [parent], leftOut }: SnapshotOptions,
): Promise<string> {
  const indexFile = path.join(scratch, 'index');
  // Git trusts what an index says of a file only if the index is the newer, so the copy keeps its time.
  if (existsSync(checkout.indexFile))
    await cp(checkout.indexFile, indexFile, { preserveTimestamps: true, dereference: true });
  const staging = git.with({ GIT_INDEX_FILE: indexFile });
  try {
    await stageWorkingTree(staging, parent, leftOut);
    return await staging.text(['write-tree']);
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    throw new InputError(
      `The working tree cannot be read. Mend the file, or have git ignore it.\n${error.message}`,
    );
  }
}

async function differences(git: Git, commit: string, tree: string): Promise<string[]> {
  const names = await git.text(['diff-tree', '-r', '--name-only', ...EVERY_CHANGE, commit, tree, '--']);
  return names.split('\0').filter(Boolean);
}

/** A removed file has no time, and is passed over. */
function newestWrite(root: string, names: readonly string[]): number {
  return names
    .map((name) => path.join(root, name))
    .filter((file) => existsSync(file))
    .reduce((time, file) => Math.max(time, lstatSync(file).mtimeMs), 0);
}

/** The same files on the same parents give the same commit, so that commit names no user and takes its parent's time. */
export async function openWorkingTree(checkout: Checkout, options: SnapshotOptions): Promise<WorkingTree> {
  const git = await withScratchObjects(checkout, options.scratch);
  const { parents } = options;
  const [parent] = parents;
  const tree = await writeTree(checkout, git, options);
  const [changed, stamp] = await Promise.all([
    differences(git, parent, tree),
    git.text(['rev-list', '--timestamp', '--max-count=1', parent, '--']),
  ]);
  const parentSeconds = Number.parseInt(stamp, 10);
  const since = new Date(Math.max(parentSeconds * 1000, newestWrite(checkout.root, changed))).toISOString();
  if (changed.length === 0 && parents.length === 1)
    return { head: parent, tree, since, repository: localRepository(git), git };

  const signature = `Convergence Gate <> ${parentSeconds} +0000`;
  const text = asLines([
    `tree ${tree}`,
    ...parents.map((each) => `parent ${each}`),
    `author ${signature}`,
    `committer ${signature}`,
    '',
    'The working tree',
  ]);
  const head = await git.text(['hash-object', '-t', 'commit', '-w', '--stdin'], text);
  return { head, tree, since, repository: localRepository(git, new Map([[head, since]])), git };
}
