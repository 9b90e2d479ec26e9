// Mocha is read through its stream of events, which has a test's result even if the process then hangs or dies.
import * as z from 'zod';
import { jsonAs } from '../../text/json.js';
import { npmLauncher, withExtensions, type NpmTool } from '../npm-package.js';
import type { TestCase } from '../test-case.js';
import { titlePattern } from '../test-name.js';
import { optional, type TestRunner } from './test-runner.js';

const TOOL: NpmTool = {
  name: 'mocha',
  call: /^_?mocha(?: |$)/,
  mention: /\bmocha\b/,
  configs: [...withExtensions('.mocharc'), '.mocharc.jsonc', '.mocharc.yml', '.mocharc.yaml'],
  sharedConfig: { names: ['package.json'], section: /"mocha"\s*:\s*\{/ },
  switches:
    /^(?:-[Abcipw]|--(?:recursive|exit|bail|colors?|parallel|watch|invert|sort|(?:check|forbid|full)-.*))$/,
  dropped: /^(?:-[fgiORw]|--(?:f?grep|invert|spec|reporter.*|watch.*|inspect.*))$/,
};

const EVENT = /\["(?:start|pass|fail|end)",\{".*\}\]$/gm;
const ENDED_WELL = /^\["end",.*"failures":0/;
const TIMED_OUT = /Timeout of \d+ms exceeded/;
const HOOK = /^"(?:before|after) \w+" hook/;

const resultSchema = z.tuple([
  z.enum(['pass', 'fail']),
  z.object({
    title: z.string(),
    fullTitle: z.string(),
    file: z.string().nullish(),
    stack: z.string().nullish(),
  }),
]);

function caseOf(event: string): TestCase[] {
  // Mocha does not list the tests that it skips, so one without a name shows that the file did load.
  if (ENDED_WELL.test(event)) return [{ name: '', suites: [], result: 'skipped' }];
  const [word, test] = jsonAs(resultSchema, event) ?? [];
  if (!test || HOOK.test(test.title)) return [];
  const { title, fullTitle, file, stack } = test;
  const result = word === 'pass' ? 'passed' : TIMED_OUT.test(stack ?? '') ? 'errored' : 'failed';
  const suites = [fullTitle.slice(0, -title.length).trim()];
  return [{ name: title, suites, file: file?.replaceAll('\\', '/'), result }];
}

export const mocha: TestRunner = {
  ...npmLauncher(TOOL),
  args: ({ test, file }, flags) => [
    ...flags,
    '--reporter=json-stream',
    `--grep=${titlePattern(test)}`,
    ...optional(file),
  ],
  cases: ({ stdout }) => (stdout.match(EVENT) ?? []).flatMap(caseOf),
  crashed: (output) => /\["start",\{"total":[1-9]/.test(output) && !/"title":"\\"before /.test(output),
  readable: (output) =>
    output.replace(EVENT, (event) => {
      const [word, test] = jsonAs(resultSchema, event) ?? [];
      return test ? `${word ?? ''}: ${test.fullTitle}\n${test.stack ?? ''}` : '';
    }),
};
