import { normalize } from 'node:path/posix';
import type { Finding } from '../model/review.js';
import { clip } from '../text/wording.js';

/** No file system has a longer path, and `normalize` is not linear. */
const MOST_PATH_LENGTH = 4096;

/** A file's name as git would spell it: forward slashes, and no `./`. The name may still be bare or absolute. */
export function normalizeFileName(name: string): string {
  const trimmed = clip(name.trim(), MOST_PATH_LENGTH);
  const path = /^file:\//i.test(trimmed) ? percentDecoded(trimmed.slice('file:'.length)) : trimmed;
  return path === '' ? '' : normalize(path.replaceAll('\\', '/'));
}

/** The one spelling by which git knows a file, or undefined when the name is not a file's path from the root. */
export function treePath(name: string): string | undefined {
  const path = normalize(name.replaceAll('\\', '/'));
  return /^(\/|[a-z]:|\.\.?(\/|$))|\/$|\n/i.test(path) ? undefined : path;
}

/** Tools do not always encode their URIs, so a `%` that starts no escape is part of the name. */
export function percentDecoded(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    return uri;
  }
}

export type FileLines = Pick<Finding, 'file' | 'line' | 'end_line'>;

export function placeOf(file?: string | null, line?: number | null, endLine?: number | null): FileLines {
  return {
    ...(file && { file: normalizeFileName(file) }),
    ...(line && { line }),
    ...(line && endLine && endLine > line && { end_line: endLine }),
  };
}
