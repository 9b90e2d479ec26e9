// Fitting text into GitHub's limits, which are in bytes of UTF-8: what a report gives up, and in which order.

const ELLIPSIS = '…';

/** The text, or as much of it as fits, never ending in half a character. */
export function clipBytes(text: string, maxBytes: number): string {
  if (Buffer.byteLength(text) <= maxBytes) return text;
  const room = new Uint8Array(Math.max(maxBytes - Buffer.byteLength(ELLIPSIS), 0));
  return text.slice(0, new TextEncoder().encodeInto(text, room).read) + ELLIPSIS;
}

/** Takes lines while they fit. It stops at the first that does not, so the rest are never rendered. */
export function takeLines(lines: Iterable<string>, maxBytes: number): { taken: string[]; whole: boolean } {
  const taken: string[] = [];
  let bytes = 0;
  for (const line of lines) {
    bytes += Buffer.byteLength(line) + 1;
    if (bytes > maxBytes) return { taken, whole: false };
    taken.push(line);
  }
  return { taken, whole: true };
}

export function* lazily<T>(values: Iterable<T>, render: (value: T) => string): Generator<string> {
  for (const value of values) yield render(value);
}

/** Lengths are in characters; zero leaves the text out. */
export interface Detail {
  /** Titles, explanations and notes. */
  readonly text: number;
  /** Reviewers' reasoning: on advice, where it is all that the reader has, and elsewhere. */
  readonly advice: number;
  readonly reasoning: number;
  readonly output: number;
  /** A new test, and its fix. */
  readonly code: number;
  /** Whether folded sections may have spare rows. */
  readonly foldedRows: boolean;
}

export const EVERYTHING: Detail = {
  text: Infinity,
  advice: Infinity,
  reasoning: Infinity,
  output: Infinity,
  code: Infinity,
  foldedRows: true,
};
const LEAST: Detail = { text: 300, advice: 300, reasoning: 0, output: 0, code: 0, foldedRows: false };

/** The steps between the two. */
const CUTS: readonly Partial<Detail>[] = [
  { output: 1000, reasoning: 2000, text: 2000 },
  { foldedRows: false },
  { output: 300, reasoning: 300, text: 500, code: 4000 },
  { output: 0, reasoning: 0, code: 0 },
  { advice: 10_000 },
  { advice: 2000 },
];

/** The rows that every section may show before the gravest gets any more. */
const FIRST_ROWS = 10;

interface Sized {
  readonly size: number;
  readonly folded?: boolean;
}

/** Each section, with the number of rows that it shows. */
export type Shares<T> = readonly (readonly [section: T, shown: number])[];

/** Every section may show `each` rows, and they share `spare` more, in the order given. */
function shareRows<T extends Sized>(
  sections: readonly T[],
  detail: Detail,
  each: number,
  spare: number,
): Shares<T> {
  return sections.map((section) => {
    const shown = Math.min(section.size, each + (section.folded && !detail.foldedRows ? 0 : spare));
    spare -= Math.max(shown - each, 0);
    return [section, shown];
  });
}

/** The fullest rendering that fits. Rows of open sections go only once every text is at its shortest. */
export function fullest<T extends Sized>(
  sections: readonly T[],
  maxBytes: number,
  lines: (detail: Detail, shares: Shares<T>) => Iterable<string>,
): string | undefined {
  function render(detail: Detail, each = FIRST_ROWS, spare = Infinity): string | undefined {
    const { taken, whole } = takeLines(lines(detail, shareRows(sections, detail, each, spare)), maxBytes);
    return whole ? taken.join('\n') : undefined;
  }

  function withMostRows(each: number): string | undefined {
    let best = render(LEAST, each, 0);
    let [fitting, tooMany] = [0, rowsIn(sections)];
    while (best !== undefined && tooMany - fitting > 1) {
      const spare = Math.floor((fitting + tooMany) / 2);
      const text = render(LEAST, each, spare);
      if (text === undefined) tooMany = spare;
      else [best, fitting] = [text, spare];
    }
    return best;
  }

  const whole = render(EVERYTHING);
  if (whole !== undefined) return whole;

  const tersest = render(LEAST);
  if (tersest === undefined) return withMostRows(FIRST_ROWS) ?? withMostRows(1) ?? withMostRows(0);

  let detail = EVERYTHING;
  for (const cut of CUTS) {
    detail = { ...detail, ...cut };
    const text = render(detail);
    if (text !== undefined) return text;
  }
  return tersest;
}

export const rowsIn = (sections: readonly Sized[]): number =>
  sections.reduce((sum, { size }) => sum + size, 0);
