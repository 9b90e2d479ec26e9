// Merged pull requests, and what GitHub keeps of their past: replaced commits, old checks and the texts of edited posts.
import * as z from 'zod';
import { oldestFirst } from '../history/timeline.js';
import { InputError } from '../model/input-error.js';
import type { Comment, MergedPullRequest, PastCommit } from '../model/pull-request.js';
import { askAbout } from './aliases.js';
import type { Api } from './api.js';
import { headFields, headSchema, isDispensable, runsOn, statusesOn, withBotTexts } from './checks.js';
import { ancestorsOf, commitsAhead, onlyBoundary } from './commits.js';
import { GHOST, idSchema } from './conversation.js';
import type { GitHubHost } from './host.js';
import { pushedAt, type PullOverview } from './overview.js';
import { PAGE_INFO, pageOf, wholeList, type List } from './paging.js';
import { ACTOR, inRepository, listOf, loginSchema, REPOSITORY, timeSchema } from './scalars.js';

/** Each brings all of its check runs. */
const COMMITS_A_QUERY = 10;

const LIST = `query Merged($owner: String!, $repo: String!, $after: String) { ${REPOSITORY} {
  page: pullRequests(states: MERGED, first: 100, after: $after, orderBy: { field: UPDATED_AT, direction: DESC }) {
    ${PAGE_INFO} nodes { number mergedAt updatedAt }
  }
} }`;
const listedSchema = z.object({ number: z.int(), mergedAt: timeSchema, updatedAt: timeSchema });
const listSchema = inRepository(z.object({ page: pageOf(listedSchema) }));

/** Newest first. GitHub sorts only by the last update, which never precedes the merge, so that tells when to stop. */
export async function listMerged(api: Api, most: number): Promise<number[]> {
  const merges = new Map<number, string>();
  for (let after: string | null = null; ;) {
    const { page }: z.infer<typeof listSchema> = await api.query(LIST, { after }, listSchema);
    for (const { number, mergedAt } of page.nodes) merges.set(number, mergedAt);
    const latest = [...merges].sort(([, a], [, b]) => oldestFirst(b, a)).slice(0, most);
    const [lastWanted, lastRead] = [latest[most - 1]?.[1], page.nodes.at(-1)?.updatedAt];
    if (!page.pageInfo.hasNextPage || (lastWanted && lastRead && oldestFirst(lastRead, lastWanted) <= 0))
      return latest.map(([number]) => number);
    after = page.pageInfo.endCursor;
  }
}

const HEADING = `query Heading($owner: String!, $repo: String!, $number: Int!) {
  ${REPOSITORY} { pullRequest(number: $number) { title url mergedAt } }
}`;
const pullSchema = z.object({ title: z.string(), url: z.string(), mergedAt: timeSchema.nullable() });
const headingSchema = inRepository(z.object({ pullRequest: pullSchema }));

export async function readMerged(api: Api, host: GitHubHost, number: number): Promise<MergedPullRequest> {
  const { mergedAt, ...heading } = (await api.query(HEADING, { number }, headingSchema)).pullRequest;
  if (mergedAt === null) throw new InputError('It has not been merged.');
  const pull = await host.pullRequest();
  const [commits, versions] = await Promise.all([
    readCommits(api, host.latest()),
    readVersions(api, number, host.latest()),
  ]);
  return { number, ...heading, mergedAt, pull, commits, versions };
}

/** Leaves out the commits that are gone. */
async function readCommits(api: Api, { pull, commits, forcePushes }: PullOverview): Promise<PastCommit[]> {
  const replaced = forcePushes.flatMap(({ before }) => before ?? []);
  const known = [...commits, ...(await commitsAhead(api, pull.baseBranch, replaced))];
  const { reviews, threads } = pull.conversation;
  const reviewed = [...reviews, ...threads].flatMap(({ commit }) => commit ?? []);
  const ids = new Set([...known.map(({ oid }) => oid), ...reviewed, pull.head]);
  const answers = await askAbout(api, [...ids], {
    name: 'PastChecks',
    perQuery: COMMITS_A_QUERY,
    field: (id) => `object(oid: "${id}") { ... on Commit { ${headFields({})} } }`,
    answer: headSchema.nullable(),
    tolerate: isDispensable,
  });
  const heads = answers.flatMap(([, head]) => head ?? []);
  const runs = await withBotTexts(api, (await Promise.all(heads.map((head) => runsOn(api, head)))).flat());
  return heads.map((head): PastCommit => {
    const [id, ancestors] = [head.oid, ancestorsOf(head.oid, known)];
    const line = known.filter(({ oid }) => ancestors.has(oid));
    const forcePush = forcePushes.find(({ after }) => after === id);
    return {
      id,
      parents: known.find(({ oid }) => oid === id)?.parents ?? [],
      since: pushedAt(head, [], forcePush),
      mergeBase: id === pull.head ? pull.mergeBase : onlyBoundary(line, id),
      checkRuns: runs.filter(({ commit }) => commit === id),
      statuses: statusesOn(head),
    };
  });
}

/** GitHub keeps the first text and the last 99, newest first. `diff` is a whole text, or null once somebody erased it. */
const EDITS = `fullDatabaseId userContentEdits(first: 100) { nodes { diff editedAt editor ${ACTOR} } }`;
const OPENING_EDITS = `comments(first: 1) { nodes { ${EDITS} } }`;
const editSchema = z.object({ diff: z.string().nullable(), editedAt: timeSchema, editor: loginSchema });
const versionsSchema = listOf(editSchema).transform((edits) =>
  edits
    .toReversed()
    .flatMap(({ diff, editedAt: at, editor: by = GHOST }, place) =>
      diff === null ? [] : { body: diff, edit: place > 0 ? { by, at } : undefined },
    ),
);
const postSchema = z.object({ fullDatabaseId: idSchema, userContentEdits: versionsSchema.nullable() });
const threadSchema = z.object({ comments: listOf(postSchema) }).transform(({ comments }) => comments);

async function readVersions(
  api: Api,
  number: number,
  { pull }: PullOverview,
): Promise<MergedPullRequest['versions']> {
  const { comments, reviews, threads } = pull.conversation;
  const read = async <T>(posts: readonly Comment[], list: List<T>): Promise<T[]> =>
    posts.some(({ edit }) => edit) ? wholeList(api, number, list) : [];
  const openings = threads.map(({ opening }) => opening);
  const lists = await Promise.all([
    read(comments, { field: 'comments', selection: EDITS, node: postSchema }),
    read(reviews, { field: 'reviews', selection: EDITS, node: postSchema }),
    read(openings, { field: 'reviewThreads', selection: OPENING_EDITS, node: threadSchema }),
  ]);
  return new Map(lists.flat(2).map((post) => [post.fullDatabaseId, post.userContentEdits ?? []]));
}
