// A panel's claims. What cannot be read of one counts as a lens having errored, so it is never a clean vote.
import * as z from 'zod';
import type { PanelNode } from '../../model/review.js';
import { normalizeFileName } from '../file-name.js';
import { isMapping } from '../schema-faults.js';
import { entries, filledText, orNull, reasonOf } from './fields.js';
import { nodeEntry, voteEntry } from './native-schema.js';
import { misspeltKey, strayList } from './near-keys.js';
import type { Reading } from './reading.js';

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

export function readNodes(list: readonly unknown[], reading: Reading): void {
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
