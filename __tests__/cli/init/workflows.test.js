// Every workflow that `init` writes, examples/ shows or this repository runs, read as GitHub would read it.
import { readdirSync, readFileSync } from 'node:fs';
import { convertWorkflowTemplate, NoOperationTraceWriter, parseWorkflow } from '@actions/workflow-parser';
import { parse } from 'yaml';
import { PLACEHOLDER_ACTION } from '../../../src/cli/init/setup.js';
import { workflowsFor } from '../../../src/cli/init/workflows.js';
import { parseConfig } from '../../../src/formats/config.js';
import { holds, interpolate } from '../../support/expressions.js';
import { BOT, comment, event, FORK, PERSON } from './events.js';

const ROOT = new URL('../../../', import.meta.url);
const read = (name) => readFileSync(new URL(name, ROOT), 'utf8');
const filesIn = (folder) => readdirSync(new URL(folder, ROOT)).map((name) => `${folder}/${name}`);
const ACTION = parse(read('action.yml'));
const PIPELINE = parse(read('.github/workflows/pipeline.yml'));

const written = (options) => workflowsFor({ action: PLACEHOLDER_ACTION, install: ['npm ci'], ...options });

/** The text of the workflow that a job's `uses` names. */
function calledWorkflow(address, files) {
  if (address.includes('ORG/')) return read('examples/organisation.yml');
  return files.get(address.replace('./', '')) ?? read(/\.github[^@]*/.exec(address)[0]);
}

/** With the jobs of a called workflow in place of the call, and each job's permissions filled in. */
function inlined(text, files) {
  const { on, permissions, jobs, concurrency } = parse(text);
  const { gate, ...others } = jobs;
  const called = gate.uses ? parse(calledWorkflow(gate.uses, files)) : { jobs: { gate }, concurrency };
  const granted = gate.permissions ?? permissions;
  const all = Object.entries({ ...others, ...called.jobs }).map(([id, job]) => [
    id,
    { permissions: granted, ...job },
  ]);
  return { on, granted, jobs: Object.fromEntries(all), concurrency: called.concurrency };
}

const OPTIONS = [undefined, 'claude', 'codex'].flatMap((prover) =>
  [false, true].flatMap((forks) => [false, true].map((enterprise) => ({ prover, forks, enterprise }))),
);
const fromDisk = (name) => [name, new Map([[name, read(name)]])];
const FILE_SETS = [
  ...OPTIONS.map((options) => [JSON.stringify(options), written(options)]),
  ...filesIn('examples')
    .filter((name) => !name.endsWith('organisation.yml'))
    .map(fromDisk),
];
const mainOf = (files) => inlined([...files.values()][0], files);

const using = (jobs, action) =>
  jobs.flatMap(({ steps }) => steps).filter(({ uses }) => uses?.includes(action));
const gateSteps = (jobs) => [...using(jobs, PLACEHOLDER_ACTION), ...using(jobs, '$/.')];
const canWrite = ({ permissions }) => Object.values(permissions).includes('write');
const hasModelKey = (job) => /secrets\.(?!install-token)/.test(JSON.stringify(job));

const push = (payload) => event('pull_request', 'synchronize', payload);
const review = (user, payload) => event('pull_request_review', 'submitted', { review: { user }, ...payload });
const command = () => comment('issue_comment', 'created', PERSON, '/gate block k3f9a2 it leaks');

const EVENTS = {
  'a push': [true, push()],
  'a new base branch': [true, event('pull_request', 'edited', { changes: { base: {} } })],
  'a new title': [false, event('pull_request', 'edited', { changes: { title: {} } })],
  'a review': [true, review(BOT)],
  'the merge queue': [true, event('merge_group', 'checks_requested')],
  'a command': [true, command()],
  'a deleted command': [true, comment('issue_comment', 'deleted', PERSON, '/gate accept k3f9a2 fine')],
  'a command edited away': [
    true,
    comment('issue_comment', 'edited', PERSON, 'Hm', '/gate accept k3f9a2 fine'),
  ],
  "a bot's comment": [true, comment('issue_comment', 'created', BOT, 'No issues')],
  talk: [false, comment('issue_comment', 'created', PERSON, 'Thanks')],
  'edited talk': [false, comment('issue_comment', 'edited', PERSON, 'Thanks!', 'Thanks')],
  'a command on an issue': [
    false,
    event('issue_comment', 'created', { ...command().github.event, issue: {} }),
  ],
  'a command in a thread': [
    true,
    comment('pull_request_review_comment', 'created', PERSON, '/gate accept fine'),
  ],
  'talk in a thread': [false, comment('pull_request_review_comment', 'created', PERSON, 'Done')],
  "a comment of a bot's review": [false, comment('pull_request_review_comment', 'created', BOT, 'P1')],
  "a bot's edit in a thread": [
    true,
    comment('pull_request_review_comment', 'edited', BOT, 'Addressed', 'P1'),
  ],
};

async function faultsIn(content, files) {
  const { context, value } = parseWorkflow({ name: 'workflow.yml', content }, new NoOperationTraceWriter());
  const getFileContent = async ({ owner, path }) => ({
    name: path,
    content: calledWorkflow(owner ? `${owner}/${path}` : path, files),
  });
  if (value)
    await convertWorkflowTemplate(context, value, { getFileContent }, { fetchReusableWorkflowDepth: 1 });
  return context.errors.getErrors().map(({ message }) => message);
}

test.each([...FILE_SETS, ...filesIn('.github/workflows').map(fromDisk)])(
  "GitHub's parser accepts %s",
  async (_, files) => {
    for (const text of files.values()) expect(await faultsIn(text, files)).toEqual([]);
  },
);

test("GitHub's parser checks a caller against the pipeline", async () => {
  const [caller] = written({ prover: 'claude' }).values();
  expect(await faultsIn(caller.replace('prover:', 'proofer:'), new Map())).toEqual([
    expect.stringContaining('proofer'),
  ]);
});

test("the README's workflow is init's, and needs no inputs", () => {
  const [workflow] = written({}).values();
  expect(read('README.md')).toContain(`\`\`\`yaml\n${workflow}\`\`\``);
  expect(parse(workflow).jobs.gate.steps).toEqual([{ uses: PLACEHOLDER_ACTION }]);
});

test("every address names the package's major version", () => {
  const major = JSON.parse(read('package.json')).version.split('.')[0];
  const texts = [
    'README.md',
    'src/cli/commands/init.ts',
    ...['docs', 'examples', 'src/cli/templates'].flatMap(filesIn),
  ].map(read);
  const tags = [PLACEHOLDER_ACTION, ...texts].join().match(/(?<=(?:convergence-gate|pipeline\.yml)[@#])\w+/g);
  expect(new Set(tags)).toEqual(new Set([`v${major}`]));
});

describe.each(FILE_SETS)('%s', (_, files) => {
  const workflow = mainOf(files);
  const jobs = Object.values(workflow.jobs);

  test('judges on the events that can change the verdict, and starts no job on others', () => {
    const firstJobs = jobs.filter(({ needs }) => !needs);
    const outcomes = Object.entries(EVENTS).map(([name, [, contexts]]) => [
      name,
      contexts.github.event_name in workflow.on && holds(workflow.jobs.gate.if, contexts),
      [workflow.jobs.gate, ...firstJobs].some((job) => holds(job.if, contexts)),
    ]);
    expect(outcomes).toEqual(Object.entries(EVENTS).map(([name, [matters]]) => [name, matters, matters]));
    expect(workflow.on.pull_request.types).toContain('edited');
  });

  test('gives the gate its permissions, and uses only the inputs and outputs that it has', () => {
    const outputs = JSON.stringify(jobs).match(/(?<=steps\.\w+\.outputs\.)[\w-]+/g) ?? [];
    const inputs = gateSteps(jobs).flatMap((step) => Object.keys(step.with ?? {}));
    expect(workflow.granted).toMatchObject({
      contents: 'read',
      checks: 'write',
      statuses: 'write',
      'pull-requests': 'write',
    });
    expect(inputs.filter((name) => !(name in ACTION.inputs))).toEqual([]);
    expect(outputs.filter((name) => !(name in ACTION.outputs))).toEqual([]);
  });

  test('has the jobs that publish on a pull request take turns', () => {
    const publishing = jobs.filter(canWrite);
    const groups = [
      ...publishing.map(({ concurrency }) => interpolate(concurrency.group, push())),
      ...[review(BOT), command()].map((each) => interpolate(workflow.jobs.gate.concurrency.group, each)),
    ];
    expect(new Set(groups)).toEqual(new Set(['convergence-gate-pr-7']));
    // Without a queue, the workflow's own groups see to it that no job is dropped.
    expect(
      publishing.filter(({ concurrency }) => concurrency.queue !== 'max' && !workflow.concurrency),
    ).toEqual([]);
  });

  test("checks out only the event's head, beside no write token, and leaves no token in the checkout", () => {
    expect(using(jobs.filter(canWrite), 'actions/checkout')).toEqual([]);
    for (const step of using(jobs, 'actions/checkout'))
      expect(step.with).toMatchObject({
        ref: '${{ github.event.pull_request.head.sha }}',
        'persist-credentials': false,
      });
    for (const step of gateSteps(jobs.filter((job) => !canWrite(job)))) expect(step.with.publish).toBe(false);
  });

  test("gives a model's key no write token, and has the gate run no test beside it", () => {
    for (const job of jobs.filter(hasModelKey)) {
      const afterCheckout = job.steps.slice(job.steps.findIndex(({ uses }) => uses?.includes('checkout')));
      expect([canWrite(job), gateSteps([{ steps: afterCheckout }])]).toEqual([false, []]);
    }
  });
});

test('the jobs with a checkout prepare it alike', () => {
  const [test, prove, trial] = ['test', 'prove', 'try'].map((id) => PIPELINE.jobs[id].steps);
  expect([prove.slice(1, 4), trial.slice(0, 3)]).toEqual([test.slice(0, 3), test.slice(0, 3)]);
});

test("the prover's steps run out of time before its job does, so that the report hears of it", () => {
  const { steps, 'timeout-minutes': limit } = PIPELINE.jobs.prove;
  for (const other of ['claude', 'codex']) {
    const limits = steps
      .filter((step) => !step.if?.includes(other))
      .map((step) => step['timeout-minutes'] ?? 0);
    expect(limits.reduce((sum, each) => sum + each)).toBeLessThan(limit);
  }
});

const personsReview = (fields) =>
  event('pull_request_review', 'submitted', {
    review: { user: PERSON, author_association: 'MEMBER', ...fields },
  });
const reply = (body, association, payload) =>
  event('pull_request_review_comment', 'created', {
    comment: { user: PERSON, body, author_association: association },
    ...payload,
  });
const DISPUTE = '/gate dispute No caller passes null';

test.each([
  ['after a push', true, '2', push()],
  ["after a bot's review", true, '1', review(BOT)],
  ["after a member's review", true, '1', personsReview({ state: 'approved' })],
  ["after a member's dispute in a thread", true, '1', reply(DISPUTE, 'MEMBER')],
  ["after the author's", true, '1', reply(DISPUTE, 'NONE', { sender: { login: 'author' } })],
  ['after any in a private repository', true, '1', reply(DISPUTE, 'NONE', { repository: { private: true } })],
  ["after a stranger's", false, '1', reply(DISPUTE, 'NONE')],
  ["after a stranger's review", false, '2', personsReview({ body: 'Hm', author_association: 'NONE' })],
  ['after the review that wraps a reply', false, '2', personsReview({ state: 'commented', body: null })],
  ['after another command in a thread', false, '2', reply('/gate accept fine', 'MEMBER')],
  ['after a dispute in a plain comment', false, '2', comment('issue_comment', 'created', PERSON, DISPUTE)],
  ['with nothing unproven', false, '0', push()],
  ['after a skipped gate', false, '', push()],
  ["after a fork's push", false, '2', push(FORK)],
  ["after a bot's review of a fork", false, '2', review(BOT, FORK)],
])('the prover starts %s: %s', (_, starts, unproven, contexts) => {
  const startsWith = (prover, needs) =>
    holds(PIPELINE.jobs.prove.if, { ...contexts, inputs: { prover }, needs });
  const outputs = { unproven };
  expect([
    startsWith('codex', { gate: { outputs } }),
    startsWith('codex', { gate: { outputs: { unproven: '' } }, report: { outputs } }),
    startsWith('', { gate: { outputs } }),
  ]).toEqual([starts, starts, false]);
});

test('a prover that a later one has replaced is not reported as failed', () => {
  const publishes = (result) => holds(PIPELINE.jobs.publish.if, { needs: { prove: { result } } });
  expect(['success', 'failure', 'cancelled', 'skipped'].map(publishes)).toEqual([true, true, false, false]);
});

describe.each(OPTIONS.filter(({ forks }) => forks))('the workflow for forks, with %j', (options) => {
  const files = written(options);
  const [caller, follower] = [0, -1].map((place) => parse([...files.values()].at(place)));
  const following = (name, contexts) =>
    event('workflow_run', 'completed', {
      workflow_run: {
        event: name,
        conclusion: 'success',
        display_title: interpolate(caller['run-name'], contexts),
        head_repository: FORK.pull_request.head.repo,
        pull_requests: [],
      },
    });

  test('takes what the pipeline hands over, and checks nothing out', () => {
    const [{ with: handed }] = using([PIPELINE.jobs.test], 'upload-artifact');
    expect(follower.on.workflow_run.workflows).toEqual([caller.name]);
    expect(gateSteps([follower.jobs.gate])[0].with.probes).toContain(`${handed.name}/probes.json`);
    expect(using([follower.jobs.gate], 'checkout')).toEqual([]);
  });

  test.each(['pull_request', 'pull_request_review', 'pull_request_review_comment'])(
    "follows a fork's %s, taking turns with its comments and not with the fork's own run",
    (name) => {
      const own = event(name, 'created', FORK);
      const contexts = following(name, own);
      const group = interpolate(follower.jobs.gate.concurrency.group, contexts).toLowerCase();
      const mainGroup = (each) => interpolate(mainOf(files).jobs.gate.concurrency.group, each);
      expect(holds(follower.jobs.gate.if, contexts)).toBe(true);
      expect([mainGroup(command()), mainGroup(own)]).toEqual([
        group,
        expect.not.stringMatching(`^${group}$`),
      ]);
    },
  );
});

describe.each(OPTIONS.filter(({ enterprise }) => enterprise))('on Enterprise Server, with %j', (options) => {
  const files = written(options);

  test('there is nothing that only github.com has', () => {
    expect([...files.values()].join()).not.toMatch(
      /queue|ubuntu-|artifact@v[^3]|overwrite|\$\/|pipeline\.yml@/,
    );
  });

  test('a waiting run is replaced only by one that does its work', () => {
    const group = (contexts) => interpolate(mainOf(files).concurrency.group, contexts);
    const skipped = Object.values(EVENTS).flatMap(([matters, contexts]) => (matters ? [] : contexts));
    expect([push(), review(BOT), command()].map(group)).toEqual(
      ['full', 'recheck', 'recheck'].map((kind) => `convergence-gate-pr-7-${kind}`),
    );
    for (const contexts of [...skipped, ...(options.forks ? [push(FORK)] : [])])
      expect(group(contexts)).toContain(`-${contexts.github.run_id}`);
  });
});

test("the organisation's settings are valid, and its caller grants what it asks for", () => {
  const { gate } = parse(read('examples/organisation.yml')).jobs;
  expect(parseConfig(gate.steps[0].with.settings, 'settings')).toMatchObject({ follow_up: 'issue' });
  expect(parse(read('examples/organisation-caller.yml')).jobs.gate.permissions).toEqual(gate.permissions);
});
