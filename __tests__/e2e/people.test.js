// People's decisions by comment, through the real bundle.
import { startGitHub, stopGitHubs } from '../support/local-github.js';

afterEach(stopGitHubs);

const DISCOUNT = { title: 'Discount is applied twice', file: 'src/cart.js', line: 1 };
const MANUAL = 'manual:\n  - { test: Checkout works on a phone, covers: ["src/cart.js"] }\n';

/** A pull request after its first run, and the id of its first item. */
async function judged({ findings = [DISCOUNT], config } = {}) {
  const github = await startGitHub({ files: config && { '.github/convergence-gate.yml': config } });
  const pr = github.openPullRequest({ 'src/cart.js': 'cart\n', 'src/tax.js': 'tax\n' });
  const { result } = await pr.run({ findings });
  return { github, pr, id: result.items[0]?.id };
}

const itemOf = ({ result }) => result.items[0];
const states = (github, sha) => github.statuses(sha).map(({ state }) => state);
const reactions = (comment) => comment.reactions.map(({ content }) => content);

test('an accept clears the status with no push, gets a thumbs-up, and lasts', async () => {
  const { github, pr, id } = await judged();
  const run = await pr.say(
    'maintainer',
    `Agreed in the meeting.\n/gate accept ${id} Coupons stack by design`,
  );

  expect(itemOf(run)).toMatchObject({
    id,
    outcome: 'accepted',
    rule: 'human_accept',
    decided_by: 'maintainer',
  });
  expect(states(github, pr.head)).toEqual(['failure', 'success']);
  expect(reactions(pr.commentsBy('maintainer')[0])).toEqual(['+1']);
  expect(pr.commentsBy()).toMatchObject([{ body: expect.stringContaining('Coupons stack by design') }]);

  pr.push({ 'src/cart.js': 'cart\nmore\n' });
  expect(itemOf(await pr.run({ findings: [DISCOUNT] }))).toMatchObject({ id, outcome: 'accepted' });
});

test('a refused command is in the report with its reason, and gets no thumbs-up', async () => {
  const { pr, id } = await judged();
  const comments = [
    pr.comment('author', `/gate accept ${id} My own work is fine`),
    pr.comment('outsider', `/gate accept ${id} Looks fine from here`),
    pr.comment('maintainer', `/gate accept ${id}`),
    pr.comment('maintainer', '/gate accept zzzzzz No such item'),
    pr.comment('maintainer', `/gate acept ${id} Mistyped`),
  ];
  const run = await pr.run({ event: 'issue_comment' });

  expect(run.outputs.status).toBe('gaps_found');
  expect(run.result.refusals.map(({ url, why }) => [url, why])).toEqual(
    [/author|own/, /write/, /reason/, /zzzzzz/, /acept/].map((why, index) => [
      comments[index].url,
      expect.stringMatching(why),
    ]),
  );
  for (const { url } of comments) expect(pr.commentsBy()[0].body).toContain(url);
  expect(comments.flatMap(reactions)).toEqual([]);
});

test('whoever wrote one of its commits cannot accept either', async () => {
  const { pr, id } = await judged();
  pr.push({ 'src/tax.js': 'helped\n' }, { author: 'maintainer' });
  pr.comment('maintainer', `/gate accept ${id} Fine`);
  const run = await pr.run({ findings: [DISCOUNT] });
  expect(run.result).toMatchObject({ status: 'gaps_found', refusals: [{ by: 'maintainer' }] });
});

test('where the configuration allows the author, the decision is called self-attested', async () => {
  const { pr, id } = await judged({ config: 'humans: { allow_author: true }\n' });
  const run = await pr.say('author', `/gate accept ${id} Working alone`);
  expect(itemOf(run)).toMatchObject({ outcome: 'accepted', self_attested: true });
  expect(run.summary).toMatch(/self-attested/i);
});

test('editing an accept voids it', async () => {
  const { github, pr, id } = await judged();
  await pr.say('maintainer', `/gate accept ${id} Fine`);
  const comment = pr.edit(pr.comments.at(-1), 'author', `/gate accept ${id} Perfectly fine`);
  await pr.run({ event: 'issue_comment', comment });
  expect(states(github, pr.head)).toEqual(['failure', 'success', 'failure']);
});

test('a block outlives its comment, until a later accept', async () => {
  const { pr } = await judged({ findings: [] });
  pr.push({ 'src/tax.js': 'another tax\n' });
  const { id, outcome } = itemOf(await pr.run({ findings: [DISCOUNT] }));
  expect(outcome).toBe('advisory');

  await pr.say('maintainer', `/gate block ${id} This one is real`);
  const comment = pr.comments.at(-1);
  expect(reactions(comment)).toEqual(['+1']);
  pr.deleteComment(comment);
  expect(itemOf(await pr.run({ event: 'issue_comment', comment }))).toMatchObject({
    outcome: 'blocking',
    rule: 'human_block',
  });
  expect((await pr.say('maintainer', `/gate accept ${id} It was not`)).outputs.status).toBe('passed');
});

test('a manual test is asked for again only when a file that it covers changes', async () => {
  const { github, pr, id } = await judged({ findings: [], config: MANUAL });
  expect(github.checkRuns(pr.head)).toMatchObject([{ conclusion: 'action_required' }]);
  await pr.say('tester', `/gate pass ${id}`);
  expect(states(github, pr.head)).toEqual(['pending', 'success']);
  expect(reactions(pr.comments.at(-1))).toEqual(['+1']);

  github.commit('main', { 'src/other.js': 'other\n' });
  pr.rebase();
  pr.push({ 'src/tax.js': 'another tax\n' });
  expect(itemOf(await pr.run({ findings: [] }))).toMatchObject({ id, outcome: 'ok', rule: 'human_verified' });

  pr.push({ 'src/cart.js': 'another cart\n' });
  expect(itemOf(await pr.run({ findings: [] }))).toMatchObject({
    outcome: 'human',
    rule: 'retest',
    retest_reason: expect.stringContaining('src/cart.js'),
  });
});

test('a failed manual test blocks, with what happened', async () => {
  const { pr, id } = await judged({ findings: [], config: MANUAL });
  const run = await pr.say('tester', `/gate fail ${id} The button is off the screen`);
  expect(run.outputs.status).toBe('gaps_found');
  expect(run.summary).toContain('The button is off the screen');
});

test('a recheck takes the findings from the record, whoever asks and whatever lies in the workspace', async () => {
  const { pr, id } = await judged();
  const asked = await pr.say('outsider', '/gate recheck', { findings: [] });
  const reviewed = await pr.run({
    event: 'pull_request_review',
    review: pr.review('maintainer', { state: 'APPROVED' }),
  });
  for (const run of [asked, reviewed])
    expect(run.result).toMatchObject({ round: 1, items: [{ id, outcome: 'blocking' }] });
});

test('a recheck of a commit that no full run has seen is pending', async () => {
  const { github, pr } = await judged({ findings: [] });
  pr.push({ 'src/cart.js': 'unreviewed\n' });
  expect((await pr.say('author', '/gate recheck')).outputs.status).toBe('pending');
  expect(states(github, pr.head)).toEqual(['pending']);
});

test('talk, and a command that is only quoted, cost no request', async () => {
  const { pr, id } = await judged();
  const run = await pr.say('maintainer', `Should we?\n\n> /gate accept ${id} Fine`);
  expect([run.outputs.status, run.requests]).toEqual(['skipped', []]);
});
