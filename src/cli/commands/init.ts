import { Option } from 'commander';
import { requireCheckout } from '../../git/checkout.js';
import { InputError } from '../../model/input-error.js';
import type { Command } from '../command.js';
import type { Context } from '../context.js';
import { addAgent, COMMAND_ON_PATH, commandIn } from '../init/agent.js';
import { addGate } from '../init/gate.js';
import { readProject } from '../init/project.js';
import { Scaffold } from '../init/scaffold.js';
import { AGENTS, loginOfReviewer, PLACEHOLDER_ACTION, type InitOptions } from '../init/setup.js';

const ADDRESS = /^\w[\w.-]*\/[\w./-]+@[\w./+-]+$/;

const DONE = {
  written: (name: string) => `Wrote ${name}`,
  extended: (name: string) => `Added the Stop hook to ${name}`,
  replaced: (name: string) => `Replaced ${name}`,
  kept: (name: string) => `Kept ${name}, which already exists`,
};

async function init(options: InitOptions, context: Context): Promise<void> {
  if (!ADDRESS.test(options.action))
    throw new InputError(
      `--action is "${options.action}", but it must be OWNER/REPO@REF, as in acme/convergence-gate@v2.`,
    );
  const reviewers = [...new Set(options.reviewer?.map(loginOfReviewer))];
  const checkout = await requireCheckout(context.cwd, context.env);
  const setup = { ...options, reviewers, ...(await readProject(checkout)) };

  const scaffold = new Scaffold(checkout);
  const next = await addGate(scaffold, setup);
  const command = commandIn(checkout.root);
  for (const agent of new Set(options.agent)) next.push(...(await addAgent(scaffold, agent, command)));
  if (options.agent && command === COMMAND_ON_PATH) {
    next.push(
      `The hook and the skill run ${command} from the PATH. Everybody who uses them needs it installed with npm install --global, from its tarball or git URL.`,
    );
  }
  printOutcome(scaffold, next, context);
}

function printOutcome({ files }: Scaffold, next: readonly string[], context: Context): void {
  const names = [...files.keys()];
  const kept = names.filter((name) => files.get(name) === 'kept');
  const done = [...files].map(([name, fate]) => DONE[fate](name));
  const steps = next.map((step, index) => `${index + 1}. ${step}`);
  // A step's further lines are text to copy, which Markdown keeps as it is once it is indented far enough.
  const withCode = (step: string): string => step.replace('\n', '\n\n').replace(/\n(?=.)/g, '\n        ');
  context.print({
    json: { written: names.filter((name) => !kept.includes(name)), kept, next },
    text: () => [...done, '', 'Next:', ...steps].join('\n'),
    markdown: () =>
      [...done.map((line) => `- ${line}`), '', '### Next', '', ...steps.map(withCode)].join('\n'),
  });
}

export function registerInit(program: Command, context: Context): void {
  program
    .command('init')
    .description('write the workflow and a commented configuration')
    .option('--action <address>', 'where the Action is hosted, as OWNER/REPO@REF', PLACEHOLDER_ACTION)
    .option('--solo', 'you work alone: authors may decide on their own pull requests')
    .option(
      '--reviewer <name...>',
      'hold the merge until this bot has reviewed: a name such as copilot, or a login',
    )
    .addOption(
      new Option('--prover <model>', 'have this model examine late findings and disputes').choices(AGENTS),
    )
    .addOption(
      new Option('--agent <name...>', 'give this coding agent the skill and the Stop hook').choices(AGENTS),
    )
    .option('--forks', 'add the companion workflow that pull requests from forks need')
    .option('--enterprise', 'write workflows that GitHub Enterprise Server accepts')
    .option('--replace', 'replace workflows that init wrote earlier; any other file is kept')
    .examples(
      'init --action acme/convergence-gate@v2',
      'init --solo --agent claude',
      'init --reviewer coderabbit --prover codex',
    )
    .action((options: InitOptions) => init(options, context));
}
