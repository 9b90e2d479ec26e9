// Builds what readBots takes. Posts are dated in the order in which they are given.
import { readBots } from '../../../src/formats/bots/read.js';

export const OLD = 'a'.repeat(40);
export const HEAD = 'b'.repeat(40);

export const RABBIT = 'coderabbitai[bot]';
export const COPILOT = 'copilot-pull-request-reviewer[bot]';
export const CODEX = 'chatgpt-codex-connector[bot]';
export const CURSOR = 'cursor[bot]';
export const GEMINI = 'gemini-code-assist[bot]';
export const GREPTILE = 'greptile-apps[bot]';
export const CLAUDE = 'claude[bot]';
export const QODO = 'qodo-code-review[bot]';
export const CUBIC = 'cubic-dev-ai[bot]';
export const SOURCERY = 'sourcery-ai[bot]';
export const DEVIN = 'devin-ai-integration[bot]';
export const CODACY = 'codacy-production[bot]';
export const WHEN_NAMED = [QODO, CUBIC, SOURCERY, DEVIN, CODACY];
export const HOSTED = [RABBIT, COPILOT, CODEX, CURSOR, GEMINI, GREPTILE, CLAUDE, ...WHEN_NAMED];

export const minute = (number) => new Date(Date.UTC(2026, 0, 1, 0, number)).toISOString();

const post = (author, body, id, at, edit) => ({
  id: `${id}`,
  url: `https://github.test/c#discussion_r${id}`,
  author,
  body,
  createdAt: at,
  edit,
});

export const comment =
  (author, body, { edit } = {}) =>
  (conversation, id, at) =>
    conversation.comments.push(post(author, body, id, at, edit));

/** Each of `threads` is a body, or a thread's fields with one. Their comments have the ids 101, 102… in post 1. */
export const review =
  (author, body, threads = [], { commit = HEAD, edit, state = 'commented' } = {}) =>
  (conversation, id, at) => {
    conversation.reviews.push({ ...post(author, body, id, at, edit), commit, state });
    for (const [place, thread] of threads.entries()) {
      const { body, by = author, edit, ...fields } = typeof thread === 'string' ? { body: thread } : thread;
      const commentId = id * 100 + place + 1;
      conversation.threads.push({
        id: `T${commentId}`,
        path: 'src/cart.js',
        line: 40,
        commit,
        reviewId: `${id}`,
        opening: post(by, body, commentId, at, edit),
        resolved: false,
        replies: [],
        ...fields,
      });
    }
  };

export const status = (creator, context, state, description) => (conversation, _, at) =>
  conversation.statuses.push({ creator, context, state, description, at });

export const checkRun = (login, name, conclusion, title, text) => (conversation, _, at) =>
  conversation.checkRuns.push({
    app: login.replace('[bot]', ''),
    name,
    conclusion,
    title,
    text,
    at,
  });

export const reaction = (by, content) => (conversation, _, at) =>
  conversation.reactions.push({ by, content, at });

export function conversationOf(posts) {
  const conversation = { comments: [], reviews: [], threads: [], reactions: [], checkRuns: [], statuses: [] };
  for (const [place, add] of posts.entries()) add(conversation, place + 1, minute(place + 1));
  return conversation;
}

export const unreadIn = (bots) => bots.flatMap(({ marks }) => marks.filter(({ isRead }) => !isRead));

/** Every sample passes through here, so that none trips the guard for unread findings unless it `isDamaged`. */
export function read(posts, { named = WHEN_NAMED, headSince, isDamaged = false } = {}) {
  const bots = readBots(conversationOf(posts), HEAD, named, headSince);
  const [unread] = unreadIn(bots);
  if (unread && !isDamaged) throw new Error(`No finding accounts for "${unread.words}"`);
  return bots;
}

export const reviewsOf = (posts, options) => read(posts, options).flatMap(({ reviews }) => reviews);

export const findingsOf = (posts, options) => reviewsOf(posts, options).flatMap(({ findings }) => findings);

/** "complete", or "complete@old" for a review of the earlier commit. */
export const statesOf = (posts, options) =>
  reviewsOf(posts, options).map(({ state, commit }) => (commit?.startsWith('a') ? `${state}@old` : state));

/** "blocker src/cart.js:40-42 Title". */
export const briefly = ({ severity, file, line, end_line, title }) =>
  `${severity} ${[file, line].filter(Boolean).join(':')}${end_line ? `-${end_line}` : ''} ${title}`;
