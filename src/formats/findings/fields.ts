// Fields that the findings formats share. JSON gives numbers and YAML gives text, so each takes both.
import * as z from 'zod';
import type { Category, Finding } from '../../model/review.js';
import { isMapping } from '../schema-faults.js';
import { isTopGrade, severityOf } from '../severity.js';

export const asText = (value: unknown): unknown =>
  typeof value === 'number' || typeof value === 'boolean' ? String(value) : value;

export const isBlank = (value: unknown): boolean =>
  value === undefined || value === null || (typeof value === 'string' && value.trim() === '');

/** Blank, or a list or mapping with nothing in it. */
export const isEmpty = (value: unknown): boolean =>
  isBlank(value) ||
  (Array.isArray(value) ? value.length === 0 : isMapping(value) && Object.keys(value).length === 0);

/** Left out, null and blank all come out as null. */
export const orNull = <T>(schema: z.ZodType<T>): z.ZodType<T | null> =>
  z.preprocess((value) => (isBlank(value) ? null : value), schema.nullable());

export const filledText = z.preprocess(
  asText,
  z
    .string()
    .trim()
    .refine((value) => value !== '', 'must not be blank'),
);

export const optionalText = orNull(filledText);

/** A list whose entries are read one by one. */
export const entries = z.array(z.unknown());

/** `40`, `L40`, `line 40` or `40-44`. */
const WRITTEN_LINES = /^(?:L|lines? )?(\d+)(?: ?[-–] ?L?(\d+))?$/i;

/** A line or a range: a number, a text, a list of lines, or `{ start, end }`. */
function linesIn(value: unknown): number[] {
  if (Array.isArray(value)) return value.flatMap(linesIn).sort((a, b) => a - b);
  if (isMapping(value)) return [value.line, value.start, value.begin, value.end].flatMap(linesIn);
  const written =
    typeof value === 'string' ? (WRITTEN_LINES.exec(value.trim())?.slice(1) ?? []).map(Number) : [value];
  return written.filter((line): line is number => Number.isSafeInteger(line) && Number(line) > 0);
}

/** Without a line a finding speaks of its whole file, which errs on the side of blocking. */
export const firstLineIn = (value: unknown): number | null => linesIn(value).at(0) ?? null;

export const lastLineIn = (value: unknown): number | null => linesIn(value).at(-1) ?? null;

export const lineNumber = z.preprocess(firstLineIn, z.int().nullable());

/** No grade, and a grade that is not known, are a blocker's. */
export function gradeOf(
  grade: unknown,
  category: Category = 'other',
): Pick<Finding, 'severity' | 'category' | 'critical' | 'praise'> {
  const label = typeof grade === 'string' ? grade : '';
  const severity = severityOf(label) ?? 'blocker';
  return {
    severity,
    category,
    ...((category === 'security' || isTopGrade(label)) && { critical: true }),
    ...(severity === 'info' && /praise/i.test(label) && { praise: true }),
  };
}

/** The first text among the ways in which a failure is told: a message, a list of them, or `{ message }`. */
export const accountIn = (...told: readonly unknown[]): string =>
  told
    .flatMap((each) => [each].flat().slice(0, 1))
    .map((each) => (isMapping(each) ? each.message : each))
    .filter((each) => typeof each === 'string')
    .find((each) => !isBlank(each)) ?? '';

/** For formats that have a message and no title. Its first line is the title, and the reason keeps all of it. */
export function wordingOf(
  message: string,
  ...remarks: readonly (string | null | undefined)[]
): Pick<Finding, 'title' | 'reason'> {
  const title = (/^[^\r\n]*/.exec(message)?.[0] ?? '').trimEnd();
  return { title, ...reasonOf(title === message ? undefined : message, ...remarks) };
}

export function reasonOf(...paragraphs: readonly (string | null | undefined)[]): Pick<Finding, 'reason'> {
  const reason = paragraphs.filter(Boolean).join('\n\n');
  return reason === '' ? {} : { reason };
}
