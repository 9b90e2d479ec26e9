// Writes the check run. Each run creates its own, complete from the start, so that no record is ever rewritten.
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { decodeRecord, encodeRecord } from '../formats/record.js';
import { mergeRecords } from '../gate/memory/merge.js';
import type { Annotation, Publication } from '../model/publication.js';
import type { GateRecord } from '../model/record.js';
import { batchesOf } from '../text/group-by.js';
import type { Api } from './api.js';
import { findRuns } from './checks.js';
import { checkNameOf, showsPublication, type GateName } from './marks.js';
import type { Stored } from './records.js';

/** GitHub's limit for one request. Each further request adds its annotations to the earlier ones. */
const ANNOTATIONS_A_REQUEST = 50;
const TEXT_BYTES = 65_535;

const checkRunSchema = z.object({
  id: z.number(),
  html_url: z.string().nullable(),
  output: z.object({ annotations_count: z.int() }),
});

const readRun = (api: Api, id: number): Promise<z.infer<typeof checkRunSchema>> =>
  api.rest(`GET /check-runs/${id}`, {}, checkRunSchema);

export interface CreatedCheckRun {
  readonly url: string | undefined;
  /** Adds the annotations that did not fit into the first request. */
  annotate(): Promise<void>;
}

export async function createCheckRun(
  api: Api,
  gate: GateName,
  { head, conclusion, title, report, annotations }: Publication,
  externalId: string,
  record?: GateRecord,
): Promise<CreatedCheckRun> {
  const name = checkNameOf(gate);
  // Sent with every update too: GitHub does not promise to keep the parts of an output that are left out.
  const output = { title, summary: report, text: record && encodeRecord(record, TEXT_BYTES) };
  const [first = [], ...later] = batchesOf(annotations.map(annotationJson), ANNOTATIONS_A_REQUEST);

  const data = {
    name,
    head_sha: head,
    external_id: externalId,
    status: 'completed',
    conclusion,
    output: { ...output, annotations: first },
  };
  const { id, html_url: url } = await api.rest('POST /check-runs', { data }, checkRunSchema, {
    async landed() {
      const run = (await findRuns(api, [head], name)).find((each) => each.externalId === externalId);
      return run && readRun(api, run.id);
    },
  });

  async function annotate(): Promise<void> {
    for (const [index, batch] of later.entries()) {
      const before = (index + 1) * ANNOTATIONS_A_REQUEST;
      const update = { output: { ...output, annotations: batch } };
      await api.rest(`PATCH /check-runs/${id}`, { data: update }, checkRunSchema, {
        async landed() {
          const run = await readRun(api, id);
          return run.output.annotations_count > before ? run : undefined;
        },
      });
    }
  }
  return { url: url ?? undefined, annotate };
}

/** Whether a new check run would only repeat the last one. A `/gate recheck` in the record is no difference. */
export async function isStored(
  api: Api,
  { latest, memory }: Stored,
  publication: Publication,
  record: GateRecord,
): Promise<boolean> {
  if (!latest || !showsPublication(latest.externalId, publication)) return false;
  const asRead = (some: GateRecord): unknown => {
    const decisions = some.decisions.filter(({ verb }) => verb !== 'recheck');
    return decodeRecord(encodeRecord({ ...some, decisions }, TEXT_BYTES));
  };
  if (!isDeepStrictEqual(asRead(record), asRead(mergeRecords(memory)))) return false;
  const { length } = publication.annotations;
  return (
    length <= ANNOTATIONS_A_REQUEST || (await readRun(api, latest.id)).output.annotations_count >= length
  );
}

function annotationJson({ startLine, endLine, level, details, ...sameNames }: Annotation): object {
  return {
    ...sameNames,
    start_line: startLine,
    end_line: endLine,
    annotation_level: level,
    raw_details: details,
  };
}
