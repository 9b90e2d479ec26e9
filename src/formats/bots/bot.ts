// What the gate knows about one review bot. Each file in hosted/ is one of these.
import type { Severity } from '../../model/review.js';
import type { FileLines } from '../file-name.js';

export interface Bot {
  /** With its `[bot]` suffix. */
  readonly login: string;
  /** Other names under which it reviews. */
  readonly aliases?: readonly string[];
  /** It is read only when the configuration names it under `sources`. */
  readonly onlyWhenNamed?: true;
  /** What people call it, where that is not `@` or `/` and the first word of its login. */
  readonly nickname?: RegExp;
  /** How a person asks it for a review, as a clause. The report quotes this, so it must not summon the bot. */
  readonly howToAsk?: string;
  /** It has no grade above its lowest blocking one, so that grade does not say how grave a finding is. */
  readonly hasOneBlockingGrade?: true;
  /** How it marks a blocking grade, in a line whose images are `[their text]` and whose other tags are `*`. */
  readonly blockingMark: RegExp;
  /** The part of a post that retells earlier findings, whose marks are not new. */
  readonly retold?: RegExp;
  /** The markup with which it closes a finding itself. */
  readonly closing?: {
    /** In a thread's first comment. A global pattern, whose first group is the commit. */
    readonly addressed: RegExp;
    /** In a reply. */
    readonly withdrawn: RegExp;
    /** Its answer to a command to resolve or approve. */
    readonly acknowledged: RegExp;
  };
  /** Parts a finding's text, inline or in a body, from the labels that lead it. */
  remark(text: string): BotRemark;
  /** What a review's body or a comment says: nothing for mere talk, and `undefined` for a shape that is not known. */
  read(body: string): readonly Statement[] | undefined;
  /** How a rate limit, skip or failure begins. It is tried only on what `read` does not know, and never on a finding. */
  readonly outage: RegExp;
  /** How a notice begins that tells of neither a review nor an outage, in a post or as its check run's title. */
  readonly notice?: RegExp;
  /** Its check run or commit status, and what a finished one says, if anything. */
  readonly check?: { readonly name: string; read(check: FinishedCheck): Statement | undefined };
  /** What its reactions to the pull request mean, unless it keeps a comment marked `unless`, which says more. */
  readonly reactions?: { readonly running: string; readonly complete: string; readonly unless: string };
}

export interface BotRemark {
  /** Severities and categories, in the bot's own words. */
  readonly labels: readonly string[];
  readonly text: string;
  /** Without one, the title is the text's leading heading, bold phrase or sentence. */
  readonly title?: string;
  /** An earlier release's reading of it, where that differs. Stored keys are digests of that reading. */
  readonly keyedAs?: Pick<BotRemark, 'title' | 'text'>;
  /** Its severity when no label gives one. The default is `blocker`. */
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
  readonly findings?: readonly (BotRemark & FileLines)[];
  /** It may have posted those findings elsewhere too, in other words. */
  readonly mayReword?: true;
  /** How many such findings it says that it holds. */
  readonly bodyCount?: number;
  /** How many findings it says that it raised on this commit, with a thread or without. */
  readonly newCount?: number;
  /** Threads that it names by the id of their first comment, perhaps from earlier reviews. */
  readonly listed?: readonly (BotRemark & { readonly commentId: string })[];
  /** Open findings in its own words. One with the title of a thread is that thread; the others have none. */
  readonly recap?: readonly (BotRemark & FileLines)[];
  /** How many findings it says are open, those of earlier commits included. */
  readonly openCount?: number;
  /** The files that it says it did not review. */
  readonly skipped?: readonly string[];
  /** Why it is not clean though it may list nothing, as a clause. A thread on its commit explains it. */
  readonly concern?: string;
  /** It says only that a review ended, not what that review found. */
  readonly summary?: boolean;
  /** It is about a second, narrower review, which does not make up for one that is running or failed. */
  readonly partial?: boolean;
  /** A notice in a comment that is edited in place. It refutes a green check, however old it is. */
  readonly standing?: boolean;
  /** The bot leaves that notice up when it reviews on request, so any result for the commit outranks it. */
  readonly lingers?: boolean;
}
