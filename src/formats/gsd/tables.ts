import { plain, type Line } from './lines.js';

export interface Table {
  /** In lower case. */
  readonly header: readonly string[];
  readonly rows: { readonly cells: readonly string[]; readonly number: number }[];
}

/** The text between pipes, untrimmed, so that joining the parts gives the line again. */
export function splitAtPipes(line: string): string[] {
  // Models do not escape a pipe in a code span, and it must not shift the columns.
  const hasCodeSpans = line.split('`').length % 2 === 1;
  const parts: string[] = [];
  let from = 0;
  let inCode = false;
  for (const { 0: mark, index } of line.matchAll(/\\.|[`|]/g)) {
    if (mark === '`') inCode = hasCodeSpans && !inCode;
    if (mark !== '|' || inCode) continue;
    parts.push(line.slice(from, index));
    from = index + 1;
  }
  return [...parts, line.slice(from)];
}

function cellsOf(text: string): string[] {
  const cells = splitAtPipes(text).map((cell) => cell.trim().replaceAll('\\|', '|'));
  return cells.slice(cells[0] === '' ? 1 : 0, cells.at(-1) === '' ? -1 : undefined);
}

const isDelimiter = (line: Line | undefined): boolean =>
  line !== undefined && /^[|\s:-]+$/.test(line.text) && line.text.includes('|') && line.text.includes('-');

/** A table goes on over blank lines, so that a stray one hides no row. */
export function tablesIn(lines: readonly Line[]): Table[] {
  const tables: Table[] = [];
  let current: Table | undefined;
  for (const [place, line] of lines.entries()) {
    if (isDelimiter(line)) continue;
    if (!line.text.includes('|')) current = undefined;
    else if (isDelimiter(lines[place + 1])) {
      current = { header: cellsOf(line.text).map((cell) => plain(cell).toLowerCase()), rows: [] };
      tables.push(current);
    } else current?.rows.push({ cells: cellsOf(line.text), number: line.number });
  }
  return tables;
}

/** The first column that the first fitting pattern names, or -1. */
export function columnOf({ header }: Table, ...names: RegExp[]): number {
  return names.map((name) => header.findIndex((cell) => name.test(cell))).find((place) => place >= 0) ?? -1;
}
