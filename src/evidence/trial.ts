// A trial is the command that tries one piece of evidence, and the way to read that command's output.
import { basename } from 'node:path/posix';
import { join, quote, split } from 'shlex';
import type { EvidenceResult } from '../model/evidence.js';
import { isUnknown, unknown, type Unknown } from '../model/unknown.js';
import { count, endOf } from '../text/wording.js';
import type { CommandPlace, CommandResult, ProjectFiles } from './command-runner.js';
import { faultIn, type Symptom } from './fault.js';
import { literally } from './test-name.js';

export interface Trial extends CommandPlace {
  readonly args: readonly string[];
  readonly lookFor?: string;
  readonly testFile?: string;
  /** Gives what the run shows, or a further command to run. */
  read(run: CommandResult): TrialReading | Trial;
}

/** Evidence that the configuration allows. How to start it depends on the checkout, which not every run has. */
export type AllowedTrial = (files: ProjectFiles) => Ways;

/** The first way is the project's own. The others are only for a new test, whose fix shows whether they work. */
export type Ways = [Trial | TrialReading, ...(Trial | TrialReading)[]];

export interface TrialReading extends EvidenceResult {
  /** Set when the test was red in any way, also one that proves nothing without a fix. */
  readonly symptom?: Symptom;
}

/** How a shell, `env` and a version manager's shim exit when the program behind them is not there. */
const NO_SUCH_PROGRAM = [126, 127];

export const notRun = (cause: string): EvidenceResult => ({ state: 'not_run', detail: `Not run: ${cause}.` });

export const NOT_INSTALLED = notRun('the command could not start. Install what it needs in an earlier step');

export const inconclusive = (detail: string, symptom?: Symptom): TrialReading => ({
  state: 'inconclusive',
  detail,
  symptom,
});

export function readTrial(trial: Trial, run: CommandResult, timeoutSeconds: number): TrialReading | Trial {
  const shown = trial.read(run);
  const reading = interruption(run, shown, timeoutSeconds) ?? shown;
  if ('args' in reading) return reading;
  const output = maskValues(reading.output ?? run.output, run.toMask ?? []);
  return {
    ...reading,
    fault: reading.symptom && trial.testFile && faultIn(output, reading.symptom, trial.testFile),
    command: commandLine(trial),
    ...(run.exitCode !== null && { exit_code: run.exitCode }),
    output: endOf(output),
  };
}

/** Also masks the parts of a value that get printed alone: each of its lines, and the password in a URL. */
function maskValues(output: string, values: readonly string[]): string {
  const patterns = values
    .flatMap((value) => [...value.split('\n'), /:\/\/[^:/]*:(.+)@/.exec(value)?.[1] ?? ''])
    .flatMap((part) => [part.trim(), JSON.stringify(part.trim()).slice(1, -1)])
    .filter((part) => part !== '')
    .sort((a, b) => b.length - a.length)
    // A switch such as "1" or "on" is masked only as a whole word.
    .map((part) => (/^\w{1,3}$/.test(part) ? `\\b${part}\\b` : literally(part)));
  return patterns.length > 0 ? output.replace(new RegExp(patterns.join('|'), 'g'), '***') : output;
}

function interruption(
  { ended, exitCode, found }: CommandResult,
  shown: TrialReading | Trial,
  timeoutSeconds: number,
): TrialReading | undefined {
  if (ended === 'not_started') return NOT_INSTALLED;
  // A failed assertion often skips the line that would close a server, and then the command never ends.
  if ('symptom' in shown && shown.symptom === 'failed') return undefined;
  if (!found && NO_SUCH_PROGRAM.includes(exitCode ?? 0)) return NOT_INSTALLED;
  if (ended === 'timed_out')
    return inconclusive(`The command timed out after ${count(timeoutSeconds, 'second')}.`, 'hung');
  // A crash may be the very defect, if the command printed what was expected of it.
  return ended === 'killed' && !found
    ? inconclusive('The command was killed before it finished.', 'crashed')
    : undefined;
}

/** The trial's command as a person would type it at the root of the checkout. */
function commandLine({ folder = '.', variables = [], args }: Trial): string {
  const typed = (value: string): string =>
    value.includes('$') ? JSON.stringify(value).replaceAll('$$', '\\$') : quote(value);
  return [
    ...(folder === '.' ? [] : [`cd ${quote(folder)} &&`]),
    ...variables.map(([name, value]) => `${name}=${typed(value)}`),
    join([...args]),
  ].join(' ');
}

/** Quotes and backslashes group and escape as in a shell. Nothing else has a meaning. */
export function splitArguments(commandLine: string): string[] | Unknown {
  try {
    return split(commandLine);
  } catch {
    return unknown('the command ends inside quotes or in a backslash');
  }
}

/** Evidence of the form { command, expect }. */
export function commandTrial(
  { command, expect }: { readonly command: string; readonly expect: string },
  allowed: readonly string[],
): AllowedTrial | Unknown {
  const args = splitArguments(command);
  if (isUnknown(args)) return args;
  const isAllowed = allowed
    .map(splitArguments)
    .some((prefix) => !isUnknown(prefix) && prefix.length > 0 && prefix.every((arg, at) => arg === args[at]));
  if (!isAllowed) return unknown('evidence.commands in the configuration does not allow the command');
  return () => [{ args, lookFor: expect, read: (run) => readCommand(run, args, expect) }];
}

function readCommand(run: CommandResult, args: readonly string[], expect: string): TrialReading {
  if (expect.trim() === '') return inconclusive('The finding does not say what the output should contain.');
  if (run.found) return { state: 'reproduced', detail: 'The output contains the expected text.' };
  // Otherwise deleting the script that proved a gap would close it.
  if (run.exitCode !== 0 && lacksItsScript(run.output, args))
    return inconclusive('The script to run is not there.');
  return { state: 'not_reproduced', detail: 'The output does not contain the expected text.' };
}

/** What Node, Python, npm and shells say when the script that they should run is not there. */
const NO_SUCH_SCRIPT = /Cannot find module|can(?:no|')t open|No such file|Missing script|not found/i;

function lacksItsScript(output: string, [, ...args]: readonly string[]): boolean {
  const script = basename(args.find((arg) => !arg.startsWith('-') && arg !== 'run') ?? '');
  return (
    script !== '' && output.split('\n').some((line) => NO_SUCH_SCRIPT.test(line) && line.includes(script))
  );
}
