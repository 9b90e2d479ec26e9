// The gate's own findings file. See docs/findings-files.md
import * as z from 'zod';
import { hasKey, isMapping } from '../schema-faults.js';
import { entries, isBlank, orNull } from './fields.js';
import { readFindings } from './finding.js';
import { readNodes } from './native-nodes.js';
import { findingsFileSchema, manualEntry } from './native-schema.js';
import { misspeltKey, strayList } from './near-keys.js';
import { findingsOf, type FindingsFormat, type Reading } from './reading.js';

const FILE_KEYS = Object.keys(findingsFileSchema.shape);
const MANUAL_KEYS = Object.keys(manualEntry.shape);

const optionalEntries = orNull(entries);
const anyMapping = z.looseObject({});

/** Whether the data has keys that only the gate's own format reads. Any other format would drop them. */
export const isSurelyNative = (data: unknown): boolean =>
  (isMapping(data) && [data.manual, data.nodes].some((list) => Array.isArray(list) && list.length > 0)) ||
  findingsOf(data).some(
    (entry) =>
      hasKey(entry, 'title') &&
      (hasKey(entry, 'line') || (hasKey(entry, 'evidence') && !hasKey(entry, 'code_location'))),
  );

export const native: FindingsFormat = {
  kind: 'opinion',
  recognises: (data) => Array.isArray(data) || hasKey(data, 'status', 'findings', 'manual', 'nodes'),
  read(data, reading) {
    const file = isMapping(data) ? data : { findings: data };
    const stray = misspeltKey(file, FILE_KEYS, []) ?? strayList(file, FILE_KEYS, []);
    if (stray) reading.addFault(stray);
    else if ([file.findings, file.manual, file.nodes].every(isBlank))
      reading.addFault('it has no list of findings, not even an empty one');

    const listAt = (key: string): unknown[] => reading.one(optionalEntries, file[key], [key]) ?? [];
    readFindings(reading.each(anyMapping, listAt('findings'), ['findings']), reading);
    readManualTests(listAt('manual'), reading);
    readNodes(listAt('nodes'), reading);
  },
};

/** With no `covers` a test covers every file, so it is safe to keep a test whose own cannot be used. */
const salvagedTest = manualEntry.extend({ covers: manualEntry.shape.covers.catch([]) });

function readManualTests(list: readonly unknown[], reading: Reading): void {
  reading.expectEntries(list.length);
  for (const [index, written] of list.entries()) {
    const place = ['manual', index];
    const misspelt = misspeltKey(written, MANUAL_KEYS, place);
    if (misspelt) reading.addFault(misspelt);
    const fields = typeof written === 'string' ? { test: written } : written;
    const entry = reading.one(manualEntry, fields, place) ?? salvagedTest.safeParse(fields).data;
    if (!entry) continue;
    const { test, expected, covers, why_human } = entry;
    reading.manual.push({
      test,
      ...(expected && { expected }),
      ...(covers.length > 0 && { covers }),
      ...(why_human && { why_human }),
    });
  }
}
