// Reads git's objects in batches.
import type { Commit } from '../history/objects.js';
import type { TreeRow } from '../history/tree.js';
import { unknown, type Unknown } from '../model/unknown.js';
import { asLines, GitError, ignoreGitError, type Git } from './git.js';

/** The files and folders of a commit: all of them, or those at or under the paths. */
export async function listRows(git: Git, top: string, paths: readonly string[]): Promise<TreeRow[]> {
  const listing = await git.text(['ls-tree', '-r', '-t', '-z', '--long', '--full-tree', top, '--', ...paths]);
  const rows = listing.split('\0').filter(Boolean);
  return rows.map((row) => {
    const tab = row.indexOf('\t');
    const [mode = '', type, id = '', bytes] = row.slice(0, tab).split(/ +/);
    const size = type === 'blob' ? Number(bytes) : 0;
    return { path: row.slice(tab + 1), mode: parseInt(mode, 8), id, size };
  });
}

/** Undefined if part of the tree is gone: a kept commit can outlive the objects of a base branch that was rewritten. */
export async function wholeTree(git: Git, id: string): Promise<TreeRow[] | undefined> {
  const rows = await listRows(git, id, []).catch(ignoreGitError);
  return rows?.some(({ size }) => Number.isNaN(size)) ? undefined : rows;
}

export async function readBlobs(git: Git, ids: readonly string[]): Promise<Map<string, Buffer>> {
  const blobs = new Map<string, Buffer>();
  if (ids.length === 0) return blobs;
  // For each blob: its size on a line, its bytes, and a line end.
  const output = await git.bytes(['cat-file', '--batch=%(objectsize)', '--buffer'], asLines(ids));
  let offset = 0;
  for (const id of ids) {
    const start = output.indexOf('\n', offset) + 1;
    const size = Number(output.toString('ascii', offset, start));
    if (Number.isNaN(size)) throw new Error(`Blob ${id} is missing from the repository. Run "git fsck".`);
    blobs.set(id, output.subarray(start, start + size));
    offset = start + size + 1;
  }
  return blobs;
}

/** A commit and its ancestors, newest first; with a path, only those that changed it. */
export async function listCommits(git: Git, from: string, most: number, path?: string): Promise<Commit[]> {
  const limits = [`--max-count=${most}`, from, '--', ...(path === undefined ? [] : [path])];
  const rows = await git.lines(['rev-list', '--date-order', '--format=%H %at %P', ...limits]);
  return rows
    .filter((row) => !row.startsWith('commit '))
    .map((row) => {
      const [sha = '', seconds, ...parents] = row.trimEnd().split(' ');
      return { sha, parents, authoredAt: new Date(Number(seconds) * 1000).toISOString() };
    });
}

// A partial clone lacks files that were never checked out. Asked for their sizes, git would fetch them one by one.

/** The options with which git fetches a missing object itself. They move no ref. */
const FETCH = ['--no-tags', '--no-write-fetch-head', '--recurse-submodules=no', '--filter=blob:none'];

/** The remote that has what the clone lacks. A full clone has none. */
export async function promisorRemote(git: Git): Promise<string | undefined> {
  const settings = await git.find(['config', '--type=bool', '--get-regexp', '^remote\\..*\\.promisor$']);
  return /^remote\.(.+)\.promisor true$/m.exec(settings ?? '')?.[1];
}

/** Fetches the files that a commit lacks in one request, or says why it could not. */
export async function fetchMissing(git: Git, remote: string, commit: string): Promise<Unknown | undefined> {
  try {
    // A clone without trees fetches the whole tree, but none of its files, on being asked for the root.
    await git.bytes(['cat-file', '-e', `${commit}^{tree}`]);
    const listing = ['--objects', '--quiet', '--missing=print', '--no-walk', commit, '--'];
    const missing = (await git.lines(['rev-list', ...listing])).map((line) => line.replace(/^\?/, ''));
    if (missing.length > 0) await git.bytes(['fetch', ...FETCH, '--stdin', '--', remote], asLines(missing));
    return undefined;
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    const [cause = ''] = error.stderr.trim().split('\n');
    return unknown(
      `this is a partial clone, and files that it lacks could not be fetched from ${remote} (${cause})`,
    );
  }
}
