// The rounds of a merged pull request, and the pull request as it was at any moment of one. See docs/replay.md
import { isBy } from '../formats/bots/bot.js';
import { botsToRead, readBots } from '../formats/bots/read.js';
import { sourceConfig, type Config } from '../model/config.js';
import { InputError } from '../model/input-error.js';
import {
  NO_CONVERSATION,
  type Comment,
  type Conversation,
  type MergedPullRequest,
  type PastCommit,
  type PullRequest,
} from '../model/pull-request.js';
import type { BotActivity } from '../model/review.js';

/** The Action would have run at each of these times, which are milliseconds. */
export interface PastRound {
  readonly commit: PastCommit;
  readonly start: number;
  readonly reviewedAt: readonly number[];
  /** Just before the next push, or at the merge. */
  readonly end: number;
}

interface PastReview {
  readonly login: string;
  /** Possibly abbreviated. Without one, the review is of the head at that time. */
  readonly commit: string | undefined;
  readonly at: number;
  /** False for an outage, and for a summary that is complete only beside the bot's other posts. */
  readonly hasResult: boolean;
}

/** Each commit that a bot may have reviewed, in the order of the pushes, and last the merged one. */
export function findRounds(merged: MergedPullRequest, config: Config): PastRound[] {
  const mergedAt = Date.parse(merged.mergedAt);
  const reviews = findReviews(merged, config).filter(({ at }) => at <= mergedAt);
  const pushes = orderPushes(merged, reviews);
  const heads = pushes.map(({ commit, at: since }, place) => {
    const until = pushes[place + 1]?.at ?? Infinity;
    const own = reviews.filter((review) =>
      review.commit ? commit.id.startsWith(review.commit) : since <= review.at && review.at < until,
    );
    // A summary that is edited in place tells of one review many times, so the map keeps each bot's earliest.
    const results = own.filter(({ at, hasResult }) => hasResult && at >= since);
    const reviewedAt = [...new Map(results.map(({ login, at }) => [login, at])).values()];
    return { commit, since, until, own, reviewedAt: reviewedAt.sort((a, b) => a - b) };
  });

  const rounds = heads.filter((head) => head.own.length > 0 || head === heads.at(-1));
  let lastEnd = -Infinity;
  return rounds.map(({ commit, since, until, reviewedAt }, place) => {
    // A round waits for its own slow reviews, but never so long that it would see a later commit's.
    const later = rounds.slice(place + 1).flatMap((round) => [...round.reviewedAt, mergedAt]);
    const end = Math.min(Math.max(until - 1, ...reviewedAt), ...later.map((at) => at - 1), mergedAt);
    const start = Math.min(Math.max(since, lastEnd + 1), end);
    lastEnd = end;
    return { commit, start, reviewedAt: reviewedAt.filter((at) => at < end), end };
  });
}

/** Newest first. Every text that a comment has had is read, since a clean review may have been only an edit. */
function findReviews({ pull, commits, versions }: MergedPullRequest, config: Config): PastReview[] {
  const named = Object.keys(config.sources);
  const isHeeded = ({ login }: { login: string }): boolean => !sourceConfig(config, login).ignore;
  const bots = botsToRead(named).filter(isHeeded);
  const { comments, reviews, threads, reactions } = pull.conversation;
  if (reviews.some(({ commit, author }) => !commit && bots.some((bot) => isBy(bot, author))))
    throw new InputError('A commit that a bot reviewed is no longer on GitHub.');

  const read = (part: Partial<Conversation>, head = ''): BotActivity[] =>
    readBots({ ...NO_CONVERSATION, ...part }, head, named);
  const texts = comments.flatMap((post) =>
    (versions.get(post.id) ?? []).map((text) => ({ ...post, ...text })),
  );
  return [
    ...read({ comments, reviews, threads, reactions }),
    ...texts.flatMap((post) => read({ comments: [post] })),
    ...commits.flatMap(({ id, checkRuns, statuses }) => read({ checkRuns, statuses }, id)),
  ]
    .filter(isHeeded)
    .flatMap(({ login, reviews: said }) =>
      said.flatMap(({ state, findings, commit, at }) => {
        const hasResult = state === 'complete' || findings.length > 0;
        return hasResult || state === 'failed' ? { login, commit, at: Date.parse(at), hasResult } : [];
      }),
    )
    .sort((a, b) => b.at - a.at);
}

/** GitHub keeps no time of a plain push. It was no later than the commit's review, and no earlier than its parents'. */
function orderPushes(
  { pull, commits }: MergedPullRequest,
  reviews: readonly PastReview[],
): { commit: PastCommit; at: number }[] {
  const times = new Map<string, number>();
  const pushes = commits.map((commit) => {
    const earliest = Math.max(Date.parse(commit.since), ...commit.parents.map((id) => times.get(id) ?? 0));
    const firstReview = reviews.findLast((review) => review.commit && commit.id.startsWith(review.commit));
    const at = Math.min(earliest, firstReview?.at ?? Infinity);
    times.set(commit.id, at);
    return { commit, at };
  });
  pushes.sort((a, b) => a.at - b.at);
  const [head, last] = [commits.find(({ id }) => id === pull.head), pushes.at(-1)];
  // A force-push can go back to an earlier commit.
  if (head && last && last.commit !== head)
    pushes.push({ commit: head, at: Math.max(Date.parse(pull.headSince), last.at + 1) });
  return pushes;
}

/** Without what an installed gate wrote. GitHub keeps no time for a resolution, so those show only at the merge. */
export function pullRequestAt(
  { pull, versions, mergedAt }: MergedPullRequest,
  { commit, start }: PastRound,
  moment: number,
): Omit<PullRequest, 'mergeBase'> {
  const hasHappened = ({ at }: { at: string }): boolean => Date.parse(at) <= moment;
  const asWritten = <Post extends Comment>(post: Post): Post => {
    if (!post.edit || hasHappened(post.edit)) return post;
    const all = versions.get(post.id) ?? [];
    return {
      ...post,
      edit: undefined,
      ...(all.findLast(({ edit }) => !edit || hasHappened(edit)) ?? all[0]),
    };
  };
  const posted = <Post extends Comment>(posts: readonly Post[]): Post[] =>
    posts.filter(({ createdAt }) => hasHappened({ at: createdAt })).map(asWritten);

  const { comments, reviews, threads, reactions } = pull.conversation;
  const submittedAt = new Map<string | undefined, string>(reviews.map((each) => [each.id, each.createdAt]));
  const [headSince, now] = [new Date(start).toISOString(), new Date(moment).toISOString()];
  const { readySince = headSince, requests = [] } = pull.prospects ?? {};
  return {
    ...pull,
    head: commit.id,
    headSince,
    shownAt: undefined,
    now,
    prospects: {
      readySince: hasHappened({ at: readySince }) ? readySince : headSince,
      isDraft: false,
      requests: requests.filter(hasHappened),
      recentReviewers: [],
    },
    conversation: {
      comments: posted(comments),
      reviews: posted(reviews),
      threads: threads
        .filter(({ reviewId, opening }) =>
          hasHappened({ at: submittedAt.get(reviewId) ?? opening.createdAt }),
        )
        .map((thread) => ({
          ...thread,
          opening: asWritten(thread.opening),
          replies: posted(thread.replies),
          ...(!hasHappened({ at: mergedAt }) && { resolved: false, resolvedBy: undefined }),
        })),
      reactions: reactions.filter(hasHappened),
      checkRuns: commit.checkRuns.filter(hasHappened),
      statuses: commit.statuses.filter(hasHappened),
    },
  };
}
