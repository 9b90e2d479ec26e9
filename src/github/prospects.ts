// The parts of the overview that tell which bots are about to review. They cost no request of their own.
import * as z from 'zod';
import { readBots } from '../formats/bots/read.js';
import { isBot, NO_CONVERSATION, type ReviewProspects } from '../model/pull-request.js';
import { unknown } from '../model/unknown.js';
import { COMMENTS, REACTIONS } from './conversation.js';
import type { GraphqlError } from './errors.js';
import { hasAnyMarker } from './marks.js';
import { ACTOR, listOf, loginSchema, REPOSITORY, timeSchema } from './scalars.js';

/** What can make a bot start a review. Requests are read from the timeline, since `reviewRequests` empties as a bot starts. */
export const REVIEW_TRIGGERS = `createdAt isDraft triggers: timelineItems(
  last: 50, itemTypes: [REVIEW_REQUESTED_EVENT, READY_FOR_REVIEW_EVENT, REOPENED_EVENT, BASE_REF_CHANGED_EVENT]
) { nodes {
  __typename ... on ReviewRequestedEvent { createdAt requestedReviewer { __typename ... on Bot { login } } }
  ... on ReadyForReviewEvent { createdAt } ... on ReopenedEvent { createdAt } ... on BaseRefChangedEvent { createdAt }
} }`;

export const triggersSchema = z.object({
  createdAt: timeSchema,
  isDraft: z.boolean(),
  triggers: listOf(
    z.object({
      createdAt: timeSchema,
      requestedReviewer: loginSchema.catch(undefined),
      __typename: z.string(),
    }),
  ),
});

/** A field of its own at the query's root, so that an error in it leaves the rest of the reply whole. */
export const RECENT_MERGES = `recent: ${REPOSITORY} {
  pullRequests(states: MERGED, first: 5, orderBy: { field: UPDATED_AT, direction: DESC }) { nodes {
    reviews(first: 50) { nodes { author ${ACTOR} } }
    comments(first: 10) { nodes { ${COMMENTS.selection} } }
    reactions(first: 10) @include(if: $reactions) { nodes { ${REACTIONS.selection} } }
  } }
}`;

const mergedSchema = z.object({
  reviews: listOf(z.object({ author: loginSchema })),
  comments: listOf(COMMENTS.node),
  reactions: listOf(REACTIONS.node).default([]),
});
const recentSchema = z.object({ pullRequests: z.object({ nodes: z.array(mergedSchema) }) });

/** The workflow's token may not see a team that was asked for a review. */
export const concernsProspects = ({ path }: GraphqlError): boolean =>
  path?.[0] === 'recent' || path?.at(-1) === 'requestedReviewer';

export function prospectsOf(
  { createdAt, isDraft, triggers }: z.infer<typeof triggersSchema>,
  recent: unknown,
): ReviewProspects {
  const merged = recentSchema.safeParse(recent).data?.pullRequests.nodes;
  return {
    isDraft,
    readySince:
      triggers.findLast(({ __typename }) => __typename !== 'ReviewRequestedEvent')?.createdAt ?? createdAt,
    requests: triggers.flatMap(({ requestedReviewer: reviewer, createdAt: at }) =>
      reviewer ? { reviewer, at } : [],
    ),
    recentReviewers:
      merged?.map(botsThatReviewed) ?? unknown('GitHub did not list the last merged pull requests'),
  };
}

/** A clean review may be only a comment or a reaction. */
function botsThatReviewed({ reviews, comments, reactions }: z.infer<typeof mergedSchema>): string[] {
  const posts = comments.filter(({ author, body }) => isBot(author) && !hasAnyMarker(body));
  const authors = posts.map(({ author }) => author);
  const announced = readBots({ ...NO_CONVERSATION, comments: posts, reactions }, '', authors)
    .filter((bot) => bot.reviews.some(({ state }) => state === 'complete'))
    .map(({ login }) => login);
  return [...new Set([...reviews.flatMap(({ author }) => author ?? []).filter(isBot), ...announced])];
}
