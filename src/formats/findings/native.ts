// The gate's own findings file. See docs/findings-files.md
import * as z from 'zod';
import type { PanelNode } from '../../model/review.js';
import { normalizeFileName } from '../file-name.js';
import { hasKey, isMapping } from '../schema-faults.js';
import { entries, filledText, isBlank, orNull, reasonOf } from './fields.js';
import { readFindings } from './finding.js';
import { findingsFileSchema, manualEntry, nodeEntry, voteEntry } from './native-schema.js';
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

const NODE_KEYS = Object.keys(nodeEntry.shape);
const VOTE_KEYS = Object.keys(voteEntry.shape);
const { claim, file, provenance, errored_lenses } = nodeEntry.shape;

const identified = nodeEntry.pick({ id: true }).loose();

/** Each part is undefined when it is there and cannot be read. */
const nodeParts = z.object({
  claim: claim.optional().catch(undefined),
  file: file.optional().catch(undefined),
  provenance: provenance.optional().catch(undefined),
  findings: orNull(entries).optional().catch(undefined),
  errored_lenses: errored_lenses.optional().catch(undefined),
});
const NOTHING = Object.fromEntries(NODE_KEYS.map((key) => [key, null]));

/** What cannot be read of a panel's claim counts as a lens having errored, so it is never a clean vote. */
function readNodes(list: readonly unknown[], reading: Reading): void {
  for (const [written] of reading.each(identified, list, ['nodes']))
    reading.nodes.push(nodeOf(written, reading.source));
}

/** A fault that names no lens is put down to the source, since a matrix writes one file for each lens. */
function nodeOf(written: { id: string }, source: string): PanelNode {
  const parts = nodeParts.parse({ ...NOTHING, ...written });
  const errored = new Set(parts.errored_lenses);
  const isMalformed =
    Object.values<unknown>(parts).includes(undefined) ||
    (misspeltKey(written, NODE_KEYS, []) ?? strayList(written, NODE_KEYS, [])) !== undefined;
  if (isMalformed) errored.add(source);

  const votes: PanelNode['findings'] = [];
  for (const entry of parts.findings ?? []) {
    const vote = isMapping(entry) && !misspeltKey(entry, VOTE_KEYS, []) && voteEntry.safeParse(entry).data;
    if (vote) {
      const { lens, verdict, structural, reason } = vote;
      votes.push({ lens, verdict, structural, ...reasonOf(reason) });
    } else {
      errored.add((isMapping(entry) ? filledText.safeParse(entry.lens).data : undefined) ?? source);
    }
  }
  return {
    id: written.id,
    claim: parts.claim ?? written.id,
    ...(parts.file && { file: normalizeFileName(parts.file) }),
    provenance: parts.provenance ?? 'extracted',
    findings: votes,
    errored_lenses: [...errored],
  };
}
