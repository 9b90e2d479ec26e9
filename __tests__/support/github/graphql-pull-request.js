// A pull request and its conversation, as GraphQL shows them.
import { objectView } from './graphql-commit.js';
import { actorView, connection, identity, userView } from './graphql-parts.js';
import { NotModelled } from './refusal.js';

const REACTIONS = { '+1': 'THUMBS_UP', '-1': 'THUMBS_DOWN' };
const EVENT_TYPES = {
  HEAD_REF_FORCE_PUSHED_EVENT: 'HeadRefForcePushedEvent',
  BASE_REF_CHANGED_EVENT: 'BaseRefChangedEvent',
  COMMENT_DELETED_EVENT: 'CommentDeletedEvent',
};

const reactionName = ({ content }) => REACTIONS[content] ?? content.toUpperCase();

const reactionView = (_context, reaction) => ({
  content: reactionName(reaction),
  createdAt: reaction.createdAt,
  user: userView(reaction.user),
});

const reactionFields = (context, { reactions }) => ({
  reactions({ content, ...page }) {
    const wanted = reactions.filter((reaction) => [reactionName(reaction), undefined].includes(content));
    const viewerHasReacted = wanted.some(({ user }) => user === context.caller.account);
    return { ...connection(context, wanted, reactionView, page), viewerHasReacted };
  },
});

const writingFields = (context, writing) => ({
  ...reactionFields(context, writing),
  url: writing.url,
  body: writing.body,
  author: actorView(writing.author),
  viewerDidAuthor: writing.author === context.caller.account,
  createdAt: writing.createdAt,
  lastEditedAt: writing.edits.at(-1)?.at,
  editor: actorView(writing.edits.at(-1)?.editor),
});

/** An edited comment's revisions, newest first, down to its first text. `diff` is the whole text. */
function revisionsOf({ author, body, edits }) {
  if (edits.length === 0) return [];
  const texts = [...edits.map(({ from }) => from), body];
  const editors = [author, ...edits.map(({ editor }) => editor)];
  return texts.map((diff, index) => ({ diff, editor: actorView(editors[index]) })).reverse();
}

export const commentView = (context, comment) => ({
  userContentEdits: (page) => connection(context, revisionsOf(comment), (_, revision) => revision, page),
  ...identity('IssueComment', 'IC', comment.id),
  ...writingFields(context, comment),
});

const reviewView = (context, review) => ({
  ...identity('PullRequestReview', 'PRR', review.id),
  ...writingFields(context, review),
  state: review.state,
  submittedAt: review.state === 'PENDING' ? null : review.createdAt,
  commit: () => objectView(context, review.commit),
});

function threadView(context, pull, thread) {
  const isOutdated = pull.isOutdated(thread);
  const lines = {
    path: thread.path,
    line: isOutdated ? null : thread.line,
    startLine: isOutdated ? null : thread.startLine,
    originalLine: thread.line,
    originalStartLine: thread.startLine,
    subjectType: thread.line === undefined ? 'FILE' : 'LINE',
  };
  const threadCommentView = (_context, comment) => ({
    ...identity('PullRequestReviewComment', 'PRRC', comment.id),
    ...writingFields(context, comment),
    ...lines,
    state: comment.review?.state === 'PENDING' ? 'PENDING' : 'SUBMITTED',
    originalCommit: () => objectView(context, thread.commit),
    pullRequestReview: () => comment.review && reviewView(context, comment.review),
  });
  return {
    ...identity('PullRequestReviewThread', 'PRRT', thread.id),
    ...lines,
    isOutdated,
    isResolved: thread.resolvedBy !== undefined,
    resolvedBy: userView(thread.resolvedBy),
    comments: (page) => connection(context, thread.comments, threadCommentView, page),
  };
}

const eventView = (context, { type, id, before, after, ...fields }) => ({
  ...identity(type, 'E', id),
  ...fields,
  beforeCommit: () => objectView(context, before),
  afterCommit: () => objectView(context, after),
});

function timelineItems(context, pull, { itemTypes = ['every type'], ...page }) {
  const unknown = itemTypes.find((type) => !(type in EVENT_TYPES));
  if (unknown) throw new NotModelled(`timeline items of ${unknown}`);
  const events = pull.timeline.filter(({ type }) => itemTypes.some((name) => EVENT_TYPES[name] === type));
  return connection(context, events, eventView, page);
}

export function pullRequestView(context, pull) {
  const commitView = (_context, oid) => ({ commit: objectView(context, oid) });
  return {
    ...identity('PullRequest', 'PR', pull.id),
    ...reactionFields(context, pull),
    number: pull.number,
    url: pull.url,
    state: pull.state.toUpperCase(),
    createdAt: pull.createdAt,
    author: actorView(pull.author),
    isCrossRepository: pull.fork,
    headRefName: pull.branch,
    headRefOid: pull.head,
    baseRefName: pull.base,
    baseRefOid: pull.baseAtPush,
    baseRef: { name: pull.base, target: () => objectView(context, pull.baseTip) },
    commits(page) {
      const all = pull.commits;
      const listed = all.slice(0, context.site.limits.pullRequestCommits);
      return { ...connection(context, listed, commitView, page), totalCount: all.length };
    },
    comments: (page) => connection(context, pull.comments, commentView, page),
    reviews: (page) => connection(context, pull.reviews, reviewView, page),
    reviewThreads: (page) =>
      connection(context, pull.threads, (_, thread) => threadView(context, pull, thread), page),
    timelineItems: (args) => timelineItems(context, pull, args),
  };
}
