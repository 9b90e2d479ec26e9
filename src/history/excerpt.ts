// Finds some lines of one version of a file in a later one, and tells whether their neighbours came with them.
// All comparing is on bare text.
import type { CodeChange } from '../model/finding-memory.js';
import { isUnknown } from '../model/unknown.js';
import { hasWords } from '../text/words.js';
import type { BareText } from './bare-text.js';
import { lineAfter } from './line-changes.js';
import type { LineRange } from './places.js';

/** How many lines on either side of a finding belong to its flagged code. */
export const NEIGHBOURS = 3;

/** A text that is shorter than this, such as `return nil`, turns up by chance. */
export const DISTINCTIVE_LENGTH = 20;

export interface Excerpt {
  readonly file: BareText;
  readonly span: LineRange;
  /** Where the excerpt lies in the file's text. */
  readonly start: number;
  readonly end: number;
}

/** One file in both commits. */
export interface Revision {
  readonly path: string;
  readonly before: BareText;
  readonly after: BareText;
}

export interface Found {
  readonly path: string;
  readonly span: LineRange | undefined;
  readonly change: CodeChange | undefined;
  /** The lines are gone, and nothing stands in their place. A later push may bring them back in another file. */
  readonly isRemoved?: boolean;
}

/** Blank lines stand for their neighbours. Undefined if those are blank too, or lie past the file's end. */
export function excerptAt(file: BareText, span: LineRange): Excerpt | undefined {
  if (span.first > file.lines.length) return undefined;
  return [0, NEIGHBOURS]
    .map((margin) => ({ file, span, ...offsetsOf(file, span, margin) }))
    .find(({ start, end }) => end > start);
}

const offsetsOf = (file: BareText, span: LineRange, margin: number): { start: number; end: number } => ({
  start: file.startOf(span.first - margin),
  end: file.startOf(span.last + 1 + margin),
});

export const textOfExcerpt = ({ file, start, end }: Excerpt): string => file.text.slice(start, end);

export const textWithNeighbours = ({ file, span }: Excerpt): string =>
  textOfExcerpt({ file, span, ...offsetsOf(file, span, NEIGHBOURS) });

/** `home` is the excerpt's own file. `elsewhere` gives the other changed files that hold a text, and may cost a read. */
export function findExcerpt(
  excerpt: Excerpt,
  home: Revision,
  elsewhere: (text: string) => Revision[],
): Found {
  const mapped = spanAfter(excerpt.span, home);
  const atHome = copiesIn(home, excerpt, mapped);
  const isWhole = ({ sides }: Copy): boolean => sides.every(({ isIntact }) => isIntact);
  const away = atHome.some(isWhole) ? [] : elsewhere(textOfExcerpt(excerpt));
  const copies = [...atHome, ...away.flatMap((revision) => copiesIn(revision, excerpt))];
  const [copy] = copies.sort(
    (a, b) => likeness(b) - likeness(a) || Number(b.isInPlace) - Number(a.isInPlace),
  );
  if (!copy) return { path: home.path, span: mapped, change: 'lines', isRemoved: wasRemoved(excerpt, home) };

  const holders = (line: string): Revision[] =>
    [home, ...elsewhere(line)].filter(({ after }) => after.text.includes(line));
  const isUnchanged =
    !isReordered(excerpt, copy, home) &&
    copy.sides.every((side) => side.isIntact || wasOnlyParted(side, copy, home, holders));
  return { path: copy.path, span: copy.span, change: isUnchanged ? undefined : 'nearby' };
}

function wasRemoved({ span }: Excerpt, { before, after }: Revision): boolean {
  const changes = after.changesFrom(before);
  const hunk = isUnknown(changes) ? undefined : changes.hunks.findLast(({ from }) => from <= span.last);
  return hunk !== undefined && !hunk.added.some(hasWords);
}

/** Putting one statement elsewhere among the old ones of its file is a fix, as when it goes below a check. */
const isReordered = ({ file, span }: Excerpt, { path, isInPlace, sides }: Copy, home: Revision): boolean =>
  path === home.path &&
  !isInPlace &&
  file.lines.slice(span.first - 1, span.last).filter(hasWords).length === 1 &&
  sides.every(({ keptAny, gained }) => !keptAny && gained.every((line) => home.before.text.includes(line)));

/** Where a diff puts those lines. Lines that were replaced stand in what replaced them. */
export function spanAfter(span: LineRange, { before, after }: Omit<Revision, 'path'>): LineRange {
  const changes = after.changesFrom(before);
  if (isUnknown(changes)) return span;
  const first = lineAfter(changes.hunks, span.first).line;
  return { first, last: Math.max(first, lineAfter(changes.hunks, span.last).line) };
}

/** An occurrence of the excerpt in the later version. */
interface Copy {
  readonly path: string;
  readonly span: LineRange;
  /** False if the lines have moved. */
  readonly isInPlace: boolean;
  readonly sides: readonly Side[];
}

/** The neighbours above a copy, or those below. */
interface Side {
  /** How many characters, going outwards from the copy, are as they were. */
  readonly shared: number;
  readonly isIntact: boolean;
  /** The neighbours beyond those characters, before and now. Lines without words are left out. */
  readonly lost: readonly string[];
  readonly gained: readonly string[];
  /** Whether a neighbour with words has come along. */
  readonly keptAny: boolean;
  /** Whether the first difference lies beyond a blank line, and so in another block. */
  readonly isPastBlankLine: boolean;
  /** Whether the copy's own line goes on with something new. */
  readonly isLineEdited: boolean;
}

const likeness = ({ sides }: Copy): number =>
  sides.reduce((sum, { shared, isIntact }) => sum + shared + (isIntact ? Number.MAX_SAFE_INTEGER / 4 : 0), 0);

/** The same text may always have stood elsewhere too, so an occurrence that is out of place counts only on new lines. */
function copiesIn(revision: Revision, excerpt: Excerpt, mapped?: LineRange): Copy[] {
  const { path, after } = revision;
  const text = textOfExcerpt(excerpt);
  const blankAbove = excerpt.file.lineAt(excerpt.start) - excerpt.span.first;
  const blankBelow = excerpt.span.last - excerpt.file.lineAt(excerpt.end - 1);
  return occurrencesOf(text, after).flatMap((start) => {
    const end = start + text.length;
    const first = Math.max(after.lineAt(start) - blankAbove, 1);
    const span = { first, last: Math.max(after.lineAt(end - 1) + blankBelow, first) };
    const isInPlace = mapped !== undefined && span.first <= mapped.last && span.last >= mapped.first;
    if (!isInPlace && !(hasWords(text) && isOnNewLines(start, text, revision))) return [];
    const copy = { file: after, span, start, end };
    const sides = [sideOf(excerpt, copy, -1), sideOf(excerpt, copy, 1)];
    const isByChance =
      !isInPlace &&
      text.length < DISTINCTIVE_LENGTH &&
      !sides.some(({ keptAny }) => keptAny) &&
      sides.some(({ gained }) => gained.some((line) => !revision.before.text.includes(line)));
    return isByChance || sides.some(({ isLineEdited }) => isLineEdited)
      ? []
      : { path, span, isInPlace, sides };
  });
}

function occurrencesOf(text: string, file: BareText): number[] {
  const starts: number[] = [];
  for (let at = file.text.indexOf(text); at >= 0; at = file.text.indexOf(text, at + 1)) starts.push(at);
  return starts;
}

function isOnNewLines(start: number, text: string, { before, after }: Revision): boolean {
  const changes = after.changesFrom(before);
  if (isUnknown(changes)) return true;
  const [first, last] = [after.lineAt(start), after.lineAt(start + text.length - 1)];
  return changes.hunks.some(({ to, added }) => added.length > 0 && to <= last && to + added.length > first);
}

/** `direction` is -1 for the neighbours above, and 1 for those below. */
function sideOf(original: Excerpt, copy: Excerpt, direction: -1 | 1): Side {
  const [then, now] = [outwards(original, direction), outwards(copy, direction)];
  // A formatter changes how much text three lines hold, so the longer of the two reaches counts.
  const reach = Math.max(then.reach, now.reach);
  let shared = 0;
  while (shared < reach && then.characterAt(shared) === now.characterAt(shared)) shared++;
  const lost = then.linesBeyond(shared).filter(hasWords);
  return {
    shared,
    isIntact: shared === reach,
    lost,
    gained: now.linesBeyond(shared).filter(hasWords),
    keptAny: then.linesBeyond(0).filter(hasWords).length > lost.length,
    isPastBlankLine: then.hasBlankLineWithin(shared),
    isLineEdited: shared < now.restOfLine,
  };
}

interface Outwards {
  /** How many characters the neighbours have, and how many of those are on the excerpt's own line. */
  readonly reach: number;
  readonly restOfLine: number;
  characterAt(distance: number): string | undefined;
  hasBlankLineWithin(distance: number): boolean;
  /** The neighbours from the one that holds the character at that distance, in the order of the file. */
  linesBeyond(distance: number): readonly string[];
}

function outwards({ file, span, start, end }: Excerpt, direction: -1 | 1): Outwards {
  const around = offsetsOf(file, span, NEIGHBOURS);
  const isAbove = direction < 0;
  const offsetAt = (distance: number): number => (isAbove ? start - 1 - distance : end + distance);
  const reach = Math.max(isAbove ? start - around.start : around.end - end, 0);
  return {
    reach,
    restOfLine: isAbove
      ? start - file.startOf(file.lineAt(start))
      : file.startOf(file.lineAt(end - 1) + 1) - end,
    characterAt: (distance) => file.text[offsetAt(distance)],
    hasBlankLineWithin(distance) {
      const line = file.lineAt(offsetAt(distance));
      return (isAbove ? file.lines.slice(line, span.first) : file.lines.slice(span.last, line)).includes('');
    },
    linesBeyond(distance) {
      if (distance >= reach) return [];
      const lines = [file.lineAt(offsetAt(distance)), file.lineAt(offsetAt(reach - 1))];
      return file.lines.slice(Math.min(...lines) - 1, Math.max(...lines));
    },
  };
}

/**
 * Whether the lines and their neighbours on that side were only parted, as by splitting a file or swapping two
 * functions, which mends nothing. A neighbour that is pushed aside, edited or removed is a change.
 */
function wasOnlyParted(
  { lost, gained, isPastBlankLine }: Side,
  { isInPlace }: Copy,
  { before, after }: Revision,
  holders: (line: string) => Revision[],
): boolean {
  const livesOn = (line: string): boolean => holders(line).length > 0;
  const isOld = (line: string): boolean =>
    occurrencesOf(line, after).length <= occurrencesOf(line, before).length;
  if (isInPlace && isPastBlankLine && lost.every(livesOn) && gained.every(isOld)) return true;
  if (lost.some((line) => gained.join('').includes(line))) return false;
  if (!isInPlace) return lost.every(livesOn);
  const wentElsewhere = (line: string): boolean =>
    holders(line).some((file) => occurrencesOf(line, file.after).some((at) => isOnNewLines(at, line, file)));
  return lost.length > 0 && lost.every(wentElsewhere);
}
