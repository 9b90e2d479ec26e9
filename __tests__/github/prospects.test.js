// What the overview tells of the bots that are about to review.
import { rabbit } from '../formats/bots/bodies.js';
import { CODEX, COPILOT, RABBIT } from '../formats/bots/conversation.js';
import { startGitHub, stopGitHubs } from '../support/local-github.js';
import { connectTo, pass, requestsOf } from './connection.js';

let github;
beforeEach(async () => (github = await startGitHub()));
afterEach(stopGitHubs);

const open = (options) =>
  github.openPullRequest({ [`${github.site.pullRequests.length}.js`]: '1\n' }, options);
const prospectsOf = async (pr) => (await connectTo(github, pr).host.pullRequest()).prospects;
function merge(happen) {
  const pr = open();
  happen(pr);
  pr.merge();
}

test("the time is GitHub's, and a pull request is ready from its last such event", async () => {
  const pr = open({ draft: true });
  const now = new Date(github.now(3000)).toISOString();
  expect(await connectTo(github, pr).host.pullRequest()).toMatchObject({
    now,
    prospects: { isDraft: true, readySince: pr.createdAt },
  });
  pr.markReady();
  pr.requestReview('maintainer');
  pr.requestReview(COPILOT);
  expect(await prospectsOf(pr)).toMatchObject({
    isDraft: false,
    readySince: pr.events[0].createdAt,
    requests: [{ reviewer: COPILOT, at: pr.events[2].createdAt }],
  });
});

test('a review, a comment that announces one and a reaction count on the last five merges, in the one request', async () => {
  merge((pr) => pr.review(COPILOT));
  merge((pr) => pr.review(RABBIT) && pr.review('maintainer'));
  merge((pr) => pr.comment(CODEX, "Codex Review: Didn't find any major issues."));
  merge((pr) => pr.react(CODEX, '+1'));
  merge((pr) => pr.comment(RABBIT, 'You are welcome.'));
  merge((pr) => pr.comment('author', rabbit.posted(0)));
  const pr = open();
  const requests = await requestsOf(github, async () =>
    expect((await prospectsOf(pr)).recentReviewers).toEqual([[], [], [CODEX], [CODEX], [RABBIT]]),
  );
  expect(requests).toHaveLength(1);
});

test.each([
  ['refuses that part of the query', () => (github.limits.listsMerged = false)],
  [
    'forbids a query that has it',
    () => github.fault({ match: 'MERGED', status: 403, body: { message: 'No' }, times: Infinity }),
  ],
  [
    'cannot answer a query that has it',
    () => github.fault({ match: 'MERGED', status: 502, times: Infinity }),
  ],
])('when GitHub %s, the run goes on with what this pull request shows', async (_, spoil) => {
  const pr = open();
  spoil();
  expect((await pass(github, pr)).result).toMatchObject({
    status: 'passed',
    unchecked: [expect.stringContaining('which bots usually review')],
  });
  pr.requestReview(COPILOT);
  expect((await pass(github, pr)).result.status).toBe('pending');
});
