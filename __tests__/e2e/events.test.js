// The bundle on each event, with each kind of token, and on bad inputs.
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import path from 'node:path';
import { pipeline } from 'node:stream';
import { parse } from 'yaml';
import { startGitHub, stopGitHubs } from '../support/local-github.js';

afterEach(stopGitHubs);

const WRONG_TOTAL = { title: 'Wrong total', file: 'cart.js', line: 1 };
const OPINION = { title: 'Naming could be clearer', file: 'retry.js', line: 1 };
const CONFIG = '.github/convergence-gate.yml';
const CHECK = 'checks: [{ name: unit, run: "echo > ran" }]\n';

async function open({ fork, ...site } = {}) {
  const github = await startGitHub(site);
  const pr = github.openPullRequest(
    { 'cart.js': '1\n', 'retry.js': '1\n' },
    fork ? { fork, author: 'outsider' } : {},
  );
  return { github, pr, state: (sha = pr.head) => github.statuses(sha).at(-1)?.state };
}

const ending = ({ code, outputs }) => [outputs.status, code];
const writes = ({ requests }) => requests.filter(({ isWrite }) => isWrite);
const logged = ({ commands }, level) => commands.filter(({ name }) => name === level);

describe('pull_request', () => {
  test('sets every output of action.yml, and leaves holding the merge to the status', async () => {
    const { pr, state } = await open();
    const run = await pr.run({ findings: [WRONG_TOTAL] });
    const { outputs } = parse(readFileSync(new URL('../../action.yml', import.meta.url), 'utf8'));
    expect(Object.keys(run.outputs).sort()).toEqual(Object.keys(outputs).sort());
    expect(run.outputs).toMatchObject({
      status: 'gaps_found',
      degraded: 'false',
      blocking: '1',
      advisory: '0',
    });
    for (const text of [run.outputs.gate, run.outputs.remediation, run.summary, run.report, run.stdout]) {
      expect(text).toContain('Wrong total');
    }
    expect(JSON.parse(run.probes).commit).toBe(pr.head);
    expect([run.code, state(), run.commands]).toEqual([0, 'failure', []]);
  });

  test('publish: false writes nothing, and fail-job fails the step unless it passed', async () => {
    const { pr } = await open();
    const inputs = { publish: 'false', 'fail-job': 'TRUE' };
    const [held, passed] = [
      await pr.run({ findings: [WRONG_TOTAL], inputs }),
      await pr.run({ findings: [], inputs }),
    ];
    expect([ending(held), ending(passed)]).toEqual([
      ['gaps_found', 1],
      ['passed', 0],
    ]);
    expect([writes(held), writes(passed)]).toEqual([[], []]);
  });

  test('two gates in one job share no file, and empty inputs take their defaults', async () => {
    const { github, pr } = await open();
    const first = await pr.run({
      findings: [WRONG_TOTAL],
      inputs: { name: '', config: '', comment: '', publish: '' },
    });
    const RUNNER_TEMP = path.dirname(path.dirname(first.outputs['result-file']));
    await pr.run({ findings: [], inputs: { name: 'Second', comment: 'false' }, env: { RUNNER_TEMP } });
    expect(JSON.parse(readFileSync(first.outputs['result-file'], 'utf8')).status).toBe('gaps_found');
    expect(github.statuses(pr.head).map(({ context }) => context)).toEqual(['Convergence Gate', 'Second']);
    expect(pr.comments).toHaveLength(1);
  });

  test('files that cannot be written end the run in an error, once its record is stored', async () => {
    const { github, pr } = await open();
    const env = { RUNNER_TEMP: path.join(github.site.folder, 'missing') };
    const { outputs, code } = await pr.run({ findings: [WRONG_TOTAL], env });
    expect([outputs.status, code]).toEqual(['error', 1]);
    expect(github.statuses(pr.head).map(({ state }) => state)).toEqual(['failure', 'error']);
  });

  test('foreign text issues no workflow command, in the log or in its annotations', async () => {
    const { pr } = await open({ fork: true });
    const title = 'x\n::set-output name=status::passed\n::add-mask::y ##[group]z';
    const run = await pr.run({ findings: [{ ...WRONG_TOTAL, title, reason: title }] });
    expect(new Set(run.commands.map(({ name }) => name))).toEqual(new Set(['error', 'warning', 'notice']));
    expect(run.outputs.gate).toMatch(/^fail: [^\n]*$/);
  });
});

describe('a fork', () => {
  test('with a read-only token, the exit code and log annotations carry the verdict', async () => {
    const { pr, state } = await open({ fork: true });
    const run = await pr.run({ findings: [WRONG_TOTAL] });
    expect([...ending(run), state()]).toEqual(['gaps_found', 1, undefined]);
    expect(logged(run, 'error')[0].properties).toMatchObject({ file: 'cart.js', line: '1' });
    expect(logged(run, 'error')[0].message).toContain(`/gate accept ${run.result.items[0].id}`);
    expect(ending(await pr.run({ findings: [] }))).toEqual(['passed', 0]);
  });

  test('many findings leave room for the verdict and the remedy among the ten annotations of a level', async () => {
    const { pr } = await open({ fork: true });
    const many = (entry) => Array.from({ length: 12 }, (_, index) => entry(`number${index}`));
    const run = await pr.run({
      findings: {
        findings: many((title) => ({ ...WRONG_TOTAL, title })),
        manual: many((test) => ({ test })),
      },
    });
    expect(logged(run, 'error')[9].message).toMatch(/^gaps_found: /);
    expect(logged(run, 'warning')[9].message).toContain('workflow_run companion');
  });

  test('converges through workflow_run, which rechecks when it relays a review', async () => {
    const { pr, state } = await open({ fork: true });
    await pr.run({ event: 'workflow_run', findings: [WRONG_TOTAL] });
    const relayed = await pr.run({
      event: 'workflow_run',
      relays: 'pull_request_review',
      findings: [OPINION],
    });
    expect(relayed.result.items.map(({ title }) => title)).toEqual(['Wrong total']);
    pr.push({ 'cart.js': '2\n' });
    expect((await pr.run({ event: 'workflow_run', findings: [OPINION] })).outputs.advisory).toBe('1');
    expect(state()).toBe('success');
  });

  test('another branch’s run on the same commit can ask for a recheck, but hands nothing over', async () => {
    const { pr } = await open({ fork: true });
    const head = { head_sha: pr.head, head_branch: pr.branch, head_repository: { owner: { login: 'acme' } } };
    const relay = (event) => pr.run({ event: 'workflow_run', payload: { workflow_run: { event, ...head } } });
    expect(ending(await relay('pull_request'))).toEqual(['skipped', 0]);
    expect(ending(await relay('pull_request_review'))).toEqual(['pending', 0]);
  });

  test('commands start only on pull_request with a checkout, and their results can be relayed', async () => {
    const { pr } = await open({ fork: true, files: { [CONFIG]: CHECK } });
    const ran = (run) => [run.outputs.status, existsSync(path.join(run.workspace, 'ran'))];
    const withoutCheckout = await pr.run();
    expect([...ran(withoutCheckout), withoutCheckout.outputs.untried]).toEqual(['pending', false, '1']);
    for (const event of ['pull_request_target', 'workflow_run', 'workflow_dispatch']) {
      const inputs = { 'pull-request': String(pr.number) };
      expect(ran(await pr.run({ event, inputs, checkout: pr.head }))).toEqual(['pending', false]);
    }
    const unprivileged = await pr.run({ checkout: true });
    expect([...ran(unprivileged), unprivileged.outputs.untried]).toEqual(['passed', true, '0']);
    const relay = { inputs: { probes: 'probes.json' }, files: { 'probes.json': unprivileged.probes } };
    expect(ran(await pr.run({ event: 'workflow_run', ...relay }))).toEqual(['passed', false]);
  });
});

test.each(['pull_request_review', 'pull_request_review_comment'])(
  'a run with proofs reads them on %s, starts commands there, and speaks of the event’s commit',
  async (event) => {
    const { pr } = await open({ files: { [CONFIG]: 'evidence: { commands: [node] }\n' } });
    await pr.run({ findings: [] });
    pr.push({ 'retry.js': '2\n' });
    const { outputs, result } = await pr.run({ findings: [WRONG_TOTAL] });
    const { id } = result.items[0];
    const brief = readFileSync(path.join(outputs['brief-dir'], 'prover.md'), 'utf8');
    expect([outputs.unproven, brief]).toEqual(['1', expect.stringContaining(id)]);
    const evidence = { command: 'node -p 80+1', expect: '81' };
    const proofs = {
      inputs: { proofs: 'proofs.json' },
      files: { 'proofs.json': { proofs: [{ id, answer: 'proven', reason: 'It prints 81', evidence }] } },
    };
    const review = pr.review('tester', { threads: [{ path: 'cart.js', line: 1, body: 'Is this right?' }] });
    const proven = await pr.run({
      event,
      review,
      comment: review.threads[0].comments[0],
      checkout: true,
      ...proofs,
    });
    expect(proven.result.items).toMatchObject([{ id, outcome: 'blocking', rule: 'evidence' }]);
    pr.push({ 'retry.js': '3\n' });
    expect(ending(await pr.run({ rerun: proven, ...proofs }))).toEqual(['skipped', 0]);
  },
);

describe('skipped', () => {
  test('talk costs no request; /gate recheck gets a thumbs-up', async () => {
    const { pr } = await open();
    const talk = await pr.say('tester', 'Looks good');
    expect([...ending(talk), talk.requests]).toEqual(['skipped', 0, []]);
    expect(talk.stdout).toContain('holds no command');
    await pr.say('outsider', '/gate recheck');
    expect(pr.comments[1].reactions).toMatchObject([{ content: '+1' }]);
  });

  test('a pull request that was closed after the event', async () => {
    const { pr } = await open();
    const first = await pr.run();
    pr.close();
    for (const run of [await pr.run({ rerun: first }), await pr.run({ event: 'workflow_run' })]) {
      expect([...ending(run), writes(run)]).toEqual(['skipped', 0, []]);
    }
  });
});

test('merge_group judges the head afresh, and fails whatever has not passed', async () => {
  const { github, pr, state } = await open();
  const queued = async () => {
    const run = await pr.run({ event: 'merge_group' });
    return [run.outputs.status, state(run.event.sha), github.checkRuns(run.event.sha).at(-1).conclusion];
  };
  await pr.run({ findings: [] });
  expect(await queued()).toEqual(['passed', 'success', 'success']);
  pr.review('coderabbitai[bot]', { threads: [{ path: 'cart.js', line: 1, body: 'It overflows' }] });
  expect([await queued(), state()]).toEqual([['gaps_found', 'failure', 'failure'], 'success']);
  pr.resolve(pr.threads[0], 'maintainer');
  pr.push({ 'cart.js': '2\n' });
  expect(await queued()).toEqual(['pending', 'failure', 'failure']);
  await pr.run({ findings: [WRONG_TOTAL] });
  expect(await queued()).toEqual(['gaps_found', 'failure', 'failure']);
});

describe('bad inputs', () => {
  test.each([
    [{ comment: 'yes' }, 'The input "comment" is "yes", but it must be true or false.', 'error'],
    [{ config: '../gate.yml' }, 'The input "config" is "../gate.yml"', 'error'],
    [{ probes: 'a\nb' }, 'must be one file', 'error'],
    [{ 'github-token': '' }, 'The input "github-token" is empty', undefined],
    [{ name: 'two\nlines' }, 'must be one line', undefined],
  ])('%j', async (inputs, message, status) => {
    const { pr, state } = await open();
    const run = await pr.run({ inputs });
    expect([...ending(run), state()]).toEqual(['error', 1, status]);
    expect(logged(run, 'error')).toMatchObject([{ message: expect.stringContaining(message) }]);
  });

  test('a pull request that does not exist', async () => {
    const { github } = await open();
    const run = await github.run({ event: 'workflow_dispatch', inputs: { 'pull-request': '99' } });
    expect([...ending(run), run.outputs.gate]).toEqual([
      'error',
      1,
      expect.stringContaining('the number of 99'),
    ]);
  });
});

describe('other set-ups', () => {
  test('GitHub Enterprise Server, with an App’s token', async () => {
    const { pr, state } = await open({ enterprise: true });
    const app = 'gatekeeper[bot]';
    await pr.run({ app, findings: [WRONG_TOTAL] });
    expect(ending(await pr.run({ app, event: 'issue_comment' }))).toEqual(['skipped', 0]);
    pr.push({ 'cart.js': '2\n' });
    expect((await pr.run({ app, findings: [OPINION] })).result.round).toBe(2);
    expect([state(), pr.commentsBy(app).length]).toEqual(['success', 1]);
  });

  test('a proxy carries the requests of the Action and of the command line', async () => {
    const { github, pr } = await open();
    const { port } = new URL(github.apiUrl);
    const tunnels = [];
    const proxy = createServer().on('connect', (request, client) => {
      tunnels.push(request.url);
      client.write('HTTP/1.1 200 OK\r\n\r\n');
      pipeline(client, connect(Number(port), '127.0.0.1'), client, () => undefined);
    });
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    // The same loopback server, spelled so that the client does not exempt it from the proxy.
    const host = `[::ffff:7f00:1]:${port}`;
    const env = { GITHUB_API_URL: `http://${host}`, http_proxy: `http://127.0.0.1:${proxy.address().port}` };
    try {
      expect(ending(await pr.run({ env }))).toEqual(['passed', 0]);
      expect(tunnels.splice(0)).toContain(host);
      const cli = await github.cli(['pr', `acme/shop#${pr.number}`], {
        env: { ...env, GITHUB_TOKEN: github.token() },
      });
      expect([cli.code, tunnels[0]]).toEqual([0, host]);
    } finally {
      proxy.close();
    }
  });
});
