import { distance } from 'fastest-levenshtein';

const plain = (word: string): string => word.toLowerCase().replace(/[\s_-]/g, '');

/** The known word that this one is most likely a slip for, if any is within `slips` edits of it. */
export function meantWord(
  word: string,
  known: readonly string[],
  slips = (candidate: string): number => (candidate.length < 5 ? 1 : 2),
): string | undefined {
  const written = plain(word.slice(0, 100));
  return known
    .map((candidate) => ({ candidate, edits: distance(written, plain(candidate)) }))
    .filter(({ candidate, edits }) => edits <= slips(candidate))
    .sort((a, b) => a.edits - b.edits)[0]?.candidate;
}
