// What each of a bot's reviews and comments says, taken alone.
import {
  sameLogin,
  type Comment,
  type Conversation,
  type SubmittedReview,
  type Thread,
} from '../../model/pull-request.js';
import type { BotFinding } from '../../model/review.js';
import { groupBy } from '../../text/group-by.js';
import { clip } from '../../text/wording.js';
import { titleKey } from '../../text/words.js';
import { isAltered, isBy, lastWrittenAt, type Bot, type BotRemark, type Statement } from './bot.js';
import { closingWordsIn } from './closing-words.js';
import { digestOf, findingOf, postedFinding } from './finding.js';
import { normalized, unquoted, visible, withoutCode } from './markup.js';

/** One thing that a bot said, and where. */
export interface Message {
  /** `threads` is a review with nothing known in its body; a `signal` is a check run, status or reaction. */
  readonly from: 'review' | 'threads' | 'comment' | 'altered comment' | 'signal';
  readonly says: Statement;
  readonly commit?: string;
  readonly at: string;
  readonly findings: readonly BotFinding[];
  readonly stillOpen?: readonly string[];
  /** Why the message could not be read whole, as a clause. */
  readonly unread?: string;
}

/** Notices are short. Further down, the same words are more likely to be about the pull request. */
const OPENING_LENGTH = 400;

const alteredBy = (post: Comment): string => `its words were edited by ${post.edit?.by ?? 'someone else'}`;

/** The line of the text's opening, if any, that matches. */
export function openingLine(text: string, pattern: RegExp | undefined): string | undefined {
  const opening = withoutCode(visible(unquoted(text))).slice(0, OPENING_LENGTH);
  const lines = opening.split('\n').map((line) => line.replace(/^[^\p{L}\p{N}]+|\*\*/gu, '').trim());
  return lines.find((line) => pattern?.test(line));
}

export function outageIn(bot: Bot, text: string): Statement | undefined {
  const cause = openingLine(text, bot.outage);
  return cause === undefined ? undefined : { state: 'failed', cause: clip(cause, 160) };
}

function statementsIn(bot: Bot, post: Comment): readonly Statement[] | undefined {
  const body = normalized(post.body);
  if (body.trim() === '') return [];
  const statements = bot.read(body);
  if (statements) return statements;
  if (openingLine(body, bot.notice) !== undefined) return [];
  const outage = outageIn(bot, body);
  return outage && [outage];
}

/**
 * The findings that are only in a body, and the threads that it lists. Keys come from a finding's words and
 * commit: in a body that is edited in place, another finding can take the same position, and the same
 * one can come back in a later review.
 */
export function contentsOf(
  statements: readonly Statement[],
  { bot, post, threads, commit = '' }: { bot: Bot; post: Comment; threads: Threads; commit?: string },
): Pick<Message, 'findings' | 'stillOpen'> {
  const listed = statements.flatMap((says) => says.listed ?? []);
  const recap = statements.flatMap((says) => says.recap ?? []);
  const remarks: BotRemark[] = [
    ...statements.flatMap((says) => says.findings ?? []),
    ...listed.filter(({ commentId }) => !threads.openedBy(commentId)),
    ...recap.filter((remark) => threads.titledAs(remark).length === 0),
  ];
  const namesakes = new Map<string, number>();
  const findings = remarks.map((remark) => {
    const digest = digestOf(remark, commit);
    const position = namesakes.get(digest) ?? 0;
    namesakes.set(digest, position + 1);
    return { ...postedFinding(remark, bot, post), key: `${post.id}:${digest}:${position}` };
  });
  const open = [
    ...listed.flatMap(({ commentId }) => threads.openedBy(commentId) ?? []),
    ...recap.flatMap((remark) => threads.titledAs(remark)),
  ];
  return { findings, stillOpen: open.map(({ key }) => key) };
}

/** GitHub can move a review to a newer head. The review's threads and body still name the commit that the bot saw. */
function commitReviewed(review: SubmittedReview, own: readonly Thread[], named = ''): string | undefined {
  return own[0]?.commit ?? (review.commit?.startsWith(named) ? review.commit : named || undefined);
}

function threadFinding(bot: Bot, thread: Thread, listing: BotRemark | undefined): BotFinding {
  const { id, path, startLine, line, opening, resolved, resolvedBy } = thread;
  const own = bot.remark(normalized(opening.body));
  const remark = listing ? { ...own, title: listing.title, labels: [...own.labels, ...listing.labels] } : own;
  const isRange = startLine !== undefined && line !== undefined && startLine < line;
  const place = isRange ? { file: path, line: startLine, end_line: line } : { file: path, line };
  return {
    ...postedFinding({ ...remark, ...place }, bot, opening),
    key: id,
    thread: { id, url: opening.url, resolved, resolvedBy, ...closingWordsIn(bot, thread) },
  };
}

/** The threads that a bot opened on the pull request, each as a finding. */
export class Threads {
  readonly #byComment: ReadonlyMap<string, BotFinding>;
  readonly #byTitle: ReadonlyMap<string, readonly BotFinding[]>;

  constructor(bot: Bot, threads: readonly Thread[], overviews: readonly Statement[]) {
    // The first overview to list a thread names it, so that its title stays the same.
    const listings = new Map(
      overviews.flatMap(({ listed = [] }) => listed.map((each) => [each.commentId, each] as const)).reverse(),
    );
    this.#byComment = new Map(
      threads.map((each) => [each.opening.id, threadFinding(bot, each, listings.get(each.opening.id))]),
    );
    this.#byTitle = groupBy([...this.#byComment.values()], ({ title }) => titleKey(title));
  }

  openedBy(commentId: string): BotFinding | undefined {
    return this.#byComment.get(commentId);
  }

  titledAs(remark: BotRemark): readonly BotFinding[] {
    return this.#byTitle.get(titleKey(findingOf(remark).title)) ?? [];
  }
}

export function postMessages(bot: Bot, conversation: Conversation): Message[] {
  const opened = conversation.threads.filter(({ opening }) => isBy(bot, opening.author));
  const reviews = conversation.reviews
    .filter(({ author }) => isBy(bot, author))
    .map((review) => ({ review, statements: statementsIn(bot, review) }));
  const overviews = reviews.flatMap(({ review, statements = [] }) =>
    isAltered(bot, review) ? [] : statements,
  );
  const threads = new Threads(bot, opened, overviews);
  const findingsIn = (some: readonly Thread[]): BotFinding[] =>
    some.flatMap(({ opening }) => threads.openedBy(opening.id) ?? []);
  const byReview = groupBy(opened, ({ reviewId }) => reviewId);

  const submitted = reviews.flatMap(({ review, statements }): Message[] => {
    const own = byReview.get(review.id) ?? [];
    const statement = statements?.at(-1);
    const altered = isAltered(bot, review);
    // GitHub wraps each reply in a review with no body.
    if (statements?.length === 0 && own.length === 0 && !altered) return [];
    const { findings, stillOpen } = contentsOf(statements ?? [], { bot, post: review, threads });
    const isShort = statement?.listed?.some(({ commentId }) => !threads.openedBy(commentId));
    const unread =
      (altered && alteredBy(review)) ||
      (isShort && 'it lists a thread that is not there') ||
      (!statement && own.length === 0 && 'its format is not one that the gate knows');
    return [
      {
        from: statement || unread ? 'review' : 'threads',
        says: altered || !statement ? { state: 'complete' } : statement,
        commit: commitReviewed(review, own, altered ? undefined : statement?.commit),
        at: review.createdAt,
        findings: [...findingsIn(own), ...findings],
        stillOpen,
        ...(unread && { unread }),
      },
    ];
  });
  const reviewIds = new Set<string | undefined>(reviews.map(({ review }) => review.id));
  const strays = opened
    .filter(({ reviewId }) => !reviewIds.has(reviewId))
    .map((thread): Message => ({
      from: 'threads',
      says: { state: 'complete' },
      commit: thread.commit,
      at: thread.opening.createdAt,
      findings: findingsIn([thread]),
    }));
  // Comments under an alias are not read, because Copilot's coding agent shares that alias.
  const comments = conversation.comments.filter(({ author }) => sameLogin(author, bot.login));
  return [...submitted, ...strays, ...comments.flatMap((comment) => commentMessages(bot, comment, threads))];
}

/** A comment that is edited in place is dated by its last edit. A comment of no known shape is no review. */
function commentMessages(bot: Bot, post: Comment, threads: Threads): Message[] {
  const at = lastWrittenAt(post);
  const messages = (statementsIn(bot, post) ?? []).map((says): Message => {
    const { commit } = says;
    return { from: 'comment', says, commit, at, ...contentsOf([says], { bot, post, threads, commit }) };
  });
  if (!isAltered(bot, post)) return messages;
  // Not even an outage is believed, since one can end the wait for a required bot.
  const findings = messages.flatMap((message) => message.findings);
  return [{ from: 'altered comment', says: { state: 'failed' }, at, findings, unread: alteredBy(post) }];
}
