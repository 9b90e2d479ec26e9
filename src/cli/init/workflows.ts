// The workflows that `init` writes. Each is a real workflow file, with a few substitutions.
import { parse, stringify } from 'yaml';
import pipeline from '../../../.github/workflows/pipeline.yml';
import caller from '../templates/caller.yml';
import forksWorkflow from '../templates/forks.yml';
import gateWorkflow from '../templates/gate.yml';
import { MODEL_KEYS, PLACEHOLDER_ACTION, type Setup } from './setup.js';

export const WORKFLOW_PATH = '.github/workflows/convergence-gate.yml';
const PIPELINE_COPY_PATH = '.github/workflows/convergence-gate-pipeline.yml';
const FORKS_PATH = '.github/workflows/convergence-gate-forks.yml';

/** The comments that `init` leaves in its workflows: today's, and those of version 1. */
const SIGNATURES = [
  '# Written by convergence-gate init.',
  '# Require the status "Convergence Gate", not this job: it succeeds whatever the verdict.',
  '# Publishes the verdict on a pull request from a fork, after a push',
] as const;

export const isWrittenByInit = (workflow: string): boolean =>
  SIGNATURES.some((signature) => workflow.includes(signature));

/** Each workflow's text by its path, the main one first. */
export function workflowsFor(setup: Setup): Map<string, string> {
  const { action, prover, forks, enterprise } = setup;
  // Only the pipeline hands a fork's results over.
  const callsPipeline = prover !== undefined || forks;
  // GitHub finds a reusable workflow only under a repository's root, so an Action in a subfolder has none.
  const copiesPipeline = callsPipeline && (enterprise || /\/.*\/.*@/.test(action));
  const address = copiesPipeline
    ? `./${PIPELINE_COPY_PATH}`
    : action.replace('@', '/.github/workflows/pipeline.yml@');

  function adapt(template: string): string {
    const workflow = template.replaceAll(PLACEHOLDER_ACTION, action).replaceAll('$/.', action);
    return enterprise ? adaptToEnterprise(workflow) : workflow;
  }

  const workflows = new Map([
    [WORKFLOW_PATH, callsPipeline ? fillCaller(address, setup) : adapt(gateWorkflow)],
  ]);
  if (copiesPipeline) workflows.set(PIPELINE_COPY_PATH, `${SIGNATURES[0]}\n${adapt(pipeline)}`);
  if (forks) workflows.set(FORKS_PATH, adapt(forksWorkflow));
  return workflows;
}

const RUN_NAME = `# convergence-gate-forks.yml learns the pull request's number from this.
run-name: PR-\${{ github.event.pull_request.number || github.event.issue.number || inputs.pull-request || github.ref }}
`;

function fillCaller(pipelineAddress: string, { prover, forks, install }: Setup): string {
  const script = install.join('\n        ') || '# Add the commands that install the dependencies.';
  const workflow = caller
    .replace(/(?<= uses: ).*/, pipelineAddress)
    .replace(/^(?=on:)/m, forks ? RUN_NAME : '');
  const withProver = prover
    ? workflow.replace('prover: claude', `prover: ${prover}`).replace(MODEL_KEYS.claude, MODEL_KEYS[prover])
    : workflow.replace(/^ +(?:prover|secrets|model-key):.*\n/gm, '');
  return withProver.replace('npm ci', () => script);
}

/** Enterprise Server has no hosted runners, no `queue`, and only version 3 of the artifact actions. */
const adaptToEnterprise = (workflow: string): string =>
  workflow
    .replace(/ubuntu-(?:slim|[\d.]+)/g, 'self-hosted')
    .replace(/upload-artifact@.*/g, 'upload-artifact@v3.2.2')
    .replace(/download-artifact@.*/g, 'download-artifact@v3.1.0')
    .replace(/^ +(?:queue|overwrite):.*\n/gm, '')
    .replace(/^(?=jobs:)/m, () => concurrencyByKindOfRun(workflow));

interface ParsedTemplate {
  readonly jobs: { readonly gate: { readonly if: string; readonly concurrency: { readonly group: string } } };
}

const IS_FULL_RUN =
  "(github.event.workflow_run.event || github.event_name) == 'pull_request' || github.event_name == 'workflow_dispatch'";

/**
 * Without `queue`, a group keeps one waiting member and cancels it for a newer one. So each kind of run first waits in
 * a group of its own, where the newer run does the older one's work. See docs/setup.md#the-order-of-runs
 */
function concurrencyByKindOfRun(workflow: string): string {
  const { gate } = (parse(workflow) as ParsedTemplate).jobs;
  const kind = `!(${gate.if}) && github.run_id || (${IS_FULL_RUN}) && 'full' || 'recheck'`;
  return `# A waiting full run gives way only to a newer full run, and a waiting recheck only to a newer recheck.
${stringify({ concurrency: { group: `${gate.concurrency.group}-\${{ ${kind} }}` } }, { lineWidth: 120 })}`;
}
