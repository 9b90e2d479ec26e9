// What an Actions runner does: set up a job, start the bundle that action.yml names, and read what it left.
import { existsSync, mkdirSync, mkdtempSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { ACTIONS_BOT } from './accounts.js';
import { makeEvent } from './events.js';
import { git } from './git.js';
import { loadSchema } from './graphql.js';
import { PROJECT, runNode, writeFiles } from './process.js';
import { readCommands, readOutputs } from './step-output.js';

const JOB = 'gate';

function inputVariables(declared, inputs, token) {
  const unknown = Object.keys(inputs).find((name) => !(name in declared));
  if (unknown) throw new Error(`action.yml has no input ${unknown}.`);
  return Object.fromEntries(
    Object.entries(declared).map(([name, input]) => [
      `INPUT_${name.replaceAll(' ', '_').toUpperCase()}`,
      [inputs[name] ?? input.default ?? ''].flat().join('\n').replace('${{ github.token }}', token),
    ]),
  );
}

function checkOut(site, workspace, sha) {
  git(workspace, ['init', '--quiet', '--template=']);
  git(workspace, ['fetch', '--quiet', '--depth=1', site.store.path, sha]);
  git(workspace, ['checkout', '--quiet', '--detach', sha]);
}

/** Each workflow run has a check suite of its own, and in it a check run for the job. */
function startJob(site, sha) {
  const actions = site.accounts.find(ACTIONS_BOT);
  const suite = site.checks.addSuite(sha, actions.app);
  const job = site.checks.addRun(actions, { head_sha: sha, name: JOB, status: 'in_progress' }, suite);
  job.isJob = true;
  return (code) => site.checks.updateRun(actions, job, { conclusion: code === 0 ? 'success' : 'failure' });
}

/** The folders and variables that every step of a job gets. */
export function prepareJob(site, event, { files = {}, checkout = false }) {
  const folder = mkdtempSync(path.join(site.folder, 'job-'));
  const [workspace, temp] = ['workspace', 'temp'].map((name) => path.join(folder, name));
  mkdirSync(workspace);
  if (checkout) checkOut(site, workspace, checkout === true ? event.sha : checkout);
  // Now, so that they are no part of a run's time.
  loadSchema();
  site.store.readNewObjects();
  writeFiles(workspace, files);
  writeFiles(temp, { 'event.json': event.payload, output: '', summary: '' });
  const env = {
    CI: 'true',
    GITHUB_ACTIONS: 'true',
    GITHUB_ACTOR: event.payload.sender?.login,
    GITHUB_API_URL: site.apiUrl,
    GITHUB_EVENT_NAME: event.name,
    GITHUB_EVENT_PATH: path.join(temp, 'event.json'),
    GITHUB_GRAPHQL_URL: site.graphqlUrl,
    GITHUB_JOB: JOB,
    GITHUB_OUTPUT: path.join(temp, 'output'),
    GITHUB_REF: event.ref,
    GITHUB_REPOSITORY: `${site.owner}/${site.name}`,
    GITHUB_RUN_ATTEMPT: '1',
    GITHUB_RUN_ID: String(site.nextId()),
    GITHUB_SERVER_URL: site.serverUrl,
    GITHUB_SHA: event.sha,
    GITHUB_STEP_SUMMARY: path.join(temp, 'summary'),
    GITHUB_WORKFLOW: 'Gate',
    GITHUB_WORKSPACE: workspace,
    RUNNER_TEMP: temp,
  };
  return { workspace, env };
}

/** `findings` is short for a file `review.json` and the input that names it. */
function withFindings({ findings, files, inputs }) {
  if (findings === undefined) return { files, inputs: inputs ?? {} };
  const review = Array.isArray(findings) ? { findings } : findings;
  return { files: { 'review.json': review, ...files }, inputs: { findings: 'review.json', ...inputs } };
}

export async function runAction({ site, server }, pull, options) {
  const action = parse(readFileSync(path.join(PROJECT, 'action.yml'), 'utf8'));
  const event = options.rerun?.event ?? makeEvent(site, pull, options);
  const { files, inputs } = withFindings(options);
  const { workspace, env } = prepareJob(site, event, { files, checkout: options.checkout });
  const permissions = options.permissions ?? (event.readOnly ? 'read' : 'write');
  const token = site.accounts.issueToken({ login: options.app, permissions });
  const endJob = event.jobOn && site.store.object(event.jobOn) && startJob(site, event.jobOn);

  const ended = await runNode(site, [path.join(PROJECT, action.runs.main)], {
    cwd: workspace,
    env: { ...env, ...inputVariables(action.inputs, { wait: '0', ...inputs }, token), ...options.env },
    node: options.node,
  });
  if (endJob) endJob(ended.code);
  server.throwFailures();

  const outputs = readOutputs(readFileSync(env.GITHUB_OUTPUT, 'utf8'));
  const fileOf = (output) =>
    existsSync(outputs[output] ?? '') ? readFileSync(outputs[output], 'utf8') : undefined;
  return {
    ...ended,
    event,
    token,
    workspace,
    outputs,
    summary: readFileSync(env.GITHUB_STEP_SUMMARY, 'utf8'),
    commands: readCommands(`${ended.stdout}\n${ended.stderr}`),
    result: fileOf('result-file') && JSON.parse(fileOf('result-file')),
    report: fileOf('report-file'),
    probes: fileOf('probes-file'),
    requests: server.requestsWith(token),
  };
}
