// Node's own test runner.
import type { CommandResult } from '../command-runner.js';
import { npmLauncher, type NpmTool } from '../npm-package.js';
import type { TestCase } from '../test-case.js';
import { JOINT, literally, namePattern } from '../test-name.js';
import { tapEntriesIn, testPointOf, unescaped } from './tap.js';
import { optional, type TestRunner } from './test-runner.js';

const TOOL: NpmTool = {
  name: 'node',
  // A test file may also be run as a program, as in `node -r ./set-up.js test/all.js`.
  call: /^(?:node|tsx) (?:(?:.* )?--test(?: |$)|(?:-\S+ (?:[^-\s]\S* )?)+\S*\btests?\b\S*\.[cm]?[jt]s$)/,
  mention: /[\s'"]--test[\s'"]/,
  switches:
    /^--(?:test|test-(?:only|force-exit|update-snapshots)|watch|(?:enable|expose|trace|harmony|preserve).*|experimental-(?!loader|test-isolation|default-type|config-file|specifier).*)$/,
  dropped:
    /^--(?:test|test-(?:only|reporter.*|(?:name|skip)-pattern|shard|coverage.*|update-snapshots)|experimental-test-coverage|watch.*|inspect.*)$/,
};

const INDENT = 4;
const ANNOUNCEMENT = /^( *)# Subtest: (.*)$/;
/** The summary and Node's own stack frames, which would push the assertion out of the end that is shown. */
const BOILERPLATE =
  /^(?:# (?:tests|suites|pass|fail|cancelled|skipped|todo|duration_ms) [\d.]+|1\.\.\d+|TAP version \d+|.*[ (]node:[\w/]+:\d+:\d+\)?)$/;
const LOCATION = /^location: '(.+):\d+:\d+'$/m;
const NO_RESULT = /^failureType: '(?:cancelledByParent|hookFailed|testTimeoutFailure|testAborted)'/;
const NEVER_SETTLED = /testTimeoutFailure|Promise resolution is still pending/;
/** Reads the summary's count, since a group whose tests were all skipped is "ok" too. */
const PASSED = /^# pass [1-9]/m;

function args(pattern: string, file: string | undefined, flags: readonly string[]): string[] {
  // From Node 21 on, --test reads its argument as a glob. Without it, the one file is run all the same.
  const looksLikeGlob = file !== undefined && /[*?[\]{}()]/.test(file);
  return [
    ...flags,
    ...(looksLikeGlob ? [] : ['--test']),
    '--test-reporter=tap',
    `--test-name-pattern=^${pattern}$`,
    ...optional(file),
  ];
}

function cases({ stdout }: CommandResult): TestCase[] {
  const found: TestCase[] = [];
  const groups: string[] = [];
  for (const { line, details } of tapEntriesIn(stdout)) {
    const [, groupIndent = '', group] = ANNOUNCEMENT.exec(line) ?? [];
    if (group !== undefined) groups.splice(groupIndent.length / INDENT, Infinity, unescaped(group));
    const point = testPointOf(line);
    // Node gives each result details. A line without them was printed by a test.
    if (!point || details.length === 0) continue;
    const { indent, name, result } = point;
    const facts = details.map((detail) => detail.slice(indent + 2));
    if (facts.includes("type: 'suite'") || (indent === 0 && isFile(name, result, facts))) continue;
    const isErrored = result === 'failed' && facts.some((fact) => NO_RESULT.test(fact));
    found.push({
      name,
      suites: groups.slice(0, indent / INDENT),
      result: isErrored ? 'errored' : result,
      declaredIn: LOCATION.exec(facts.join('\n'))?.[1],
    });
  }
  return found;
}

/** A file that crashes, or in which no test ran, is reported as if it were a test. */
const isFile = (name: string, result: TestCase['result'], facts: readonly string[]): boolean =>
  result === 'failed' ? facts.some((fact) => fact.startsWith('exitCode: ')) : /^\S+\.[cm]?[jt]s$/.test(name);

export const node: TestRunner = {
  ...npmLauncher(TOOL),
  args: ({ test, file }, flags) => args(namePattern(test), file, flags),
  select(listed, { test, file }, flags) {
    // Node 20 matches a test's own title only, and lists the others as skipped.
    const titles = new Set(listed.map(({ name }) => name).filter((name) => name !== test));
    if (titles.size > 0) return args(`(?:${[...titles].map(literally).join('|')})`, file, flags);
    // A subtest exists only once its parent runs.
    const [parent = '', ...rest] = test.split(JOINT);
    return rest.length > 0 ? args(namePattern(parent), file, flags) : undefined;
  },
  cases,
  // An error that stops a file from loading ends with Node's version.
  crashed: (output) =>
    NEVER_SETTLED.test(output) ||
    (PASSED.test(output) && output.includes("failureType: 'hookFailed'")) ||
    (/^ +exitCode: /m.test(output) && !/^# Node\.js v/m.test(output)),
  readable: (output) =>
    tapEntriesIn(output)
      .filter(({ line }) => !ANNOUNCEMENT.test(line) && testPointOf(line)?.result !== 'skipped')
      .flatMap(({ line, details }) => (testPointOf(line)?.result === 'failed' ? [line, ...details] : line))
      .filter((line) => !BOILERPLATE.test(line))
      .join('\n'),
};
