// The one issue that a merged pull request gets.
import * as z from 'zod';
import type { FollowUp } from '../model/publication.js';
import type { Api } from './api.js';
import { markerOf, withMarker, type Gate } from './marks.js';
import { FULL_PAGE } from './paging.js';

const issueSchema = z.object({
  number: z.int(),
  html_url: z.string(),
  state: z.string(),
  body: z.string().nullish(),
});
type Issue = z.infer<typeof issueSchema>;

/** Returns the issue's URL. An issue that exists already is left unchanged, since people tick it off and close it. */
export async function writeFollowUp(
  api: Api,
  gate: Gate,
  { title, body }: FollowUp,
  { viewer, mergedAt }: { readonly viewer: string; readonly mergedAt: string },
): Promise<string> {
  const marker = markerOf(gate, 'merged', String(gate.number));
  /** Oldest first. Search would be cheaper, but it lags behind what has just been written. */
  async function find(): Promise<Issue[]> {
    const filter = { state: 'all', creator: viewer, since: mergedAt, direction: 'asc', per_page: FULL_PAGE };
    const issues: Issue[] = [];
    for (let page = 1; issues.length === (page - 1) * FULL_PAGE; page++)
      issues.push(...(await api.rest('GET /issues', { ...filter, page }, z.array(issueSchema))));
    // Only an issue's last marker is the gate's own: the source of a test could hold another.
    return issues.filter((issue) => issue.body?.match(/<!-- convergence-gate:.*? -->/g)?.at(-1) === marker);
  }

  async function create(): Promise<Issue[]> {
    const data = { title, body: withMarker(body, marker) };
    const landed = async (): Promise<Issue | undefined> => (await find())[0];
    const created = await api.rest('POST /issues', { data }, issueSchema, { landed });
    const others = (await find()).filter(({ number }) => number !== created.number);
    return [...others, created].sort((a, b) => a.number - b.number);
  }

  const found = await find();
  const [oldest, ...duplicates] = found.length > 0 ? found : await create();
  // Two runs can overlap, and an issue cannot be deleted.
  const data = {
    state: 'closed',
    state_reason: 'not_planned',
    body: `Duplicate of #${oldest?.number ?? ''}`,
  };
  for (const { number } of duplicates.filter(({ state }) => state === 'open'))
    await api.rest(`PATCH /issues/${number}`, { data }, issueSchema);
  return oldest?.html_url ?? '';
}
