// The port through which evidence and checks are run.
import type { Unknown } from '../model/unknown.js';

/** Where a command starts, and what it is given. Paths are from the root of the checkout. */
export interface CommandPlace {
  readonly folder?: string;
  /** Folders in which programs are looked for first. */
  readonly programFolders?: readonly string[];
  /** Set one after another, as a shell would: `$NAME` in a value is expanded, and `$$` is a dollar sign. */
  readonly variables?: readonly (readonly [name: string, value: string])[];
}

/** Arguments are started with no shell; a script gets one. */
export type CommandToRun = ({ readonly args: readonly string[] } | { readonly script: string }) &
  CommandPlace & {
    readonly timeoutSeconds: number;
    /** Text to look for in the whole output, before that is capped. */
    readonly lookFor?: string;
    /** The names in `evidence.env`. A command gets these variables even in a copy of the checkout. */
    readonly namedVariables?: readonly string[];
  };

export interface CommandResult {
  readonly ended: 'exited' | 'killed' | 'timed_out' | 'not_started';
  /** Null unless it exited. */
  readonly exitCode: number | null;
  /** Standard output alone, and both streams as they came. Each is capped, and keeps its end. */
  readonly stdout: string;
  readonly output: string;
  /** Whether the output contained `lookFor`. */
  readonly found: boolean;
  /** Values to mask in whatever is shown. The output still has them, since masking "1" would spoil a test's report. */
  readonly toMask?: readonly string[];
}

export type RunCommand = (command: CommandToRun) => Promise<CommandResult>;

/** The checkout as it is on disk, with what is installed in it. Paths are from its root. */
export interface ProjectFiles {
  has(path: string): boolean;
  /** Undefined unless it is a file that can be read. */
  text(path: string): string | undefined;
  /** Where the path leads through links, whether or not it exists. Undefined if that is outside the checkout. */
  realPath(path: string): string | undefined;
}

/** Lets `work` run commands in a throw-away copy of the checkout, in which these paths have these texts. */
export type InCopy = <T>(
  texts: ReadonlyMap<string, string>,
  work: (run: RunCommand) => Promise<T>,
) => Promise<T | Unknown>;

export interface CommandRunner {
  readonly files: ProjectFiles;
  readonly run: RunCommand;
  /** Set on a person's machine: why evidence that came from a pull request's record is not run there. */
  readonly objectionToRecord?: string;
  /** The copies that `work` makes share what a compiler has built of the project's dependencies. */
  withCopies<T>(work: (inCopy: InCopy) => Promise<T>): Promise<T>;
}
