// The two kinds of check: `run` looks at what a command prints, and `job` at another job's check runs.
import type { CheckConfig } from '../../model/config.js';
import type { CheckAttempt } from '../../model/probes.js';
import type { CheckRun } from '../../model/pull-request.js';
import type { Step } from '../../model/step.js';
import { isUnknown, type Unknown } from '../../model/unknown.js';
import { clip, count, endOf } from '../../text/wording.js';
import { valueFromPlans, type Plan } from './plans.js';
import { settled, type CheckRuling } from './results.js';

const VALUE_LENGTH = 300;

export const attemptsAllowed = ({ flaky }: CheckConfig): number => (flaky ? 2 : 1);

/** Undefined when the exit code alone decides. */
export const expectedOutput = (check: CheckConfig, plans: readonly Plan[]): string | Unknown | undefined =>
  check.expect_from_plan === undefined ? check.expect?.trim() : valueFromPlans(plans, check.expect_from_plan);

/** Warnings on standard error are no part of a value, but some programs print nothing anywhere else. */
function printedValue({ stdout, output }: CheckAttempt, expected: string): string {
  return stdout.trim() === '' && expected !== '' ? output.trim() : stdout.trim();
}

export function passes(attempt: CheckAttempt, expected: string | undefined): boolean {
  return attempt.exit_code === 0 && (expected === undefined || printedValue(attempt, expected) === expected);
}

/** An attempt counts only if it was made as the configuration now asks. */
export const isAttemptAt = (check: CheckConfig, { name, run, attempts }: CheckAttempt): boolean =>
  name === check.name && run === check.run && attempts <= attemptsAllowed(check);

export function judgeRun(
  check: CheckConfig,
  plans: readonly Plan[],
  made: readonly CheckAttempt[],
): CheckRuling {
  const { name } = check;
  const expected = expectedOutput(check, plans);
  if (isUnknown(expected)) {
    const key = check.expect_from_plan ?? '';
    return {
      result: { name, status: 'fail', expected: `${key} in a plan`, actual: expected.unknown, attempts: 0 },
      why: `The check has nothing to compare with: ${expected.unknown}.`,
      step: { action: 'state_in_plan', key },
    };
  }
  const wanted = expected === undefined ? 'exit 0' : clip(expected, VALUE_LENGTH);
  const attempt = made.find((each) => isAttemptAt(check, each));
  if (!attempt) {
    return {
      result: { name, status: 'pending', expected: wanted, attempts: 0 },
      why: 'Its command has not been run on this commit.',
      step: { action: 'run_check' },
    };
  }
  const actual = actualOf(attempt, expected, check.timeout);
  const result = { name, expected: wanted, actual, attempts: attempt.attempts };
  return passes(attempt, expected)
    ? settled({ ...result, status: 'pass' })
    : settled({ ...result, status: 'fail', output: endOf(attempt.output) });
}

function actualOf(attempt: CheckAttempt, expected: string | undefined, timeout: number): string {
  if (attempt.timed_out) return `timed out after ${count(timeout, 'second')}`;
  if (attempt.exit_code === null) return 'killed by a signal';
  if (attempt.exit_code !== 0 || expected === undefined) return `exit ${attempt.exit_code}`;
  return endOf(printedValue(attempt, expected), VALUE_LENGTH);
}

const JOB_FAILURES = new Set<string | undefined>(['failure', 'timed_out']);

/** Every attempt counts, seen by an earlier run or not: re-running a red job until it is green clears nothing. */
export function judgeJob(check: CheckConfig, job: string, checkRuns: readonly CheckRun[]): CheckRuling {
  const runs = checkRuns.filter(({ name }) => name === job);
  const failures = runs.filter(({ conclusion }) => JOB_FAILURES.has(conclusion));
  const known = { name: check.name, expected: 'success' };
  const waiting = (actual: string, why: string, step?: Step): CheckRuling => ({
    result: { ...known, status: 'pending', actual, attempts: failures.length },
    why,
    step,
  });

  const attempts = attemptsAllowed(check);
  const lastFailure = failures[attempts - 1];
  if (lastFailure) return settled({ ...known, status: 'fail', actual: lastFailure.conclusion, attempts });
  if (runs.some(({ conclusion }) => conclusion === undefined))
    return waiting('running', `The job ${job} has not finished.`);
  if (runs.some(({ conclusion }) => conclusion === 'success'))
    return settled({ ...known, status: 'pass', actual: 'success', attempts: failures.length + 1 });

  const conclusion = runs.at(-1)?.conclusion;
  if (conclusion === undefined)
    return waiting(
      'not started',
      `No job called ${job} has started on this commit.`,
      hintAtName(job, checkRuns),
    );
  const why =
    failures.length > 0
      ? `The job ${job} failed once, and as a flaky check it has one more attempt.`
      : `The job ${job} ended as ${conclusion}, which is neither a pass nor a failure.`;
  return waiting(conclusion, why, { action: 'rerun_job' });
}

/** A matrix or a reusable workflow adds to a job's name: `test (20)`, `ci / test`. */
function hintAtName(job: string, checkRuns: readonly CheckRun[]): Step | undefined {
  const names = checkRuns.map(({ name }) => clip(name, 80));
  const similar = new Set(names.filter((name) => name.toLowerCase().includes(job.toLowerCase())));
  return similar.size === 0 ? undefined : { action: 'name_job', similar: [...similar] };
}
