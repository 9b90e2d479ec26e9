// The Test Anything Protocol, as Node and Vitest print it.
import type { TestCase } from '../test-case.js';

/** A line of output, with the block of details that may follow it. */
export interface TapEntry {
  readonly line: string;
  readonly details: string[];
}

interface TestPoint {
  readonly indent: number;
  readonly name: string;
  readonly result: TestCase['result'];
}

export function tapEntriesIn(tap: string): TapEntry[] {
  const entries: TapEntry[] = [];
  let blockEnd: string | undefined;
  for (const line of tap.split('\n')) {
    const last = entries.at(-1);
    if (last && blockEnd === undefined && /^ +---$/.test(line) && testPointOf(last.line))
      blockEnd = line.replace('---', '...');
    if (last && blockEnd !== undefined) last.details.push(line);
    else entries.push({ line, details: [] });
    if (line === blockEnd) blockEnd = undefined;
  }
  return entries;
}

export const unescaped = (name: string): string => name.replace(/\\([\\#])/g, '$1');

/** `not ok 3 - name # directive` */
export function testPointOf(line: string): TestPoint | undefined {
  const [, indent = '', verdict, rest] = /^( *)(ok|not ok) \d+ - (.*)$/.exec(line) ?? [];
  if (rest === undefined) return undefined;
  const [name = '', directive = ''] = rest.split(' # ');
  const result = /^(?:SKIP|TODO)/.test(directive) ? 'skipped' : verdict === 'ok' ? 'passed' : 'failed';
  return { indent: indent.length, name: unescaped(name), result };
}
