// What is gathered while one file is read, whatever its format.
import type * as z from 'zod';
import { asBoolean } from '../../model/config-values.js';
import { messageOf } from '../../model/input-error.js';
import { LIMITS } from '../../model/limits.js';
import type { Finding, ManualTest, PanelNode, SourceKind } from '../../model/review.js';
import { clip, count } from '../../text/wording.js';
import { overLimit, ParseError, refuseLargeText, refuseManyEntries } from '../parse-error.js';
import { isMapping, validate, type KeyPath } from '../schema-faults.js';
import { unwrap } from './envelopes.js';
import { accountIn, filledText, isBlank, isEmpty } from './fields.js';
import { findingsFileSchema } from './native-schema.js';
import { LooseEntry } from './near-keys.js';

export interface FindingsFormat {
  readonly kind: SourceKind;
  recognises(data: unknown): boolean;
  read(data: unknown, reading: Reading): void;
}

const MOST_LIST_ENTRIES = 500_000;
/** A mapping with more keys than this counts as a list. */
const MOST_ORDINARY_KEYS = 30;

const ERROR = ['error', 'error_message', 'err', 'exception', 'failure'];
const SAYS_DONE = /^(?:success(?:ful)?|succeeded|ok|done|finished|completed?|review_completed)$/;
const SAYS_FAILED =
  /^(?:is_error|has_errors?|errored|failed|aborted|cancell?ed|skipped|timed_out|incomplete|partial|truncated)$/;
/** As in `outcome: failure`, under a key near `status`. */
const ENDING = /^(?:state|result|outcome|conclusion|(?:review|run)_(?:status|state))$/;
const BAD_ENDING =
  /^(?:error(?:ed)?|fail(?:ed|ure)?|aborted|cancell?ed|skipped|timed?.?out|incomplete|partial)$/i;

/** An entry that cannot be read becomes a fault, so that none vanishes. */
export class Reading {
  readonly findings: Finding[] = [];
  readonly manual: ManualTest[] = [];
  readonly nodes: PanelNode[] = [];
  /** The writer's own account of why it did not finish. It may be empty. */
  failure: string | undefined;
  /** How many entries could not be read, and a clause on the first. */
  #faults: { amount: number; readonly first: string } | undefined;
  #entries = 0;

  constructor(readonly source = '') {}

  /** The file's data, out of any envelope, with a failure that it admits noted. Throws a ParseError. */
  open(path: string, text: string): unknown {
    refuseLargeText(text, LIMITS.resultsBytes);
    const { data, failure } = unwrap(path, text);
    refuseCrowded(data);
    this.failure = failure ?? (isMapping(data) ? this.#admittedFailure(data) : undefined);
    return data;
  }

  /** Counts entries towards the limit, before any of them is read. */
  expectEntries(amount: number): void {
    this.#entries += amount;
    refuseManyEntries(this.#entries);
  }

  /** Only the first fault is put into words. */
  addFault(clause: string | (() => string)): void {
    this.#faults ??= { amount: 0, first: typeof clause === 'string' ? clause : clause() };
    this.#faults.amount++;
  }

  /** The value, if it fits the schema. */
  one<T>(schema: z.ZodType<T>, value: unknown, place: KeyPath = []): T | undefined {
    const checked = validate(schema, value, place);
    if ('data' in checked) return checked.data;
    this.addFault(() => checked.faults()[0]?.text ?? 'its shape is not known');
    return undefined;
  }

  /** The entries that fit the schema, each with its place. */
  *each<T>(schema: z.ZodType<T>, list: readonly unknown[], place: KeyPath): Generator<[T, KeyPath]> {
    this.expectEntries(list.length);
    for (const [index, entry] of list.entries()) {
      const value = this.one(schema, entry, [...place, index]);
      if (value !== undefined) yield [value, [...place, index]];
    }
  }

  /** Unless the file was read whole: a sentence with the cause and the remedy. */
  problem(path: string, writer: 'reviewer' | 'prover'): string | undefined {
    if (this.failure !== undefined) {
      const account = this.failure === '' ? '' : `: ${clip(this.failure.trim(), 300).replace(/\.$/, '')}`;
      const work = writer === 'reviewer' ? 'review' : writer;
      return `${path} says that the ${work} failed${account}. Run the ${writer} again.`;
    }
    if (!this.#faults) return undefined;
    const { first, amount } = this.#faults;
    const others = amount > 1 ? `; and ${count(amount - 1, 'more fault')}` : '';
    return `${path} cannot be read whole: ${first}${others}. Mend the step that writes it.`;
  }

  /** `status: error` is the gate's own way to admit failure. The other keys are those of APIs and scripts. */
  #admittedFailure(data: Record<string, unknown>): string | undefined {
    const loose = new LooseEntry(data);
    const [error, errors] = [data.error ?? loose.get(ERROR), loose.get(['errors', 'failures'])];
    // Beside findings, a number of errors counts them.
    const tally = filledText.safeParse(errors).data ?? '';
    const isTally = /^\d+$/.test(tally) && (tally === '0' || !isEmpty(data.findings));
    // Beside findings, votes or answers, "failed" is a verdict on the code.
    const listsNothing = [data.findings, data.diagnostics, data.nodes, data.proofs].every(isEmpty);
    const flag = [
      ...loose.like(SAYS_DONE).filter(({ value }) => asBoolean(value) === false),
      ...loose.like(SAYS_FAILED).filter(({ value }) => asBoolean(value) === true),
      ...(listsNothing ? loose.like(ENDING) : []).filter(({ value }) => isBadEnding(value)),
    ].at(0);
    const hasFailed =
      [error, isTally ? null : errors].some((each) => !isBlank(each) && asBoolean(each) !== false) ||
      flag !== undefined ||
      this.one(findingsFileSchema.shape.status, data.status, ['status']) === 'error';
    if (!hasFailed) return undefined;
    const flagged = flag && `${flag.key} is ${String(flag.value)}`;
    return accountIn(error, errors, data.reason, data.message, flagged);
  }
}

const isBadEnding = (value: unknown): boolean => typeof value === 'string' && BAD_ENDING.test(value);

/** The sentence for a file of which nothing could be read. */
export const unreadableFile = (path: string, error: unknown): string =>
  `${path} cannot be read: ${error instanceof ParseError ? error.located : messageOf(error)}. Mend the step that writes it.`;

/** The entries of a bare list, or of a mapping's `findings`. */
export function findingsOf(data: unknown): readonly unknown[] {
  const list = isMapping(data) ? data.findings : data;
  return Array.isArray(list) ? list : [];
}

/** Bounds all lists together, since the limit on entries does not count votes, rules or paths. */
function refuseCrowded(data: unknown): void {
  refuseManyEntries(findingsOf(data).length);
  let listEntries = 0;
  const pending = [data];
  while (pending.length > 0) {
    const value = pending.pop();
    if (typeof value !== 'object' || value === null) continue;
    const children: unknown[] = Array.isArray(value) ? value : Object.values(value);
    if (Array.isArray(value) || children.length > MOST_ORDINARY_KEYS) listEntries += children.length;
    if (listEntries > MOST_LIST_ENTRIES)
      throw overLimit(MOST_LIST_ENTRIES, 'entries in all its lists together');
    for (const child of children) pending.push(child);
  }
}
