// Everything about a pull request that can be had in one query. Only a long list costs further ones.
import * as z from 'zod';
import { isBefore, oldestFirst } from '../history/timeline.js';
import { InputError } from '../model/input-error.js';
import { isBot, sameLogin, type CommitStatus, type PullRequest } from '../model/pull-request.js';
import { isUnknown, unknown } from '../model/unknown.js';
import type { Pulse } from '../ports.js';
import type { Api } from './api.js';
import {
  checkedCommitFields,
  headFields,
  headSchema,
  isDispensable,
  readHead,
  runsOn,
  statusesOn,
  STATUSES,
  withBotTexts,
  withStatusesSchema,
  type HeadChecks,
  type PlacedRun,
} from './checks.js';
import {
  COMMITS,
  commitsAhead,
  FORCE_PUSH_FILTER,
  FORCE_PUSHES,
  onlyBoundary,
  type ForcePush,
  type PullCommit,
} from './commits.js';
import { COMMENTS, REACTIONS, REVIEWS, type IssueComment } from './conversation.js';
import { isTrouble, type GraphqlError } from './errors.js';
import { findMergeBase } from './histories.js';
import { pulseOf } from './pulse.js';
import { checkNameOf, hasAnyMarker, isOwnRun, isOwnStatus, pullNumberIn, type Gate } from './marks.js';
import { pageField, pageOf, shrinking, wholeList } from './paging.js';
import {
  concernsProspects,
  prospectsOf,
  RECENT_MERGES,
  REVIEW_TRIGGERS,
  triggersSchema,
} from './prospects.js';
import { ACTOR, commitIdSchema, listOf, loginSchema, nodesOf, oidSchema, REPOSITORY } from './scalars.js';
import { readThreads, THREADS, type ThreadOnGitHub } from './threads.js';

/** GitHub lists at most this many commits of a pull request. */
const MOST_LISTED_COMMITS = 250;

export interface PullOverview {
  readonly pull: PullRequest;
  readonly isOpen: boolean;
  /** Whether another pull request may have the same head, and so the same commit status. */
  readonly sharesHead: boolean;
  readonly pulse: Pulse;
  /** The token's login. */
  readonly viewer: string;
  /** With the summary comments, which the conversation leaves out. */
  readonly comments: readonly IssueComment[];
  readonly threads: readonly ThreadOnGitHub[];
  /** The gate's own status on the head. */
  readonly status: CommitStatus | undefined;
  readonly commits: readonly PullCommit[];
  /** Oldest first. */
  readonly forcePushes: readonly ForcePush[];
  /** For each commit that is likely to hold the last record: its check runs, or at least those with the gate's name. */
  readonly searched: ReadonlyMap<string, readonly PlacedRun[]>;
  /** The gate's status on each of those commits. */
  readonly statuses: ReadonlyMap<string, CommitStatus | undefined>;
}

// The last record is nearly always on one of the latest commits, or on one that was just replaced.
const overviewQuery = (recentMerges: string): string =>
  `query Overview($owner: String!, $repo: String!, $number: Int!, $name: String!, $size: Int!, $half: Int!, $reactions: Boolean!) {
  viewer { login }
  ${recentMerges}
  ${REPOSITORY} { pullRequest(number: $number) {
    state headRefOid baseRefName baseRefOid baseRef { target { oid } } author ${ACTOR}
    ${[COMMENTS, REVIEWS, THREADS, FORCE_PUSHES].map((list) => pageField(list, 'first: $size')).join('\n')}
    ${pageField(REACTIONS, 'first: $size', '@include(if: $reactions)')}
    ${pageField(COMMITS, 'first: $half')}
    files(first: $size) { nodes { path } }
    ${REVIEW_TRIGGERS}
    tip: commits(last: 1) { totalCount nodes { commit {
      ${headFields({ suites: 'first: $half', runs: 'first: $size' })}
      associatedPullRequests(last: 10) { nodes { number state headRefOid } }
    } } }
    latest: commits(last: 10) { nodes { commit { ...GateRuns } } }
    replaced: timelineItems(last: 5, ${FORCE_PUSH_FILTER}) {
      nodes { ... on HeadRefForcePushedEvent { commit: beforeCommit { ...GateRuns } } }
    }
  } }
}
fragment GateRuns on Commit { ${checkedCommitFields({ name: '$name', runs: 'first: $size' })} ${STATUSES} }`;

const likelySchema = listOf(z.object({ commit: withStatusesSchema.nullable() })).transform((nodes) =>
  nodes.flatMap(({ commit }) => commit ?? []),
);

const tipSchema = headSchema.extend({
  associatedPullRequests: listOf(
    z.object({ number: z.int(), state: z.string(), headRefOid: oidSchema }),
  ).nullable(),
});

const pullSchema = triggersSchema.extend({
  state: z.string(),
  headRefOid: oidSchema,
  baseRefName: z.string(),
  baseRefOid: oidSchema,
  baseRef: z.object({ target: commitIdSchema }).nullable(),
  author: loginSchema,
  comments: pageOf(COMMENTS.node),
  reviews: pageOf(REVIEWS.node),
  reviewThreads: pageOf(THREADS.node),
  reactions: pageOf(REACTIONS.node).optional(),
  timelineItems: pageOf(FORCE_PUSHES.node),
  commits: pageOf(COMMITS.node),
  files: z.object({ nodes: nodesOf(z.object({ path: z.string() })).nullable() }).nullable(),
  tip: z.object({ totalCount: z.int(), nodes: nodesOf(z.object({ commit: tipSchema })) }),
  latest: likelySchema,
  replaced: likelySchema,
});
type PullNode = z.infer<typeof pullSchema>;

const replySchema = z.object({
  viewer: z.object({ login: z.string() }),
  repository: z.object({ pullRequest: pullSchema }),
  recent: z.unknown().optional(),
});

/** If the query keeps failing, tries once without the merged pull requests, since the gate can judge without them. */
function askForOverview(api: Api, gate: Gate, reactions: boolean): Promise<z.infer<typeof replySchema>> {
  const { number } = gate;
  const tolerate = (error: GraphqlError): boolean =>
    isDispensable(error) ||
    concernsProspects(error) ||
    (error.path ?? []).some((field) => field === 'files' || field === 'associatedPullRequests');
  const ask = (query: string, attempts?: number): Promise<z.infer<typeof replySchema>> =>
    shrinking((size, options) => {
      const variables = { number, name: checkNameOf(gate), size, half: Math.ceil(size / 2), reactions };
      return api.query(query, variables, replySchema, { ...options, tolerate, attempts });
    });
  return ask(overviewQuery(RECENT_MERGES)).catch((error: unknown) => {
    if (!isTrouble(error, 'transient', 'heavy', 'forbidden')) throw error;
    // A smaller query cures neither a request for a pause nor the lack of a permission that GitHub has named.
    if (error.details.waitMs || error.details.permission) throw error;
    return ask(overviewQuery(''), 1);
  });
}

export async function readOverview(api: Api, gate: Gate, withReactions: boolean): Promise<PullOverview> {
  const { number } = gate;
  const name = checkNameOf(gate);
  const reply = await askForOverview(api, gate, withReactions);
  const prospects = prospectsOf(reply.repository.pullRequest, reply.recent);
  const [viewer, node] = [reply.viewer.login, reply.repository.pullRequest];
  const likely = [...node.latest, ...node.replaced].filter(({ oid }) => oid !== node.headRefOid);
  const [comments, reviews, threads, reactions, forcePushes, { commits, ...line }, { head, runs }, searched] =
    await Promise.all([
      wholeList(api, number, COMMENTS, node.comments),
      wholeList(api, number, REVIEWS, node.reviews),
      readThreads(api, number, node.reviewThreads),
      node.reactions ? wholeList(api, number, REACTIONS, node.reactions) : [],
      wholeList(api, number, FORCE_PUSHES, node.timelineItems),
      readCommitsAndBase(api, number, node),
      readHeadChecks(api, node),
      Promise.all(likely.map(async (commit) => [commit.oid, await runsOn(api, commit, name)] as const)),
    ]);

  const isSummary = ({ author, body }: IssueComment): boolean =>
    (isBot(author) || sameLogin(author, viewer)) && hasAnyMarker(body);
  const submitted = reviews.filter((review) => review !== undefined);
  const isOwn = (run: PlacedRun): boolean => isOwnRun(run, gate, viewer);
  const statuses = statusesOn(head).sort((a, b) => oldestFirst(a.at, b.at));
  const ownStatusOn = (commit: Pick<HeadChecks, 'status'>): CommitStatus | undefined =>
    statusesOn(commit).find((each) => isOwnStatus(each, gate));
  const status = ownStatusOn(head);
  const reviewsOfGateReplies = new Set(
    threads.flatMap(({ gateReplies }) => gateReplies.map(({ reviewId }) => reviewId)),
  );
  const pull: PullRequest = {
    ...line,
    head: head.oid,
    headSince: pushedAt(head, runs.filter(isOwn), forcePushes.at(-1)),
    baseBranch: node.baseRefName,
    author: node.author,
    shownAt: [...runs.filter(isOwn), ...(status ? [status] : [])].map(({ at }) => at),
    someChangedPaths: node.files?.nodes?.map(({ path }) => path),
    now: api.now,
    prospects,
    conversation: {
      comments: comments.filter((comment) => !isSummary(comment)).map(({ nodeId, ...comment }) => comment),
      reviews: submitted
        .filter(({ id }) => !reviewsOfGateReplies.has(id))
        .sort((a, b) => oldestFirst(a.createdAt, b.createdAt)),
      threads: threads.map(({ thread }) => thread),
      reactions: reactions.sort((a, b) => oldestFirst(a.at, b.at)),
      checkRuns: runs.filter((run) => !isOwn(run)).map(({ commit, id, nodeId, externalId, ...run }) => run),
      statuses,
    },
  };
  const associated = node.tip.nodes[0]?.commit.associatedPullRequests ?? [];
  return {
    pull,
    isOpen: node.state === 'OPEN',
    sharesHead:
      associated.some(
        (other) => other.number !== number && other.state === 'OPEN' && other.headRefOid === head.oid,
      ) || runs.some((run) => isOwn(run) && (pullNumberIn(run.externalId) ?? number) !== number),
    pulse: pulseOf({ ...node, comments, reviews: submitted, reactions, head }, gate, viewer),
    viewer,
    comments,
    threads,
    status,
    commits,
    forcePushes,
    searched: new Map([...searched, [head.oid, runs]]),
    statuses: new Map([...likely, head].map((commit) => [commit.oid, ownStatusOn(commit)])),
  };
}

async function readCommitsAndBase(
  api: Api,
  number: number,
  node: PullNode,
): Promise<Pick<PullRequest, 'baseTip' | 'mergeBase' | 'commitAuthors'> & Pick<PullOverview, 'commits'>> {
  // `baseRefOid` lags behind the branch, so it serves only once the branch is deleted.
  const baseTip = node.baseRef?.target ?? node.baseRefOid;
  const { totalCount } = node.tip;
  const listed = totalCount < MOST_LISTED_COMMITS ? await wholeList(api, number, COMMITS, node.commits) : [];
  const commits =
    listed.length < totalCount ? await commitsAhead(api, node.baseRefName, [node.headRefOid]) : listed;
  const isWhole = commits.length >= totalCount;
  const authors = commits.flatMap(({ parents, authors: logins }) => (parents.length > 1 ? [] : logins));
  const mergeBase =
    (isWhole ? onlyBoundary(commits, node.headRefOid) : undefined) ??
    // After a merge the head may be part of the base branch.
    (await findMergeBase(api, node.state === 'MERGED' ? node.baseRefOid : baseTip, node.headRefOid));
  if (isUnknown(mergeBase))
    throw new InputError(
      'The pull request shares no history with its base branch. Rebase it onto that branch.',
    );
  const commitAuthors = isWhole ? [...new Set(authors)] : unknown('GitHub does not list all of its commits');
  return { commits, baseTip, mergeBase, commitAuthors };
}

async function readHeadChecks(api: Api, node: PullNode): Promise<{ head: HeadChecks; runs: PlacedRun[] }> {
  const last = node.tip.nodes[0]?.commit;
  const head = last?.oid === node.headRefOid ? last : await readHead(api, node.headRefOid);
  return { head, runs: await withBotTexts(api, await runsOn(api, head)) };
}

/**
 * GitHub keeps no time of a plain push, but it opens check suites right after one. A suite that came with the
 * gate's own report is no such sign, and would move the time from one run to the next.
 */
export function pushedAt(
  head: HeadChecks,
  ownRuns: readonly PlacedRun[],
  lastForcePush: ForcePush | undefined,
): string {
  if (lastForcePush?.after === head.oid) return lastForcePush.at;
  const own = new Set(ownRuns.map(({ nodeId }) => nodeId));
  const signs = head.checkSuites.nodes.filter(({ checkRuns }) => !own.has(checkRuns.nodes[0]?.id ?? ''));
  const first = signs.map(({ createdAt }) => createdAt).sort(oldestFirst)[0] ?? head.committedDate;
  return lastForcePush && isBefore(first, lastForcePush.at) ? lastForcePush.at : first;
}
