// When two titles say the same thing. See docs/rules.md#findings
import { createHash } from 'node:crypto';

export type Words = ReadonlySet<string>;

const WORD = /[\p{L}\p{N}\p{M}]+/gu;
const UNSPACED_SCRIPT =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

let segmenter: Intl.Segmenter | undefined;

function segment(run: string): string[] {
  // A fixed locale, so that the machine's own cannot change a verdict.
  segmenter ??= new Intl.Segmenter('en', { granularity: 'word' });
  return Array.from(segmenter.segment(run), (part) => part.segment);
}

export const hasWords = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

export function wordsOf(text: string): Words {
  const runs = text.normalize('NFKC').toLowerCase().match(WORD) ?? [];
  return new Set(
    UNSPACED_SCRIPT.test(text)
      ? runs.flatMap((run) => (UNSPACED_SCRIPT.test(run) ? segment(run) : run))
      : runs,
  );
}

const STOP_WORDS = new Set(
  `a about after all also an and any are as at be because been before being both but by can could do does each for from
  has have here how if in instead into is it its may might more must no not of on only or other should since so some
  such than that the their them then there these they this those to use used using was we were what when where which
  while will with without would you your consider please`.split(/\s+/),
);

/** The words that say what a text is about: neither code nor those that every sentence has. */
export function proseWords(text: string): Words {
  const prose = text.replace(/```[^]*?(?:```|$)|`[^`\n]*`/g, ' ');
  return new Set([...wordsOf(prose)].filter((word) => !STOP_WORDS.has(word)));
}

/** Equal for two texts that have the same words. */
export const wordsKey = (words: Words): string => [...words].sort().join(' ');

export function sharedWords(a: Words, b: Words): number {
  let shared = 0;
  for (const word of a) if (b.has(word)) shared++;
  return shared;
}

/** How many words are 80% of that many. Nothing is most of an empty set. */
export const mostOf = (size: number): number => Math.max(Math.ceil((size * 4) / 5), 1);

/** Whether the shared words are 80% of both titles' words. */
export const shareMostWords = (a: Words, b: Words): boolean =>
  sharedWords(a, b) >= mostOf(Math.max(a.size, b.size));

interface Indexed<T> {
  readonly value: T;
  readonly size: number;
  readonly most: number;
  /** The words shared with the text of that look-up. Counting here is much faster than in a Map. */
  shared: number;
  lookUp: number;
}

/** Finds the texts that match a given one, without comparing it with each in turn. */
export class TitleIndex<T> {
  readonly #byWord = new Map<string, Indexed<T>[]>();
  #lookUps = 0;

  constructor(values: Iterable<T>, titleOf: (value: T) => string) {
    for (const value of values) {
      const words = wordsOf(titleOf(value));
      const entry = { value, size: words.size, most: mostOf(words.size), shared: 0, lookUp: 0 };
      for (const word of words) {
        const entries = this.#byWord.get(word);
        if (entries) entries.push(entry);
        else this.#byWord.set(word, [entry]);
      }
    }
  }

  /** `sameWords` marks a value whose title has exactly these words. */
  matching(words: Words): { value: T; sameWords: boolean }[] {
    const lookUp = ++this.#lookUps;
    const most = mostOf(words.size);
    const found: Indexed<T>[] = [];
    for (const word of words) {
      for (const entry of this.#byWord.get(word) ?? []) {
        entry.shared = entry.lookUp === lookUp ? entry.shared + 1 : 1;
        entry.lookUp = lookUp;
        if (entry.shared === Math.min(most, entry.most)) found.push(entry);
      }
    }
    return found.map(({ value, shared, size }) => ({
      value,
      sameWords: shared === size && shared === words.size,
    }));
  }
}

/** Equal for titles with the same words. A title without words equals only itself. */
export const titleKey = (title: string): string => wordsKey(wordsOf(title)) || title;

export const titleDigest = (title: string): string =>
  createHash('sha256').update(titleKey(title)).digest('base64url').slice(0, 8);
