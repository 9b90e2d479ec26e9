// Node's own test runner, read through its TAP reporter.
import type { NamedTest, TestCase } from '../test-case.js';
import { namePattern, optional, type Printed, type TestRunner } from './test-runner.js';

/** A line that announces or settles a test, with the block of details below it. */
interface Entry {
  readonly line: string;
  readonly details: string[];
}

const INDENT = 4;
const ANNOUNCEMENT = /^( *)# Subtest: (.*)$/;
const TEST_POINT = /^( *)(ok|not ok) \d+ - (.*)$/;
const NO_RESULT = /^failureType: '(?:cancelledByParent|hookFailed|testTimeoutFailure|testAborted)'/;
/** A file that crashes or runs no test is reported as if it were a test. */
const TEST_FILE = /^\S+\.[cm]?[jt]s$/;

function args({ test, file }: NamedTest): string[] {
  // From Node 21 on, --test reads its argument as a glob. Without it, the one file is run all the same.
  const looksLikeGlob = file !== undefined && /[*?[\]{}()]/.test(file);
  return [
    'node',
    ...(looksLikeGlob ? [] : ['--test']),
    '--test-reporter=tap',
    `--test-name-pattern=^${namePattern(test)}$`,
    ...optional(file),
  ];
}

function entriesOf(tap: string): Entry[] {
  const entries: Entry[] = [];
  let blockEnd: string | undefined;
  for (const line of tap.split('\n')) {
    const last = entries.at(-1);
    if (last && blockEnd === undefined && /^ +---$/.test(line)) blockEnd = line.replace('---', '...');
    if (last && blockEnd !== undefined) last.details.push(line);
    else entries.push({ line, details: [] });
    if (line === blockEnd) blockEnd = undefined;
  }
  return entries;
}

const unescaped = (name: string): string => name.replace(/\\([\\#])/g, '$1');
const isSkipped = (line: string): boolean => TEST_POINT.test(line) && / # (?:SKIP|TODO)/.test(line);

function cases({ stdout }: Printed): TestCase[] {
  const found: TestCase[] = [];
  const groups: string[] = [];
  for (const { line, details } of entriesOf(stdout)) {
    const [, groupIndent = '', group] = ANNOUNCEMENT.exec(line) ?? [];
    if (group !== undefined) groups.splice(groupIndent.length / INDENT, Infinity, unescaped(group));
    const [, indent = '', verdict, rest] = TEST_POINT.exec(line) ?? [];
    if (rest === undefined) continue;
    const name = unescaped(rest.split(' # ')[0] ?? '');
    const facts = details.map((detail) => detail.slice(indent.length + 2));
    if (facts.includes("type: 'suite'") || (indent === '' && TEST_FILE.test(name))) continue;
    const failure = facts.some((fact) => NO_RESULT.test(fact)) ? 'errored' : 'failed';
    const result = isSkipped(line) ? 'skipped' : verdict === 'ok' ? 'passed' : failure;
    found.push({ name, suites: groups.slice(0, indent.length / INDENT), result });
  }
  return found;
}

export const node: TestRunner = {
  args,
  // Node 20 matches a test's own title only, and lists the others as skipped.
  select: ([listed], named) =>
    listed && listed.name !== named.test ? args({ ...named, test: listed.name }) : undefined,
  cases,
  readable: (output) =>
    entriesOf(output)
      .filter(({ line }) => !ANNOUNCEMENT.test(line) && !isSkipped(line))
      .flatMap(({ line, details }) => (/^ *ok /.test(line) ? [line] : [line, ...details]))
      .join('\n'),
};
