// The interfaces through which the product reads and writes. A method that cannot answer throws;
// an `Unknown` is an answer: the thing is not there to be had.
import type { Publication, ThreadReply } from './model/publication.js';
import type { PullRequest } from './model/pull-request.js';
import type { GateRecord, Memory } from './model/record.js';
import type { Unknown } from './model/unknown.js';

/** One pull request, or the local branch that stands for one. */
export interface Host {
  /** Reads afresh at each call. */
  pullRequest(): Promise<PullRequest>;
  /** The records as of the latest `pullRequest()`. */
  memory(): Promise<Memory>;
  /** Those of these people who have write permission, in lower case. */
  writers(logins: readonly string[]): Promise<ReadonlySet<string>>;
  /** Those of them who have the admin or maintain role, likewise. */
  maintainers(logins: readonly string[]): Promise<ReadonlySet<string>>;
  /** What has happened since the latest `pullRequest()`. */
  lookAgain(): Promise<Look>;
}

export interface Look {
  readonly head: string;
  readonly baseBranch: string;
  readonly hasNewerRecord: boolean;
}

/** A cheap look at a pull request. Each text changes when there may be something new to judge. */
export interface Pulse {
  readonly head: string;
  readonly isOpen: boolean;
  /** What people and review bots have done, and what runs of the gate have stored. */
  readonly others: string;
  readonly gate: string;
}

export interface Watch {
  /** A look that fails is unknown, since the next may work. */
  pulse(): Promise<Pulse | Unknown>;
  /** The pulse as of the latest `Host.pullRequest()`. It costs no request. */
  pulseAsRead(): Pulse;
  /** Milliseconds since any fixed moment. */
  now(): number;
  pause(milliseconds: number): Promise<void>;
}

export interface PublishOptions {
  /** `news` leaves out what is there already, and `nothing` only stores the record. */
  readonly show?: 'all' | 'news' | 'nothing';
  readonly replies?: readonly ThreadReply[];
  /** The ids of the reviews to dismiss. */
  readonly dismissals?: readonly string[];
}

export interface Published {
  /** Whether the commit status now shows this verdict. */
  readonly statusWritten: boolean;
  /** Set when the annotations had nowhere to go, so that the caller can show them another way. */
  readonly annotationsRefused?: boolean;
  /** A sentence for each thing that could not be written, with its remedy. */
  readonly problems: readonly string[];
}

export interface Publisher {
  /** Stores the record as the successor of those that `Host.memory()` gave, and shows the verdict. */
  publish(publication: Publication, record: GateRecord, options?: PublishOptions): Promise<Published>;
}

export type FileText =
  | { readonly path: string; readonly text: string }
  | { readonly path: string; readonly missing: boolean; readonly problem: string };

/** The files beside the run: findings, JUnit reports and probes. */
export interface Workspace {
  /** The absolute path of the git checkout that it lies in, if there is one, with forward slashes. */
  readonly checkout?: string;
  /** The path by which a commit would hold this file. */
  pathInCommit(file: string): string;
  /** One answer for each file, sorted within a pattern, and one for each pattern that names no file. */
  read(patterns: readonly string[], maxBytes: number): Promise<readonly FileText[]>;
}
