// What a review's findings are to those that its source reported before: the same, a repeat of a gap, or new.
// See docs/rules.md#which-finding-is-which
import type { History } from '../../history/history.js';
import { linesApart } from '../../history/places.js';
import type { FindingMemory } from '../../model/finding-memory.js';
import type { Finding } from '../../model/review.js';
import { groupBy } from '../../text/group-by.js';
import { clip } from '../../text/wording.js';
import { mostOf, proseWords, sharedWords, titleKey, wordsOf } from '../../text/words.js';
import { isClosed } from './closing.js';
import { codeChangeOf } from './following.js';
import { MOST_LINES_MOVED, pairUp } from './identity.js';

const REPEAT_LINES = 3;
const REPEAT_SHARE = 0.4;
/** Further on, a reason is mostly remedies and boilerplate. */
const REASON_LENGTH = 600;

/** A finding as a review gives it. */
export interface Raised extends Finding {
  /** The finding's id, where the source itself settles which finding is which. */
  readonly id?: string;
  /** The thread, body or verification that holds the finding. */
  readonly key?: string;
  readonly hasThread?: boolean;
}

/** The remembered finding that each of these is: by its id, or else by its words and place. */
export function findSameFindings<T extends Raised>(
  findings: readonly T[],
  remembered: readonly FindingMemory[],
  { placesAreExact }: { placesAreExact: boolean },
): Map<T, FindingMemory> {
  const byId = new Map(remembered.map((finding) => [finding.id, finding]));
  const pairs = new Map<T, FindingMemory>();
  for (const finding of findings) {
    const named = byId.get(finding.id ?? finding.given_id?.toLowerCase() ?? '');
    const fits = named && (finding.id !== undefined || named.file === finding.file);
    if (fits && byId.delete(named.id)) pairs.set(finding, named);
  }
  // Praise often quotes the title of the gap whose fix it praises.
  const rest = findings.filter((finding) => !pairs.has(finding) && !finding.praise);
  const isElsewhere = (a: Finding, b: Finding): boolean =>
    placesAreExact && a.line !== undefined && b.line !== undefined && linesApart(a, b) > MOST_LINES_MOVED;
  const byWords = pairUp(rest, [...byId.values()], (a, b) => !isElsewhere(a, b) && mayBeSame(a, b));
  return pairs.size > 0 ? new Map([...pairs, ...byWords]) : byWords;
}

function mayBeSame(finding: Finding, prior: FindingMemory): boolean {
  if (finding.rule_id !== prior.rule_id) {
    if (finding.rule_id !== undefined && prior.rule_id !== undefined) return false;
    // Where only one of the two has a rule id, the reason has to tell a tool's rules apart.
    if (!isSameReason(finding.reason, prior.reason)) return false;
  }
  return isNear(finding, prior) || reasonsAgree(finding.reason, prior.reason);
}

/** Whether nothing but the id that the reviewer gave makes the two one finding. */
export const isOnlyNamed = (finding: Finding, prior: FindingMemory): boolean =>
  finding.given_id?.toLowerCase() === prior.id &&
  !(
    (isNear(finding, prior) || titleKey(finding.title) === titleKey(prior.title)) &&
    mayBeSame(finding, prior)
  );

const isNear = (a: Finding, b: Finding): boolean =>
  a.line === b.line || linesApart({ line: a.line }, b) <= MOST_LINES_MOVED;

/** The record may have cut a reason short. */
export const isSameReason = (reason: string | undefined, remembered: string | undefined): boolean =>
  reason === undefined || remembered === undefined || clip(reason, remembered.length) === remembered;

function reasonsAgree(a: string | undefined, b: string | undefined): boolean {
  if (isSameReason(a, b)) return true;
  const [ours, theirs] = [wordsOf(a ?? ''), wordsOf(b ?? '')];
  return sharedWords(ours, theirs) >= mostOf(Math.min(ours.size, theirs.size));
}

/** Gives, nearest first, those of the `open` findings that a finding says again in other words. */
export function repeatFinder(
  open: readonly FindingMemory[],
  history: History,
  { readsIncrements }: { readsIncrements: boolean },
): (finding: Finding, known: FindingMemory | undefined) => FindingMemory[] {
  const byFile = groupBy(open, ({ file }) => file);
  return (finding, known) => {
    const inFile = byFile.get(finding.file);
    // A finding that is known under an id of its own repeats only what it repeated before.
    if (!inFile || finding.praise || finding.file === undefined || (known && !known.repeats)) return [];
    const isBlocker = finding.severity === 'blocker';
    // A nit beside a gap whose flagged code has changed, or that has closed, is more likely about the fix.
    // A bot's gap whose flagged code is unchanged stays open without any repeat.
    const goesByPlace = (gap: FindingMemory): boolean => {
      const change = codeChangeOf(gap, history);
      return change !== 'lines' && (isBlocker || (!readsIncrements && change !== 'nearby' && !isClosed(gap)));
    };
    const isRepeated = (gap: FindingMemory): boolean =>
      finding.line === undefined || gap.line === undefined
        ? isBlocker && (finding.duplicate ?? saysTheSame(finding, gap))
        : linesApart(finding, gap) <= REPEAT_LINES &&
          (finding.duplicate ?? (goesByPlace(gap) || saysTheSame(finding, gap)));
    return inFile
      .filter((gap) => (!known || known.repeats?.includes(gap.id)) && isRepeated(gap))
      .sort((a, b) => linesApart(finding, a) - linesApart(finding, b) || 0);
  };
}

/** Whether the finding is at the same place as an earlier one, and its words or its reviewer say that it is that one. */
export const isRewordingOf = (finding: Finding, earlier: Finding): boolean =>
  finding.file === earlier.file &&
  linesApart(finding, earlier) <= REPEAT_LINES &&
  (finding.duplicate ?? saysTheSame(finding, earlier));

function saysTheSame(a: Finding, b: Finding): boolean {
  const wordsIn = ({ title, reason = '' }: Finding): ReturnType<typeof proseWords> =>
    proseWords(`${title}\n${reason.slice(0, REASON_LENGTH)}`);
  const [ours, theirs] = [wordsIn(a), wordsIn(b)];
  return sharedWords(ours, theirs) >= Math.max(REPEAT_SHARE * Math.min(ours.size, theirs.size), 1);
}
