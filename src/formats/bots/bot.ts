// What the gate knows about one review bot, and which posts are the bot's own. Each file in hosted/ is one bot.
import { sameLogin, type Comment } from '../../model/pull-request.js';
import type { Severity } from '../../model/review.js';
import type { FileLines } from '../file-name.js';

export interface Bot {
  /** The login, with its `[bot]` suffix. */
  readonly login: string;
  /** Other names under which it reviews. */
  readonly aliases?: readonly string[];
  /** The bot is read only when the configuration names it under `sources`. */
  readonly onlyWhenNamed?: true;
  /** What people call it, where that is not `@` or `/` and the first word of its login. */
  readonly nickname?: RegExp;
  /** How a person asks it for a review, as a clause. The report quotes this, so it must not summon the bot. */
  readonly howToAsk?: string;
  /** The bot has only one blocking grade, so that grade does not say how grave a finding is. */
  readonly hasOneBlockingGrade?: true;
  /** How the bot marks a blocking grade, in a line whose images are `[their text]` and whose other tags are `*`. */
  readonly blockingMark: RegExp;
  /** The part of a post that retells earlier findings, whose marks are not new. */
  readonly retold?: RegExp;
  /** The markup with which the bot closes a finding itself. */
  readonly closing?: {
    /** In a thread's first comment. A global pattern, whose first group is the commit. */
    readonly addressed: RegExp;
    /** In a reply. */
    readonly withdrawn: RegExp;
    /** The bot's answer to a command to resolve or approve. */
    readonly acknowledged: RegExp;
  };
  /** Parts a finding's text, inline or in a body, from the labels that lead it. */
  remark(text: string): BotRemark;
  /** What a review's body or a comment says: nothing for mere talk, and `undefined` for a shape that is not known. */
  read(body: string): readonly Statement[] | undefined;
  /** How a rate limit, skip or failure begins. The pattern is tried only on what `read` does not know, and never on a finding. */
  readonly outage: RegExp;
  /** How a notice begins that tells of neither a review nor an outage, in a post or as its check run's title. */
  readonly notice?: RegExp;
  /** The bot's check run or commit status, and what a finished one says, if anything. */
  readonly check?: { readonly name: string; read(check: FinishedCheck): Statement | undefined };
  /** What the bot's reactions mean. They are ignored beside a comment that contains `unless`, which says more. */
  readonly reactions?: { readonly running: string; readonly complete: string; readonly unless: string };
}

/** A finding in the bot's own words. In a body it gives its place; a thread has a place of its own. */
export interface BotRemark extends FileLines {
  /** Severities and categories, in the bot's own words. */
  readonly labels: readonly string[];
  readonly text: string;
  /** Without one, the title is the text's leading heading, bold phrase or sentence. */
  readonly title?: string;
  /** The title and text from which the finding's key is made, where they differ. Records store those keys. */
  readonly keyedAs?: Pick<BotRemark, 'title' | 'text'>;
  /** The severity when no label gives one. The default is `blocker`. */
  readonly ungraded?: Severity;
  readonly duplicate?: true;
  readonly praise?: true;
}

export interface FinishedCheck {
  /** The conclusion of a check run, or the state of a status. */
  readonly outcome: string;
  readonly text: string;
}

export interface Statement {
  readonly state: 'complete' | 'running' | 'failed';
  /** For a failure: the bot's own words. */
  readonly cause?: string;
  readonly commit?: string;
  /** Findings that have no thread. */
  readonly findings?: readonly BotRemark[];
  /** The bot may have posted those findings elsewhere too, in other words. */
  readonly mayReword?: true;
  /** The bot's own count of the findings that have no thread. */
  readonly bodyCount?: number;
  /** The bot's own count of the findings that it raised on this commit, with a thread or without. */
  readonly newCount?: number;
  /** Threads that the post names by the id of their first comment, perhaps from earlier reviews. */
  readonly listed?: readonly (BotRemark & { readonly commentId: string })[];
  /** Open findings, retold. One with the title of a thread is that thread; the others have none. */
  readonly recap?: readonly BotRemark[];
  /** The bot's own count of open findings, those of earlier commits included. */
  readonly openCount?: number;
  /** The files that the bot says it did not review. */
  readonly skipped?: readonly string[];
  /** Why a review that lists nothing is not clean, as a clause. Ignored once its commit has a thread. */
  readonly concern?: string;
  /** The post says only that a review ended, not what that review found. */
  readonly summary?: boolean;
  /** The post is about a second, narrower review, which does not make up for one that is running or failed. */
  readonly partial?: boolean;
  /** A notice in a comment that is edited in place. However old, such a notice refutes a green check. */
  readonly standing?: boolean;
  /** The bot leaves that notice up when it reviews on request, so any result for the commit outranks it. */
  readonly lingers?: boolean;
}

export const isBy = (bot: Bot, login: string): boolean =>
  [bot.login, ...(bot.aliases ?? [])].some((name) => sameLogin(name, login));

/** True if somebody else made the last edit. Anyone with write access can edit a bot's words. */
export const isAltered = (bot: Bot, { edit }: Comment): boolean => edit !== undefined && !isBy(bot, edit.by);

export const isOwnWord = (bot: Bot, post: Comment): boolean =>
  isBy(bot, post.author) && !isAltered(bot, post);

export const lastWrittenAt = ({ edit, createdAt }: Comment): string => edit?.at ?? createdAt;
