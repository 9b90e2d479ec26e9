// Paths and globs. Glob libraries backtrack, so that a dozen stars keep them busy for minutes; these run on RE2.
import { userPattern } from './patterns.js';

export type PathTest = (path: string) => boolean;

/**
 * Whether a path is named by any pattern: literally (paths may hold `[brackets]`), as a file in that
 * folder, or as a glob. A pattern that starts with `!` takes paths out again.
 */
export const pathsMatching = (patterns: readonly string[]): PathTest => matching(patterns, globTest);

/** A folder such as `[id]` or `[[...slug]]`, as web frameworks name their routes. */
const ROUTE_FOLDER = /^\[[^*?]*\]$/;
const GLOB_SIGN = /[*?[{]/;

/** For what a plan or a report names, which is a path before it is a glob: `app/[id]/page.js` is not `app/i/page.js`. */
export function pathsNamed(names: readonly string[], isFile: PathTest): PathTest {
  return matching(names, (name) => {
    const parts = name
      .split('/')
      .map((part) => (ROUTE_FOLDER.test(part) ? part.replaceAll('[', '\\[') : part));
    const matches = globTest(parts.join('/'));
    return (path) => matches(path) && !isFile(name);
  });
}

const trimmed = (pattern: string): string => pattern.replace(/^\.?\/|\/$/g, '');

/** The file or folder that contains every path that a name can match. The top folder is `''`. */
export function fixedPart(name: string): string {
  const parts = trimmed(name).split('/');
  const end = parts.findIndex((part) => GLOB_SIGN.test(part) && !ROUTE_FOLDER.test(part));
  return parts.slice(0, end < 0 ? undefined : end).join('/');
}

function matching(patterns: readonly string[], asGlob: (pattern: string) => PathTest): PathTest {
  const excluded = patterns.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1));
  const included = patterns.filter((pattern) => !pattern.startsWith('!'));
  const isExcluded = anyOf(excluded, asGlob);
  const isIncluded = included.length === 0 && excluded.length > 0 ? () => true : anyOf(included, asGlob);
  return (path) => isIncluded(path) && !isExcluded(path);
}

function anyOf(patterns: readonly string[], asGlob: (pattern: string) => PathTest): PathTest {
  const literals = new Set(patterns.map(trimmed));
  const globs = [...literals].filter((pattern) => GLOB_SIGN.test(pattern)).map((glob) => asGlob(glob));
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

const PIECE =
  /(?<=^|[/{,])\*\*\/|\/\*\*(?=$|[,}])|(?<=^|[/{,])\*\*(?=$|[,}])|\*|\[[!^]?[^[\]/\\]+\]|\\?[^]/gu;

const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|-]/g, '\\$&');

/** Never fails: a bracket or brace that does not pair up matches itself. */
function globPattern(glob: string, { braces = true }: { readonly braces?: boolean } = {}): string {
  const pieces = glob.match(PIECE) ?? [];
  const source = pieces.map(patternOf);
  const open: { at: number; commas: number[] }[] = [];
  for (const [at, piece] of braces ? pieces.entries() : []) {
    if (piece === '{' && open.length < 10) open.push({ at, commas: [] });
    if (piece === ',') open.at(-1)?.commas.push(at);
    const group = piece === '}' ? open.pop() : undefined;
    if (!group?.commas.length) continue;
    [source[group.at], source[at]] = ['(?:', ')'];
    for (const comma of group.commas) source[comma] = '|';
  }
  return `(?s)\\A${source.join('')}\\z`;
}

function patternOf(piece: string): string {
  if (piece === '**/') return '(?:.*/)?';
  if (piece === '/**') return '(?:/.*)?';
  if (piece === '**') return '.*';
  if (piece === '*') return '[^/]*';
  if (piece === '?') return '[^/]';
  if (piece.startsWith('[') && piece.length > 1) return classOf(piece);
  return literal(piece.replace(/^\\(?=[^])/, ''));
}

/** Also the brackets themselves, which some frameworks put in the names of folders. */
function classOf(piece: string): string {
  const isNegated = /^\[[!^]./.test(piece);
  const members = piece
    .slice(isNegated ? 2 : 1, -1)
    .replace(/([^])(?:-([^]))?/gu, (whole, from: string, to: string | undefined) =>
      to !== undefined && (from.codePointAt(0) ?? 0) <= (to.codePointAt(0) ?? 0)
        ? `${literal(from)}-${literal(to)}`
        : literal(whole),
    );
  return `(?:[${isNegated ? '^/' : ''}${members}]|${literal(piece)})`;
}
