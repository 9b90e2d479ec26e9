// Writes the workflows and the configuration, and says what only the user can do.
import { parseDocument } from 'yaml';
import { DEFAULT_CONFIG_PATH, DEFAULT_GATE_NAME } from '../../model/config.js';
import { isUnknown, type Unknown } from '../../model/unknown.js';
import { listed } from '../../text/wording.js';
import configTemplate from '../templates/config.yml';
import type { Scaffold } from './scaffold.js';
import { applicable, MODEL_KEYS, PLACEHOLDER_ACTION, type OptionalText, type Setup } from './setup.js';
import { isWrittenByInit, WORKFLOW_PATH, workflowsFor } from './workflows.js';

/** Returns the steps that are left for the user. */
export async function addGate(scaffold: Scaffold, setup: Setup): Promise<string[]> {
  const workflows: AddedWorkflow[] = [];
  for (const [name, text] of workflowsFor(setup))
    workflows.push(await addWorkflow(scaffold, name, text, setup));
  // A workflow that was kept may ask no prover, and could run new tests beside its write token, so they stay off.
  const isAsWanted = workflows[0]?.isAsWanted === true;
  const config = await scaffold.create(
    DEFAULT_CONFIG_PATH,
    configFor(isAsWanted ? setup : { ...setup, prover: undefined }),
  );

  const { action, prover, reviewers, forks, enterprise } = setup;
  return applicable([
    ...workflows.map(({ remark }) => remark),
    ...missingSettings(setup, config, isAsWanted),
    isAsWanted &&
      action === PLACEHOLDER_ACTION &&
      `The Action's address is a placeholder, so nothing runs yet. In each "uses: OWNER/…", replace OWNER with the account that hosts the Action. Next time, give it with --action.`,
    prover &&
      `Add the repository secret ${MODEL_KEYS[prover]}. Give that key a spending limit: the prover runs the pull request's code.`,
    (prover ?? forks) && `In ${WORKFLOW_PATH}, check that "install" installs what your tests need.`,
    reviewers.length > 0 && `Have ${listed(reviewers)} review every push. The merge waits for that.`,
    enterprise && aboutRunners(setup),
    'Merge these files into the default branch. Comments and the configuration take effect only from there.',
    `Open a pull request, so that the gate reports once. Then, in Settings > Rules > Rulesets, add a branch ruleset with "Require status checks to pass", and add the check "${DEFAULT_GATE_NAME}". Require neither "${DEFAULT_GATE_NAME} report" nor a job.`,
  ]);
}

interface AddedWorkflow {
  readonly isAsWanted: boolean;
  /** What the user has to know, if another workflow was at its path. */
  readonly remark?: string;
}

async function addWorkflow(
  scaffold: Scaffold,
  name: string,
  text: string,
  setup: Setup,
): Promise<AddedWorkflow> {
  const existing = await scaffold.create(name, text);
  if (!isUnknown(existing) && existing.replaceAll('\r\n', '\n') === text) return { isAsWanted: true };
  if (isUnknown(existing) || !isWrittenByInit(existing)) {
    const remark = `init did not write ${name}, and never replaces such a file. Move it away, and run this again.`;
    return { isAsWanted: false, remark };
  }
  const differs = `${name} is not what these options write. To replace it, add --replace.`;
  if (!setup.replace) return { isAsWanted: false, remark: differs };
  const backup = await scaffold.replace(name, text);
  const remark = `Carry over any changes that you had made to ${name}. "git show ${backup}" prints the old file.`;
  return { isAsWanted: true, remark };
}

const PROVER_KEYS = [['regression'], ['evidence', 'prover'], ['evidence', 'new_tests'], ['evidence', 'ask']];
const SOURCES_EXAMPLE = /^# sources:\n.*\n/m;

/** The template, without the keys that this set-up does not need. */
export function configFor({ solo = false, prover, reviewers, runners }: Setup): string {
  const document = parseDocument(configTemplate);
  document.setIn(['humans', 'allow_author'], solo);
  for (const runner of runners) document.addIn(['evidence', 'runners'], runner);
  if (!runners.includes('cargo')) document.deleteIn(['evidence', 'timeout']);
  if (!prover) for (const keys of PROVER_KEYS) document.deleteIn(keys);

  const config = document.toString({ flowCollectionPadding: false });
  const sources = reviewers.map((login) => `  '${login}': { required: true }\n`).join('');
  return sources ? config.replace(SOURCES_EXAMPLE, `sources:\n${sources}`) : config;
}

/** A step for each setting that the options need and an existing configuration lacks. */
function missingSettings(setup: Setup, config: string | Unknown, hasWantedWorkflow: boolean): OptionalText[] {
  const { solo, prover, reviewers } = setup;
  const document = parseDocument(isUnknown(config) ? '' : config);
  const demand = (keys: readonly string[], value: boolean | string): OptionalText =>
    (document.getIn(keys) ?? false) !== value &&
    `Set ${keys.join('.')} to ${String(value)} in ${DEFAULT_CONFIG_PATH}.`;
  const hasRunner =
    document.hasIn(['evidence', 'runners', 0]) || document.hasIn(['evidence', 'custom_runners']);
  const forProver = [
    demand(['regression', 'scope'], 'lines'),
    demand(['evidence', 'new_tests'], true),
    demand(['evidence', 'ask'], 'all'),
    !hasRunner &&
      `Name your test runner under evidence.runners in ${DEFAULT_CONFIG_PATH}. Without one, nothing can be proven.`,
  ];
  return [
    solo && demand(['humans', 'allow_author'], true),
    ...reviewers.map((login) => demand(['sources', login, 'required'], true)),
    hasWantedWorkflow && demand(['evidence', 'prover'], prover !== undefined),
    ...(hasWantedWorkflow && prover ? forProver : []),
  ];
}

const aboutRunners = ({ prover, forks }: Setup): string =>
  applicable([
    'Check that the label "self-hosted" in these workflows leads to Linux runners.',
    (prover ?? forks) && 'They must be new for each job, or code from one could reach the token of the next.',
    prover === 'claude' && 'They need bubblewrap and socat.',
    forks && 'They need the GitHub CLI, gh.',
  ]).join(' ');
