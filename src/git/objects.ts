// Reads git's objects in batches.
import type { Commit } from '../history/objects.js';
import { entryOf, isFolderRow, type Entry, type TreeRow } from '../history/tree.js';
import { asLines, ignoreGitError, isObjectId, type Git } from './git.js';

/** Those of these ids that name such an object here. Ids come from users' files too, so nothing else reaches git. */
export async function knownObjects(
  git: Git,
  ids: readonly string[],
  kinds: readonly string[],
): Promise<Set<string>> {
  const asked = ids.filter(isObjectId);
  if (asked.length === 0) return new Set();
  const types = await git.lines(['cat-file', '--batch-check=%(objecttype)'], asLines(asked));
  return new Set(asked.filter((_, index) => kinds.includes(types[index] ?? '')));
}

export const knownCommits = (git: Git, ids: readonly string[]): Promise<Set<string>> =>
  knownObjects(git, ids, ['commit']);

async function listRows(git: Git, top: string, paths: readonly string[]): Promise<TreeRow[]> {
  const listing = await git.text(['ls-tree', '-r', '-t', '-z', '--long', '--full-tree', top, '--', ...paths]);
  return listing
    .split('\0')
    .filter(Boolean)
    .map((row) => {
      const tab = row.indexOf('\t');
      const [mode = '', type, id = '', size] = row.slice(0, tab).split(/ +/);
      return {
        path: row.slice(tab + 1),
        mode: parseInt(mode, 8),
        id,
        size: type === 'blob' ? Number(size) : 0,
      };
    });
}

/** The files of a commit: all of them, or those at or under the paths. */
export async function listTree(
  git: Git,
  commit: string,
  paths: readonly string[],
): Promise<Map<string, Entry>> {
  const files = (await listRows(git, commit, paths)).filter((row) => !isFolderRow(row));
  return new Map(files.map(({ path, mode, id, size }) => [path, entryOf(id, mode, size)]));
}

/** Nothing, if part of it is gone: a kept commit can outlive the objects of a base branch that was rewritten. */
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
