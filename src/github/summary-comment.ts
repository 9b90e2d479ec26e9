// The one comment that shows the latest report.
import * as z from 'zod';
import { sameLogin } from '../model/pull-request.js';
import { askAboutNodes } from './aliases.js';
import type { Api } from './api.js';
import { COMMENTS, writtenSchema, type IssueComment } from './conversation.js';
import { unlessNotFound } from './errors.js';
import { hasMarker, markerOf, withMarker, type Gate } from './marks.js';
import type { PullOverview } from './overview.js';
import { wholeList } from './paging.js';
import { ACTOR, listOf, loginSchema } from './scalars.js';

const revisionSchema = z.object({ diff: z.string().nullable(), editor: loginSchema });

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
  const revisions = await askAboutNodes(api, edited, {
    name: 'Revisions',
    perQuery: 10,
    selection: `... on IssueComment { edits: userContentEdits(first: 20) { nodes { diff editor ${ACTOR} } } }`,
    answer: z.object({ edits: listOf(revisionSchema).nullable() }),
  });
  return edited.filter(({ author }, index) =>
    revisions[index]?.edits?.some(({ diff, editor }) => editor === author && hasMarker(diff ?? '', gate)),
  );
}

/** `summaries` are those that were there when the run began. */
export async function writeSummary(
  api: Api,
  gate: Gate,
  { overview: { viewer }, summaries }: { overview: PullOverview; summaries: readonly IssueComment[] },
  report: string,
  onlyNews: boolean,
): Promise<void> {
  const known = summaries.filter(({ author }) => sameLogin(author, viewer));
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
