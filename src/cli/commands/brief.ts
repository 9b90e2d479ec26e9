// See docs/briefs.md
import { Argument } from 'commander';
import { join, quote } from 'shlex';
import { keptFolder } from '../../git/object-store.js';
import { DEFAULT_CONFIG_PATH, DEFAULT_GATE_NAME } from '../../model/config.js';
import { renderBriefs } from '../../render/briefs/index.js';
import { markdownCodeBlock } from '../../render/escape.js';
import type { Command } from '../command.js';
import type { Context } from '../context.js';
import { openJudging, withJudgingOptions, type Judging, type JudgingOptions } from '../judging.js';

const ROLES = ['reviewer', 'prover', 'fixer'] as const;
type BriefedRole = (typeof ROLES)[number];

const ONLY_A_PREVIEW =
  'That shows what the gate would make of it, and changes nothing: only the workflow hands a file to the pull request.';

const FILE_NAME =
  'The file\'s name says which source you are: review.json is "review". Keep it from round to round, since ' +
  "under another name you are a new reviewer, and cannot close the old one's findings.";

const UNTRACKED =
  '`git diff` leaves out an untracked file, or shows it as deleted. Read each that `git status -uall` lists.';

async function brief(role: BriefedRole, options: JudgingOptions, context: Context): Promise<void> {
  const judging = await openJudging({ ...options, dryRun: true }, context);
  const written = renderBriefs(await judging.run(), judging.venue)[`${role}.md`];
  const text = [written.trimEnd(), ...localAdvice(role, options, judging)].join('\n\n');
  context.print({ json: { role, brief: `${text}\n` }, text: () => text, markdown: () => text });
}

/** What differs on the command line: the code may be uncommitted, no schema file is written, and no workflow collects the answer. */
function localAdvice(role: BriefedRole, options: JudgingOptions, { work }: Judging): string[] {
  if (role === 'fixer') return [];
  const schema = role === 'reviewer' ? 'findings' : 'proofs';
  const handIn = `convergence-gate ${join(['check', ...sameSubject(options, role), `--${schema}`])} FILE`;
  const basics = [
    '## On the command line',
    `The commit in question is the working tree, with its untracked files. \`convergence-gate schema ${schema}\` prints ${schema}.schema.json. No workflow collects your final message here. Write the answer to a file outside the repository instead, and hand it in with \`${handIn}\`.`,
    ...(options.pr === undefined ? [] : [ONLY_A_PREVIEW]),
  ];
  if (role === 'prover') return basics;
  const advice = [...basics, FILE_NAME, UNTRACKED];
  if (options.pr !== undefined)
    return [...advice, 'If git does not know an earlier commit, fetch it by its id from the pull request.'];
  return [
    ...advice,
    "Git knows an earlier round's uncommitted work only when it is run like this:",
    markdownCodeBlock(`GIT_ALTERNATE_OBJECT_DIRECTORIES=${quote(keptFolder(work.checkout))} git diff COMMIT`),
  ];
}

/** The options without which `check` would judge something else, and not know the ids of this brief. */
function sameSubject(options: JudgingOptions, role: BriefedRole): string[] {
  const { pr, base, name, config, preset, findings = [] } = options;
  const flag = (key: string, value?: string): string[] => (value === undefined ? [] : [`--${key}`, value]);
  return [
    ...(pr === true ? ['--pr'] : flag('pr', pr)),
    ...(options.runTests ? ['--run-tests'] : []),
    ...flag('base', base),
    ...flag('name', name === DEFAULT_GATE_NAME ? undefined : name),
    ...flag('config', config === DEFAULT_CONFIG_PATH ? undefined : config),
    ...flag('preset', preset),
    ...(role === 'prover' ? findings.flatMap((file) => flag('findings', file)) : []),
  ];
}

export function registerBrief(program: Command, context: Context): void {
  withJudgingOptions(program.command('brief'))
    .description('tell a model where the loop stands, and remember nothing')
    .addArgument(new Argument('<role>', 'whom to brief').choices(ROLES))
    .examples('brief reviewer', 'brief fixer --pr acme/shop#42')
    .action((role: BriefedRole, options: JudgingOptions) => brief(role, options, context));
}
