// `--pr`, from its source, beside the bundled Action.
import { execFileSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import fc from 'fast-check';
import { cli } from '../cli/run-cli.js';
import { rabbit } from '../formats/bots/bodies.js';
import { RABBIT } from '../formats/bots/conversation.js';
import { fingerprints, GIT_ENV } from '../git/scratch-repository.js';
import { startGitHub, stopGitHubs } from '../support/local-github.js';
import { scratchFolder } from '../workspace/scratch-folder.js';

afterEach(stopGitHubs);

const RUNS = Number(process.env.FUZZ_RUNS ?? 2);
const CONFIG = '.github/convergence-gate.yml';
const MARKER = `// ${'fixme'.toUpperCase()}`;
const FILES = ['src/cart.js', 'src/retry.js', 'lib/deep/tax.js'];
const DISCOUNT = { title: 'Discount is applied twice', file: 'src/cart.js', line: 5 };

const source = (name) => Array.from({ length: 40 }, (_, index) => `${name} ${index + 1}\n`).join('');

async function shop(onMain = {}) {
  const github = await startGitHub({ files: { 'lib/base.js': source('base'), ...onMain } });
  const pr = github.openPullRequest(Object.fromEntries(FILES.map((file) => [file, source(file)])), {
    branch: 'feature',
  });
  const clone = github.clone('feature');
  const env = {
    GITHUB_API_URL: github.apiUrl,
    GH_TOKEN: github.token({ login: 'author', permissions: 'read' }),
  };
  const run = (args, options) => cli(clone.path, args, { env, ...options });
  function check(findings) {
    if (findings) clone.write({ '.git/review.json': findings });
    const files = findings ? ['--findings', '.git/review.json'] : [];
    return run(['check', '--pr', 'acme/shop#1', '--format', 'json', ...files]);
  }
  const edit = (file, line, text) =>
    clone.write({
      [file]: clone
        .read(file)
        .split('\n')
        .with(line - 1, text)
        .join('\n'),
    });
  return { github, pr, clone, run, check, edit };
}

function push(github, clone, branch) {
  github.site.store.write(['fetch', '--quiet', clone.path, branch]);
  github.setBranch(branch, clone.git('rev-parse', branch));
}

const place = { file: fc.constantFrom(...FILES), line: fc.constantFrom(5, 7, 20, 35) };
const finding = fc.record({
  title: fc.constantFrom('Discount is applied twice', 'Backoff looks fragile', 'Totals are rounded early'),
  ...place,
});
const round = fc.record({
  bot: fc.option(finding, { freq: 2 }),
  accepts: fc.boolean(),
  baseMoves: fc.boolean(),
  /** A colleague's push, which the clone may never see. */
  overtaken: fc.boolean(),
  sync: fc.constantFrom('none', 'fetch', 'merge', 'rebase'),
  baseMovesAgain: fc.boolean(),
  edits: fc.array(fc.record({ ...place, isMarker: fc.boolean() }), { minLength: 1, maxLength: 3 }),
  saved: fc.constantFrom('uncommitted', 'committed', 'amended'),
  findings: fc.array(finding, { maxLength: 3 }),
});

/** Starts `work` at the first look after the pass, and gives its result. */
function duringWait(github, work) {
  let looks = 0;
  return new Promise((resolve) =>
    github.onRequest(({ body }) => {
      if (body?.query?.includes('query Pulse') && ++looks === 1) resolve(work());
    }),
  );
}

test(
  'check --pr gives the items that the Action gives once the working tree is pushed',
  async () => {
    const story = fc.tuple(
      fc.constantFrom('', 'recommended'),
      fc.array(round, { minLength: 2, maxLength: 3 }),
    );
    const property = fc.asyncProperty(story, async ([preset, rounds]) => {
      // Only the Action would wait for a bot's review of the push.
      const { github, pr, clone, check, edit } = await shop({ [CONFIG]: 'review_timeout: 0' });
      const act = async (findings) => (await pr.run({ findings, inputs: { preset } })).result;
      let serial = 0;
      const moveBase = () => github.commit('main', { 'lib/base.js': source(`base ${++serial}`) });
      let last = await act([DISCOUNT]);

      for (const {
        bot,
        accepts,
        baseMoves,
        overtaken,
        sync,
        baseMovesAgain,
        edits,
        saved,
        findings,
      } of rounds) {
        if (accepts && last.items[0])
          pr.comment('maintainer', `/gate accept ${last.items[0].id} as designed`);
        if (baseMoves) moveBase();
        if (overtaken) {
          pr.push({ 'lib/deep/tax.js': source(`tax ${++serial}`) }, { author: 'tester' });
          await act(findings.slice(1));
        }
        if (bot) {
          const threads = [{ path: bot.file, line: bot.line, body: rabbit.finding(rabbit.major, bot.title) }];
          pr.review(RABBIT, { body: rabbit.posted(1), threads });
        }
        if (sync !== 'none') clone.git('fetch', '--quiet');
        if (sync === 'merge' || sync === 'rebase') clone.git(sync, '--quiet', 'origin/main');
        if (baseMovesAgain) moveBase();
        for (const { file, line, isMarker } of edits)
          edit(file, line, `${isMarker ? MARKER : 'edit'} ${++serial}`);
        if (saved === 'committed') clone.commit({});
        if (saved === 'amended') clone.git('commit', '--quiet', '--all', '--amend', '--no-edit');

        const { json: foreseen } = await check(findings);
        const head = saved === 'uncommitted' ? clone.commit({}) : clone.git('rev-parse', 'HEAD');
        push(github, clone, 'feature');
        last = await act(findings);
        const asPushed = JSON.stringify(foreseen)
          .replaceAll(foreseen.head, head)
          .replaceAll(foreseen.head.slice(0, 7), head.slice(0, 7));
        expect(JSON.parse(asPushed)).toEqual(last);
      }
      await github.stop();
    });
    await fc.assert(property, { seed: 14, numRuns: RUNS, endOnFailure: true });
  },
  RUNS * 60_000,
);

test('it writes nothing, in the clone or on GitHub, and reads a commit that only GitHub has', async () => {
  const { github, pr, clone, check } = await shop();
  const replaced = pr.push({ 'src/cart.js': source('other') });
  await pr.run({ findings: [DISCOUNT] });
  github.commit('main', { [CONFIG]: 'debt: { scope: none }' });
  clone.write({ 'src/new.js': MARKER, '.git/review.json': [] });
  const [before, { length }] = [fingerprints(clone.path), github.requests];
  const { json, stderr } = await check([]);
  expect(json).toMatchObject({ status: 'passed', round: 2, items: [{ rule: 'closed' }] });
  expect(stderr).toMatch(new RegExp(`does not build on ${replaced.slice(0, 7)}.*git pull`));
  expect(fingerprints(clone.path)).toEqual(before);
  expect(github.requests.slice(length).filter(({ isWrite }) => isWrite)).toEqual([]);
});

test("with nothing to push it is the head, with that commit's jobs and override; an edit has neither", async () => {
  const { github, pr, clone, check, edit } = await shop({ [CONFIG]: 'checks: [{ name: tests, job: test }]' });
  pr.push({ 'src/cart.js': source('other') });
  github.addCheckRun(pr.head, { name: 'test', status: 'completed', conclusion: 'success' });
  await pr.run({ findings: [DISCOUNT] });
  const { result } = await pr.say('maintainer', '/gate override hotfix');
  expect(result).toMatchObject({ status: 'passed', checks: [{ status: 'pass' }] });
  clone.git('fetch', '--quiet');
  clone.write({ 'src/cart.js': source('other') });
  expect((await check()).json).toEqual(result);
  clone.update();
  expect((await check()).json).toEqual(result);

  edit('src/retry.js', 1, 'more');
  const { json, stderr } = await check();
  expect(json.items.map(({ kind, outcome }) => `${kind} ${outcome}`).sort()).toEqual([
    'check pending',
    'finding blocking',
  ]);
  expect([json.status, stderr]).toEqual(['gaps_found', expect.not.stringContaining('note')]);
});

test('an unpushed edit of the flagged lines waits for the bot, whatever it has reviewed before', async () => {
  const { pr, clone, check, edit } = await shop();
  const threads = [{ path: 'src/cart.js', line: 5, body: rabbit.finding(rabbit.major) }];
  pr.review(RABBIT, { body: rabbit.posted(1), threads });
  pr.push({ 'src/cart.js': `${source('src/cart.js')}more\n` });
  pr.review(RABBIT, { body: rabbit.posted(0) });
  clone.update();
  edit('src/cart.js', 30, 'elsewhere');
  expect((await check()).json.items).toMatchObject([{ outcome: 'blocking' }]);
  edit('src/cart.js', 5, 'once');
  expect((await check()).json.items).toMatchObject([{ outcome: 'blocking' }]);
  expect((await check()).json.items[0].trace.at(-1).event).toMatch(/review/);
});

test('a base branch that has moved far since the last fetch is followed back', async () => {
  const { github, clone, check } = await shop();
  github.commit('main', { 'lib/base.js': MARKER });
  clone.git('pull', '--quiet', '--no-rebase', 'origin', 'main');
  const other = github.clone('main');
  const commit = 'commit refs/heads/main\ncommitter a <a@example.com> 2000000000 +0000\ndata 0\n';
  execFileSync('git', ['fast-import', '--quiet'], {
    cwd: other.path,
    env: GIT_ENV,
    input: `${commit}from ${github.tip('main')}\n${commit.repeat(110)}`,
  });
  push(github, other, 'main');
  expect(await check()).toMatchObject({ code: 0, json: { items: [] } });
});

test("a number is looked up in a fork's upstream, by pr, brief and hook alike", async () => {
  const { pr, clone, run } = await shop();
  const [{ id }] = (await pr.run({ findings: [DISCOUNT] })).result.items;
  expect(await run(['pr', '1'])).toMatchObject({ code: 2, stderr: expect.stringContaining('No git remote') });
  clone.git('remote', 'set-url', 'origin', 'git@127.0.0.1:author/shop.git');
  clone.git('remote', 'add', 'upstream', 'git@127.0.0.1:acme/shop.git');
  expect((await run(['pr', '1'])).stdout).toContain(id);
  expect((await run(['brief', 'fixer', '--pr', '1'])).stdout).toContain(id);
  expect((await run(['brief', 'prover', '--pr', '1'])).stdout).toMatch(
    /check --pr 1 --proofs FILE[^]*changes nothing/,
  );
  const { stdout } = await run(['hook', '--pr', '1'], { input: '{}' });
  expect(JSON.parse(stdout)).toEqual({ decision: 'block', reason: expect.stringContaining(id) });
});

describe('--pr with no value', () => {
  const STOP = { input: '{}' };

  test("is the current branch's pull request", async () => {
    const { pr, clone, run } = await shop();
    const [{ id }] = (await pr.run({ findings: [DISCOUNT] })).result.items;
    clone.git('remote', 'set-url', 'origin', 'git@127.0.0.1:acme/shop.git');
    for (const args of [['pr'], ['check', '--pr'], ['hook', '--pr']])
      expect((await run(args, STOP)).stdout).toContain(id);
    expect((await run(['brief', 'prover', '--pr'])).stdout).toContain('check --pr --proofs FILE');

    // A fork's branch of the same name is another branch.
    clone.git('remote', 'add', 'mine', 'git@127.0.0.1:author/shop.git');
    clone.git('config', 'remote.pushDefault', 'mine');
    expect(await run(['check', '--pr'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('no open pull request from author:feature'),
    });
  });

  test.each([
    ['no open pull request', ['switch', '--quiet', '--create', 'other']],
    ['No branch is checked out', ['switch', '--quiet', '--detach']],
    ['No git remote', ['remote', 'set-url', 'origin', '/elsewhere']],
  ])('makes the hook judge locally and say "%s"', async (cause, command) => {
    const { clone, run, edit } = await shop();
    clone.git('remote', 'set-url', 'origin', 'git@127.0.0.1:acme/shop.git');
    clone.git(...command);
    const systemMessage = expect.stringMatching(new RegExp(`locally.*${cause}`));
    const answer = async () => JSON.parse((await run(['hook', '--pr'], STOP)).stdout);
    expect(await answer()).toEqual({ systemMessage });
    edit('src/cart.js', 1, MARKER);
    expect(await answer()).toMatchObject({ decision: 'block', systemMessage });
  });
});

test("with no token in a variable, gh is asked for that of the API's host", async () => {
  const { github, run } = await shop();
  const token = github.token({ login: 'author', permissions: 'read' });
  const expected = `auth token --hostname ${new URL(github.apiUrl).host}`;
  const bin = scratchFolder({ gh: `#!/bin/sh\n[ "$*" = "${expected}" ] && echo ${token}\n` });
  chmodSync(`${bin}/gh`, 0o755);
  const env = { GITHUB_API_URL: github.apiUrl, PATH: bin };
  expect((await run(['pr', 'acme/shop#1'], { env })).code).toBe(0);
  expect(await run(['pr', 'acme/shop#1'], { env: { ...env, PATH: scratchFolder() } })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('gh auth login'),
  });
});

test('when GitHub refuses, check exits 2 and the hook lets the agent stop', async () => {
  const { run } = await shop();
  expect(await run(['check', '--pr', 'acme/shop#7'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Check the address'),
  });
  const { code, stdout } = await run(['hook', '--pr', 'acme/shop#7'], { input: '{}' });
  expect([code, JSON.parse(stdout)]).toEqual([0, { systemMessage: expect.stringContaining('did not run') }]);
});

test.each([
  ['the bot has spoken', (pr) => pr.review(RABBIT, { body: rabbit.posted(0) }), 0, /Waiting for coderabbit/],
  ['a push', (pr) => pr.push({ 'more.js': 'more\n' }), 5, /has been pushed since/],
])('pr --wait stays until %s', async (_, happen, code, said) => {
  const { github, pr, run } = await shop({ [CONFIG]: `sources: { "${RABBIT}": { required: true } }` });
  duringWait(github, () => happen(pr));
  expect(await run(['pr', 'acme/shop#1', '--wait', '60'])).toMatchObject({
    code,
    stderr: expect.stringMatching(said),
  });
});

test('pr --wait stays for the findings of a push that the workflow has yet to judge', async () => {
  const { github, pr, run } = await shop();
  await pr.run({ findings: [] });
  pr.push({ 'src/cart.js': source('changed') });
  const workflow = duringWait(github, () => pr.run({ findings: [DISCOUNT] }));
  expect(await run(['pr', 'acme/shop#1', '--wait', '60'])).toMatchObject({
    code: 5,
    stdout: expect.stringContaining(DISCOUNT.title),
    stderr: expect.stringContaining('Waiting for review'),
  });
  await workflow;
});

test('pr --wait stays for what the workflow has yet to run on a push', async () => {
  const { github, pr, run } = await shop({ [CONFIG]: 'checks: [{ name: builds, run: exit 0 }]' });
  await pr.run({ checkout: true });
  pr.push({ 'src/cart.js': source('changed') });
  const workflow = duringWait(github, () => pr.run({ checkout: true }));
  expect(await run(['pr', 'acme/shop#1', '--wait', '60'])).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('Waiting for the workflow'),
  });
  await workflow;
});

test('pr --wait stays for the prover', async () => {
  const { github, pr, run } = await shop({ [CONFIG]: 'evidence: { ask: all, prover: true }' });
  await pr.run({ findings: [] });
  pr.push({ 'src/retry.js': source('changed') });
  const [{ id }] = (await pr.run({ findings: [DISCOUNT] })).result.items;
  const files = { 'proofs.json': { proofs: [{ id, answer: 'refuted', reason: 'It is applied once' }] } };
  const workflow = duringWait(github, () =>
    pr.run({ findings: [DISCOUNT], inputs: { proofs: 'proofs.json' }, files }),
  );
  expect(await run(['pr', 'acme/shop#1', '--wait', '60'])).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('Waiting for the prover'),
  });
  await workflow;
});

test('pr --wait ends when the run that it waits for fails', async () => {
  const { github, pr, run } = await shop();
  await pr.run({ findings: [] });
  pr.push({ 'src/cart.js': source('changed') });
  const workflow = duringWait(github, () => pr.run({ inputs: { wait: 'soon' } }));
  expect(await run(['pr', 'acme/shop#1', '--wait', '600'])).toMatchObject({
    code: 5,
    stdout: expect.stringContaining('The last full run on this commit failed'),
  });
  await workflow;
});
