// Two queries of one point each, which tell whether a whole run would be worth its cost.
import * as z from 'zod';
import { HOSTED_BOTS } from '../formats/bots/hosted/index.js';
import type { Comment, Reaction } from '../model/pull-request.js';
import type { Pulse } from '../ports.js';
import type { Api } from './api.js';
import { headFields, headSchema, isDispensable, statusesOn, type HeadChecks } from './checks.js';
import { commentSchema, GHOST, REACTIONS } from './conversation.js';
import { appOf, checkNameOf, isOwnStatus, isRunError, type Gate } from './marks.js';
import { ACTOR, listOf, oidSchema, optionalTextSchema, REPOSITORY } from './scalars.js';

const viewed = <T>(pull: z.ZodType<T>): z.ZodType<{ viewer: string; pull: T }> =>
  z
    .object({ viewer: z.object({ login: z.string() }), repository: z.object({ pullRequest: pull }) })
    .transform(({ viewer, repository }) => ({ viewer: viewer.login, pull: repository.pullRequest }));

export interface Setting {
  /** The token's login. */
  readonly viewer: string;
  /** The configuration file on the base branch: empty without one, undefined if it is no plain text. */
  readonly configText: string | undefined;
  /** Whether the gate has a verdict on the head. */
  readonly isJudged: boolean;
}

const SETTING = `query Setting($owner: String!, $repo: String!, $number: Int!, $path: String!) {
  viewer { login }
  ${REPOSITORY} { pullRequest(number: $number) {
    baseRef { target { ... on Commit { file(path: $path) { object { ... on Blob { text } } } } } }
    commits(last: 1) { nodes { commit { status { contexts { context state description } } } } }
  } }
}`;

const fileSchema = z.object({ object: z.object({ text: optionalTextSchema.optional() }).nullable() });
const contextsSchema = z.object({
  contexts: z.array(z.object({ context: z.string(), state: z.string(), description: optionalTextSchema })),
});
const settingSchema = z.object({
  baseRef: z.object({ target: z.object({ file: fileSchema.nullable() }) }).nullable(),
  commits: listOf(z.object({ commit: z.object({ status: contextsSchema.nullable() }) })),
});

/** Makes at most two requests. */
export async function readSetting(api: Api, gate: Gate, path: string): Promise<Setting> {
  const { viewer, pull } = await api.query(SETTING, { number: gate.number, path }, viewed(settingSchema), {
    attempts: 2,
    tolerate: (error) =>
      isDispensable(error) || (error.type === 'NOT_FOUND' && error.path?.at(-1) === 'file'),
  });
  const file = pull.baseRef?.target.file;
  const status = pull.commits[0]?.commit.status?.contexts.find((each) => isOwnStatus(each, gate));
  return {
    viewer,
    configText: file === null ? '' : file?.object?.text,
    isJudged: status !== undefined && !isRunError(status),
  };
}

const LAST_POSTS = 100;
const LAST_REACTIONS = 20;
const POSTS = `(last: ${LAST_POSTS}) { nodes { fullDatabaseId lastEditedAt author ${ACTOR} } }`;
const PULSE = `query Pulse($owner: String!, $repo: String!, $number: Int!, $reactions: Boolean!) {
  viewer { login }
  ${REPOSITORY} { pullRequest(number: $number) {
    state headRefOid baseRefName comments${POSTS} reviews${POSTS}
    reactions(last: ${LAST_REACTIONS}) @include(if: $reactions) { nodes { ${REACTIONS.selection} } }
    commits(last: 1) { nodes { commit { ${headFields({})} } } }
  } }
}`;

const postsSchema = listOf(
  commentSchema
    .pick({ fullDatabaseId: true, lastEditedAt: true, author: true })
    .transform(({ fullDatabaseId: id, lastEditedAt: at, author = GHOST }) => ({
      id,
      author,
      ...(at && { edit: { at } }),
    })),
);
const pulseSchema = z.object({
  state: z.string(),
  headRefOid: oidSchema,
  baseRefName: z.string(),
  comments: postsSchema,
  reviews: postsSchema,
  reactions: listOf(REACTIONS.node).default([]),
  commits: listOf(z.object({ commit: headSchema })),
});

export async function readPulse(api: Api, gate: Gate, reactions: boolean): Promise<Pulse> {
  const { viewer, pull } = await api.query(PULSE, { number: gate.number, reactions }, viewed(pulseSchema), {
    attempts: 1,
    tolerate: isDispensable,
  });
  return pulseOf({ ...pull, head: pull.commits[0]?.commit }, gate, viewer);
}

type PostVersion = Pick<Comment, 'id' | 'author'> & { readonly edit?: { readonly at: string } };

/** What the pulse and the overview both read. */
interface Activity extends Pick<z.infer<typeof pulseSchema>, 'state' | 'headRefOid' | 'baseRefName'> {
  readonly comments: readonly PostVersion[];
  /** A reply in a thread shows as a review. */
  readonly reviews: readonly PostVersion[];
  readonly reactions: readonly Reaction[];
  readonly head: HeadChecks | undefined;
}

/** Of checks and statuses, only those of review bots count: other jobs are busy, and no reviewers. */
export function pulseOf(
  { comments, reviews, reactions, head, ...pull }: Activity,
  gate: Gate,
  viewer: string,
): Pulse {
  const isGates = ({ author }: PostVersion): boolean =>
    [`${appOf(viewer)}[bot]`, 'github-actions[bot]'].includes(author);
  const isReviewer = (login: string | undefined): boolean => HOSTED_BOTS.some((bot) => bot.login === login);
  const posts = [...comments.slice(-LAST_POSTS), ...reviews.slice(-LAST_POSTS)];
  const versionOf = ({ id, edit }: PostVersion): unknown => [id, edit?.at];
  const suites = head?.checkSuites.nodes ?? [];
  const others = [
    pull.baseRefName,
    reactions.slice(-LAST_REACTIONS),
    posts.filter((post) => !isGates(post)).map(versionOf),
    suites.flatMap(({ app, checkRuns }) => (isReviewer(`${app?.slug ?? ''}[bot]`) ? checkRuns.nodes : [])),
    head && statusesOn(head).filter(({ creator }) => isReviewer(creator)),
  ];
  const own = [
    posts.filter(isGates).map(versionOf),
    suites.flatMap(({ checkRuns }) => checkRuns.nodes).filter(({ name }) => name === checkNameOf(gate)),
  ];
  return {
    head: pull.headRefOid,
    isOpen: pull.state === 'OPEN',
    others: JSON.stringify(others),
    gate: JSON.stringify(own),
  };
}
