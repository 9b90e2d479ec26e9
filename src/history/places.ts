// A place is some lines of a file.
export interface OnLines {
  readonly line?: number | undefined;
  readonly end_line?: number | undefined;
}

export interface LineRange {
  readonly first: number;
  readonly last: number;
}

export const spanOf = ({ line, end_line }: OnLines): LineRange | undefined =>
  line === undefined ? undefined : { first: line, last: Math.max(line, end_line ?? line) };

/** 0 when the two places overlap, and infinite when either has no line. */
export function linesApart(a: OnLines, b: OnLines): number {
  const [ours, theirs] = [spanOf(a), spanOf(b)];
  return ours && theirs ? Math.max(ours.first - theirs.last, theirs.first - ours.last, 0) : Infinity;
}

export type Overlap = 'whole' | 'part';

/** How much of `a` lies on the lines of `b`. */
export function overlapOf(a: OnLines, b: OnLines): Overlap | undefined {
  const [ours, theirs] = [spanOf(a), spanOf(b)];
  if (!ours || !theirs || linesApart(a, b) > 0) return undefined;
  return ours.first >= theirs.first && ours.last <= theirs.last ? 'whole' : 'part';
}
