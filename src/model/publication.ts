// What a run shows on GitHub.

/** The most that GitHub takes for a commit status. */
export const DESCRIPTION_LENGTH = 140;

export interface Annotation {
  readonly path: string;
  readonly startLine: number;
  readonly endLine: number;
  readonly level: 'notice' | 'warning' | 'failure';
  readonly title: string;
  readonly message: string;
  readonly details?: string;
}

/** A verdict as GitHub shows it. Every text is already within GitHub's limit for its field. */
export interface Publication {
  readonly head: string;
  readonly state: 'success' | 'failure' | 'pending' | 'error';
  readonly description: string;
  readonly conclusion: 'success' | 'neutral' | 'failure' | 'action_required';
  readonly title: string;
  /** The report, for the check run and the comment. It leaves 1,000 bytes for the publisher's own marks. */
  readonly report: string;
  readonly annotations: readonly Annotation[];
}

/** What has become of the finding in a review thread. */
export type Stance = 'advice' | 'closed' | 'holds' | 'accepted';

/** The gate's one reply in a review thread, as it should read now. */
export interface ThreadReply {
  readonly thread: string;
  readonly stance: Stance;
  readonly body: string;
  /** Whether to post it. If not, it only corrects an earlier reply. */
  readonly answer: boolean;
  readonly resolve: boolean;
}

/** The issue for what a merged pull request left open. */
export interface FollowUp {
  readonly title: string;
  readonly body: string;
}

/** Where a report is shown, which decides its links and its advice. */
export interface Venue {
  /** The gate's name: the commit status to require. */
  readonly name: string;
  /** Such as https://github.com/acme/shop. A local run has none: no links, and no `/gate` commands. */
  readonly repositoryUrl?: string;
  /** With `enforce: false`, the commit status holds nothing. */
  readonly trial?: boolean;
}
