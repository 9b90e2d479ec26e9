// Reviewdog's diagnostic format: rdjson is one document, and rdjsonl has one diagnostic a line.
import * as z from 'zod';
import { orError } from '../../model/input-error.js';
import type { Finding } from '../../model/review.js';
import { clip } from '../../text/wording.js';
import { placeOf } from '../file-name.js';
import { parseJson } from '../json.js';
import { occurrences, ParseError } from '../parse-error.js';
import { hasKey } from '../schema-faults.js';
import { entries, filledText, gradeOf, lineNumber, optionalText, wordingOf } from './fields.js';
import type { FindingsFormat, Reading } from './reading.js';

/** Protocol Buffers may write an enum as its number. */
const SEVERITY_NAMES = ['UNKNOWN_SEVERITY', 'ERROR', 'WARNING', 'INFO'];
const FILLED_LINE = /\S[^\n]*/g;

const position = z.object({ line: lineNumber }).nullish();

const diagnostic = z.object({
  message: filledText,
  severity: optionalText,
  location: z
    .object({ path: optionalText, range: z.object({ start: position, end: position }).nullish() })
    .nullish(),
  code: z.object({ value: optionalText, url: optionalText }).nullish(),
});

const rdjsonFile = z.object({ severity: optionalText, diagnostics: entries });

export const rdjson: FindingsFormat = {
  kind: 'tool',
  recognises: (data) => hasKey(data, 'diagnostics') || isDiagnostic(data),
  read(data, reading) {
    const file = reading.one(rdjsonFile, hasKey(data, 'diagnostics') ? data : { diagnostics: [data] });
    if (!file) return;
    for (const [entry] of reading.each(diagnostic, file.diagnostics, ['diagnostics']))
      reading.findings.push(findingOf(entry, file.severity));
  },
};

/** A `message` alone is not enough: that is also how an API words an error, and a log a line. */
const isDiagnostic = (data: unknown): boolean =>
  hasKey(data, 'message') && hasKey(data, 'location') && !hasKey(data, 'findings');

/** Whether the text is several lines, the first of them a whole diagnostic. */
export function isRdjsonl(text: string): boolean {
  const [first, second] = text.matchAll(FILLED_LINE);
  if (!first || !second) return false;
  const data = dataOn(first[0]);
  return !hasKey(data, 'diagnostics') && isDiagnostic(data);
}

export function readRdjsonl(text: string, reading: Reading): void {
  reading.expectEntries(occurrences(FILLED_LINE, text));
  let [line, counted] = [1, 0];
  for (const { 0: written, index } of text.matchAll(FILLED_LINE)) {
    line += occurrences(/\n/g, text.slice(counted, index));
    counted = index;
    const data = dataOn(written);
    if (data instanceof ParseError) reading.addFault(`${data.message} (line ${line})`);
    else {
      const entry = reading.one(diagnostic, data, [`line ${line}`]);
      if (entry) reading.findings.push(findingOf(entry, null));
    }
  }
}

const dataOn = (line: string): unknown => orError(ParseError, () => parseJson(line));

function findingOf(entry: z.infer<typeof diagnostic>, fileSeverity: string | null): Finding {
  const { message, location, code } = entry;
  return {
    ...wordingOf(message, [code?.value, code?.url].filter(Boolean).join(' ')),
    ...placeOf(location?.path, location?.range?.start?.line, location?.range?.end?.line),
    ...gradeOf(firstKnown([entry.severity, fileSeverity])),
    ...(code?.value && { rule_id: clip(code.value, 200) }),
  };
}

function firstKnown(severities: readonly (string | null)[]): string | null | undefined {
  const names = severities.map((written) => SEVERITY_NAMES[Number(written)] ?? written);
  return names.find((name) => name?.toUpperCase() !== 'UNKNOWN_SEVERITY');
}
