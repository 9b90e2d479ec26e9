// Review threads, each with all of its replies.
import * as z from 'zod';
import { isBot, resolverIs, type Comment, type Thread } from '../model/pull-request.js';
import type { Api } from './api.js';
import { COMMENT, commentSchema, idSchema, toComment } from './conversation.js';
import { hasAnyMarker } from './marks.js';
import { allNodes, pageField, pageOf, shrinking, wholeList, type List, type Page } from './paging.js';
import { commitIdSchema, loginSchema, orUndefined } from './scalars.js';

const postSchema = commentSchema.extend({
  state: z.string(),
  originalCommit: commitIdSchema,
  pullRequestReview: z.object({ fullDatabaseId: idSchema }).nullable(),
});
type Post = z.infer<typeof postSchema>;

const POSTS: List<Post> = {
  field: 'comments',
  selection: `${COMMENT} state originalCommit { oid } pullRequestReview { fullDatabaseId }`,
  node: postSchema,
};

const threadSchema = z.object({
  id: z.string(),
  path: z.string(),
  originalLine: orUndefined(z.int()),
  originalStartLine: orUndefined(z.int()),
  isResolved: z.boolean(),
  resolvedBy: loginSchema,
  comments: pageOf(postSchema),
});
type ThreadNode = z.infer<typeof threadSchema>;

/** A thread's `line` and `commit` move with each push; the original ones say what the reviewer saw. */
export const THREADS: List<ThreadNode> = {
  field: 'reviewThreads',
  selection: `id path originalLine originalStartLine isResolved resolvedBy { login }
    ${pageField(POSTS, 'first: 20')}`,
  node: threadSchema,
};

const NEXT_POSTS = `query Replies($id: ID!, $size: Int!, $after: String) {
  node(id: $id) { ... on PullRequestReviewThread { ${pageField(POSTS, 'first: $size, after: $after')} } }
}`;
const nextPostsSchema = z
  .object({ node: threadSchema.pick({ comments: true }) })
  .transform(({ node }) => node.comments);

export interface ThreadOnGitHub {
  /** Without any gate's replies and resolution, which the rules must not take for somebody else's. */
  readonly thread: Thread;
  /** GitHub wraps each reply in a review with no body. */
  readonly gateReplies: readonly (Comment & { readonly reviewId: string | undefined })[];
  /** The login of the gate that has resolved it. */
  readonly resolvingGate: string | undefined;
}

const isByGate = ({ author = '', body }: Post): boolean => isBot(author) && hasAnyMarker(body);

/** Leaves out drafts, which only their author's token sees. */
async function readWholeThread(api: Api, node: ThreadNode): Promise<ThreadOnGitHub[]> {
  const posts = await allNodes(node.comments, (after) =>
    shrinking((size, options) =>
      api.query(NEXT_POSTS, { id: node.id, size, after }, nextPostsSchema, options),
    ),
  );
  const [opening, ...replies] = posts.filter(({ state }) => state !== 'PENDING');
  if (!opening) return [];
  const gateReplies = replies
    .filter(isByGate)
    .map((post) => ({ ...toComment(post), reviewId: post.pullRequestReview?.fullDatabaseId }));
  // GitHub may name no resolver when a bot has resolved the thread.
  const isResolver = ({ author }: Comment): boolean => resolverIs(node.resolvedBy ?? author, author);
  const resolvingGate = node.isResolved ? gateReplies.find(isResolver)?.author : undefined;
  const thread = {
    id: node.id,
    path: node.path,
    startLine: node.originalStartLine,
    line: node.originalLine,
    commit: opening.originalCommit,
    reviewId: opening.pullRequestReview?.fullDatabaseId,
    opening: toComment(opening),
    replies: replies.filter((post) => !isByGate(post)).map(toComment),
    resolved: node.isResolved && resolvingGate === undefined,
    resolvedBy: resolvingGate === undefined ? node.resolvedBy : undefined,
  };
  return [{ thread, gateReplies, resolvingGate }];
}

export async function readThreads(
  api: Api,
  number: number,
  first?: Page<ThreadNode>,
): Promise<ThreadOnGitHub[]> {
  const nodes = await wholeList(api, number, THREADS, first);
  return (await Promise.all(nodes.map((node) => readWholeThread(api, node)))).flat();
}
