// The trust log and the ledger of affirmations: one JSON object a line, only ever appended to.
import * as z from 'zod';
import { TRUST_STATES, type Affirmation, type TrustEvent } from '../gate/panel/trust.js';
import { InputError, orError } from '../model/input-error.js';
import { clip } from '../text/wording.js';
import { isMapping } from './schema-faults.js';

/** A line without `version` is of version 1, so that an event has no key but its own four. */
const VERSION = 1;

/** A line that follows one cut short by a crash starts with this, which tells the crash from other damage. */
const AFTER_CRASH = ' ';

export interface LogFormat<T> {
  /** From the root of the repository. */
  readonly path: string;
  readonly schema: z.ZodType<T>;
}

const name = z.string().regex(/\S/);

export const TRUST_LOG: LogFormat<TrustEvent> = {
  path: '.convergence-gate/trust.jsonl',
  schema: z.object({ id: name, state: z.enum(TRUST_STATES), by: name, at: name }),
};

export const AFFIRMATIONS: LogFormat<Affirmation> = {
  path: '.convergence-gate/affirmations.jsonl',
  schema: z.object({ id: name, by: name, at: name }),
};

export interface Log<T> {
  /** Oldest first. */
  readonly entries: readonly T[];
  /** The number of the last line, when a crash cut it short. That line is ignored. */
  readonly cutShortAt?: number;
}

/** Throws an `InputError` at the first damaged line: that may have been anyone's last word, so no line counts. */
export function parseLog<T>(format: LogFormat<T>, text: string): Log<T> {
  const lines = text.replace(/^\uFEFF/, '').split('\n');
  const entries: T[] = [];
  for (const [index, line] of lines.entries()) {
    if (line.trim() === '') continue;
    const value = orError(SyntaxError, (): unknown => JSON.parse(line));
    const next = lines[index + 1];
    if (value instanceof SyntaxError && looksCutShort(line)) {
      if (next === undefined) return { entries, cutShortAt: index + 1 };
      if (next.startsWith(`${AFTER_CRASH}{`)) continue;
    }
    entries.push(entryOf(format, value, index + 1));
  }
  return { entries };
}

/** Some file systems leave zeros where a write did not arrive. */
const looksCutShort = (line: string): boolean => ['{', '\0'].includes(line.trimStart().charAt(0));

function entryOf<T>({ path, schema }: LogFormat<T>, value: unknown, line: number): T {
  const damaged = (cause: string): InputError =>
    new InputError(
      `${path}, line ${line}, is damaged: ${cause}. Mend or delete that line; nothing was rewritten.`,
    );
  if (!isMapping(value) || value instanceof SyntaxError) throw damaged('it is not a JSON object');
  if ('version' in value && value.version !== VERSION) {
    const version = typeof value.version === 'object' ? 'unknown' : clip(JSON.stringify(value.version), 20);
    throw new InputError(
      `${path}, line ${line}, is of version ${version}, and this release reads version ${VERSION}. Update Convergence Gate.`,
    );
  }
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const key = String(parsed.error.issues[0]?.path[0]);
  throw damaged(
    `"${key}" must be ${key === 'state' ? `one of ${TRUST_STATES.join(', ')}` : 'a text that is not empty'}`,
  );
}

/** What to append to `text` so that it ends with these entries, in its own line ends. */
export function additionTo<T>(format: LogFormat<T>, text: string, entries: readonly T[]): string {
  const { cutShortAt } = parseLog(format, text);
  if (entries.length === 0) return '';
  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  const opening = text === '' || text.endsWith('\n') ? '' : lineEnd;
  const lines = entries.map((entry) => JSON.stringify(format.schema.parse(entry)) + lineEnd);
  return opening + (cutShortAt === undefined ? '' : AFTER_CRASH) + lines.join('');
}
