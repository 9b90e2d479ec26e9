import type * as z from 'zod';
import { globFault } from '../../gate/config-values.js';
import type { Evidence, Finding, ManualTest } from '../../gate/review.js';
import { normalizeFileName } from '../file-name.js';
import { isMapping, pathName, shown } from '../schema-faults.js';
import { entries, isBlank, orNull, placeOf, reasonOf } from './fields.js';
import { readNodes } from './native-nodes.js';
import { EVIDENCE_KEYS, findingEntry, findingsFileSchema, manualEntry } from './native-schema.js';
import { hasKey, type Format, type Reading } from './reading.js';
import { misspeltKey, strayList } from './stray-keys.js';

const FILE_KEYS = Object.keys(findingsFileSchema.shape);
const FINDING_KEYS = Object.keys(findingEntry.shape);
const MANUAL_KEYS = Object.keys(manualEntry.shape);

const optionalEntries = orNull(entries);

export const native: Format = {
  kind: 'opinion',
  recognises: (data) => Array.isArray(data) || hasKey(data, 'status', 'findings', 'manual', 'nodes'),
  read(data, reading) {
    const file = isMapping(data) ? data : { findings: data };
    reading.one(findingsFileSchema.shape.status, file.status, ['status']);
    const stray = misspeltKey(file, FILE_KEYS, []) ?? strayList(file, FILE_KEYS, []);
    if (stray) reading.faults.push(stray);
    else if ([file.findings, file.manual, file.nodes].every(isBlank))
      reading.faults.push('it has no list of findings, not even an empty one');

    const listAt = (key: string): unknown[] => reading.one(optionalEntries, file[key], [key]) ?? [];
    readFindings(listAt('findings'), reading);
    readManualTests(listAt('manual'), reading);
    readNodes(listAt('nodes'), reading);
  },
};

function readFindings(list: readonly unknown[], reading: Reading): void {
  reading.expectEntries(list.length);
  for (const [index, written] of list.entries()) {
    const place = ['findings', index];
    const misspelt =
      misspeltKey(written, FINDING_KEYS, place) ??
      misspeltKey(isMapping(written) && written.evidence, EVIDENCE_KEYS, [...place, 'evidence']);
    if (misspelt) reading.faults.push(misspelt);
    const entry = reading.one(findingEntry, written, place) ?? salvaged.parse(written);
    if (entry) reading.findings.push(findingOf(entry));
  }
}

/** A finding that has a title still counts when its file or reason cannot be read. */
const salvaged = findingEntry
  .extend({ file: findingEntry.shape.file.catch(null), reason: findingEntry.shape.reason.catch(null) })
  .nullable()
  .catch(null);

function findingOf(entry: z.infer<typeof findingEntry>): Finding {
  // `src/cart.ts:40`, as compilers and editors write a place.
  const suffix = /:(\d{1,9})(?:-(\d{1,9})|:\d{1,9})?$/.exec(entry.file ?? '');
  const file = entry.file?.slice(0, suffix?.index);
  return {
    title: entry.title,
    ...placeOf(file, entry.line ?? Number(suffix?.[1] ?? 0), entry.end_line ?? Number(suffix?.[2] ?? 0)),
    severity: entry.severity ?? 'blocker',
    category: entry.category ?? 'other',
    ...reasonOf(entry.reason),
    ...(entry.evidence && { evidence: evidenceOf(entry.evidence) }),
  };
}

function evidenceOf(offered: NonNullable<z.infer<typeof findingEntry>['evidence']>): Evidence {
  if ('command' in offered) return offered;
  const { test, runner, file } = offered;
  return { test, ...(runner && { runner }), ...(file && { file: normalizeFileName(file) }) };
}

function readManualTests(list: readonly unknown[], reading: Reading): void {
  reading.expectEntries(list.length);
  for (const [index, written] of list.entries()) {
    const place = ['manual', index];
    const misspelt = misspeltKey(written, MANUAL_KEYS, place);
    if (misspelt) reading.faults.push(misspelt);
    const entry = reading.one(manualEntry, typeof written === 'string' ? { test: written } : written, place);
    if (entry) reading.manual.push(manualTestOf(entry, pathName([...place, 'covers']), reading));
  }
}

function manualTestOf(entry: z.infer<typeof manualEntry>, coversName: string, reading: Reading): ManualTest {
  const { test, expected, why_human } = entry;
  const manualTest = { test, ...(expected && { expected }), ...(why_human && { why_human }) };
  const covers = (entry.covers ?? []).map(normalizeFileName);
  for (const glob of covers) {
    const fault = globFault(glob);
    if (fault === undefined) continue;
    // With no `covers` a test covers every file, so its pass cannot outlive a change.
    reading.faults.push(`${coversName} holds ${shown(glob)}, but each entry ${fault}`);
    return manualTest;
  }
  return covers.length > 0 ? { ...manualTest, covers } : manualTest;
}
