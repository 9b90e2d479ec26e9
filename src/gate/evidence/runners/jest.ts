// Jest, and Vitest, which prints the same JSON. Both start from node_modules, since npx would download them.
import * as z from 'zod';
import type { TestCase } from '../test-case.js';
import { optional, titlePattern, type Printed, type TestRunner } from './test-runner.js';

const assertionSchema = z.object({
  title: z.string(),
  ancestorTitles: z.array(z.string()),
  status: z.string(),
  failureMessages: z.array(z.string()).nullish(),
});
const reportSchema = z.object({
  testResults: z.array(z.object({ name: z.string(), assertionResults: z.array(assertionSchema) })),
});

const REPORT = /\{"num(?:Failed|Total)TestSuites":[^\n]*\n?/g;
/** Vitest leaves a time-out's message out of its JSON, and puts this marker in its place. */
const NO_RESULT =
  /^[^\n]*(?:Exceeded timeout of|(?:Test|Hook) timed out in|STACK_TRACE_ERROR)|_callCircusHook/;

function readReport(stdout: string): z.infer<typeof reportSchema>['testResults'] {
  try {
    return reportSchema.parse(JSON.parse(stdout.match(REPORT)?.at(-1) ?? '')).testResults;
  } catch {
    // The tool stopped before it ran anything, and its output says why.
    return [];
  }
}

function resultOf({ status, failureMessages }: z.infer<typeof assertionSchema>): TestCase['result'] {
  if (status === 'failed') return NO_RESULT.test(failureMessages?.[0] ?? '') ? 'errored' : 'failed';
  return status === 'passed' ? 'passed' : 'skipped';
}

const cases = ({ stdout }: Printed): TestCase[] =>
  readReport(stdout).flatMap(({ name: file, assertionResults }) =>
    assertionResults.map((assertion) => ({
      name: assertion.title,
      suites: assertion.ancestorTitles,
      file: file.replaceAll('\\', '/'),
      result: resultOf(assertion),
    })),
  );

const readable = (output: string): string => output.replace(REPORT, '');

export const jest: TestRunner = {
  args: ({ test, file }) => [
    'node_modules/.bin/jest',
    '--ci',
    '--reporters=default',
    '--json',
    '--coverage=false',
    `--testNamePattern=${titlePattern(test)}`,
    ...(file === undefined ? [] : ['--runTestsByPath', file]),
  ],
  cases,
  readable,
};

export const vitest: TestRunner = {
  args: ({ test, file }) => [
    'node_modules/.bin/vitest',
    'run',
    '--reporter=default',
    '--reporter=json',
    '--outputFile=',
    '--coverage.enabled=false',
    `--testNamePattern=${titlePattern(test)}`,
    ...optional(file),
  ],
  cases,
  readable,
  // Keeps it from writing snapshots, and from offering to install a missing package.
  env: { CI: 'true' },
};
