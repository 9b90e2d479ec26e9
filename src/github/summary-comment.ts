// The one comment that shows the latest report.
import * as z from 'zod';
import { sameLogin } from '../model/pull-request.js';
import type { Api } from './api.js';
import { COMMENTS, writtenSchema, type IssueComment } from './conversation.js';
import { unlessNotFound } from './errors.js';
import { hasMarker, markerOf, withMarker, type Gate } from './marks.js';
import { askInBatches, batchesOf, wholeList } from './paging.js';
import { ACTOR, listOf, loginSchema } from './scalars.js';

const REVISIONS = `query Revisions($ids: [ID!]!) {
  nodes(ids: $ids) { ... on IssueComment { userContentEdits(first: 20) { nodes { diff editor ${ACTOR} } } } }
}`;

const revisionSchema = z.object({ diff: z.string().nullable(), editor: loginSchema });
const revisionsSchema = z.object({
  nodes: z.array(z.object({ userContentEdits: listOf(revisionSchema).nullable() })),
});

/**
 * The gate's summary comments by these authors, oldest first. Every workflow comments under one login and any
 * writer can edit the marker away, so a comment that somebody else edited is known by its earlier revisions.
 */
export async function findSummaries(
  api: Api,
  gate: Gate,
  comments: readonly IssueComment[],
  authors: readonly string[],
): Promise<IssueComment[]> {
  const own = comments.filter(({ author }) => authors.some((login) => sameLogin(login, author)));
  const marked = own.filter(({ body }) => hasMarker(body, gate));
  if (marked.length > 0) return marked;
  const edited = own.filter(({ author, edit }) => edit && edit.by !== author);
  return askInBatches(batchesOf(edited, 10), async (batch, size) => {
    const { nodes } = await api.query(
      REVISIONS,
      { ids: batch.map(({ nodeId }) => nodeId) },
      revisionsSchema,
      size,
    );
    return batch.filter(({ author }, index) =>
      nodes[index]?.userContentEdits?.some(
        ({ diff, editor }) => editor === author && hasMarker(diff ?? '', gate),
      ),
    );
  });
}

interface Summary {
  readonly viewer: string;
  /** The summary comments that the token's own account had when the run began. */
  readonly known: readonly IssueComment[];
  readonly report: string;
  readonly onlyNews: boolean;
}

export async function writeSummary(
  api: Api,
  gate: Gate,
  { viewer, known, report, onlyNews }: Summary,
): Promise<void> {
  const data = { body: withMarker(report, markerOf(gate)) };
  const list = async (): Promise<string[]> =>
    (await wholeList(api, gate.number, COMMENTS))
      .filter(({ author, body }) => sameLogin(author, viewer) && hasMarker(body, gate))
      .map(({ id }) => id);
  const update = (id: string): Promise<string | undefined> =>
    api.rest(`PATCH /issues/comments/${id}`, { data }, writtenSchema).catch(unlessNotFound);
  const remove = async (ids: readonly string[]): Promise<void> => {
    for (const id of ids)
      await api.rest(`DELETE /issues/comments/${id}`, {}, z.unknown()).catch(unlessNotFound);
  };

  for (const [index, { id, body }] of known.entries()) {
    if ((onlyNews && body === data.body) || (await update(id)))
      return remove(known.slice(index + 1).map((twin) => twin.id));
  }
  const landed = async (): Promise<string | undefined> => {
    const [id] = await list();
    return id && update(id);
  };
  const created = await api.rest(`POST /issues/${gate.number}/comments`, { data }, writtenSchema, { landed });
  // Two first runs can overlap. Both then keep the older comment; if this look fails, the next run sees to it.
  const [oldest = created, ...others] = await list().catch(() => []);
  if (oldest !== created) await update(oldest);
  await remove(others);
}
