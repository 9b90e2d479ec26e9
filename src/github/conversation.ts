// What people and bots have said on the pull request. GraphQL, because REST knows neither editors nor threads.
import * as z from 'zod';
import type { Comment, Reaction, SubmittedReview } from '../model/pull-request.js';
import type { List } from './paging.js';
import { ACTOR, commitIdSchema, loginSchema, timeSchema } from './scalars.js';

export const GHOST = 'ghost';
export const COMMENT = `fullDatabaseId url body createdAt lastEditedAt author ${ACTOR} editor ${ACTOR}`;

export const idSchema = z.union([z.string().regex(/^\d+$/), z.int()]).transform(String);

/** The id in REST's answer to the writing of a comment. */
export const writtenSchema = z.object({ id: idSchema }).transform(({ id }) => id);

export const commentSchema = z.object({
  fullDatabaseId: idSchema,
  url: z.string(),
  body: z.string(),
  createdAt: timeSchema,
  lastEditedAt: timeSchema.nullable(),
  author: loginSchema,
  editor: loginSchema,
});

export function toComment(node: z.infer<typeof commentSchema>): Comment {
  const { fullDatabaseId: id, url, author = GHOST, body, createdAt, lastEditedAt, editor = GHOST } = node;
  return {
    id,
    url,
    author,
    body,
    createdAt,
    ...(lastEditedAt && { edit: { by: editor, at: lastEditedAt } }),
  };
}

export interface IssueComment extends Comment {
  readonly nodeId: string;
}

export const COMMENTS: List<IssueComment> = {
  field: 'comments',
  selection: `id ${COMMENT}`,
  node: commentSchema
    .extend({ id: z.string() })
    .transform((node) => ({ ...toComment(node), nodeId: node.id })),
};

/** A draft, which only its author's token sees, is undefined. */
export const REVIEWS: List<SubmittedReview | undefined> = {
  field: 'reviews',
  selection: `${COMMENT} state submittedAt commit { oid }`,
  node: commentSchema
    .extend({ state: z.string().toLowerCase(), submittedAt: timeSchema.nullable(), commit: commitIdSchema })
    .transform(({ state, submittedAt, commit, ...node }) =>
      submittedAt === null ? undefined : { ...toComment(node), createdAt: submittedAt, commit, state },
    ),
};

const THUMBS = new Map([
  ['THUMBS_UP', '+1'],
  ['THUMBS_DOWN', '-1'],
]);

export const REACTIONS: List<Reaction> = {
  field: 'reactions',
  selection: 'content createdAt user { login }',
  node: z
    .object({ content: z.string(), createdAt: timeSchema, user: loginSchema })
    .transform(({ content, createdAt, user = GHOST }) => ({
      by: user,
      content: THUMBS.get(content) ?? content.toLowerCase(),
      at: createdAt,
    })),
};
