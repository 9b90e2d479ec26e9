// What a built-in runner is, and the search for a test's own package that they share.
import { dirname, relative } from 'node:path/posix';
import type { Unknown } from '../../model/unknown.js';
import type { CommandPlace, CommandResult, ProjectFiles } from '../command-runner.js';
import type { TestCase } from '../test-case.js';
import type { NamedTest } from '../test-name.js';

/** One way in which a package starts a tool. */
export interface Launch extends CommandPlace {
  readonly folder: string;
  readonly program: readonly string[];
  /** The flags of the project's script, without those that would hide the test or its result. */
  readonly flags: readonly string[];
  /** A command that the project's script runs before the tool, and the gate does not. */
  readonly skipped?: string;
}

/** How to make one tool run one test, and how to read what it prints. */
export interface TestRunner {
  /** How the package of that file starts the tool, the likeliest way first. Unknown if the gate cannot do likewise. */
  launches(files: ProjectFiles, file: string | undefined): Launch[] | Unknown;
  /** Ways to start the tool with nothing of the project's scripts: in the file's package, and then above it. */
  directLaunches?(files: ProjectFiles, file: string | undefined): Launch[];
  /** What follows the program. The file is given from the launch's folder, and cannot be taken for an option. */
  args(named: NamedTest, flags: readonly string[]): string[];
  /** When the first command only listed the test, or did not find it: the arguments of a second one. */
  select?(listed: readonly TestCase[], named: NamedTest, flags: readonly string[]): string[] | undefined;
  /** `errored` is for a test that timed out or whose set-up failed. */
  cases(run: CommandResult): TestCase[];
  /** Whether the output shows a crash in or after a test, as against a file that did not load. */
  crashed(output: string): boolean;
  /** What the tool says when its configuration does not take the file for a test. */
  readonly leftOut?: RegExp;
  /** What the tool says when a compiler or a dependency has not been installed. */
  readonly lacksTools?: RegExp;
  /** The output without the parts that only a program would read. */
  readable?(output: string): string;
  readonly env?: Readonly<Record<string, string>>;
}

/** The path itself, which may be a folder, and each folder above it up to the root. */
export const upFrom = (path = '.'): string[] => (path === '.' ? [path] : [path, ...upFrom(dirname(path))]);

/** The nearest folder that holds one of these names. */
export const nearest = (
  files: ProjectFiles,
  path: string | undefined,
  ...names: string[]
): string | undefined => upFrom(path).find((folder) => names.some((name) => files.has(`${folder}/${name}`)));

/** The path relative to the folder. Both arguments are given from the root. */
export const pathFrom = (folder: string, path: string): string => relative(`/${folder}`, `/${path}`) || '.';

/** A program that is installed in the folder or above it, as a path from the folder. */
export function installed(files: ProjectFiles, folder: string, program: string): string | undefined {
  const home = nearest(files, folder, program);
  return home && pathFrom(folder, `${home}/${program}`);
}

export const optional = (argument: string | undefined): string[] =>
  argument === undefined ? [] : [argument];
