// The commits of a pull request, those that force-pushes replaced, and where it branched off.
import * as z from 'zod';
import { readLists } from './aliases.js';
import type { Api } from './api.js';
import { PAGE_INFO, pageOf, type List } from './paging.js';
import {
  commitIdSchema,
  listOf,
  loginSchema,
  oidSchema,
  PARENTS,
  parentsSchema,
  timeSchema,
} from './scalars.js';

/** The first of `authors` wrote the commit. The rest are named in Co-authored-by lines, as a reviewer is whose suggestion is committed. */
const COMMIT = `oid ${PARENTS} authors(first: 1) { nodes { user { login } } }`;

const commitSchema = z.object({
  oid: oidSchema,
  parents: parentsSchema,
  authors: listOf(z.object({ user: loginSchema })).transform((nodes) =>
    nodes.flatMap(({ user }) => user ?? []),
  ),
});
export type PullCommit = z.infer<typeof commitSchema>;

export const COMMITS: List<PullCommit> = {
  field: 'commits',
  selection: `commit { ${COMMIT} }`,
  node: z.object({ commit: commitSchema }).transform(({ commit }) => commit),
};

/** A commit that is gone is undefined. */
const forcePushSchema = z
  .object({ createdAt: timeSchema, beforeCommit: commitIdSchema, afterCommit: commitIdSchema })
  .transform((push) => ({ at: push.createdAt, before: push.beforeCommit, after: push.afterCommit }));
export type ForcePush = z.infer<typeof forcePushSchema>;

export const FORCE_PUSH_FILTER = 'itemTypes: [HEAD_REF_FORCE_PUSHED_EVENT]';

export const FORCE_PUSHES: List<ForcePush> = {
  field: 'timelineItems',
  filter: FORCE_PUSH_FILTER,
  selection: '... on HeadRefForcePushedEvent { createdAt beforeCommit { oid } afterCommit { oid } }',
  node: forcePushSchema,
};

/** Null when the branch is gone or shares no history with the commit. */
const comparisonSchema = z
  .object({ compare: z.object({ commits: pageOf(commitSchema) }).nullable() })
  .nullable();

/** The commits that any of `tips` has and the base branch has not. */
export async function commitsAhead(
  api: Api,
  baseBranch: string,
  tips: readonly string[],
): Promise<PullCommit[]> {
  const lists = await readLists(api, tips, Infinity, {
    name: 'CommitsAhead',
    perQuery: 10,
    field: (tip, variable, page) =>
      `ref(qualifiedName: ${variable(`refs/heads/${baseBranch}`)}) { compare(headRef: "${tip}") {
        commits(${page}) { ${PAGE_INFO} nodes { ${COMMIT} } }
      } }`,
    answer: comparisonSchema.transform((ref) => ref?.compare?.commits ?? null),
    tolerate: ({ type, path }) => type === 'NOT_FOUND' && path?.at(-1) === 'compare',
  });
  return [...new Map([...lists.values()].flat().map((commit) => [commit.oid, commit])).values()];
}

/** The one commit outside the pull request that its commits descend from, if there is just one. */
export function onlyBoundary(commits: readonly PullCommit[], head: string): string | undefined {
  const own = new Set(commits.map(({ oid }) => oid));
  const outside = new Set(commits.flatMap(({ parents }) => parents).filter((parent) => !own.has(parent)));
  return own.has(head) && outside.size === 1 ? [...outside][0] : undefined;
}

/** That commit and its ancestors among these. */
export function ancestorsOf(start: string, commits: readonly PullCommit[]): Set<string> {
  const parentsOf = new Map(commits.map(({ oid, parents }) => [oid, parents]));
  const ancestors = new Set([start]);
  for (const commit of ancestors) for (const parent of parentsOf.get(commit) ?? []) ancestors.add(parent);
  return ancestors;
}
