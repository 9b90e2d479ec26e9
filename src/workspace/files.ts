// Reads findings, reports and answers from the disk. A file that cannot be read is returned with the cause, not thrown.
import { existsSync } from 'node:fs';
import { readFile, realpath, stat } from 'node:fs/promises';
import path from 'node:path';
import { glob, isDynamicPattern } from 'tinyglobby';
import { decodeText } from '../formats/blob.js';
import { messageOf } from '../model/input-error.js';
import { formatBytes } from '../model/limits.js';
import type { FileText, Workspace } from '../ports.js';
import { pathsMatching } from '../text/globs.js';
import { hasErrorCode, pathIn } from './project-files.js';

interface WorkspaceOptions {
  /** Only for the user's own machine. In a pull request's checkout, a link that leads out could name any file of the runner. */
  readonly followLinksOut?: boolean;
  /** For a file that is written back: its text is taken for UTF-8, and keeps its byte-order mark. */
  readonly forRewriting?: boolean;
}

/** A pattern that starts with `!` takes files out of the globs again. A file that is named twice is read once. */
export function localWorkspace(
  root: string,
  { followLinksOut = false, forRewriting = false }: WorkspaceOptions = {},
): Workspace {
  async function readOne(file: string, maxBytes: number): Promise<FileText> {
    const refuse = (cause: string): FileText => ({ path: file, missing: false, problem: `${file} ${cause}` });
    try {
      const named = path.resolve(root, file);
      const real = await realpath(named);
      if (!followLinksOut && isInside(root, named) && !isInside(await realpath(root), real))
        return refuse('is a link that leads out of the workspace. Name the file itself.');
      // Looked at before it is opened: opening a named pipe would wait for a writer.
      const stats = await stat(real);
      if (stats.isDirectory()) return refuse('is a folder. Name the files in it, or use a glob.');
      if (!stats.isFile()) return refuse('is a pipe or a device. Write its content to a file first.');
      if (stats.size > maxBytes) return refuse(`is over the limit of ${formatBytes(maxBytes)}. Split it up.`);
      const bytes = await readFile(real);
      return { path: file, text: forRewriting ? bytes.toString() : decodeText(bytes) };
    } catch (error) {
      return hasErrorCode(error, 'ENOENT', 'ENOTDIR')
        ? missing(file, `${file} does not exist.`)
        : refuse(`cannot be read: ${messageOf(error)}.`);
    }
  }

  const checkout = checkoutAround(path.resolve(root));
  return {
    checkout,
    pathInCommit: (file) => withForwardSlashes(path.relative(checkout ?? root, path.resolve(root, file))),
    async read(patterns, maxBytes) {
      const isExclusion = (pattern: string): boolean => pattern.startsWith('!');
      const isWanted = pathsMatching(patterns.filter(isExclusion));
      const hasExclusions = patterns.some(isExclusion);
      const answers = new Map<string, FileText>();
      for (const pattern of patterns.filter((each) => !isExclusion(each)).map(withForwardSlashes)) {
        const isLiteral = !isDynamicPattern(pattern) || existsSync(path.resolve(root, pattern));
        const files = isLiteral
          ? [path.posix.normalize(pattern)]
          : (await filesMatching(root, pattern)).filter((file) => !hasExclusions || isWanted(file));
        if (files.length === 0) answers.set(pattern, missing(pattern, `No file matches ${pattern}.`));
        for (const file of files) {
          const key = path.resolve(root, file);
          if (!answers.has(key)) answers.set(key, await readOne(file, maxBytes));
        }
      }
      return [...answers.values()];
    },
  };
}

function checkoutAround(folder: string): string | undefined {
  if (existsSync(path.join(folder, '.git'))) return withForwardSlashes(folder);
  return path.dirname(folder) === folder ? undefined : checkoutAround(path.dirname(folder));
}

async function filesMatching(root: string, pattern: string): Promise<string[]> {
  const absolute = path.isAbsolute(pattern);
  const options = { cwd: root, absolute, dot: true, expandDirectories: false, ignore: ['.git/**'] };
  return (await glob(pattern, options)).sort();
}

const withForwardSlashes = (pattern: string): string => pattern.replaceAll(path.sep, '/');

const missing = (file: string, cause: string): FileText => ({
  path: file,
  missing: true,
  problem: `${cause} Check the path, and the step that should write it.`,
});

const isInside = (folder: string, file: string): boolean => pathIn(folder, file) !== undefined;
