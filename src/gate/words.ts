// Rules, "Match": when two titles say the same thing.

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

export function wordsOf(text: string): Words {
  const runs = text.normalize('NFKC').toLowerCase().match(WORD) ?? [];
  return new Set(
    UNSPACED_SCRIPT.test(text)
      ? runs.flatMap((run) => (UNSPACED_SCRIPT.test(run) ? segment(run) : run))
      : runs,
  );
}

/** Equal for two texts that have the same words. */
export const wordsKey = (words: Words): string => [...words].sort().join(' ');

export function sharedWords(a: Words, b: Words): number {
  let shared = 0;
  for (const word of a) if (b.has(word)) shared++;
  return shared;
}

/** Whether `shared` words are at least 80% of `size`. Nothing is most of an empty set. */
export const isMostOf = (shared: number, size: number): boolean => size > 0 && shared * 5 >= size * 4;

export function matches(a: string, b: string): boolean {
  const [first, second] = [wordsOf(a), wordsOf(b)];
  return isMostOf(sharedWords(first, second), Math.min(first.size, second.size));
}

/** Finds the texts that match a given one, without comparing it with each in turn. */
export class TitleIndex<T> {
  readonly #byWord = new Map<string, { value: T; size: number }[]>();

  constructor(values: Iterable<T>, titleOf: (value: T) => string) {
    for (const value of values) {
      const words = wordsOf(titleOf(value));
      const entry = { value, size: words.size };
      for (const word of words) {
        const entries = this.#byWord.get(word);
        if (entries) entries.push(entry);
        else this.#byWord.set(word, [entry]);
      }
    }
  }

  /** `sameWords` marks a value whose title has exactly these words. */
  *matching(words: Words): Generator<{ value: T; sameWords: boolean }> {
    const shared = new Map<{ value: T; size: number }, number>();
    for (const word of words) {
      for (const entry of this.#byWord.get(word) ?? []) shared.set(entry, (shared.get(entry) ?? 0) + 1);
    }
    for (const [{ value, size }, amount] of shared) {
      if (isMostOf(amount, Math.min(size, words.size)))
        yield { value, sameWords: amount === size && amount === words.size };
    }
  }
}
