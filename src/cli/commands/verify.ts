// `verify`: the checklist alone, and writing its verdict into a plan. See docs/checklist.md#verify
import path from 'node:path';
import { collectPlans } from '../../collect/documents.js';
import { runChecks } from '../../collect/probes.js';
import { readPlan, withVerdict } from '../../formats/plan.js';
import { isOnlyDocs, judgeChecklist } from '../../gate/checklist/judge.js';
import { statedIn, type Plan } from '../../gate/checklist/plans.js';
import type { History } from '../../history/history.js';
import { InputError } from '../../model/input-error.js';
import { LIMITS } from '../../model/limits.js';
import { NO_CONVERSATION } from '../../model/pull-request.js';
import type { CheckResult } from '../../model/result.js';
import { isUnknown } from '../../model/unknown.js';
import { gravestFirst, holdsMerge } from '../../model/verdict.js';
import { checkLine } from '../../render/terminal.js';
import { clip, listed } from '../../text/wording.js';
import { localWorkspace } from '../../workspace/files.js';
import { replaceFile } from '../../workspace/replace-file.js';
import { baseOption, withConfigOptions, type Command } from '../command.js';
import type { Context } from '../context.js';
import { localRunner, openLocal, type Local, type LocalOptions } from '../local.js';

interface VerifyOptions extends LocalOptions {
  readonly plan?: string;
  readonly record: boolean;
  readonly by?: string;
}

/** This is the published JSON. */
interface ChecklistAnswer {
  readonly gate: 'pass' | 'fail';
  readonly checks: readonly CheckResult[];
  /** Why the checklist failed, or why its verdict was not recorded. Null for a pass. */
  readonly reason: string | null;
  /** The plan into which the verdict was written. */
  readonly recorded_in?: string;
}

async function verify(options: VerifyOptions, context: Context): Promise<ChecklistAnswer> {
  const by = options.by?.trim();
  if (options.record && !by) throw new InputError('--record needs --by NAME, to say who verified the plan.');
  if (!options.record && by !== undefined) throw new InputError('--by has a meaning only with --record.');

  const local = await openLocal(context, { ...options, needsBase: true });
  const file = options.plan === undefined ? undefined : local.fromRoot(options.plan);
  const named = file === undefined ? undefined : readPlan(file, await planText(local, file));
  const plans = await collectPlans(local.fetcher, local.history, local.config, named);
  const check = (): Promise<ChecklistAnswer> => runChecklist(local, plans, context);
  return by === undefined ? check() : record(local, file ?? onlyPlan(plans), by, check);
}

/** No rounds are remembered here: what is written once is the verdict in the plan. */
async function runChecklist(
  { root, config, history, fetcher }: Local,
  plans: readonly Plan[],
  context: Context,
): Promise<ChecklistAnswer> {
  const due = { config, history, previous: { checks: [] } };
  const attempts = await runChecks({ ...due, plans }, { runner: localRunner(context, root) });
  const facts = { plans, probes: { checks: attempts }, pull: { conversation: NO_CONVERSATION } };
  const { items, checks, unchecked = [] } = await fetcher.settle(() => judgeChecklist({ ...due, facts }));
  const held = gravestFirst(items).find(({ outcome }) => holdsMerge(outcome));
  const reason = held ? `${held.title}: ${held.why}` : (unchecked[0] ?? null);
  return { gate: reason === null ? 'pass' : 'fail', checks, reason };
}

async function record(
  local: Local,
  file: string,
  by: string,
  check: () => Promise<ChecklistAnswer>,
): Promise<ChecklistAnswer> {
  const refusal = refusalByPlan(readPlan(file, await planText(local, file)), by);
  if (refusal) return refused(refusal, []);
  const answer = await check();

  // Read again: checks can take minutes, and an edit or a verdict made meanwhile must not be overwritten.
  const text = await planText(local, file);
  const lateRefusal =
    refusalByPlan(readPlan(file, text), by) ?? refusalByChecks(answer.checks, local.history);
  if (lateRefusal) return refused(lateRefusal, answer.checks);
  const edited = withVerdict(text, answer.reason ?? undefined);
  if (isUnknown(edited)) return refused(`${file} is left as it was: ${edited.unknown}.`, answer.checks);
  await replaceFile(path.join(local.root, file), edited);
  return { ...answer, recorded_in: file };
}

const refused = (reason: string, checks: ChecklistAnswer['checks']): ChecklistAnswer => ({
  gate: 'fail',
  checks,
  reason: `Nothing was recorded. ${reason}`,
});

/** From the disk, since git may ignore the plan or convert its line ends. */
async function planText({ root }: Local, file: string): Promise<string> {
  const [read] = await localWorkspace(root, { forRewriting: true }).read([file], LIMITS.documentBytes);
  if (read && 'problem' in read) throw new InputError(read.problem);
  if (read?.path !== file) throw new InputError(`${file} is not a file. Name one plan with --plan.`);
  if (read.text.includes('\uFFFD')) throw new InputError(`${file} is not valid UTF-8. Save it as that.`);
  return read.text;
}

function onlyPlan(plans: readonly Plan[]): string {
  const [first, ...others] = plans;
  if (first && others.length === 0) return first.path;
  const found = first ? listed(plans.map((plan) => plan.path)) : 'no plan';
  throw new InputError(`This branch changes ${found}. Name the plan to record in with --plan.`);
}

export function registerVerify(program: Command, context: Context): void {
  withConfigOptions(program.command('verify'))
    .description('run the checklist alone, and optionally record its verdict in a plan')
    .addOption(baseOption())
    .option('--plan <file>', 'a plan to read besides those that the branch changes, and the one to record in')
    .option('--record', 'write the verdict into the plan, once', false)
    .option('--by <name>', "who records it: anyone but the plan's implementer")
    .examples('verify', 'verify --plan plans/cart.md --record --by maintainer')
    .action(async (options: VerifyOptions) => {
      const answer = await verify(options, context);
      const { gate, checks, reason, recorded_in: plan } = answer;
      const hasApplied = checks.some(({ status }) => status !== 'skipped');
      context.printLines(answer, [
        `Checklist: ${gate}. ${reason ?? (hasApplied ? '' : 'No check applies to this change.')}`,
        ...checks.map((check) => ({ line: checkLine(check), output: check.output })),
        ...(plan === undefined ? [] : [`The verdict is recorded in ${plan}.`]),
      ]);
      if (gate === 'fail') context.hold();
    });
}

const asName = (name: string): string => name.trim().replace(/^@/, '').toLowerCase();

function refusalByPlan(plan: Plan, by: string): string | undefined {
  const [verdicts, implementers] = [statedIn(plan, 'gate'), statedIn(plan, 'implementer')];
  if (isUnknown(verdicts)) return `${verdicts.unknown}.`;
  if (isUnknown(implementers)) return `${implementers.unknown}.`;
  const verdict = verdicts.find((each) => !/^(?:pending)?$/i.test(each.trim()));
  if (verdict !== undefined)
    return `${plan.path} already has the verdict "${clip(verdict, 100)}". Another try takes a new plan.`;
  return implementers.some((implementer) => asName(implementer) === asName(by))
    ? `${by} is the implementer of ${plan.path}. Someone else must record its verdict.`
    : undefined;
}

function refusalByChecks(checks: readonly CheckResult[], history: History): string | undefined {
  const pending = checks.filter(({ status }) => status === 'pending').map(({ name }) => name);
  if (pending.length > 0)
    return `There is no result yet for ${listed(pending)}. A job's result is known only on a pull request.`;
  if (isOnlyDocs(history) || checks.some(({ status }) => status !== 'skipped')) return undefined;
  return 'No check applies to this change, so nothing was verified. Add one under checks in the configuration.';
}
