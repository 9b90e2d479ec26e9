// Everything that the rules may know about one commit of a pull request.
import type { History } from '../history/history.js';
import type { Config, ConfigInputs } from '../model/config.js';
import type { Probes } from '../model/probes.js';
import type { Comment, PullRequest } from '../model/pull-request.js';
import type { Memory } from '../model/record.js';
import type { AnswerFile, BotActivity, Review } from '../model/review.js';
import type { Unknown } from '../model/unknown.js';
import type { Plan } from './checklist/plans.js';
import type { Marker } from './debt/markers.js';
import type { GsdFacts } from './gsd/facts.js';
import type { TrustFacts } from './panel/trust.js';

/** A line of a comment that starts with `/gate`. */
export interface CommandLine {
  readonly comment: Comment;
  /** Its place among the comment's commands. */
  readonly position: number;
  /** What follows `/gate`, and that split into its first word, in lower case, and the rest. */
  readonly text: string;
  readonly verb: string;
  readonly rest: string;
  /** In a review, a command is read only to say that it does not count. */
  readonly place: { readonly kind: 'comment' | 'review' } | { readonly kind: 'thread'; readonly id: string };
}

/** The configuration that should govern the run is not valid, and the layers beneath the fault stand in for it. */
export interface BrokenConfig {
  /** Of the file, unless the fault is in an input. */
  readonly path?: string;
  readonly problem: string;
  /** Whether the pull request brings a valid one in its place. */
  readonly isMended: boolean;
  /** What the file says in `humans.allow_author`, if that much can be read. */
  readonly allowAuthor?: Config['humans']['allow_author'];
}

/** A bot whose reviews the gate would read, whether or not it has come to this pull request. */
export interface KnownBot {
  readonly login: string;
  readonly aliases?: readonly string[];
  readonly howToAsk?: string;
}

export interface Facts {
  /** A recheck reads no findings files and starts no commands. */
  readonly mode: 'full' | 'recheck';
  readonly pull: PullRequest;
  readonly memory: Memory;
  readonly inputs?: ConfigInputs;

  readonly history: History;
  /** By path: the scanned files that have debt markers, or that could not be scanned. */
  readonly markers: ReadonlyMap<string, readonly Marker[] | Unknown>;
  /** What is wrong with the configuration that the pull request brings, if anything. */
  readonly proposedConfig?: { readonly path: string; readonly problem: string };
  readonly brokenConfig?: BrokenConfig;

  readonly reviews: readonly Review[];
  /** The files of the `proofs` input. */
  readonly answers: readonly AnswerFile[];
  readonly bots: readonly BotActivity[];
  readonly knownBots: readonly KnownBot[];
  readonly commands: readonly CommandLine[];
  /** Those who may decide, and wrote more commands than the gate reads. */
  readonly partlyRead: readonly string[];
  /** Of those who gave a command or resolved a thread, the ones with write permission, in lower case. */
  readonly writers: ReadonlySet<string>;
  /** Of those who gave an override, the ones with the admin or maintain role, in lower case. */
  readonly maintainers: ReadonlySet<string>;

  readonly gsd: GsdFacts;
  /** Those that the pull request adds or changes. */
  readonly plans: readonly Plan[];
  readonly trust: TrustFacts;
  readonly probes: Probes;
  /** Remarks for the report from reading all this. */
  readonly notes: readonly string[];
}
