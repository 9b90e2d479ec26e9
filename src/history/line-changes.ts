// How two versions of a text differ, and where a line of the older one went.
import { diffArrays } from 'diff';
import { unknown, type Unknown } from '../model/unknown.js';

/** A diff takes time in the square of its length, and a clock would make verdicts differ between runs. */
const MOST_EDITS = 2000;

/** One run of lines that were replaced. It starts at line `from` of the older text, and `to` of the newer. */
export interface Hunk {
  readonly from: number;
  readonly to: number;
  readonly removed: readonly string[];
  readonly added: readonly string[];
}

/** Line numbers in the newer text. */
export interface ChangedLines {
  readonly hunks: readonly Hunk[];
  readonly added: ReadonlySet<number>;
  /** The added lines, and for each removal the line that now stands in its place. */
  readonly touched: readonly number[];
}

export const splitLines = (text: string): string[] => text.split(/\r?\n/);

export function changedLines(before: readonly string[], after: readonly string[]): ChangedLines | Unknown {
  const parts = diffArrays([...before], [...after], { maxEditLength: MOST_EDITS });
  if (!parts) return unknown(`more than ${MOST_EDITS} of its lines changed`);
  const hunks: Hunk[] = [];
  let [from, to] = [1, 1];
  let open: Hunk | undefined;
  for (const { added, removed, value } of parts) {
    if (added || removed) {
      const hunk = open ? hunks.pop() : undefined;
      open = { from, to, removed: [], added: [], ...hunk, [added ? 'added' : 'removed']: value };
      hunks.push(open);
    } else open = undefined;
    if (!added) from += value.length;
    if (!removed) to += value.length;
  }
  const added = new Set(hunks.flatMap((hunk) => hunk.added.map((_, offset) => hunk.to + offset)));
  const gaps = hunks.filter((hunk) => hunk.added.length === 0).map((hunk) => hunk.to);
  return { hunks, added, touched: [...added, ...gaps] };
}

/** Where a line of the older text is in the newer. One that was replaced stands in what replaced it. */
export function lineAfter(hunks: readonly Hunk[], line: number): { line: number; isKept: boolean } {
  const hunk = hunks.findLast(({ from }) => from <= line);
  if (!hunk) return { line, isKept: true };
  const { from, to, removed, added } = hunk;
  const offset = line - from;
  return offset < removed.length
    ? { line: to + Math.min(offset, Math.max(added.length - 1, 0)), isKept: false }
    : { line: to + added.length + offset - removed.length, isKept: true };
}
