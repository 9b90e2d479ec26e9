// A glob as a regular expression in RE2 syntax. Glob libraries need lookaheads and backtrack: a dozen
// stars keep them busy for minutes on a short path.

const PIECE =
  /(?<=^|[/{,])\*\*\/|\/\*\*(?=$|[,}])|(?<=^|[/{,])\*\*(?=$|[,}])|\*|\[[!^]?[^[\]/\\]+\]|\\?[^]/gu;

const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|-]/g, '\\$&');

/** Never fails: a bracket or brace that does not pair up stands for itself. */
export function globPattern(glob: string, { braces = true }: { readonly braces?: boolean } = {}): string {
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
