// A pull request as its host shows it. Times are ISO 8601 in UTC, by the host's clock.
import type { Unknown } from './unknown.js';

export interface PullRequest {
  readonly head: string;
  /** The earliest time at which the head is known to have been pushed; failing that, its commit time. */
  readonly headSince: string;
  /** When the pull request was read. On GitHub, by GitHub's clock. */
  readonly now: string;
  readonly baseBranch: string;
  /** Where the configuration and the trust log are read. */
  readonly baseTip: string;
  /** What the changed files are measured from. */
  readonly mergeBase: string;
  readonly author: string | undefined;
  /** The logins of those who wrote its non-merge commits. */
  readonly commitAuthors: readonly string[] | Unknown;
  /** The times at which this gate wrote on the head, errors included. */
  readonly shownAt?: readonly string[];
  /** A hint at which folders to read first. It is never judged. */
  readonly someChangedPaths?: readonly string[];
  readonly conversation: Conversation;
  /** Absent for a working tree that has not been pushed, which no bot can be about to review. */
  readonly prospects?: ReviewProspects | undefined;
}

/** What tells which bots are about to review the head, and how long they have had. */
export interface ReviewProspects {
  /** When it was last opened, reopened, marked as ready or given another base branch. */
  readonly readySince: string;
  readonly isDraft: boolean;
  /** The latest requests for a review, oldest first. */
  readonly requests: readonly { readonly reviewer: string; readonly at: string }[];
  /** For each of the repository's last five merged pull requests, the bots that reviewed it. */
  readonly recentReviewers: readonly (readonly string[])[] | Unknown;
}

/** A merged pull request, with what its host has kept of its past. */
export interface MergedPullRequest {
  readonly number: number;
  readonly title: string;
  readonly url: string;
  readonly mergedAt: string;
  readonly pull: PullRequest;
  /** Those that force-pushes replaced too. A commit comes after its parents. */
  readonly commits: readonly PastCommit[];
  /** By the id of an edited post: each of its texts, oldest first. */
  readonly versions: ReadonlyMap<string, readonly Pick<Comment, 'body' | 'edit'>[]>;
}

export interface PastCommit extends Pick<Conversation, 'checkRuns' | 'statuses'> {
  readonly id: string;
  readonly parents: readonly string[];
  /** As `PullRequest.headSince`. */
  readonly since: string;
  /** Absent where the parents of the pull request's commits do not tell. */
  readonly mergeBase: string | undefined;
}

/** Every list is whole, and oldest first. A bot's login always has its `[bot]` suffix. */
export interface Conversation {
  /** Without the summary comments of any gate. */
  readonly comments: readonly Comment[];
  readonly reviews: readonly SubmittedReview[];
  readonly threads: readonly Thread[];
  /** Reactions to the pull request itself. */
  readonly reactions: readonly Reaction[];
  /** On the head: every attempt, of every app, without the gate's own. */
  readonly checkRuns: readonly CheckRun[];
  /** On the head: the latest of each context. */
  readonly statuses: readonly CommitStatus[];
}

export const NO_CONVERSATION: Conversation = {
  comments: [],
  reviews: [],
  threads: [],
  reactions: [],
  checkRuns: [],
  statuses: [],
};

export interface Comment {
  /** The REST id, in decimal. */
  readonly id: string;
  readonly url: string;
  /** `ghost` for a deleted account. */
  readonly author: string;
  readonly body: string;
  readonly createdAt: string;
  /** The latest edit of the body. */
  readonly edit?: { readonly by: string; readonly at: string };
}

export interface SubmittedReview extends Comment {
  /** Absent when the commit is gone. */
  readonly commit?: string;
  /** In lower case: `commented`, `approved`, `changes_requested` or `dismissed`. */
  readonly state: string;
}

export interface Thread {
  readonly id: string;
  readonly path: string;
  /** The lines on `commit`. A thread on a whole file has none. */
  readonly startLine?: number;
  readonly line?: number;
  /** The commit that it was raised on, unless that is gone. */
  readonly commit?: string;
  readonly reviewId?: string;
  readonly opening: Comment;
  /** Without those of any gate. */
  readonly replies: readonly Comment[];
  /** False if it was a gate that resolved it, which is nobody's word on the finding. */
  readonly resolved: boolean;
  readonly resolvedBy?: string;
}

export interface Reaction {
  readonly by: string;
  /** As REST names it: `+1`, `eyes`. */
  readonly content: string;
  readonly at: string;
}

export interface CheckRun {
  readonly name: string;
  /** The app's slug. */
  readonly app: string;
  /** In lower case; absent until it completes. */
  readonly conclusion?: string;
  readonly title?: string;
  /** Its summary and details, where review bots count their findings. */
  readonly text?: string;
  /** Of its page. Like `text`, it is read only for a review bot's check run. */
  readonly url?: string;
  /** When it completed, or else started. */
  readonly at: string;
}

export interface CommitStatus {
  readonly context: string;
  readonly creator?: string;
  /** In lower case. */
  readonly state: string;
  readonly description?: string;
  readonly at: string;
}

export const isBot = (login: string): boolean => login.endsWith('[bot]');

export const sameLogin = (a: string | undefined, b: string | undefined): boolean =>
  a !== undefined && a.toLowerCase() === b?.toLowerCase();

/** GitHub types a thread's resolver as a user, and a bot's login may then lack its suffix. */
export const resolverIs = (resolver: string | undefined, bot: string): boolean =>
  resolver !== undefined && (sameLogin(resolver, bot) || sameLogin(`${resolver}[bot]`, bot));
