// Every request of a piece of work is failed in turn, in each way that a request can fail.
import { writeFollowUp } from '../../src/github/follow-up.js';
import { readPrecheck } from '../../src/github/precheck.js';
import { replyMarker, withMarker } from '../../src/github/marks.js';
import { writeReplies } from '../../src/github/replies.js';
import { readThreads } from '../../src/github/threads.js';
import { rabbit } from '../formats/bots/bodies.js';
import { RABBIT } from '../formats/bots/conversation.js';
import { ACTIONS_BOT } from '../support/github/accounts.js';
import { startGitHub, stopGitHubs } from '../support/local-github.js';
import { apiOf, NAME, numbered, pass, requestsOf } from './connection.js';

afterEach(stopGitHubs);

const GATE = { name: NAME, number: 1 };
const timing = { pausesMs: [0] };
/** Enough to need a second request for their annotations. */
const MARKERS = 55;

// Each piece of work has `reset`, which takes it back, and `run`, whose answer says what it made of things.
// `written` counts what is on GitHub, and `settled` is what even a second run must leave as it is.

/**
 * A second round in which each blocker hangs on another read: the record, the configuration, the merge base, a
 * search for a file, a text, a binary, a long thread and a person's permission. Its comment has been deleted.
 */
async function secondRound() {
  const github = await startGitHub({
    files: {
      '.github/convergence-gate.yml': 'manual: [{ test: It works, covers: ["**"] }]\n',
      'lib/tax.js': '1\n',
    },
  });
  const pr = github.openPullRequest({ 'cart.js': '1\n' });
  const gap = { title: 'Wrong total', file: 'cart.js', line: 1 };
  const { result } = await pass(github, pr, { findings: [gap] });
  const block = `/gate block ${result.items.find(({ kind }) => kind === 'manual').id} it does not`;
  github.commit('main', { 'other.js': '1\n' });
  pr.mergeBaseIn();
  pr.push({
    'debt.js': numbered(MARKERS, (index) => `// FIXME part${index}\n`).join(''),
    'wide.js': Buffer.from('\ufeff// TBD\n', 'utf16le'),
  });
  const [thread] = pr.review('tester', { threads: [{ path: 'cart.js', body: 'Why?' }] }).threads;
  for (const body of numbered(20, String)) pr.reply(thread, 'author', body);
  const commands = [pr.comment('maintainer', block), pr.reply(thread, 'maintainer', block)];
  return {
    github,
    requests: 21,
    among: ['/git/trees/', '/git/blobs/', '/compare/', 'query Folders', 'query Blobs'],
    reset() {
      github.deleteCheckRuns(pr.head);
      github.site.checks.statuses = [];
      pr.commentsBy().forEach((comment) => pr.deleteComment(comment));
      for (const command of commands) command.reactions = [];
    },
    async run() {
      const findings = [gap, { title: 'Tax is skipped', file: 'tax.js', line: 1 }];
      const { items } = (await pass(github, pr, { findings, timing })).result;
      expect(items.filter(({ outcome }) => outcome === 'blocking')).toHaveLength(MARKERS + 3);
      return items.map(({ title, file, outcome, rule }) => [title, file, outcome, rule]);
    },
    written: () => [
      github.checkRuns(pr.head).length,
      github.checkRuns(pr.head).flatMap(({ annotations }) => annotations).length,
      github.statuses(pr.head).length,
      pr.commentsBy().length,
      ...commands.map(({ reactions }) => reactions.length),
    ],
    settled: () => [[...new Set(github.statuses(pr.head).map(({ state }) => state))], pr.commentsBy().length],
  };
}

/** One thread to answer and resolve, and one to open again, in which overlapping runs left two replies. */
async function threadReplies() {
  const github = await startGitHub();
  const pr = github.openPullRequest({ 'cart.js': '1\n' });
  const { threads } = pr.review('reviewer[bot]', {
    threads: numbered(2, () => ({ path: 'cart.js', body: 'Wrong' })),
  });
  const [advice, gap] = threads;
  const wanted = [
    { thread: `PRRT_${advice.id}`, stance: 'advice', body: 'Advice', answer: true, resolve: true },
    { thread: `PRRT_${gap.id}`, stance: 'holds', body: 'It holds', answer: false, resolve: false },
  ];
  return {
    github,
    requests: 8,
    reset() {
      for (const thread of threads)
        Object.assign(thread, { comments: [thread.comments[0]], resolvedBy: undefined });
      const earlier = withMarker('Advice', replyMarker(GATE, { stance: 'advice', resolved: true }));
      numbered(2, () => pr.reply(gap, ACTIONS_BOT, earlier));
      pr.resolve(gap, ACTIONS_BOT);
    },
    async run() {
      const api = apiOf(github, { permissions: 'all', timing });
      await writeReplies(api, GATE, ACTIONS_BOT, wanted, await readThreads(api, pr.number));
    },
    written: () => [advice.comments.length],
    settled: () =>
      threads.map(({ resolvedBy, comments }) => [resolvedBy?.login, comments.map(({ body }) => body)]),
  };
}

/** A second pull request has the same head and a graver verdict, and a bot's request for changes is spent. */
async function sharedHeadAndDismissal() {
  const github = await startGitHub({ files: { '.github/convergence-gate.yml': 'threads: resolve\n' } });
  const pr = github.openPullRequest({ 'cart.js': '1\n' });
  github.setBranch('release', 'main');
  const other = github.openPullRequest(undefined, { branch: pr.branch, base: 'release' });
  await pass(github, other, { findings: [{ title: 'Wrong total' }] });
  const review = pr.review(RABBIT, { body: rabbit.posted(0) });
  const { checks } = github.site;
  const [runs, statuses] = [checks.runs.length, checks.statuses.length];
  return {
    github,
    requests: 14,
    among: ['query NamedCheckRuns', 'GET /repos/acme/shop/pulls', '/dismissals'],
    reset() {
      checks.runs.length = runs;
      checks.statuses.length = statuses;
      pr.commentsBy().forEach((comment) => pr.deleteComment(comment));
      review.state = 'CHANGES_REQUESTED';
    },
    run: async () => (await pass(github, pr, { timing })).result.status,
    written: () => [],
    settled: () => [checks.statuses.map(({ state }) => state).includes('success'), review.state],
  };
}

/** The run stays for a requested bot, which reviews during the first pause. */
async function waitForReview() {
  const github = await startGitHub();
  const pr = github.openPullRequest({ 'cart.js': '1\n' });
  pr.requestReview(RABBIT);
  const { checks } = github.site;
  function run() {
    let now = 0;
    async function pause(milliseconds) {
      now += milliseconds;
      if (pr.reviews.length === 0) pr.review(RABBIT, { body: rabbit.posted(0) });
    }
    return pass(github, pr, { timing, wait: { seconds: 10, clock: { now: () => now, pause } } });
  }
  return {
    github,
    requests: 19,
    among: ['query Pulse'],
    reset() {
      for (const list of [checks.runs, checks.statuses, pr.reviews]) list.length = 0;
      pr.commentsBy().forEach((comment) => pr.deleteComment(comment));
    },
    run: async () => (await run()).result.status,
    written: () => [],
    settled: () => [checks.statuses.at(-1).state, pr.commentsBy().length],
  };
}

/** Another run opens the same issue a moment earlier. */
async function followUpIssue() {
  const github = await startGitHub();
  const { site } = github;
  github.onRequest(({ method, body }) => {
    if (method !== 'POST' || site.issues.length > 0) return;
    const author = site.accounts.find(ACTIONS_BOT);
    site.issues.push({ ...body, id: 1, number: 1, state: 'open', author, createdAt: site.tick() });
  });
  const merge = { viewer: ACTIONS_BOT, mergedAt: github.now() };
  return {
    github,
    requests: 4,
    reset: () => site.issues.splice(0),
    run: () =>
      writeFollowUp(
        apiOf(github, { permissions: 'all', timing }),
        GATE,
        { title: 'Later', body: 'Tax' },
        merge,
      ),
    written: () => [site.issues.length],
    settled: () => site.issues.filter(({ state }) => state === 'open').map(({ number }) => number),
  };
}

async function sortingAnEvent() {
  const github = await startGitHub({ files: { 'gate.yml': 'threads: reply\n' } });
  github.openPullRequest({ 'cart.js': '1\n' });
  const run = () => readPrecheck(apiOf(github, { timing }), GATE, 'gate.yml');
  return { github, requests: 1, reset: () => undefined, run, written: () => [], settled: () => [] };
}

/** Requests that go side by side arrive in any order, so each is known by what it asks. */
const keyOf = ({ method, path, graphql = '' }) => `${method} ${path.replace(/\/\d+$/, '')} ${graphql}`;

const FAULTS = [{ status: 500 }, { drop: true }, { drop: true, afterWrite: true }];

describe.each(
  [secondRound, sharedHeadAndDismissal, waitForReview, threadReplies, followUpIssue, sortingAnEvent].map(
    (begin) => [begin.name, begin],
  ),
)('%s', (_, begin) => {
  async function sweep(times, check) {
    const work = await begin();
    const { github } = work;
    let answer;
    work.reset();
    const requests = await requestsOf(github, async () => (answer = await work.run()));
    const clean = { answer, written: work.written(), settled: work.settled() };
    expect(requests.length).toBe(work.requests);
    for (const kind of work.among ?? []) expect(requests.map(keyOf).join()).toContain(kind);
    for (const [index, request] of requests.entries()) {
      const match = (other) => keyOf(other) === keyOf(request);
      const skip = requests.slice(0, index).filter(match).length;
      for (const fault of FAULTS.filter(({ afterWrite }) => request.isWrite || !afterWrite)) {
        work.reset();
        github.fault({ ...fault, times, skip, match });
        const made = await requestsOf(github, () => check(work, clean));
        github.clearFaults();
        expect(made.filter(({ status }) => status === 0 || status === 500).some(match)).toBe(true);
      }
    }
  }

  test(
    'a request that fails once changes nothing',
    () =>
      sweep(1, async ({ run, written, settled }, clean) => {
        const answer = await run();
        expect(written().every((count, index) => count <= clean.written[index])).toBe(true);
        expect({ answer, settled: settled() }).toEqual({ answer: clean.answer, settled: clean.settled });
        if (begin === secondRound) expect(written()).toEqual(clean.written);
      }),
    120_000,
  );

  test(
    'one that keeps failing gives an error or the truth, doubles nothing, and the next run recovers',
    () =>
      sweep(Infinity, async ({ github, run, written, settled }, clean) => {
        const answer = await run().catch((error) => (error.name === 'GitHubError' ? clean.answer : error));
        expect(answer).toEqual(clean.answer);
        expect(written().filter((count, index) => count > clean.written[index])).toEqual([]);
        github.clearFaults();
        expect({ answer: await run(), settled: settled() }).toEqual({
          answer: clean.answer,
          settled: clean.settled,
        });
      }),
    120_000,
  );
});
