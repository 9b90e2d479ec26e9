import { npmLauncher, type NpmTool } from '../npm-package.js';
import { titlePattern } from '../test-name.js';
import type { TestRunner } from './test-runner.js';

const RESULT = /^\((pass|fail|skip|todo)\) (.*)(\n +\^ .* timed out)?/gm;
const DURATION = / \[[\d.]+m?s\]$/;

const TOOL: NpmTool = {
  name: 'bun',
  call: /^bun (?:--\S+ )*test(?: |$)/,
  mention: /\bbun test\b/,
  configs: ['bunfig.toml'],
  switches:
    /^(?:-u|--(?:bun|bail|watch|coverage|only|todo|smol|concurrent|randomize|update-snapshots|dots))$/,
  dropped:
    /^(?:-[tu]|--(?:watch|coverage.*|reporter.*|dots|only.*|test-name-pattern|update-snapshots|inspect.*))$/,
};

export const bun: TestRunner = {
  ...npmLauncher(TOOL),
  args: ({ test, file }, flags) => [
    'test',
    ...flags,
    '--no-install',
    `--test-name-pattern=${titlePattern(test)}`,
    // Without "./" it is a filter on file names.
    ...(file === undefined ? [] : [`./${file.replace(/^\.\//, '')}`]),
  ],
  cases: ({ output }) =>
    Array.from(output.matchAll(RESULT), ([, word, line = '', timedOut]) => ({
      name: line.replace(DURATION, ''),
      suites: [],
      result: word === 'pass' ? 'passed' : word !== 'fail' ? 'skipped' : timedOut ? 'errored' : 'failed',
    })),
  crashed: (output) =>
    output.includes('this test timed out') ||
    (/^\S+:$/m.test(output) && !/^Ran \d+ test|matched 0 tests/m.test(output)),
  // Bun does not list passing tests when it takes its caller for a coding agent.
  env: { AGENT: '0' },
};
