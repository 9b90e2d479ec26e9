// One finding as a model or a person writes it, under the gate's keys or under near ones.
import * as z from 'zod';
import { asBoolean } from '../../model/config-values.js';
import type { Finding } from '../../model/review.js';
import { placeOf } from '../file-name.js';
import type { KeyPath } from '../schema-faults.js';
import { readEvidence } from './evidence.js';
import { firstLineIn, gradeOf, lastLineIn, reasonOf } from './fields.js';
import { findingEntry } from './native-schema.js';
import { LooseEntry, misspeltKey, nearKeyFault } from './near-keys.js';
import type { Reading } from './reading.js';

const FINDING_KEYS = Object.keys(findingEntry.shape);

// The names that surely mean a key, the gate's own first. Any other that is near is a fault.
const FILE = ['file', 'path', 'file_path', 'filepath', 'file_name', 'filename', 'absolute_file_path'];
const LINE = ['line', 'lines', 'line_number', 'lineno', 'start_line', 'line_start', 'line_range', 'range'];
const END_LINE = ['end_line', 'line_end', 'last_line', 'end'];
const LOCATION = ['location', 'locations', 'code_location', 'loc', 'position', 'region', 'span'];

const NEAR_FILE = /(?:^|_)(?:files?|f(?:ile)?names?|paths?|locations?|loc|uri)$|^(?:where|place)$/;
const NEAR_LINE = /(?:^|(?<!end|last)_)(?:lines?|line_(?:no|num|numbers)|linenumber|ln|row|start)$/;
const ARGUMENT =
  /(?:^|_)(?:reasons?|reasoning|rationale|argument|why|desc|description|body|message|msg|details?|explanation)$/;
const OTHER_REMARK =
  /(?:^|_)(?:text|note|cause|justification|analysis|comment|summary|problem|issue|impact|scenario|proof|repro|reproduction|suggestion|recommendation|remediation|fix)s?$|^content$/;

/** `cart.ts:40`, `cart.ts:40:7` or `cart.ts#L40-L44`. */
const LINE_SUFFIX = /(?::L?|#L)(\d{1,9}(?:-L?\d{1,9})?)(?::\d{1,9})?$/;

const wellFormed = findingEntry.pick({ title: true, file: true, reason: true, category: true });
/** A finding that has a title still counts when its file or reason cannot be read. */
const salvaged = wellFormed.extend({
  file: findingEntry.shape.file.catch(null),
  reason: findingEntry.shape.reason.catch(null),
});
const givenId: z.ZodType<string | null> = findingEntry.shape.id.catch(null);

export function readFindings(list: Iterable<[Record<string, unknown>, KeyPath]>, reading: Reading): void {
  for (const [written, place] of list) readFinding(written, place, reading);
}

/** A finding needs only a title. Whatever else cannot be read is a fault, and the finding is kept. */
function readFinding(written: Record<string, unknown>, place: KeyPath, reading: Reading): void {
  const loose = new LooseEntry(written);
  const { file, line, endLine } = placeIn(loose);
  const fields = {
    title: loose.get(['title']) ?? written.title,
    file,
    line,
    end_line: endLine,
    severity: loose.get(['severity']),
    category: loose.get(['category']),
    reason: loose.get(['reason']),
    id: loose.get(['id']),
  };
  const entry = reading.one(wellFormed, fields, place) ?? salvaged.safeParse(fields).data;
  if (!entry) return;

  const id = givenId.parse(fields.id);
  const evidence = readEvidence(loose, place, reading);
  const isMarked = (key: string): boolean => asBoolean(loose.get([key])) === true;
  const finding: Finding = {
    title: entry.title,
    ...placeOf(entry.file, firstLineIn(line), firstLineIn(endLine)),
    ...gradeOf(fields.severity, entry.category),
    ...reasonOf(...new Set([entry.reason, ...remarksIn(loose).filter((text) => text !== entry.title)])),
    ...(evidence && { evidence }),
    ...(id && { given_id: id }),
    ...(isMarked('critical') && { critical: true }),
    ...(isMarked('duplicate') && { duplicate: true }),
  };
  const understood = { ...written, ...fields, reason: finding.reason, evidence: loose.get(['evidence']) };
  const unread = misspeltKey(understood, FINDING_KEYS, place) ?? unreadKey(loose, finding, place);
  if (unread) reading.addFault(unread);
  reading.findings.push(finding);
}

/** The place may be on the finding itself, in a mapping of its own, or in one text. */
function placeIn(loose: LooseEntry): { file: unknown; line: unknown; endLine: unknown } {
  const given = loose.get(LOCATION);
  const location: unknown = Array.isArray(given) && given.length === 1 ? given[0] : given;
  const inner = new LooseEntry(location);
  const get = (names: readonly string[]): unknown => loose.get(names) ?? inner.get(names);
  const text = typeof location === 'string' ? location.trim() : '';
  const isPath = /^\S+$/.test(text) && /[./:]\w/.test(text);

  const named = get(FILE) ?? (isPath ? text : undefined);
  const suffix = typeof named === 'string' ? LINE_SUFFIX.exec(named.trim()) : null;
  const line = get(LINE) ?? suffix?.[1] ?? LINE_SUFFIX.exec(text)?.[1] ?? text;
  return {
    file: suffix ? suffix.input.slice(0, suffix.index) : named,
    line,
    endLine: get(END_LINE) ?? lastLineIn(line),
  };
}

/** The texts under keys near `reason`. All of them join the reason, which is the argument and the proposed fix. */
export const remarksIn = (loose: LooseEntry): string[] =>
  [...loose.like(ARGUMENT), ...loose.like(OTHER_REMARK)].flatMap(({ name, value }) => {
    const texts = name === 'reason' ? [] : [value].flat().filter((each) => typeof each === 'string');
    return texts.length > 0 ? texts.join('\n').trim() : [];
  });

/** The fault for an unknown key that seems to give the file, line or reason that the finding lacks. */
function unreadKey(loose: LooseEntry, { file, line, reason }: Finding, place: KeyPath): string | undefined {
  const suspects = {
    file: file ? [] : loose.like(NEAR_FILE),
    line: line ? [] : loose.like(NEAR_LINE).filter(({ value }) => firstLineIn(value)),
    reason: reason ? [] : loose.like(ARGUMENT).filter(({ value }) => typeof value === 'object'),
  };
  for (const [meant, keys] of Object.entries(suspects)) {
    const suspect = keys.find(({ name }) => name !== meant);
    if (suspect) return nearKeyFault(place, suspect.key, meant);
  }
  return undefined;
}
