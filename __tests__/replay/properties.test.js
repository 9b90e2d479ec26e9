// A replay gives each round the verdict that the gate published live. The stories keep to what GitHub remembers, so
// threads are resolved only on the last commit.
import fc from 'fast-check';
import { connect } from '../../src/github/connect.js';
import { tokenClient } from '../../src/github/token-client.js';
import { DEFAULT_CONFIG_PATH, DEFAULT_GATE_NAME } from '../../src/model/config.js';
import { unknown } from '../../src/model/unknown.js';
import { runGate } from '../../src/run.js';
import { localWorkspace } from '../../src/workspace/files.js';
import { codex } from '../formats/bots/bodies.js';
import { stopGitHubs } from '../support/local-github.js';
import { openReviewed, RABBIT } from '../support/reviewed-pull-request.js';
import { CART, cleanSummary, CODEX, RETRY, startReplayable } from './replay.js';

afterEach(stopGitHubs);

const place = { file: fc.constantFrom(CART, RETRY), line: fc.constantFrom(10, 12, 40, 80) };
const finding = fc.record({
  ...place,
  title: fc.constantFrom(
    'Totals overflow',
    'Coupons never expire',
    'Tax is skipped',
    'Retries starve the queue',
  ),
  grade: fc.constantFrom('major', 'major', 'major', 'critical', 'minor'),
});
const onThread = (...kinds) => fc.array(fc.tuple(fc.constantFrom(...kinds), fc.nat(9)), { maxLength: 2 });
const round = fc.record({
  push: fc.constantFrom('push', 'fix', 'fix', 'amend', 'rebase', 'merge the base in'),
  places: fc.array(fc.record(place), { minLength: 1, maxLength: 2 }),
  review: fc.constantFrom('submit', 'submit', 'submit', 'edit the summary', 'set the status', 'stay silent'),
  findings: fc.array(finding, { maxLength: 3 }),
  secondBot: fc.option(fc.option(fc.record(place), { freq: 2 }), { freq: 2, nil: 'silent' }),
  words: onThread('addressed', 'withdraw', 'accept', 'block'),
  seconds: fc.constantFrom(5, 5, 900),
});
const story = fc.record({
  config: fc.constantFrom(
    '',
    'preset: none',
    'evidence: { ask: all }',
    'regression: { scope: lines, budget: 1 }',
  ),
  rounds: fc.array(round, { minLength: 2, maxLength: 5, size: 'max' }),
  resolutions: onThread('author', 'maintainer', RABBIT),
  squash: fc.boolean(),
});

function moveBase(github) {
  github.commit('main', { 'other.js': github.now() });
}
const PUSHES = {
  push: ({ pr }, places) => pr.change(places),
  fix: ({ pr }, places) =>
    pr.change([...places, ...pr.threads.map(({ path, line }) => ({ file: path, line }))]),
  amend: ({ pr }, places) => pr.change(places, 'amend'),
  rebase: ({ pr, github }) => [moveBase(github), pr.rebase()],
  'merge the base in': ({ pr, github }) => [moveBase(github), pr.mergeBaseIn()],
};
const REVIEWS = {
  submit: ({ pr }, findings) => pr.botReviews(findings),
  'edit the summary': ({ pr, summary }) => pr.edit(summary, RABBIT, cleanSummary(pr.head)),
  'set the status': ({ pr, github }) =>
    github.addStatus(pr.head, {
      creator: RABBIT,
      context: 'CodeRabbit',
      state: 'success',
      description: 'Review completed',
    }),
};
/** With no place, the review is clean, which Codex says in a comment that names the commit in short. */
function codexReviews(pr, place) {
  if (!place) return pr.comment(CODEX, codex.clean(pr.head));
  const threads = [{ path: place.file, line: place.line, body: codex.finding('P1') }];
  return pr.review(CODEX, { body: '### 💡 Codex Review', threads });
}
const WORDS = {
  addressed: (pr, { comments: [opening] }) =>
    pr.edit(opening, RABBIT, `${opening.body}\n\n✅ Addressed in commit ${pr.head.slice(0, 7)}`),
  withdraw: (pr, thread) => pr.reply(thread, RABBIT, 'You are right.\n\n<!-- <review_comment_withdrawn> -->'),
  accept: (pr, thread) => pr.reply(thread, 'maintainer', '/gate accept as designed'),
  block: (pr, thread) => pr.reply(thread, 'maintainer', '/gate block this matters'),
};

/** The Action's own pass, which reads and stores its record on the local GitHub. */
async function runLive({ github, pr }, mode) {
  const client = tokenClient({ token: github.token(), apiUrl: github.apiUrl });
  const ports = connect(client, { owner: 'acme', repo: 'shop', number: pr.number, name: DEFAULT_GATE_NAME });
  const { result } = await runGate(
    { ...ports, workspace: localWorkspace(github.site.folder), runner: unknown('there is no checkout') },
    {
      mode,
      venue: { name: DEFAULT_GATE_NAME },
      configPath: DEFAULT_CONFIG_PATH,
      findings: [],
      testReports: [],
    },
  );
  const [blocking, human, advisory] = ['blocking', 'human', 'advisory'].map(
    (wanted) => result.items.filter(({ outcome }) => outcome === wanted).length,
  );
  return { commit: result.head, status: result.status, blocking, human, advisory };
}

/** Gives the last verdict on each commit that the bot reviewed, and on the merged one. */
async function playLive(github, { rounds, resolutions, squash }) {
  const pr = openReviewed(github, [CART, RETRY]);
  const stage = { github, pr, summary: pr.comment(RABBIT, 'Walkthrough') };
  const threadsFor = (steps) =>
    pr.threads.length === 0 ? [] : steps.map(([kind, at]) => [kind, pr.threads[at % pr.threads.length]]);
  const verdicts = [];
  for (const [place, { push, places, review, findings, secondBot, words, seconds }] of rounds.entries()) {
    if (place > 0) PUSHES[push](stage, places);
    await runLive(stage, 'full');
    github.now(30);
    REVIEWS[review]?.(stage, findings);
    await runLive(stage, 'recheck');
    const isReviewed = review in REVIEWS || secondBot !== 'silent';
    if (secondBot !== 'silent') {
      codexReviews(pr, secondBot);
      await runLive(stage, 'recheck');
    }
    for (const [kind, thread] of review in REVIEWS ? threadsFor(words) : []) WORDS[kind](pr, thread);
    github.now(seconds);
    const isLast = place === rounds.length - 1;
    if (isLast) for (const [login, thread] of threadsFor(resolutions)) pr.resolve(thread, login);
    const verdict = await runLive(stage, 'recheck');
    if (isReviewed || isLast) verdicts.push(verdict);
  }
  pr.merge('maintainer', { squash });
  return verdicts;
}

test('a replay gives each round the verdict that the gate gave live', async () => {
  const statuses = new Set();
  await fc.assert(
    fc.asyncProperty(story, async (drawn) => {
      const github = await startReplayable({ files: { [DEFAULT_CONFIG_PATH]: drawn.config } });
      const live = await playLive(github, drawn);
      github.now(86_400);
      const { pulls, skipped } = await github.replayJson();
      await github.stop();
      expect(skipped).toEqual([]);
      expect(pulls[0].rounds).toMatchObject(live);
      for (const { status } of live) statuses.add(status);
    }),
    {
      seed: Number(process.env.FUZZ_SEED ?? 23),
      numRuns: Number(process.env.FUZZ_RUNS ?? 15),
      endOnFailure: true,
    },
  );
  expect([...statuses].sort()).toEqual(['gaps_found', 'human_needed', 'passed', 'pending']);
}, 900_000);
