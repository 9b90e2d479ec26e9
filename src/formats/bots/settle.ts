// A bot reports one review in several places, which can disagree. This file decides which of them counts.
import type { BotFinding, BotReview } from '../../model/review.js';
import { groupBy } from '../../text/group-by.js';
import { count } from '../../text/wording.js';
import { titleKey } from '../../text/words.js';
import type { Message } from './messages.js';

interface PushedHead {
  readonly commit: string;
  /** When the head was pushed. A later message that names no commit may be about the head. */
  readonly since: string;
}

const timeOf = ({ at }: Message): number => Date.parse(at);
const findingsIn = (messages: readonly Message[]): number =>
  messages.reduce((sum, { findings }) => sum + findings.length, 0);
const isComplete = ({ says }: Message): boolean => says.state === 'complete';
const isEnd = ({ from, says }: Message): boolean => says.state !== 'running' && from !== 'altered comment';

/** A verdict says what a review found. Other messages say only that one ended. */
const isVerdict = (message: Message): boolean =>
  isComplete(message) && (message.from === 'review' || message.from === 'comment') && !message.says.summary;

const isNotice = ({ says }: Message): boolean => says.state === 'failed' && says.standing === true;

/** A notice is dated by the last edit of its comment, so it can be older than a result that precedes it. */
const outranksNotice = (result: Message, { says }: Message): boolean =>
  says.lingers === true && result.commit !== undefined
    ? isVerdict(result) || result.from === 'threads'
    : isVerdict(result) && result.from === 'review';

/** True for a result that may belong to another review than the current one: a narrower one, or one of an earlier commit. */
const isTentative = (message: Message): boolean =>
  isComplete(message) && (message.says.partial === true || (message.from === 'comment' && !message.commit));

const isRunningCheck = ({ from, says, commit }: Message): boolean =>
  from === 'signal' && says.state === 'running' && commit !== undefined;

const isRunningPart = ({ says }: Message): boolean => says.state === 'running' && says.partial === true;

/** True if the result does not end the review or outage in `other`, whose state then replaces the result's. */
function yieldsTo(message: Message, other: Message): boolean {
  if (isRunningPart(other)) return isComplete(message) && !message.says.partial;
  return isTentative(message) && (message.says.partial ? !isComplete(other) : isRunningCheck(other));
}

export function settle(login: string, unordered: readonly Message[], head: PushedHead): BotReview[] {
  const messages = unordered.toSorted((a, b) => timeOf(a) - timeOf(b));
  const byCommit = groupBy(messages, (message) => commitOf(message, head)?.slice(0, 7) ?? message);

  const raised = findingsIn(messages);
  const lastEnded = messages.findLast((message) => isEnd(message) && !message.says.partial);
  const settled = new Map<Message, BotReview>();
  for (const [key, group] of byCommit) {
    const unread = unreadPartOf(group, typeof key === 'string' ? findingsIn(group) : raised, raised);
    const checked = group.find((message) => message.from === 'signal' && isComplete(message))?.commit;
    const kept = withoutRedundant(group);
    const last = kept.find(isRunningPart) ?? kept.findLast((message) => !isTentative(message));
    for (const message of kept) {
      // Any later result ends a running review that names no commit.
      const hasEnded = lastEnded !== undefined && timeOf(lastEnded) > timeOf(message);
      if (message.says.state === 'running' && !message.commit && hasEnded) continue;
      // An old notice that refutes the check on a commit is the outage of that commit.
      const commit = message.commit ?? (isNotice(message) ? checked : undefined);
      const says = last && yieldsTo(message, last) ? last.says : message.says;
      const cause = says.state === 'complete' ? unread : message.unread;
      settled.set(message, reviewOf(login, { ...message, says, commit }, cause));
    }
  }
  return messages.flatMap((message) => settled.get(message) ?? []);
}

function commitOf(message: Message, head: PushedHead): string | undefined {
  const precedesHead = timeOf(message) < Date.parse(head.since) && !message.says.standing;
  return message.commit ?? (precedesHead ? undefined : head.commit);
}

/** Drops each message that the others about its commit repeat or refute. */
function withoutRedundant(group: readonly Message[]): Message[] {
  const hasWords = group.some(
    ({ from, says }) => from !== 'signal' && says.state !== 'running' && !says.partial,
  );
  return group.filter((message, place) => {
    if (message.findings.length > 0) return true;
    if (message.from === 'altered comment') return false;
    if (message.says.state === 'running')
      return !group.slice(place + 1).some((later) => isEnd(later) && !yieldsTo(later, message));
    if (isNotice(message)) return !group.slice(0, place).some((earlier) => outranksNotice(earlier, message));
    // A green check beside a rate limit is no review, and beside a review it is not a second one.
    return !(message.from === 'signal' && isComplete(message) && hasWords);
  });
}

/** Why the review of one commit cannot count as complete. A later verdict on that commit makes up for an earlier one. */
function unreadPartOf(
  group: readonly Message[],
  onCommit: number,
  onPullRequest: number,
): string | undefined {
  const verdict = group.findLast(isVerdict);
  const hasThreads = group.some(({ findings }) => findings.some(({ thread }) => thread));
  for (const message of group.filter((each) => each === verdict || (isComplete(each) && !isVerdict(each)))) {
    const { findings: inBody = [], bodyCount = 0, newCount = 0, openCount = 0 } = message.says;
    const missing = Math.max(bodyCount - inBody.length, newCount - onCommit, openCount - onPullRequest);
    if (message.unread) return message.unread;
    if (missing > 0) return `it counts ${count(missing, 'finding')} more than the gate could find`;
    if (message.says.concern !== undefined && !hasThreads) return message.says.concern;
  }
  return undefined;
}

function reviewOf(
  login: string,
  { says, commit, at, findings, stillOpen }: Message,
  unread: string | undefined,
): BotReview {
  const review = { commit, at, findings, stillOpen, skipped: says.skipped };
  if (unread === undefined && says.state !== 'failed') return { state: says.state, ...review };
  const problem = unread
    ? `The review by ${login} could not be read whole: ${unread}. Read it yourself, or ask for another.`
    : `${login} did not review (${says.cause ?? 'it failed'}). Ask it to review again.`;
  return { state: 'failed', problem, ...review };
}

/** A bot moves a comment to a line on which GitHub accepts it. */
const NEARBY_LINES = 3;

/** How many lines lie between two findings of one grade in one file, or -1 if they have the same title. */
function distance(a: BotFinding, b: BotFinding): number {
  if (a.file !== b.file || a.severity !== b.severity) return Infinity;
  if (titleKey(a.title) === titleKey(b.title)) return -1;
  const [from, to] = [a.line ?? 0, b.line ?? 0];
  return Math.max(from - (b.end_line ?? to), to - (a.end_line ?? from), 0);
}

/**
 * A bot may list one finding in a thread and again, in other words, in its check run.
 * Pairs each such copy with at most one open original, the nearest first, and keeps the rest.
 */
export const withoutRewordings = (messages: readonly Message[]): Message[] =>
  messages.map((message) => {
    if (!message.says.mayReword) return message;
    const originals = messages.flatMap((other) =>
      other.findings.filter(({ thread }) =>
        thread
          ? !thread.resolved || other.commit === message.commit
          : !other.says.mayReword && other.commit === message.commit,
      ),
    );
    const pairs = message.findings
      .flatMap((copy) =>
        copy.thread ? [] : originals.map((original) => ({ copy, original, apart: distance(copy, original) })),
      )
      .filter(({ apart }) => apart <= NEARBY_LINES)
      .sort((a, b) => a.apart - b.apart);
    const paired = new Set<BotFinding>();
    for (const { copy, original } of pairs)
      if (!paired.has(copy) && !paired.has(original)) paired.add(copy).add(original);
    const findings = message.findings.filter((finding) => finding.thread ?? !paired.has(finding));
    return { ...message, findings };
  });
