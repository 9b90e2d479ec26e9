// Runs the whole gate on the working tree, for `check`, `brief`, `hook` and `keep`: as a round of the local branch,
// or as the next push to a pull request. `pr` shares the way to end a run and to print its verdict.
import { Option } from 'commander';
import { requireCheckout } from '../git/checkout.js';
import { openLocalPullRequest } from '../git/local-pull-request.js';
import { openNextPush } from '../git/next-push.js';
import { openWork, type Work } from '../git/work.js';
import type { Venue } from '../model/publication.js';
import { resultJson, type Result } from '../model/result.js';
import type { Unknown } from '../model/unknown.js';
import type { FileText, Workspace } from '../ports.js';
import { renderReport } from '../render/report.js';
import { renderTerminal } from '../render/terminal.js';
import { runGate, type Ports, type Run } from '../run.js';
import { shortSha } from '../text/wording.js';
import { localWorkspace } from '../workspace/files.js';
import {
  baseOption,
  nameOption,
  testReportsOption,
  withConfigOptions,
  type Command,
  type ConfigOptions,
} from './command.js';
import type { Context } from './context.js';
import { explainRefusal, reachPullRequest, TOKEN_HELP } from './github.js';
import { compareConfigs, localRunner, mentionNoChange, pathFromRoot } from './local.js';

export interface JudgingOptions extends ConfigOptions {
  readonly base?: string;
  /** True for the pull request of the current branch. */
  readonly pr?: string | true;
  readonly name: string;
  readonly findings?: string[];
  readonly proofs?: string[];
  readonly testReports?: string[];
  readonly runTests?: boolean;
  readonly dryRun?: boolean;
  readonly reset?: boolean;
}

/** The options that say what the working tree is judged as. */
export const withSubjectOptions = (command: Command): Command =>
  withConfigOptions(command)
    .addOption(baseOption())
    .addOption(
      new Option(
        '--pr [pull-request]',
        "judge as the next push to OWNER/REPO#NUMBER, a URL, a number, or this branch's pull request",
      ).conflicts(['base', 'reset']),
    )
    .addOption(nameOption())
    .note(`With --pr it needs ${TOKEN_HELP}.`);

export const withJudgingOptions = (command: Command): Command =>
  withSubjectOptions(command)
    .option('--run-tests', "with --pr, also run the tests and commands in the pull request's record")
    .option('--findings <file...>', "reviewers' findings: files or globs, each file a source")
    .option('--proofs <file...>', "a prover's answers: files or globs")
    .addOption(testReportsOption());

/** For the commands that remember their round. */
export const withRoundOptions = (command: Command): Command =>
  withJudgingOptions(command)
    .option('--dry-run', 'do not remember this round')
    .option('--reset', 'forget the earlier rounds of this branch: this one is a first pass');

const LEFT_TO_WORKFLOW =
  "it comes from the pull request's record, so it is left to the workflow. To run it on this machine, add --run-tests";

/** What the working tree is judged as. */
interface Subject {
  readonly ports: Pick<Ports, 'host' | 'repository' | 'publisher'>;
  readonly venue: Venue;
  /** Whether anything differs from the base branch. */
  readonly hasChange: boolean;
  /** Why the verdict may not be the one that the user is after. */
  readonly caveat?: string;
}

export interface Judging extends Omit<Subject, 'ports'> {
  readonly work: Work;
  /** Checks and evidence run on this machine, unless a reason is given why they do not. */
  run(noCommands?: Unknown): Promise<FinishedRun>;
}

export async function openJudging(options: JudgingOptions, context: Context): Promise<Judging> {
  const { findings = [], proofs = [], testReports = [], config: configPath, preset, pr, reset } = options;
  const checkout = await requireCheckout(context.cwd, context.env);
  const files = localWorkspace(context.cwd, { followLinksOut: true });
  const fromRoot = (typed: string): string => pathFromRoot(context, checkout.root, typed);
  // A limit of no bytes lists the files without reading them.
  const listed = async (patterns: readonly string[]): Promise<string[]> =>
    (await files.read(patterns, 0)).map(({ path }) => fromRoot(path));
  const work = await openWork(checkout, {
    reviews: [...(await listed(findings)), ...(await listed(proofs))],
    testReports: await listed(testReports),
    reset,
    scratch: await context.scratchFolder(),
  });
  const { ports, ...subject } = await (pr === undefined
    ? asBranch(work, options, context)
    : asNextPush(work, pr, options, context).catch(explainRefusal));
  if (subject.caveat !== undefined) context.tell(`note: ${subject.caveat}`);

  const read: Workspace['read'] = async (...what) =>
    (await files.read(...what)).map((file) =>
      work.leftovers.has(fromRoot(file.path)) ? asLeftover(file) : file,
    );

  async function run(noCommands?: Unknown): Promise<FinishedRun> {
    const objectionToRecord = pr === undefined || options.runTests ? undefined : LEFT_TO_WORKFLOW;
    const runner = noCommands ?? { ...localRunner(context, checkout.root), objectionToRecord };
    const done = finished(
      await runGate(
        { ...ports, workspace: { ...files, read }, runner },
        { mode: 'full', venue: subject.venue, configPath, preset, findings, proofs, testReports },
      ).catch(explainRefusal),
    );
    for (const problem of done.published?.problems ?? []) context.tell(`warning: ${problem}`);
    return done;
  }
  return { ...subject, work, run };
}

async function asBranch(work: Work, options: JudgingOptions, context: Context): Promise<Subject> {
  const { head, repository } = work.workingTree;
  const branch = await openLocalPullRequest(work, options.base);
  await compareConfigs(context, work.workingTree, branch.base, options.config);
  mentionNoChange(context, head, branch.base);
  return {
    ports: { host: branch, repository, publisher: options.dryRun ? undefined : branch },
    venue: { name: options.name },
    hasChange: head !== branch.base.mergeBase,
  };
}

async function asNextPush(
  work: Work,
  typed: string | true,
  options: JudgingOptions,
  context: Context,
): Promise<Subject> {
  const remote = await reachPullRequest(typed, options.name, context);
  const { host, repository, pull, replaces } = await openNextPush(work, remote);
  const { head, baseBranch, baseTip, mergeBase } = pull;
  await compareConfigs(context, { repository, head }, { ref: baseBranch, tip: baseTip }, options.config);
  return {
    ports: { host, repository },
    venue: remote.venue,
    hasChange: head !== mergeBase,
    caveat:
      replaces &&
      `The working tree does not build on ${shortSha(replaces)}, the pull request's head, so it is judged as a force-push. If this clone is only behind, run "git pull" first.`,
  };
}

/** A review of older code is unreadable. Taken for a new one, it would close gaps and move its source's baseline. */
function asLeftover({ path }: FileText): FileText {
  const problem = `${path} has not been written since an earlier round read it, and the code has changed. Have it written anew for this code.`;
  return { path, missing: false, problem };
}

type FinishedRun = Extract<Run, { result: Result }>;

export function finished(run: Run): FinishedRun {
  if ('result' in run) return run;
  throw new Error('A new commit arrived while the gate was looking. Run it again.');
}

export function printVerdict(result: Result, venue: Venue, context: Context): void {
  context.print({
    json: resultJson(result),
    text: () => renderTerminal(result, { colour: context.colour, venue }),
    markdown: () => renderReport(result, venue),
  });
  if (result.status !== 'passed') context.hold();
}
