// The commits of a pull request, those that force-pushes replaced, and where it branched off.
import * as z from 'zod';
import { InputError } from '../model/input-error.js';
import { isUnknown } from '../model/unknown.js';
import { askAbout } from './aliases.js';
import type { Api } from './api.js';
import { findMergeBase } from './histories.js';
import { batchesOf, PAGE_INFO, pageOf, type List } from './paging.js';
import {
  commitIdSchema,
  listOf,
  loginSchema,
  oidSchema,
  PARENTS,
  parentsSchema,
  timeSchema,
} from './scalars.js';

/** GitHub lists at most this many commits of a pull request. */
export const MOST_LISTED_COMMITS = 250;
const COMPARISONS_A_QUERY = 10;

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

export interface ForcePush {
  readonly at: string;
  /** Undefined when the commit is gone. */
  readonly before: string | undefined;
  readonly after: string | undefined;
}

export const FORCE_PUSH_FILTER = 'itemTypes: [HEAD_REF_FORCE_PUSHED_EVENT]';

export const FORCE_PUSHES: List<ForcePush> = {
  field: 'timelineItems',
  filter: FORCE_PUSH_FILTER,
  selection: '... on HeadRefForcePushedEvent { createdAt beforeCommit { oid } afterCommit { oid } }',
  node: z
    .object({ createdAt: timeSchema, beforeCommit: commitIdSchema, afterCommit: commitIdSchema })
    .transform((push) => ({ at: push.createdAt, before: push.beforeCommit, after: push.afterCommit })),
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
  const commits = new Map<string, PullCommit>();
  let open = [...new Set(tips)].map((tip): { tip: string; after?: string | null } => ({ tip }));
  while (open.length > 0) {
    const answers = await askAbout(api, batchesOf(open, COMPARISONS_A_QUERY), {
      name: 'CommitsAhead',
      field: ({ tip, after }, variable, pageSize) =>
        `ref(qualifiedName: ${variable(`refs/heads/${baseBranch}`)}) { compare(headRef: "${tip}") {
          commits(first: ${pageSize} ${after ? `after: ${variable(after)}` : ''}) { ${PAGE_INFO} nodes { ${COMMIT} } }
        } }`,
      answer: comparisonSchema,
      tolerate: ({ type, path }) => type === 'NOT_FOUND' && path?.at(-1) === 'compare',
    });
    open = [];
    for (const [{ tip }, ref] of answers) {
      const page = ref?.compare?.commits;
      for (const commit of page?.nodes ?? []) commits.set(commit.oid, commit);
      if (page?.pageInfo.hasNextPage) open.push({ tip, after: page.pageInfo.endCursor });
    }
  }
  return [...commits.values()];
}

/** The one commit outside the pull request that its commits descend from, if there is just one. */
export function onlyBoundary(commits: readonly PullCommit[], head: string): string | undefined {
  const own = new Set(commits.map(({ oid }) => oid));
  const outside = new Set(commits.flatMap(({ parents }) => parents).filter((parent) => !own.has(parent)));
  return own.has(head) && outside.size === 1 ? [...outside][0] : undefined;
}

export async function readMergeBase(api: Api, baseTip: string, head: string): Promise<string> {
  const mergeBase = await findMergeBase(api, baseTip, head);
  if (isUnknown(mergeBase)) {
    throw new InputError(
      'The pull request shares no history with its base branch. Rebase it onto that branch.',
    );
  }
  return mergeBase;
}

/** That commit and its ancestors among these. */
export function ancestorsOf(start: string, commits: readonly PullCommit[]): Set<string> {
  const parentsOf = new Map(commits.map(({ oid, parents }) => [oid, parents]));
  const ancestors = new Set([start]);
  for (const commit of ancestors) for (const parent of parentsOf.get(commit) ?? []) ancestors.add(parent);
  return ancestors;
}
