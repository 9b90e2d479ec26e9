// The query of one point with which a waiting run looks for news, in place of a whole pass.
import * as z from 'zod';
import { HOSTED_BOTS } from '../formats/bots/hosted/index.js';
import type { Comment, Reaction } from '../model/pull-request.js';
import type { Pulse } from '../ports.js';
import type { Api } from './api.js';
import { headFields, headSchema, isDispensable, statusesOn, type HeadChecks } from './checks.js';
import { commentSchema, GHOST, REACTIONS } from './conversation.js';
import { appOf, checkNameOf, type Gate } from './marks.js';
import { ACTOR, listOf, oidSchema, REPOSITORY, withViewer } from './scalars.js';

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
  const variables = { number: gate.number, reactions };
  const { viewer, pull } = await api.query(PULSE, variables, withViewer(pulseSchema), {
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

/** Only review bots' checks and statuses count as news. Those of other jobs change often, and each change would cost a pass. */
export function pulseOf(
  { comments, reviews, reactions, head, ...pull }: Activity,
  gate: Gate,
  viewer: string,
): Pulse {
  const isByGate = ({ author }: PostVersion): boolean =>
    [`${appOf(viewer)}[bot]`, 'github-actions[bot]'].includes(author);
  const isReviewer = (login: string | undefined): boolean => HOSTED_BOTS.some((bot) => bot.login === login);
  const posts = [...comments.slice(-LAST_POSTS), ...reviews.slice(-LAST_POSTS)];
  const versionOf = ({ id, edit }: PostVersion): unknown => [id, edit?.at];
  const suites = head?.checkSuites.nodes ?? [];
  const others = [
    pull.baseRefName,
    reactions.slice(-LAST_REACTIONS),
    posts.filter((post) => !isByGate(post)).map(versionOf),
    suites.flatMap(({ app, checkRuns }) => (isReviewer(`${app?.slug ?? ''}[bot]`) ? checkRuns.nodes : [])),
    head && statusesOn(head).filter(({ creator }) => isReviewer(creator)),
  ];
  const own = [
    posts.filter(isByGate).map(versionOf),
    suites.flatMap(({ checkRuns }) => checkRuns.nodes).filter(({ name }) => name === checkNameOf(gate)),
  ];
  return {
    head: pull.headRefOid,
    isOpen: pull.state === 'OPEN',
    others: JSON.stringify(others),
    gate: JSON.stringify(own),
  };
}
