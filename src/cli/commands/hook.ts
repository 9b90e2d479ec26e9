// A Stop hook for Claude Code and Codex. See docs/agents.md#the-stop-hook
import * as z from 'zod';
import { readStops, writeStops } from '../../git/stops.js';
import { InputError, messageOf } from '../../model/input-error.js';
import { renderFixerBrief } from '../../render/briefs/fixer.js';
import { logLine } from '../../render/escape.js';
import { authorCanFix } from '../../render/steps.js';
import { verdictWords } from '../../render/verdict.js';
import { jsonAs } from '../../text/json.js';
import { clip } from '../../text/wording.js';
import type { Command } from '../command.js';
import type { Context } from '../context.js';
import { findOwnPullRequest } from '../github.js';
import { openJudging, withRoundOptions, type Judging, type JudgingOptions } from '../judging.js';
import { projectRoot } from '../local.js';

/** How many times the agent may be sent back for one request of the user's. Codex has no limit of its own. */
const MOST_BLOCKS_IN_A_ROW = 5;
/** Claude Code cuts a hook's output at 10,000 characters. This leaves room for JSON's escapes. */
const REASON_BYTES = 8500;
const MESSAGE_LENGTH = 2000;

/** Codex refuses any key that it does not know. `systemMessage` is shown to the user. */
interface HookAnswer {
  readonly decision?: 'block';
  readonly reason?: string;
  readonly systemMessage?: string;
}

const stopEventSchema = z.object({
  session_id: z.string().nullish(),
  cwd: z.string().nullish(),
  /** Whether a hook has sent the agent back since the user last spoke. */
  stop_hook_active: z.boolean().nullish(),
});
type StopEvent = z.infer<typeof stopEventSchema>;

const NO_EVENT =
  'Standard input is not the JSON that an agent gives a Stop hook. To judge by hand, use "check".';

async function answerStop(options: JudgingOptions, context: Context): Promise<HookAnswer> {
  const event = jsonAs(stopEventSchema, await context.input());
  if (!event) throw new InputError(NO_EVENT);
  // The agent may stop in any folder of any worktree, while the options are written once.
  if (event.cwd) context.moveTo(event.cwd);
  context.moveTo(await projectRoot(context));
  const pr = options.pr === true ? await findOwnPullRequest(context).catch(keepInputError) : options.pr;
  const judging = await openJudging({ ...options, pr: pr instanceof InputError ? undefined : pr }, context);
  if (!judging.hasChange) return {};
  const answer = await judgeStop(event, judging);
  if (!(pr instanceof InputError)) return answer;
  const caveat = logLine(
    `Convergence Gate judged this branch locally, without a pull request's findings. ${pr.message}`,
  );
  return { ...answer, systemMessage: [answer.systemMessage ?? [], caveat].flat().join(' ') };
}

function keepInputError(error: unknown): InputError {
  if (error instanceof InputError) return error;
  throw error;
}

async function judgeStop(event: StopEvent, judging: Judging): Promise<HookAnswer> {
  const run = await judging.run();
  const { result } = run;
  const { checkout, workingTree } = judging.work;
  const stored = await readStops(checkout);
  const session = event.session_id ?? undefined;
  // The count of times in a row that the agent was sent back restarts with a new request or session.
  const restarts = !event.stop_hook_active && (stored.released || session !== stored.session);
  const stops = { ...stored, running: restarts ? 0 : stored.running, session };
  const verdict = `Convergence Gate: ${verdictWords(result)}.`;
  if (result.status === 'passed' || !result.items.some(authorCanFix)) {
    if (stored.running > 0) await writeStops(checkout, { ...stops, running: 0, released: true });
    if (result.status !== 'passed') return tellUser(`${verdict} Nothing of it is for the agent to fix.`);
    return result.degraded ? tellUser(verdict) : {};
  }

  const reasonToRelease = stops.trees.includes(workingTree.tree)
    ? 'for these very files already'
    : stops.running >= MOST_BLOCKS_IN_A_ROW && `${MOST_BLOCKS_IN_A_ROW} times running`;
  if (reasonToRelease) {
    await writeStops(checkout, { ...stops, released: true });
    return tellUser(`${verdict} The agent has been sent back ${reasonToRelease}, so it may stop.`);
  }
  // The count is written first: if that fails, the agent must not be sent back, or it might never stop.
  const trees = [...stops.trees, workingTree.tree];
  await writeStops(checkout, { ...stops, trees, running: stops.running + 1, released: false });
  const brief = renderFixerBrief(run, judging.venue, REASON_BYTES);
  return { decision: 'block', reason: [brief, judging.caveat ?? []].flat().join('\n') };
}

const tellUser = (message: string): HookAnswer => ({
  systemMessage: `${logLine(message)} "convergence-gate check" shows the details.`,
});

/** Tells the user of the error and lets the agent stop, since a hook that blocks on an error would loop. */
export function answerFailure(error: unknown, context: Context): void {
  const cause = clip(messageOf(error).replace(/^error: /, ''), MESSAGE_LENGTH);
  context.printJson({ systemMessage: logLine(`Convergence Gate did not run: ${cause}`) });
}

export function registerHook(program: Command, context: Context): void {
  withRoundOptions(program.command('hook'))
    .description("a coding agent's Stop hook: send it back to what it can fix")
    .note("It reads the agent's JSON on standard input, answers in JSON, and always exits 0.")
    .examples('hook --pr', 'hook --findings review.json')
    .action(async (options: JudgingOptions) => {
      context.printJson(await answerStop(options, context));
    });
}
