// The gate writes no object into the user's store. A run's go to a scratch folder; those of a
// remembered round are then copied to a folder of the gate's own, which `git gc` does not visit.
import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import type { Checkout } from './checkout.js';
import { asLines, type Git } from './git.js';

export const keptFolder = ({ gateFolder }: Checkout): string => path.join(gateFolder, 'objects');

/** Quoted, since a path may hold the list's separator. */
const folderList = (folders: readonly string[]): string =>
  folders.map((folder) => `"${folder.replace(/["\\]/g, '\\$&')}"`).join(path.delimiter);

/** A git that reads the user's objects and the kept ones, and writes to the scratch folder. */
export async function withScratchObjects(checkout: Checkout, scratch: string): Promise<Git> {
  const folder = path.join(scratch, 'objects');
  await mkdir(folder);
  return checkout.git.with({
    GIT_OBJECT_DIRECTORY: folder,
    GIT_ALTERNATE_OBJECT_DIRECTORIES: folderList([checkout.objectsFolder, keptFolder(checkout)]),
  });
}

/** Keeps what a commit adds to its merge base, so that it can still be a baseline after an amend or a rebase. */
export async function keepCommit(
  checkout: Checkout,
  git: Git,
  commit: string,
  mergeBase: string,
): Promise<void> {
  const packs = path.join(keptFolder(checkout), 'pack');
  await mkdir(packs, { recursive: true });
  const writer = git.with({
    GIT_OBJECT_DIRECTORY: keptFolder(checkout),
    GIT_ALTERNATE_OBJECT_DIRECTORIES: undefined,
  });
  // Neither question names an object that is not there, which a partial clone would go and fetch.
  const listing = ['--objects', '--no-object-names', '--missing=allow-any', commit, `^${mergeBase}`, '--'];
  const needed = await git.lines(['rev-list', ...listing]);
  const kept = new Set(
    await writer.lines(['cat-file', '--batch-all-objects', '--batch-check=%(objectname)']),
  );
  const missing = needed.filter((id) => !kept.has(id));
  if (missing.length === 0) return;
  const pack = await git.bytes(['pack-objects', '--quiet', '--stdout'], asLines(missing));
  await writer.bytes(['unpack-objects', '-q'], pack);
}
