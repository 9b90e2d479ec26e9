import * as z from 'zod';
import { jsonAs } from '../../text/json.js';
import { npmLauncher, withExtensions, type NpmTool } from '../npm-package.js';
import type { TestCase } from '../test-case.js';
import { titlePattern } from '../test-name.js';
import type { TestRunner } from './test-runner.js';

const TOOL: NpmTool = {
  name: 'jest',
  call: /^jest(?: |$)/,
  mention: /\bjest\b|^(?:\w+-scripts|react-app-rewired|craco|vue-cli-service|tsdx)$/,
  configs: withExtensions('jest.config'),
  sharedConfig: { names: ['package.json'], section: /"jest"\s*:\s*(?:\{|"[^"]*\.(?:json|[cm]?[jt]s)")/ },
  switches:
    /^(?:-[beiou]|--(?:runInBand|verbose|silent|ci|bail|colors?|forceExit|detect\w+|passWithNoTests|watch\w*|coverage|json|logHeapUsage|(?:clear|reset|restore)(?:Mocks|Modules)|expand|noStackTrace|randomize|cache|errorOnDeprecated|injectGlobals|workerThreads|showSeed))$/i,
  lists:
    /^--(?:(?:select|ignore)?[pP]rojects|roots|setupFiles\w*|testMatch|modulePaths|\w+Patterns|reporters)$/,
  dropped:
    /^(?:-[otu]|--(?:watch(?:All)?|(?:collect)?coverage.*|json|useStderr|notify.*|outputFile|reporters|testResultsProcessor|test(?:Name|Path)Patterns?|only\w+|changed\w+|lastCommit|findRelatedTests|shard|updateSnapshot|passWithNoTests|clearCache|listTests|showConfig))$/i,
};

const assertionSchema = z.object({
  title: z.string(),
  ancestorTitles: z.array(z.string()),
  status: z.string(),
  failureMessages: z.array(z.string()).nullish(),
});
const reportSchema = z.object({
  testResults: z.array(z.object({ name: z.string(), assertionResults: z.array(assertionSchema) })),
});

const REPORT = /\{"numFailedTestSuites":[^\n]*\n?/g;
const TIMED_OUT_OR_IN_HOOK = /^[^\n]*Exceeded timeout of|at _callCircusHook/;
const CRASHED = /Exceeded timeout of .* for a test|process\.exit called with|^Node\.js v/m;
const FAILED_AFTER_TEST = /● Test suite failed to run[^]*^Tests: .*\d passed/m;

function resultOf({ status, failureMessages }: z.infer<typeof assertionSchema>): TestCase['result'] {
  if (status === 'failed')
    return TIMED_OUT_OR_IN_HOOK.test(failureMessages?.[0] ?? '') ? 'errored' : 'failed';
  return status === 'passed' ? 'passed' : 'skipped';
}

export const jest: TestRunner = {
  ...npmLauncher(TOOL),
  args: ({ test, file }, flags) => [
    ...flags,
    '--ci',
    '--reporters=default',
    '--json',
    '--coverage=false',
    `--testNamePattern=${titlePattern(test)}`,
    ...(file === undefined ? [] : ['--runTestsByPath', file]),
  ],
  cases({ stdout }) {
    // Without a report, Jest stopped before it ran anything, and its output says why.
    const report = jsonAs(reportSchema, stdout.match(REPORT)?.at(-1) ?? '');
    return (report?.testResults ?? []).flatMap(({ name: file, assertionResults }) =>
      assertionResults.map((assertion) => ({
        name: assertion.title,
        suites: assertion.ancestorTitles,
        file: file.replaceAll('\\', '/'),
        result: resultOf(assertion),
      })),
    );
  },
  crashed: (output) => CRASHED.test(output) || FAILED_AFTER_TEST.test(output),
  leftOut: /^No tests found/m,
  readable: (output) => output.replace(REPORT, '').replace(/^ *○ skipped .*\n/gm, ''),
};
