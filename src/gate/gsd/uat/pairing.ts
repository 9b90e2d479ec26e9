// Which row belongs to which test. See docs/gsd.md#manual-tests
import { groupBy } from '../../../text/group-by.js';
import { sharedWords, TitleIndex, titleKey, wordsOf, type Words } from '../../../text/words.js';

interface NamedCheck {
  readonly name: string;
  readonly steps?: string | undefined;
}

/** How many look-alikes of one test are weighed, so that thousands of them stay cheap. */
const MOST_CANDIDATES = 50;

const namesOf = ({ name, steps = '' }: NamedCheck): Words[] => [name, steps].map(wordsOf);

/** From 0 to 1. */
function overlap(a: Words, b: Words): number {
  const shared = sharedWords(a, b);
  return shared && shared / (a.size + b.size - shared);
}

/** By name, the best matches first. Of two rows with one name, the earlier is taken. */
export function pairByName<A extends NamedCheck, B extends NamedCheck>(
  tests: readonly A[],
  rows: readonly B[],
): Map<A, B> {
  const pairs = new Map<A, B>();
  const free = new Set(rows);
  const namesakes = groupBy(rows.toReversed(), ({ name }) => titleKey(name));
  for (const test of tests) {
    const row = namesakes.get(titleKey(test.name))?.pop();
    if (row && free.delete(row)) pairs.set(test, row);
  }

  const index = new TitleIndex(free, ({ name }) => name);
  const candidates: { test: A; row: B; likeness: number }[] = [];
  for (const test of tests.filter((unpaired) => !pairs.has(unpaired))) {
    for (const words of namesOf(test)) {
      for (const { value: row } of index.matching(words).slice(0, MOST_CANDIDATES))
        candidates.push({ test, row, likeness: overlap(words, wordsOf(row.name)) });
    }
  }
  for (const { test, row } of candidates.sort((a, b) => b.likeness - a.likeness)) {
    if (!pairs.has(test) && free.delete(row)) pairs.set(test, row);
  }
  return pairs;
}

/** Models reword names freely, so when as many tests as rows are left over, they pair in order. */
export function pairLeftovers<A, B>(pairs: Map<A, B>, tests: readonly A[], rows: readonly B[]): Map<A, B> {
  const taken = new Set(pairs.values());
  const freeRows = rows.filter((row) => !taken.has(row));
  const freeTests = tests.filter((test) => !pairs.has(test));
  if (freeRows.length !== freeTests.length) return pairs;
  for (const [place, test] of freeTests.entries()) {
    const row = freeRows[place];
    if (row !== undefined) pairs.set(test, row);
  }
  return pairs;
}
