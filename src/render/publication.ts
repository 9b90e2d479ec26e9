import type { Result } from '../gate/result.js';

/** Where a report is shown, which decides its links and its advice. */
export interface Setting {
  /** The gate's name: the commit status to require. */
  readonly name: string;
  /** Such as https://github.com/acme/shop. A local run has none: no links, and no `/gate` commands. */
  readonly repositoryUrl?: string;
}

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

/** `changedFile` is where annotations go that have no file of their own. */
export declare function renderPublication(
  result: Result,
  setting: Setting,
  changedFile: string | undefined,
): Publication;
