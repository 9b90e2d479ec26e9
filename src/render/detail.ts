// What a report gives up, and in which order, when it has to fit.

/** Lengths are in characters; zero leaves the text out. */
export interface Detail {
  /** Titles, explanations and notes. */
  readonly text: number;
  /** Reviewers' reasoning: on advice, where it is all that the reader has, and elsewhere. */
  readonly advice: number;
  readonly reasoning: number;
  readonly output: number;
  /** Every section may show this many rows... */
  readonly rowsEach: number;
  /** ...and the open ones share this many more, the gravest first. */
  readonly spareRows: number;
  /** Whether the folded sections have a share too. */
  readonly foldedRows: boolean;
}

export const EVERYTHING: Detail = {
  text: Infinity,
  advice: Infinity,
  reasoning: Infinity,
  output: Infinity,
  rowsEach: 10,
  spareRows: Infinity,
  foldedRows: true,
};

const CUTS: readonly Partial<Detail>[] = [
  { output: 1000, reasoning: 2000, text: 2000 },
  { foldedRows: false },
  { output: 300, reasoning: 300, text: 500 },
  { output: 0, reasoning: 0 },
  { advice: 10_000 },
  { advice: 2000 },
  { advice: 300, text: 300 },
];

/** The fullest rendering that fits. `render` gives up, with undefined, as soon as one does not. */
export function fullest(rows: number, render: (detail: Detail) => string | undefined): string | undefined {
  let detail = EVERYTHING;
  const whole = render(detail);
  if (whole !== undefined) return whole;
  for (const cut of CUTS) {
    detail = { ...detail, ...cut };
    const text = render(detail);
    if (text !== undefined) return text;
  }
  for (const rowsEach of [EVERYTHING.rowsEach, 1, 0]) {
    const text = withMostRows(rows, (spareRows) => render({ ...detail, rowsEach, spareRows }));
    if (text !== undefined) return text;
  }
  return undefined;
}

function withMostRows(rows: number, render: (rows: number) => string | undefined): string | undefined {
  let best = render(0);
  let [fitting, tooMany] = [0, rows];
  while (best !== undefined && tooMany - fitting > 1) {
    const middle = Math.floor((fitting + tooMany) / 2);
    const text = render(middle);
    if (text === undefined) tooMany = middle;
    else [best, fitting] = [text, middle];
  }
  return best;
}
