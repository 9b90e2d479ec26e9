// The gate in review threads, from the bot's finding to what GitHub shows.
import { rabbit } from '../formats/bots/bodies.js';
import { RABBIT } from '../formats/bots/conversation.js';
import { ACTIONS_BOT } from '../support/github/accounts.js';
import { startGitHub, stopGitHubs } from '../support/local-github.js';
import { connectTo, pass, requestsOf } from './connection.js';

afterEach(stopGitHubs);

/** The bot has had its pass, which left a gap in cart.js, and now has an opinion on retry.js. */
async function lateOpinion(threads, title = 'Prefer jitter') {
  const github = await startGitHub({ files: { '.github/convergence-gate.yml': `threads: ${threads}\n` } });
  const pr = github.openPullRequest({ 'cart.js': '1\n', 'retry.js': '1\n' });
  const run = (options) => pass(github, pr, { permissions: 'all', ...options });
  const review = (...found) =>
    pr.review(RABBIT, {
      body: rabbit.posted(found.length),
      threads: found.map(([path, words]) => ({ path, line: 1, body: rabbit.finding(rabbit.major, words) })),
    }).threads[0];
  const gap = review(['cart.js', 'Wrong total']);
  await run();
  pr.push({ 'tax.js': 'tax\n' });
  await run();
  const advice = review(['retry.js', title]);
  return { github, pr, gap, advice, review, run, recheck: (options) => run({ mode: 'recheck', ...options }) };
}

const repliesIn = ({ comments }) =>
  comments.filter(({ author }) => author.login === ACTIONS_BOT).map(({ body }) => body);
const stateOf = (thread) => [repliesIn(thread).length, thread.resolvedBy?.login];

test.each([
  ['leave', [0, undefined]],
  ['reply', [1, undefined]],
  ['resolve', [1, ACTIONS_BOT]],
])('threads: %s, for advice, once, and never for a gap', async (mode, state) => {
  const { github, gap, advice, recheck } = await lateOpinion(mode);
  await recheck();
  const again = await requestsOf(github, recheck);
  expect([stateOf(advice), stateOf(gap)]).toEqual([state, [0, undefined]]);
  expect(again.filter(({ isWrite }) => isWrite)).toEqual([]);
});

test('a thread is opened again when its finding comes to hold, and the gate’s resolution closes nothing', async () => {
  const { pr, advice, run, recheck } = await lateOpinion('resolve');
  await recheck();
  const command = pr.reply(advice, 'maintainer', '/gate block it is real');
  const refused = await recheck({ permissions: 'write' });
  expect([refused.published.problems.length, command.reactions.length]).toEqual([1, 1]);
  pr.push({ 'retry.js': '2\n' });
  const { result } = await run();
  expect(result.items.find(({ title }) => title === 'Prefer jitter').outcome).toBe('blocking');
  expect([advice.resolvedBy, repliesIn(advice)]).toEqual([
    undefined,
    [expect.stringContaining('now holds the merge')],
  ]);
});

test('the rules see neither the gate’s reply, nor its review, nor its resolution', async () => {
  const { github, pr, recheck } = await lateOpinion('resolve');
  const read = async () => (await connectTo(github, pr).host.pullRequest()).conversation;
  const { threads, reviews } = await read();
  await recheck();
  expect(await read()).toMatchObject({ threads, reviews });
});

test('a gap that closes is answered, unless somebody has resolved its thread', async () => {
  const { pr, gap, advice, review, run } = await lateOpinion('resolve');
  pr.resolve(advice, 'author');
  pr.push({ 'cart.js': '2\n' });
  review();
  await run();
  expect([stateOf(gap), stateOf(advice)]).toEqual([
    [1, ACTIONS_BOT],
    [0, 'author'],
  ]);
  expect(repliesIn(gap)[0]).toMatch(/is closed\.\n\n.*reviewed again/);
});

test('a thread that a person opens again stays open', async () => {
  const { advice, recheck } = await lateOpinion('resolve');
  await recheck();
  advice.resolvedBy = undefined;
  await recheck();
  expect(stateOf(advice)).toEqual([1, undefined]);
});

test('without contents: write it replies, names the line, and resolves once it may', async () => {
  const { advice, recheck } = await lateOpinion('resolve');
  const { published } = await recheck({ permissions: 'write' });
  expect(published).toEqual({
    statusWritten: true,
    problems: [expect.stringContaining('Add "contents: write"')],
  });
  expect(stateOf(advice)).toEqual([1, undefined]);
  await recheck();
  expect(stateOf(advice)).toEqual([1, ACTIONS_BOT]);
});

test('a thread that takes no reply is a warning, and the others are answered', async () => {
  const { github, advice, review, recheck } = await lateOpinion('reply');
  const other = review(['retry.js', 'Name the constant']);
  github.fault({ match: '/replies', status: 422 });
  expect((await recheck()).published.problems).toEqual([expect.stringContaining('422')]);
  expect([advice, other].flatMap(repliesIn)).toHaveLength(1);
});

test('two runs that reply in the same moment leave one reply', async () => {
  const { github, advice, recheck } = await lateOpinion('reply');
  let other;
  github.onRequest(({ path }) => (path.endsWith('/replies') && !other ? (other = recheck()) : undefined));
  await recheck();
  expect([(await other).published.problems, stateOf(advice)]).toEqual([[], [1, undefined]]);
});

describe('several replies', () => {
  async function threeOpinions() {
    const story = await lateOpinion('reply');
    story.review(['retry.js', 'Name the constant'], ['retry.js', 'Log each attempt']);
    return story;
  }
  const isReply = ({ path }) => path.endsWith('/replies');

  test('are spaced', async () => {
    const { github, recheck } = await threeOpinions();
    const posts = (await requestsOf(github, () => recheck({ timing: { postGapMs: 100 } }))).filter(isReply);
    const gaps = posts.slice(1).map(({ startedAt }, at) => startedAt - posts[at].endedAt);
    expect(gaps.map((gap) => gap > 95)).toEqual([true, true]);
  });

  test('stop when GitHub calls them too fast, and the next run writes the rest', async () => {
    const { github, recheck } = await threeOpinions();
    const errors = [{ resource: 'PullRequestReview', code: 'abuse', field: 'base' }];
    github.fault({ match: isReply, skip: 1, status: 422, body: { message: 'Validation Failed', errors } });
    expect((await recheck()).published.problems).toEqual([expect.stringContaining('rate limit')]);
    const statuses = () => github.requests.filter(isReply).map(({ status }) => status);
    expect(statuses()).toEqual([201, 422]);
    await recheck();
    expect(statuses()).toEqual([201, 422, 201, 201]);
  });
});
