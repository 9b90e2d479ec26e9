import { renderFixerBrief } from '../../../src/render/briefs/fixer.js';
import { rabbit } from '../../formats/bots/bodies.js';
import { RABBIT } from '../../formats/bots/conversation.js';
import { pass } from '../../github/connection.js';
import { startGitHub, stopGitHubs } from '../../support/local-github.js';

afterEach(stopGitHubs);

const REQUEST = 'CHANGES_REQUESTED';

async function open(config = {}) {
  const github = await startGitHub({ files: { '.github/convergence-gate.yml': JSON.stringify(config) } });
  const pr = github.openPullRequest({ 'cart.js': '1\n' });
  return { github, pr, run: () => pass(github, pr) };
}

test("a person's request is named in the report and the fixer's brief, and is no item", async () => {
  const { pr, run } = await open({ threads: 'resolve' });
  const { url } = pr.review('maintainer', { state: REQUEST });
  pr.review('maintainer', { body: 'One more thought' });
  const judged = await run();
  expect(judged.result).toMatchObject({
    status: 'passed',
    items: [],
    changes_requested: [{ by: 'maintainer', url }],
  });
  for (const text of [judged.publication.report, renderFixerBrief(judged, { name: 'Gate' })]) {
    expect(text).toContain('changes requested by maintainer');
    expect(text).not.toContain('Nothing holds the merge');
  }
  pr.review('maintainer', { state: 'APPROVED' });
  expect((await run()).publication.report).toContain('Nothing holds the merge');
});

test("a bot's request is dismissed once none of its findings holds", async () => {
  const { pr, run } = await open({ threads: 'resolve' });
  const threads = [{ path: 'cart.js', line: 1, body: rabbit.finding(rabbit.major, 'Wrong total') }];
  const review = pr.review(RABBIT, { state: REQUEST, body: rabbit.posted(1), threads });
  const { items } = (await run()).result;
  expect(review.state).toBe(REQUEST);
  pr.comment('maintainer', `/gate accept ${items[0].id} as designed`);
  await run();
  expect([review.state, (await run()).result.changes_requested]).toEqual(['DISMISSED', undefined]);
});

test.each([
  ['without threads: resolve', { threads: 'reply' }, RABBIT, rabbit.posted(0)],
  ['whose review could not be read', { threads: 'resolve' }, RABBIT, rabbit.posted(2)],
  [
    'that is ignored',
    { threads: 'resolve', sources: { [RABBIT]: { ignore: true } } },
    RABBIT,
    rabbit.posted(0),
  ],
  ['that the gate does not read', { threads: 'resolve' }, 'policy[bot]', 'LGTM'],
])('that of a bot %s is only named', async (_, config, login, body) => {
  const { pr, run } = await open(config);
  const review = pr.review(login, { state: REQUEST, body });
  expect([(await run()).result.changes_requested, review.state]).toEqual([
    [{ by: login, url: review.url }],
    REQUEST,
  ]);
});

test('a dismissal that the branch forbids is a warning, and the report still names the request', async () => {
  const { github, pr, run } = await open({ threads: 'resolve' });
  pr.review(RABBIT, { state: REQUEST, body: rabbit.posted(0) });
  github.fault({ match: '/dismissals', status: 422 });
  const { published, publication } = await run();
  expect(published).toEqual({ statusWritten: true, problems: [expect.stringContaining('dismissal')] });
  expect(publication.report).not.toContain('Nothing holds the merge');
});
