import { globPattern } from './glob-pattern.js';
import { userPattern } from './patterns.js';

export type PathTest = (path: string) => boolean;

/**
 * Whether a path is named by any pattern: literally (paths may hold `[brackets]`), as a file in that
 * folder, or as a glob. A pattern that starts with `!` takes paths out again.
 */
export function pathsMatching(patterns: readonly string[]): PathTest {
  const excluded = patterns.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1));
  const included = patterns.filter((pattern) => !pattern.startsWith('!'));
  const isExcluded = anyOf(excluded);
  const isIncluded = included.length === 0 && excluded.length > 0 ? () => true : anyOf(included);
  return (path) => isIncluded(path) && !isExcluded(path);
}

function anyOf(patterns: readonly string[]): PathTest {
  const literals = new Set(patterns.map((pattern) => pattern.replace(/^\.?\/|\/$/g, '')));
  const globs = [...literals].filter((pattern) => /[*?[{]/.test(pattern)).map((glob) => globTest(glob));
  return (path) => {
    for (let end = path.length; end > 0; end = path.lastIndexOf('/', end - 1)) {
      if (literals.has(path.slice(0, end))) return true;
    }
    return globs.some((matches) => matches(path));
  };
}

/** Globs come from reviewers too, so they run on the linear-time engine. It is started only when needed. */
export function globTest(glob: string, options?: { readonly braces: boolean }): PathTest {
  const [start = ''] = /^[^*?[{\\]*/.exec(glob) ?? [];
  let matches: PathTest | undefined;
  return (path) =>
    `${path}/`.startsWith(start) && (matches ??= userPattern(globPattern(glob, options)))(path);
}
