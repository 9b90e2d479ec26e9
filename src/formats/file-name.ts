import { normalize } from 'node:path/posix';

/** A file's name as git would spell it: forward slashes, and no `./`. It may still be bare or absolute. */
export function normalizeFileName(name: string): string {
  const trimmed = name.trim();
  const path = /^file:\//i.test(trimmed) ? percentDecoded(trimmed.slice('file:'.length)) : trimmed;
  return path === '' ? '' : normalize(path.replaceAll('\\', '/'));
}

/** Tools do not always encode their URIs, so a `%` that starts no escape is part of the name. */
export function percentDecoded(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    return uri;
  }
}
