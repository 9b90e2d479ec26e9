// Runs .github/workflows/pipeline.yml against the local GitHub. The gate is the real bundle and gets each job's
// permissions. The checkout, the artifacts and the model's step are stand-ins.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { holds, interpolate } from './expressions.js';
import { makeEvent } from './github/events.js';
import { GIT_ENV } from './github/git.js';
import { PROJECT, runNode, writeFiles } from './github/process.js';
import { prepareJob } from './github/runner.js';
import { readOutputs } from './github/step-output.js';

const PIPELINE = parse(readFileSync(path.join(PROJECT, '.github/workflows/pipeline.yml'), 'utf8'));

const interpolateAll = (mapping = {}, contexts) =>
  Object.fromEntries(Object.entries(mapping).map(([key, value]) => [key, interpolate(value, contexts)]));

/**
 * `prover` is given the brief, and returns the answers or undefined to fail. `trigger` has the options of `pr.run`
 * that choose the event. Gives the ids of the `jobs` that started, the number of `installs`, and the `log`.
 */
export async function runPipeline({ site }, pull, { prover, key = 'made-up', inputs, ...trigger } = {}) {
  const event = makeEvent(site, pull, trigger);
  const run = { site, event, prover, artifacts: mkdtempSync(path.join(site.folder, 'artifacts-')), log: '' };
  const contexts = {
    github: { event_name: event.name, event: event.payload, repository: `${site.owner}/${site.name}` },
    inputs: { prover: 'claude', install: 'echo installing', enforce: true, ...inputs },
    secrets: { 'model-key': key },
  };
  const ended = {};
  for (const [id, job] of Object.entries(PIPELINE.jobs)) {
    const needs = Object.fromEntries([job.needs ?? []].flat().map((name) => [name, ended[name]]));
    const mayStart =
      job.if.includes('!cancelled()') || Object.values(ended).every(({ result }) => result === 'success');
    ended[id] =
      mayStart && holds(job.if, { ...contexts, needs })
        ? await runJob(run, job, { ...contexts, needs })
        : { result: 'skipped', outputs: {} };
  }
  const jobs = Object.keys(ended).filter((id) => ended[id].result !== 'skipped');
  return { jobs, installs: run.log.match(/^installing$/gm)?.length ?? 0, log: run.log };
}

async function runJob(run, job, given) {
  const { site, event } = run;
  const hasCheckout = job.steps.some(({ uses }) => uses?.startsWith('actions/checkout'));
  const machine = prepareJob(site, event, { checkout: hasCheckout && event.payload.pull_request.head.sha });
  const token = site.accounts.issueToken({
    permissions: job.permissions ?? (event.readOnly ? 'read' : 'write'),
  });
  const env = interpolateAll({ ...PIPELINE.env, ...job.env }, given);
  const contexts = { ...given, env, steps: {}, runner: { temp: machine.env.RUNNER_TEMP } };
  for (const step of job.steps) {
    if (!holds(step.if, contexts)) continue;
    writeFiles(machine.env.RUNNER_TEMP, { output: '' });
    const variables = { ...machine.env, ...env, ...interpolateAll(step.env, contexts) };
    const inputs = interpolateAll(step.with, contexts);
    const succeeded = await runStep(run, step, { cwd: machine.workspace, env: variables, inputs, token });
    contexts.steps[step.id] = { outputs: readOutputs(readFileSync(machine.env.GITHUB_OUTPUT, 'utf8')) };
    if (!succeeded && !step['continue-on-error']) return { result: 'failure', outputs: {} };
  }
  return { result: 'success', outputs: interpolateAll(job.outputs, contexts) };
}

async function runStep(run, { name, uses = '', run: script }, { cwd, env, inputs, token }) {
  function logged({ stdout, code, status }) {
    run.log += stdout;
    return (code ?? status) === 0;
  }
  if (uses.startsWith('actions/checkout') || name === 'Install Claude Code') return true;
  if (uses.includes('upload-artifact')) return copy(inputs.path, path.join(run.artifacts, inputs.name));
  if (uses.includes('download-artifact'))
    return copy(path.join(run.artifacts, inputs.name), path.resolve(cwd, inputs.path ?? '.'));
  if (name === 'Ask Claude') {
    const proofs = run.prover(readFileSync(path.join(env.RUNNER_TEMP, 'brief/prover.md'), 'utf8'));
    if (proofs) writeFiles(env.RUNNER_TEMP, { 'proofs.json': { proofs } });
    return proofs !== undefined;
  }
  if (script) return logged(spawnSync('bash', ['-e', '-c', script], { cwd, env: { ...GIT_ENV, ...env } }));
  if (uses !== '$/.') throw new Error(`${uses} has no stand-in.`);
  const asVariables = Object.entries({ ...inputs, 'github-token': token, wait: '0' }).map(([key, value]) => [
    `INPUT_${key.toUpperCase()}`,
    value,
  ]);
  const bundle = path.join(PROJECT, 'dist/action.js');
  return logged(
    await runNode(run.site, [bundle], { cwd, env: { ...env, ...Object.fromEntries(asVariables) } }),
  );
}

/** Puts a file, or what a folder holds, into a folder. */
function copy(source, folder) {
  if (!existsSync(source)) return false;
  mkdirSync(folder, { recursive: true });
  const target = statSync(source).isFile() ? path.join(folder, path.basename(source)) : folder;
  cpSync(source, target, { recursive: true });
  return true;
}
