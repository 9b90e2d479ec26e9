// Which of this round's findings is which of the remembered ones. See docs/rules.md#which-finding-is-which
import { groupBy } from '../../text/group-by.js';
import { shareMostWords, titleDigest, TitleIndex, wordsKey, wordsOf, type Words } from '../../text/words.js';

export const MOST_LINES_MOVED = 5;
/** How many look-alikes on either side are weighed, so that thousands in one file stay cheap. */
const NEIGHBOURS = 32;

export interface Identifiable {
  readonly title: string;
  readonly file?: string | undefined;
  readonly line?: number | undefined;
  readonly words_digest?: string | undefined;
  readonly rule_id?: string | undefined;
}

interface Worded<T> {
  readonly value: T;
  readonly words: Words;
  readonly file: string;
  /** 0 for none. */
  readonly line: number;
  /** Equal for the same words and rule in the same file. */
  readonly key: string;
}

type Candidate<A, B> = readonly [current: Worded<A>, remembered: Worded<B>];

/** Pairs each current finding with at most one remembered one, and no remembered one twice. */
export function pairUp<A extends Identifiable, B extends Identifiable>(
  current: readonly A[],
  remembered: readonly B[],
  mayBeSame: (ours: A, theirs: B) => boolean = () => true,
): Map<A, B> {
  const pairs = new Map<A, B>();
  const taken = new Set<B>();
  const byDigest = remembered.some((finding) => finding.words_digest !== undefined);
  const ours = inFilesOf(remembered, current).map((finding) => entryOf(finding, byDigest));
  const theirs = inFilesOf(current, remembered).map((finding) => entryOf(finding, byDigest));
  const isFree = ([a, b]: Candidate<A, B>): boolean => !pairs.has(a.value) && !taken.has(b.value);
  const unpaired = (): [Worded<A>[], Worded<B>[]] => [
    ours.filter(({ value }) => !pairs.has(value)),
    theirs.filter(({ value }) => !taken.has(value)),
  ];
  const pairNearestFirst = (candidates: Candidate<A, B>[]): void => {
    for (const candidate of candidates.sort((x, y) => distance(x) - distance(y))) {
      if (!isFree(candidate) || !mayBeSame(candidate[0].value, candidate[1].value)) continue;
      pairs.set(candidate[0].value, candidate[1].value);
      taken.add(candidate[1].value);
    }
  };

  pairNearestFirst(inGroups(ours, theirs, 'key').flatMap(([a, b]) => neighbours(a, b)));
  pairNearestFirst(inGroups(...unpaired(), 'key').flatMap(([a, b]) => inOrder(a, b)));
  pairNearestFirst(inGroups(...unpaired(), 'file').flatMap(([a, b]) => neighbours(a, b, isReworded)));
  return pairs;
}

/** Only findings in one file can be the same, so the words of the rest need not be read. */
function inFilesOf<T extends Identifiable>(others: readonly Identifiable[], findings: readonly T[]): T[] {
  const files = new Set(others.map(({ file }) => file ?? ''));
  return findings.filter(({ file }) => files.has(file ?? ''));
}

function entryOf<T extends Identifiable>(value: T, byDigest: boolean): Worded<T> {
  const { title, file = '', line = 0 } = value;
  const words = wordsOf(title);
  const wording = byDigest ? (value.words_digest ?? titleDigest(title)) : wordsKey(words) || title;
  return { value, words, file, line, key: `${file}\0${wording}\0${value.rule_id ?? ''}` };
}

const distance = ([a, b]: Candidate<unknown, unknown>): number => Math.abs(a.line - b.line);

function isReworded(candidate: Candidate<unknown, unknown>): boolean {
  const [a, b] = candidate;
  if ((a.line === 0) !== (b.line === 0) || distance(candidate) > MOST_LINES_MOVED) return false;
  return shareMostWords(a.words, b.words);
}

/** The groups that both sides have, each sorted by line. */
function inGroups<A, B>(
  ours: readonly Worded<A>[],
  theirs: readonly Worded<B>[],
  field: 'key' | 'file',
): [Worded<A>[], Worded<B>[]][] {
  const keyOf = (entry: Worded<unknown>): string => entry[field];
  const byLine = (a: Worded<unknown>, b: Worded<unknown>): number => a.line - b.line;
  const theirGroups = groupBy(theirs, keyOf);
  return [...groupBy(ours, keyOf)].flatMap(([key, group]) => {
    const others = theirGroups.get(key);
    return others ? [[group.sort(byLine), others.sort(byLine)]] : [];
  });
}

function neighbours<A, B>(
  ours: readonly Worded<A>[],
  theirs: readonly Worded<B>[],
  fits: (candidate: Candidate<A, B>) => boolean = () => true,
): Candidate<A, B>[] {
  let place = 0;
  return ours.flatMap((entry, index) => {
    // Of many on one line, the nth stands beside the nth.
    if (ours[index - 1]?.line === entry.line && theirs[place]?.line === entry.line) place++;
    while ((theirs[place]?.line ?? Infinity) < entry.line) place++;
    return theirs
      .slice(Math.max(0, place - NEIGHBOURS), place + NEIGHBOURS)
      .map((other): Candidate<A, B> => [entry, other])
      .filter(fits);
  });
}

const inOrder = <A, B>(ours: readonly Worded<A>[], theirs: readonly Worded<B>[]): Candidate<A, B>[] =>
  ours.flatMap((entry, place): Candidate<A, B>[] => (theirs[place] ? [[entry, theirs[place]]] : []));

type Titled = Pick<Identifiable, 'title' | 'file'>;

/** Gives the earlier gap whose title matches a finding's. `strictly` asks for the same file and the same words. */
export type GapFinder = (finding: Titled, strictly?: boolean) => Titled | undefined;

export function gapFinder(gaps: Iterable<Titled>): GapFinder {
  const index = new TitleIndex(gaps, ({ title }) => title);
  return ({ title, file }, strictly) =>
    index
      .matching(wordsOf(title))
      .find(({ value, sameWords }) => !strictly || (sameWords && value.file === file))?.value;
}
