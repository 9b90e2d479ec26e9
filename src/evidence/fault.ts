// A fault says how a new test failed, without the values that it compared, such as "AssertionError, at 5:12".
// The gate stores it with a kept test, to tell the defect from a test that no longer fits the code.
import { basename } from 'node:path/posix';
import { clip } from '../text/wording.js';
import { literally } from './test-name.js';

/**
 * A test that `crashed` had started, and then died, ran out of its own time or left an uncaught error behind.
 * A `broken` test did not load or start. For a test that `hung`, the gate cannot tell whether it had started.
 */
export type Symptom = 'failed' | 'crashed' | 'broken' | 'hung';

export const MISSING_MODULE = /(?:Cannot find (?:module|package)|No module named) \S+/;
/** What a test runs into once the code that it calls has been renamed or removed. */
const MISSING_NAME = /[\w$]+\)? is not (?:a function|a constructor|defined)|has no attribute \S+/;
/** As Jest and Bun name the assertion that failed. The source lines that they quote do not match. */
const MATCHER = /(?<=^ *(?:error: )?)expect\([\w.()]*\)[\w.]+/m;
/** As Node, Chai, pytest and Rust report one, and Jest one of Node's. */
const ASSERTION = /AssertionError|^E +assert\b|^assertion .*failed|^ *assert[\w.]*\(received/m;
const THROWN = /\b\w*(?:Error|Exception)(?: \[\w+\])?: .*|^panic: .*/m;
/** Where Node, Jest and Rust print the message of an error that they do not name. */
const MESSAGE = /(?<=^ +error: (?:\|-\n +|['"])|^ +● (?!Console).*\n\n +|panicked at .*\n)\S.*/m;
const LOAD_ERROR = new RegExp(
  `${THROWN.source}|^error\\b.*|Cannot find module.*|(?<=\\.go:\\d+:\\d+: ).*`,
  'm',
);
const MOST_POSITIONS = 10;

export function faultIn(output: string, symptom: Symptom, testFile: string): string {
  if (symptom === 'hung') return 'Timed out';
  if (symptom === 'broken') return clip(LOAD_ERROR.exec(output)?.[0] ?? 'No result', 200);
  // The source of a kept test never changes, so a position in it names one assertion for good.
  const position = new RegExp(`(?<=${literally(basename(testFile))}:)\\d+(?::\\d+)?`, 'g');
  const positions = [...new Set(output.match(position))].slice(0, MOST_POSITIONS);
  const cause = clip(causeIn(output) ?? (symptom === 'failed' ? 'Failure' : 'Crash'), 200);
  return positions.length > 0 ? `${cause}, at ${positions.join(' ')}` : cause;
}

function causeIn(output: string): string | undefined {
  const [named] = MISSING_MODULE.exec(output) ?? MISSING_NAME.exec(output) ?? MATCHER.exec(output) ?? [];
  if (named !== undefined) return named.replace(') is not', ' is not');
  if (ASSERTION.test(output)) return 'AssertionError';
  // What an error's message quotes is most often a value.
  return (THROWN.exec(output) ?? MESSAGE.exec(output))?.[0].replace(/\B(['"`]).*?\1/g, '…');
}

/** Numbers are left out, since ports, times and amounts differ from run to run. */
function partsOf(fault: string): { cause: string; positions: string[] } {
  const [cause = '', positions] = fault.split(/, at (?=[\d: ]+$)/);
  return { cause: cause.replace(/-?\w*\d[\w.]*/g, ''), positions: positions?.split(' ') ?? [] };
}

/** A fix that is partly right may leave only some of the assertions failing. */
export function isSameFault(first: string, now: string): boolean {
  const [was, is] = [partsOf(first), partsOf(now)];
  const isWithin = was.positions.length === 0 || is.positions.every((each) => was.positions.includes(each));
  return was.cause === is.cause && isWithin;
}

/** Whether the test never reached the code that it is about. */
export const lacksItsCode = (fault: string): boolean =>
  MISSING_MODULE.test(fault) || MISSING_NAME.test(fault);
