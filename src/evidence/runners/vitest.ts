// Vitest is read through TAP: a project's configuration can send its JSON to a file.
import { npmLauncher, withExtensions, type NpmTool } from '../npm-package.js';
import type { TestCase } from '../test-case.js';
import { titlePattern } from '../test-name.js';
import { tapEntriesIn, testPointOf, type TapEntry } from './tap.js';
import { optional, type TestRunner } from './test-runner.js';

const TOOL: NpmTool = {
  name: 'vitest',
  call: /^vitest(?: (?!bench)|$)/,
  mention: /\bvitest\b/,
  configs: ['vitest.config', 'vitest.workspace'].flatMap(withExtensions),
  sharedConfig: { names: withExtensions('vite.config'), section: /\btest\s*:/ },
  switches:
    /^(?:-[uw]|--(?:run|watch|ui|coverage|globals|dom|silent|isolate|typecheck|update|passWithNoTests|allowOnly|logHeapUsage))$/,
  dropped:
    /^(?:-[tuw]|--(?:run|watch|ui|open|api.*|(?:no-)?coverage.*|reporters?|outputFile.*|testNamePattern|changed|shard|update|typecheck.*|passWithNoTests|inspect.*))$/,
};

const TIMED_OUT = /^ +message: "(?:Test|Hook) timed out in/;
const CRASHED = /Test timed out in|⎯ Unhandled (?:Error|Rejection)/;
const FAILED_AFTER_TEST = /⎯ Failed Suites [^]*^ +Tests .*\d passed/m;

/** Tests are called `file > group > title`, and a file that does not compile just `file`. */
function caseOf({ line, details }: TapEntry): TestCase[] {
  const point = testPointOf(line);
  const [file, ...path] = point?.name.split(' > ') ?? [];
  if (!point || path.length === 0) return [];
  const result = details.some((detail) => TIMED_OUT.test(detail)) ? 'errored' : point.result;
  return [{ file, suites: [], name: path.join(' > '), result }];
}

export const vitest: TestRunner = {
  ...npmLauncher(TOOL),
  args: ({ test, file }, flags) => [
    'run',
    ...flags,
    '--reporter=default',
    '--reporter=tap-flat',
    '--coverage.enabled=false',
    // Vitest 5 joins groups and title with " > ", where a name may have only a space.
    `--testNamePattern=${titlePattern(test.replaceAll(/ (?:[>›] )?/g, ' > '))}`,
    ...optional(file),
  ],
  cases({ stdout }) {
    // What the tests print comes before the report.
    const [, ...reports] = stdout.split(/^TAP version \d+$/m);
    return tapEntriesIn(reports.at(-1) ?? '').flatMap(caseOf);
  },
  crashed: (output) => CRASHED.test(output) || FAILED_AFTER_TEST.test(output),
  leftOut: /^No test files found/m,
  readable: (output) =>
    tapEntriesIn(output)
      .map(({ line }) => line)
      .filter((line) => !testPointOf(line) && !/^(?:TAP version \d+|1\.\.\d+)$/.test(line))
      .join('\n'),
  // Keeps Vitest from writing snapshots, and from offering to install a missing package.
  env: { CI: 'true' },
};
