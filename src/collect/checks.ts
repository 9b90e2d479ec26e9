// Runs the `run` checks that apply and have no final result on this commit yet.
import type { CommandRunner } from '../evidence/command-runner.js';
import { attemptsAllowed, expectedOutput, isAttemptAt, passes } from '../gate/checklist/checks.js';
import { applies, type ChecklistRound } from '../gate/checklist/judge.js';
import type { Plan } from '../gate/checklist/plans.js';
import { finalResult } from '../gate/checklist/results.js';
import type { CheckConfig } from '../model/config.js';
import type { CheckAttempt } from '../model/probes.js';
import { isUnknown } from '../model/unknown.js';
import { endOf } from '../text/wording.js';
import type { EvidenceTools } from './evidence.js';

type DueChecks = Pick<ChecklistRound, 'config' | 'history' | 'previous'> & {
  readonly plans: readonly Plan[];
};

/** Output is kept to this much more than the expected value, so that a cut never changes the comparison. */
const SPARE_CHARACTERS = 4000;

/** In the order of the configuration, one at a time, so that a check may build on the one before. */
export async function runChecks(
  { config, history, plans, previous }: DueChecks,
  { runner, relayed }: Pick<EvidenceTools, 'runner' | 'relayed'>,
): Promise<CheckAttempt[]> {
  const made: CheckAttempt[] = [];
  for (const check of config.checks) {
    if (!applies(check, history) || finalResult(previous.checks, check.name, history.commit)) continue;
    const expected = expectedOutput(check, plans);
    if (isUnknown(expected)) continue;
    const attempt =
      relayed?.checks.find((each) => isAttemptAt(check, each)) ??
      (isUnknown(runner) ? undefined : await lastAttempt(check, expected, runner));
    if (attempt) made.push(attempt);
  }
  return made;
}

/** Undefined for a job, and when not even the shell could be started. */
async function lastAttempt(
  check: CheckConfig,
  expected: string | undefined,
  runner: CommandRunner,
): Promise<CheckAttempt | undefined> {
  const { name, run, timeout } = check;
  if (run === undefined) return undefined;
  const kept = (expected?.length ?? 0) + SPARE_CHARACTERS;
  let last: CheckAttempt | undefined;
  for (let attempts = 1; attempts <= attemptsAllowed(check); attempts++) {
    const { ended, exitCode, stdout, output } = await runner.run({ script: run, timeoutSeconds: timeout });
    if (ended === 'not_started') break;
    const printed = { stdout: endOf(stdout, kept), output: endOf(output, kept) };
    last = { name, run, attempts, exit_code: exitCode, timed_out: ended === 'timed_out', ...printed };
    if (passes(last, expected)) break;
  }
  return last;
}
