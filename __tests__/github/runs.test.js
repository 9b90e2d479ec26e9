// Whole passes on the adapter: what they write, and what they leave for the next.
import { renderFailure } from '../../src/render/publication.js';
import { announceFailure } from '../../src/github/publisher.js';
import { rabbit } from '../formats/bots/bodies.js';
import { RABBIT } from '../formats/bots/conversation.js';
import { ACTIONS_BOT } from '../support/github/accounts.js';
import { startGitHub, stopGitHubs } from '../support/local-github.js';
import { apiOf, NAME, numbered, pass, requestsOf } from './connection.js';

const CONFIG = '.github/convergence-gate.yml';
const TOTAL = { title: 'Wrong total', file: 'cart.js', line: 1 };

let github;
let pr;
async function open(config = {}, limits = {}) {
  github = await startGitHub({ files: { [CONFIG]: JSON.stringify(config) }, limits });
  pr = github.openPullRequest({ 'cart.js': '1\n', 'retry.js': '1\n' });
}
afterEach(stopGitHubs);

const run = (options) => pass(github, pr, options);
const recheck = (options) => run({ mode: 'recheck', ...options });
const state = () => github.statuses(pr.head).at(-1)?.state;
const writesOf = async (work) =>
  (await requestsOf(github, work)).filter(({ isWrite }) => isWrite).map(({ path }) => path.split('/')[4]);

describe('a recheck', () => {
  beforeEach(() => open({ manual: [{ test: 'It works' }] }));

  test('that finds nothing new writes nothing, after any kind of run', async () => {
    await run({ findings: [TOTAL, { title: 'A nit', severity: 'warning' }] });
    expect(await writesOf(recheck)).toEqual([]);
    pr.push({ 'cart.js': '2\n', 'debt.js': numbered(60, (index) => `// FIXME part${index}\n`).join('') });
    const { result } = await run({ findings: [{ title: 'Prefer jitter', file: 'retry.js', line: 1 }] });
    expect(await writesOf(recheck)).toEqual([]);
    pr.comment('maintainer', `/gate accept ${result.items[0].id} fine`);
    expect(await writesOf(recheck)).toEqual(expect.arrayContaining(['check-runs', 'statuses', 'issues']));
    expect(await writesOf(recheck)).toEqual([]);
  });

  test('that somebody asks for gets its thumbs-up, and nothing else is written', async () => {
    await run({ findings: [TOTAL] });
    const asked = pr.comment('author', '/gate recheck');
    expect(await writesOf(() => recheck({ startedBy: String(asked.id) }))).toEqual(['issues']);
    expect([asked.reactions.length, await writesOf(recheck)]).toEqual([1, []]);
  });

  test('restores what has been changed or was never written', async () => {
    github.fault({ match: 'PATCH', status: 422 });
    await run({ findings: numbered(60, (index) => ({ ...TOTAL, title: `Fault number${index}` })) });
    await recheck();
    expect(github.checkRuns(pr.head).at(-1).annotations.length).toBeGreaterThan(60);
    pr.edit(pr.comments[0], 'tester', 'All is well');
    expect(await writesOf(recheck)).toEqual(['issues']);
    github.addStatus(pr.head, { context: NAME, state: 'success' });
    await recheck();
    expect(state()).toBe('failure');
  });
});

describe('after a run has failed', () => {
  const venue = { name: NAME };
  const fail = (needsFullRun, trial) =>
    announceFailure(apiOf(github), venue, renderFailure(pr.head, 'No reason', { ...venue, trial }), {
      needsFullRun,
      number: pr.number,
    });
  const failRecheck = () => fail(false);
  beforeEach(async () => {
    await open();
    await run({ findings: [] });
  });

  test.each(['nothing', '/statuses/', '/check-runs'])(
    'only a full run clears a full run that could write all but %s',
    async (match) => {
      github.fault({ match, status: 422 });
      await fail(true);
      const statuses = [];
      for (const next of [recheck, failRecheck, recheck, () => run({ findings: [] }), recheck]) {
        await next();
        statuses.push(state());
      }
      expect(statuses).toEqual(['pending', 'error', 'pending', 'success', 'success']);
    },
  );

  test('a trial’s status, though it is success, tells of a failed run and not of a lost record', async () => {
    const failOnTrial = () => {
      github.fault({ match: '/check-runs', status: 422 });
      return fail(true, true);
    };
    await failOnTrial();
    expect([state(), (await recheck()).result.status]).toEqual(['success', 'pending']);
    pr.push({ 'cart.js': '2\n' });
    await failOnTrial();
    pr.push({ 'cart.js': '3\n' });
    expect((await run({ findings: [] })).result.status).toBe('passed');
  });

  test('a recheck clears a recheck', async () => {
    await failRecheck();
    await recheck();
    expect(state()).toBe('success');
  });

  test('a recheck that was under way does not paint over it', async () => {
    let failing;
    github.onRequest(({ graphql }) =>
      graphql?.includes('LookAgain') ? (failing ??= fail(true)) : undefined,
    );
    await recheck();
    expect(state()).toBe('pending');
  });
});

describe('a proof that a push overtakes', () => {
  const proven = { ...TOTAL, evidence: { command: 'repro', expect: 'total 81' } };
  const red = {
    run: async () => ({ ended: 'exited', exitCode: 0, output: 'total 81', stdout: 'total 81', found: true }),
  };
  const outcomeOf = ({ result }) => result.items.find(({ title }) => title === TOTAL.title)?.outcome;
  beforeEach(async () => {
    await open({ evidence: { commands: ['repro'] } });
    await run({ findings: [] });
    pr.push({ 'retry.js': '2\n' });
  });

  test('in the middle of its run is shown nowhere, and holds the next commit', async () => {
    const old = pr.head;
    const runner = { run: () => pr.push({ 'retry.js': '3\n' }) && red.run() };
    expect(await run({ findings: [proven], runner })).toEqual({ overtakenBy: pr.head });
    expect([github.statuses(old), state()]).toEqual([[], undefined]);
    const next = await run({ findings: [], runner: red });
    expect([outcomeOf(next), next.result.round]).toEqual(['blocking', 2]);
  });

  test('before its run takes back the green that the next commit already has, also after a force-push', async () => {
    const expectedHead = pr.head;
    pr.amend({ 'retry.js': '3\n' });
    await run({ findings: [] });
    await run({ findings: [proven], runner: red, expectedHead });
    expect(state()).not.toBe('success');
    expect(outcomeOf(await run({ findings: [], runner: red }))).toBe('blocking');
  });
});

test('a run whose event names another base branch publishes nothing', async () => {
  await open();
  expect(await writesOf(() => run({ findings: [], expectedBase: 'release' }))).toEqual([]);
  github.setBranch('release', 'main');
  github.onRequest(({ graphql }) => graphql?.includes('LookAgain') && pr.changeBase('release'));
  expect([await run({ findings: [] }), state()]).toEqual([
    { overtakenBy: pr.head, retargetedTo: 'release' },
    undefined,
  ]);
});

test('a token that may not read reactions is enough', async () => {
  await open({}, { reactionsNeedIssues: true });
  expect((await run({ findings: [TOTAL] })).result.status).toBe('gaps_found');
});

describe('waiting', () => {
  /** `events` are by the number of the pause in which they happen. */
  async function wait(seconds, events = {}, options = {}) {
    const pauses = [];
    const clock = {
      now: () => pauses.reduce((sum, pause) => sum + pause, 0),
      async pause(milliseconds) {
        github.now(milliseconds / 1000);
        await events[pauses.push(milliseconds)]?.();
      },
    };
    let ended;
    const requests = await requestsOf(
      github,
      async () => (ended = await run({ wait: { seconds, clock }, ...options })),
    );
    const passes = requests.filter(({ graphql }) => graphql?.includes('query Overview')).length;
    return { status: ended.result.status, pauses, passes };
  }
  const review = () => pr.review(RABBIT, { body: rabbit.posted(0) });
  beforeEach(() => open({ sources: { [RABBIT]: { required: true } } }));

  test('shows the pending status first, and judges again only when there is news', async () => {
    const seen = [];
    const job = () => github.addCheckRun(pr.head, { name: 'lint', app: 'ci[bot]' });
    const ended = await wait(600, { 1: () => seen.push(state()), 2: job, 4: review });
    expect([seen, state(), ended]).toEqual([
      ['pending'],
      'success',
      { status: 'passed', pauses: [3000, 9000, 27_000, 60_000], passes: 2 },
    ]);
  });

  test('ends with the time, after one last pass that writes nothing', async () => {
    const { pauses, ...ended } = await wait(500);
    expect([ended, pauses.length, Math.max(...pauses)]).toEqual([
      { status: 'pending', passes: 2 },
      11,
      60_000,
    ]);
    expect(github.statuses(pr.head)).toHaveLength(1);
  });

  test.each([
    ['a push', () => pr.push({ 'cart.js': '2\n' })],
    ['closing', () => pr.close()],
  ])('ends early on %s', async (_, event) => {
    expect(await wait(600, { 1: event })).toEqual({ status: 'pending', pauses: [3000], passes: 1 });
  });

  test('hears a reviewer that comments under the login of workflows, as the gate does', async () => {
    await open({ sources: { [ACTIONS_BOT]: { required: true } } });
    const ended = await wait(600, { 2: () => pr.comment(ACTIONS_BOT, 'LGTM') });
    expect(ended).toMatchObject({ status: 'passed', pauses: [3000, 9000] });
  });

  test('hears a person who lets it go on without the review', async () => {
    const { id } = (await run()).result.items[0];
    const accept = () => pr.comment('maintainer', `/gate accept ${id} it is down`);
    expect((await wait(600, { 1: accept })).status).toBe('passed');
  });

  test.each([{ status: 500 }, { drop: true }])('outlasts looks that fail: %j', async (fault) => {
    github.fault({ ...fault, match: 'query Pulse', times: 2 });
    expect(await wait(600, { 1: review })).toMatchObject({ status: 'passed', pauses: { length: 3 } });
  });

  describe('with no `wait` given', () => {
    const stay = (events, options) => wait(undefined, events, options);
    const secondsIn = (pauses) => pauses.reduce((sum, pause) => sum + pause, 0) / 1000;
    beforeEach(async () => {
      await open();
      review();
      await run();
      pr.push({ 'cart.js': '2\n' });
    });

    test('ten minutes of silence end in a degraded pass, for at most 25 further requests', async () => {
      const { status, pauses } = await stay();
      const waitBegan = github.requests.findIndex(({ graphql }) => graphql?.includes('query Pulse'));
      expect([status, secondsIn(pauses), Math.max(...pauses)]).toEqual(['passed', 600, 60_000]);
      expect(github.statuses(pr.head).map(({ state }) => state)).toEqual(['pending', 'success']);
      expect(github.requests.length - waitBegan).toBeLessThanOrEqual(25);
    });

    test('it leaves as soon as the bot has spoken, and the next run does not stay', async () => {
      expect(await stay({ 2: review })).toEqual({ status: 'passed', pauses: [3000, 9000], passes: 2 });
      expect(await stay()).toEqual({ status: 'passed', pauses: [], passes: 1 });
    });

    test('it leaves a bot that is still working pending, and says how that ends', async () => {
      github.addStatus(pr.head, { creator: RABBIT, context: 'CodeRabbit', state: 'pending' });
      const { status, pauses } = await stay();
      expect([status, secondsIn(pauses)]).toEqual(['pending', 605]);
      expect(pr.commentsBy()[0].body).toMatch(/until 2026-01-05 10:01 UTC[^]*`\/gate recheck`/);
    });

    test('it stays for a required bot only until its review is due', async () => {
      await open({ sources: { [RABBIT]: { required: true } } });
      expect(secondsIn((await stay()).pauses)).toBe(600);
      expect(await stay()).toEqual({ status: 'pending', pauses: [], passes: 1 });
    });

    test('a recheck does not hold up the full run of its commit', async () => {
      expect(await stay({}, { mode: 'recheck' })).toMatchObject({ status: 'pending', pauses: [] });
    });

    test('a run that is cancelled leaves the status pending', async () => {
      await expect(stay({ 3: () => Promise.reject(new Error('cancelled')) })).rejects.toThrow('cancelled');
      expect(state()).toBe('pending');
    });
  });

  test('starts no command twice, and does not stay for a findings file', async () => {
    await open({
      sources: { [RABBIT]: { required: true }, review: { required: true } },
      checks: [{ name: 'unit', run: 'true' }],
    });
    let started = 0;
    const runner = { run: async () => ++started && { ended: 'exited', exitCode: 0, output: '', stdout: '' } };
    expect([await wait(600, { 1: review }, { runner }), started]).toEqual([
      { status: 'pending', pauses: [3000], passes: 2 },
      1,
    ]);
  });
});

describe('a commit that is the head of two pull requests', () => {
  let other;
  const runOther = (options) => pass(github, other, options);
  beforeEach(async () => {
    await open();
    github.setBranch('release', 'main');
    other = github.openPullRequest(undefined, { branch: pr.branch, base: 'release' });
  });

  test('shows the graver verdict, for as long as that pull request is open', async () => {
    await run({ findings: [TOTAL] });
    expect((await runOther()).result.status).toBe('passed');
    expect(github.statuses(pr.head).at(-1)).toMatchObject({
      state: 'failure',
      description: '#1 has the same head commit: Gaps found (1 blocking)',
    });
    expect(await writesOf(() => runOther({ mode: 'recheck' }))).toEqual([]);
    pr.close();
    await runOther({ mode: 'recheck' });
    expect(state()).toBe('success');
  });

  test('also when the milder run writes last, having seen nothing of the other', async () => {
    let graver;
    github.onRequest(({ method, path, body }) =>
      method === 'POST' && path.includes('/statuses/') && body.state === 'success'
        ? (graver ??= run({ findings: [TOTAL] }))
        : undefined,
    );
    await runOther();
    expect(state()).toBe('failure');
  });
});
