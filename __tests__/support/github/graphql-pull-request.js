// A pull request and its conversation, as GraphQL shows them.
import { objectView } from './graphql-commit.js';
import { actorView, connection, identity, userView } from './graphql-parts.js';
import { demand, NotModelled } from './refusal.js';

const REACTIONS = { '+1': 'THUMBS_UP', '-1': 'THUMBS_DOWN' };

const reactionView = (_context, reaction) => ({
  content: REACTIONS[reaction.content] ?? reaction.content.toUpperCase(),
  createdAt: reaction.createdAt,
  user: userView(reaction.user),
});

/** An edited post's revisions, newest first, down to its first text. `diff` is the whole text. */
function revisionsOf({ author, createdAt, body, edits }) {
  if (edits.length === 0) return [];
  const texts = [...edits.map(({ from }) => from), body];
  return [{ editor: author, at: createdAt }, ...edits]
    .map(({ editor, at }, index) => ({ diff: texts[index], editor: actorView(editor), editedAt: at }))
    .reverse();
}

const writingFields = (context, writing) => ({
  url: writing.url,
  body: writing.body,
  author: actorView(writing.author),
  createdAt: writing.createdAt,
  lastEditedAt: writing.edits.at(-1)?.at,
  editor: actorView(writing.edits.at(-1)?.editor),
  userContentEdits: (page) => connection(context, revisionsOf(writing), (_, revision) => revision, page),
});

export const commentView = (context, comment) => ({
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

export function threadView(context, thread) {
  const isOutdated = thread.pull.isOutdated(thread);
  const lines = {
    path: thread.path,
    originalLine: thread.line,
    originalStartLine: thread.startLine,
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

const eventView = (context, { type, createdAt, before, after, reviewer }) => ({
  __typename: type,
  createdAt,
  beforeCommit: () => objectView(context, before),
  afterCommit: () => objectView(context, after),
  requestedReviewer: actorView(reviewer),
});

function timelineItems(context, pull, { itemTypes, ...page }) {
  if (!itemTypes?.every((type) => type.endsWith('_EVENT')))
    throw new NotModelled('any timeline item but events');
  const isWanted = ({ type }) => itemTypes.includes(type.replace(/\B[A-Z]/g, '_$&').toUpperCase());
  return connection(context, pull.events.filter(isWanted), eventView, page);
}

export function pullRequestView(context, pull) {
  const commitView = (_context, oid) => ({ commit: objectView(context, oid) });
  return {
    ...identity('PullRequest', 'PR', pull.id),
    reactions(page) {
      if (context.site.limits.reactionsNeedIssues) demand(context.caller, 'issues: read');
      return connection(context, pull.reactions, reactionView, page);
    },
    number: pull.number,
    url: pull.url,
    state: pull.mergedAt ? 'MERGED' : pull.state.toUpperCase(),
    title: pull.title,
    createdAt: pull.createdAt,
    mergedAt: pull.mergedAt,
    updatedAt: pull.updatedAt,
    isDraft: pull.draft,
    author: actorView(pull.author),
    headRefOid: pull.head,
    baseRefName: pull.base,
    baseRefOid: pull.baseAtPush,
    baseRef: { name: pull.base, target: () => objectView(context, pull.baseTip) },
    commits(page) {
      const all = pull.commits;
      const listed = all.slice(0, context.site.limits.pullRequestCommits);
      return { ...connection(context, listed, commitView, page), totalCount: all.length };
    },
    files: (page) => connection(context, pull.files, (_, { path }) => ({ path }), page),
    comments: (page) => connection(context, pull.comments, commentView, page),
    reviews: (page) => connection(context, pull.reviews, reviewView, page),
    reviewThreads: (page) => connection(context, pull.threads, threadView, page),
    timelineItems: (args) => timelineItems(context, pull, args),
  };
}
