// Looks at the files of a checkout, where any path may be missing, unreadable or a link that leads out of it.
import fs from 'node:fs';
import path from 'node:path';
import type { ProjectFiles } from '../evidence/command-runner.js';

/** Undefined for whatever the system refuses: a path that is missing, a link that dangles, a file of another user. */
export function unlessRefused<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

// Not `instanceof Error`, which is false for the errors of Node's own modules under Jest.
export const hasErrorCode = (error: unknown, ...codes: string[]): boolean =>
  codes.includes(String((error as NodeJS.ErrnoException | undefined)?.code));

export const exists = (file: string): boolean =>
  unlessRefused(() => fs.lstatSync(file, { throwIfNoEntry: false })) !== undefined;
export const statOf = (file: string): fs.Stats | undefined =>
  unlessRefused(() => fs.statSync(file, { throwIfNoEntry: false }));

/** Resolves every link, though the end of the path need not exist. Undefined behind a link that dangles. */
export function realPathOf(file: string): string | undefined {
  if (exists(file)) return unlessRefused(() => fs.realpathSync.native(file));
  const folder = realPathOf(path.dirname(file));
  return folder && path.join(folder, path.basename(file));
}

/** The file's path relative to the folder, or undefined if it lies outside. */
export function pathIn(folder: string, file: string | undefined): string | undefined {
  const relative = file === undefined ? '..' : path.relative(folder, file);
  return relative.split(path.sep)[0] === '..' || path.isAbsolute(relative) ? undefined : relative;
}

export function projectFiles(root: string): ProjectFiles {
  const at = (file: string): string => path.resolve(root, file);
  return {
    has: (file) => exists(at(file)),
    // Looked at before it is opened: opening a named pipe would wait for a writer.
    text: (file) =>
      statOf(at(file))?.isFile() ? unlessRefused(() => fs.readFileSync(at(file), 'utf8')) : undefined,
    realPath: (file) => pathIn(fs.realpathSync.native(root), realPathOf(at(file)))?.replaceAll(path.sep, '/'),
  };
}
