import type { CheckResult } from '../result.js';
import { clip } from '../wording.js';

/** A check's result, with the words for its item. */
export interface Standing {
  readonly result: CheckResult;
  readonly why: string;
  readonly next?: string;
}

/** A pass or a fail is worded from its result alone, so that it reads the same when it comes from the record. */
export function settled(result: CheckResult): Standing {
  const { status, attempts, expected, actual } = result;
  if (status === 'pass') {
    const retry = attempts > 1 ? ' on its second attempt, which it is allowed as a flaky check' : '';
    return { result, why: `The check passed${retry}.` };
  }
  const values = expected === undefined ? '' : `: expected ${shown(expected)}, got ${shown(actual ?? '')}`;
  return {
    result,
    why: `The check failed${attempts > 1 ? ' twice' : ''}${values}.`,
    next: 'Fix it in a new commit: the result on this one is final.',
  };
}

const shown = (value: string): string => clip(value.replace(/\s+/g, ' '), 100) || 'no output';
