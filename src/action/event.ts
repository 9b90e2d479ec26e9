// What an event asks of the gate. This is decided without a request. See docs/inputs-and-outputs.md#events
import * as z from 'zod';
import { hasAnyMarker } from '../github/marks.js';
import type { RunHead } from '../github/pulls.js';
import { oidSchema, timeSchema } from '../github/scalars.js';
import { InputError } from '../model/input-error.js';
import { readPullNumber } from './inputs.js';

/** What must be true for the run to change anything. The event does not tell, so `conditions.ts` asks GitHub. */
export type Condition =
  /** The configuration names this bot. */
  | { readonly that: 'is_named'; readonly login: string }
  /** This bot, whose review has no body, is not the gate replying in a thread. */
  | { readonly that: 'is_not_the_gate'; readonly login: string }
  /** The head has no verdict yet. */
  | { readonly that: 'is_unjudged' }
  /** The configuration asks for a follow-up issue. */
  | { readonly that: 'wants_follow_up' };

export interface HeadTask {
  readonly kind: 'judge';
  readonly mode: 'full' | 'recheck';
  /** The pull request's number, or the branch to find it by. */
  readonly pull: number | RunHead;
  /** The head and the base branch at the time of the event, if the event names them. */
  readonly head?: string;
  readonly base?: string;
  readonly onlyIf?: Condition;
  /** The id of the comment whose command the event is about. */
  readonly comment?: string | undefined;
}

export interface QueueTask {
  readonly kind: 'queue';
  readonly pull: number;
  readonly commit: string;
}

export interface MergeTask {
  readonly kind: 'merged';
  readonly pull: number;
  readonly at: string;
  readonly onlyIf: Condition;
}

export interface Skip {
  readonly kind: 'skip';
  readonly why: string;
}

export type Task = HeadTask | QueueTask | MergeTask;

export const skip = (why: string): Skip => ({ kind: 'skip', why });
export const CLOSED = skip('the pull request is closed');

const userSchema = z.object({ login: z.string(), type: z.string().optional() }).nullish();
const baseSchema = z.object({ ref: z.string() });

const pullSchema = z.object({
  number: z.int(),
  state: z.string().optional(),
  merged_at: timeSchema.nullish(),
  head: z.object({ sha: oidSchema }),
  base: baseSchema.optional(),
});

const pullEventSchema = z.object({
  action: z.string().optional(),
  pull_request: pullSchema,
  changes: z.record(z.string(), z.unknown()).nullish(),
  review: z.object({ body: z.string().nullish(), user: userSchema }).optional(),
});
type PullEvent = z.infer<typeof pullEventSchema>;

const commentEventSchema = z.object({
  action: z.string(),
  sender: userSchema,
  comment: z.object({ id: z.coerce.string().optional(), body: z.string(), user: userSchema }),
  changes: z.object({ body: z.object({ from: z.string() }).optional() }).nullish(),
});

const issueEventSchema = z.object({
  issue: z.object({ number: z.int(), state: z.string().optional(), pull_request: z.object({}).nullish() }),
});

const workflowRunEventSchema = z.object({
  action: z.string(),
  workflow_run: z.object({
    event: z.string(),
    head_sha: oidSchema,
    head_branch: z.string().nullish(),
    head_repository: z.object({ owner: userSchema }).nullish(),
    pull_requests: z.array(z.object({ base: baseSchema }).nullable()).nullish(),
  }),
});
type WorkflowRunEvent = z.infer<typeof workflowRunEventSchema>;

const mergeGroupEventSchema = z.object({
  action: z.string(),
  merge_group: z.object({ head_sha: oidSchema, head_ref: z.string() }),
});
type MergeGroupEvent = z.infer<typeof mergeGroupEventSchema>;

const dispatchEventSchema = z.object({
  inputs: z.object({ 'pull-request': z.coerce.string().optional() }).nullish(),
});

interface RunContext {
  /** A prover's answers can change the verdict, whatever comment started the run. */
  readonly hasProofs?: boolean;
  /** Without `concurrency.queue`, a run takes the place of one that was waiting, and has to do its work. */
  readonly mayHaveReplaced?: boolean;
}

export async function taskFor(event: string, payload: unknown, known: RunContext = {}): Promise<Task | Skip> {
  function read<T>(schema: z.ZodType<T>): T {
    const { success, data, error } = schema.safeParse(payload);
    if (success) return data;
    throw new InputError(
      `The payload of the ${event} event has no usable "${error.issues[0]?.path.join('.') ?? ''}".`,
    );
  }
  switch (event) {
    case 'pull_request':
    case 'pull_request_target':
      return onPullRequest(read(pullEventSchema));
    case 'pull_request_review':
      return onReview(read(pullEventSchema), known);
    case 'pull_request_review_comment': {
      const { pull_request: pull } = read(pullEventSchema);
      if (pull.state === 'closed') return CLOSED;
      return onComment(read(commentEventSchema), taskOn(pull, 'recheck'), { ...known, isInThread: true });
    }
    case 'issue_comment': {
      const { issue } = read(issueEventSchema);
      if (!issue.pull_request) return skip('the comment is on an issue, not on a pull request');
      if (issue.state === 'closed') return CLOSED;
      const recheck: HeadTask = { kind: 'judge', mode: 'recheck', pull: issue.number };
      return onComment(read(commentEventSchema), recheck, { ...known, isInThread: false });
    }
    case 'workflow_run':
      return onWorkflowRun(read(workflowRunEventSchema));
    case 'merge_group':
      return onMergeGroup(read(mergeGroupEventSchema));
    case 'workflow_dispatch':
      return {
        kind: 'judge',
        mode: 'full',
        pull: readPullNumber(read(dispatchEventSchema).inputs?.['pull-request']),
      };
    default:
      return skip(`the gate has nothing to do on the ${event} event`);
  }
}

const taskOn = ({ number, head, base }: PullEvent['pull_request'], mode: HeadTask['mode']): HeadTask => ({
  kind: 'judge',
  mode,
  pull: number,
  head: head.sha,
  base: base?.ref,
});

function onPullRequest({ action, pull_request: pull, changes }: PullEvent): Task | Skip {
  if (action === 'closed' && pull.merged_at)
    return { kind: 'merged', pull: pull.number, at: pull.merged_at, onlyIf: { that: 'wants_follow_up' } };
  if (action === 'closed' || pull.state === 'closed') return CLOSED;
  const isReworded = action === 'edited' && !changes?.base && Boolean(changes?.title ?? changes?.body);
  return { ...taskOn(pull, 'full'), ...(isReworded && { onlyIf: { that: 'is_unjudged' } }) };
}

/** The event does not show a review's threads, so any review may hold a finding or a command. */
function onReview(
  { pull_request: pull, review }: PullEvent,
  { mayHaveReplaced }: RunContext,
): HeadTask | Skip {
  if (pull.state === 'closed') return CLOSED;
  const login =
    review?.user?.type === 'Bot' && !review.body && !mayHaveReplaced ? review.user.login : undefined;
  return { ...taskOn(pull, 'recheck'), ...(login && { onlyIf: { that: 'is_not_the_gate', login } }) };
}

async function onComment(
  { action, sender, comment, changes }: z.infer<typeof commentEventSchema>,
  recheck: HeadTask,
  { hasProofs, mayHaveReplaced, isInThread }: RunContext & { readonly isInThread: boolean },
): Promise<HeadTask | Skip> {
  const { login = '', type } = comment.user ?? {};
  const texts = [comment.body, ...(changes?.body ? [changes.body.from] : [])];
  const isByAuthor = sender?.login === login;
  // What an App's token writes starts workflows, so the gate would otherwise answer itself for ever.
  const isOwnWriting = isByAuthor && hasAnyMarker(comment.body);
  if (isOwnWriting && type === 'Bot') return OWN_WRITING;
  const { holdsCommand } = await import('../formats/commands.js');
  if ((await Promise.all(texts.map(holdsCommand))).includes(true)) return { ...recheck, comment: comment.id };
  if (isOwnWriting) return OWN_WRITING;
  const lacksOldText = action === 'edited' && texts.length === 1;
  if (hasProofs || lacksOldText || (!isInThread && texts.some(hasAnyMarker))) return recheck;
  // These comments get past the job's `if`, so their run may have replaced one that had work to do.
  if (mayHaveReplaced && (type === 'Bot' || /\/gate/i.test(texts.join()))) return recheck;
  if (type !== 'Bot') return skip("the comment is a person's, and holds no command");

  const { isHostedBot, speaksOfReview } = await import('../formats/bots/read.js');
  if (action === 'edited' && isByAuthor && !isInThread && !texts.some((body) => speaksOfReview(login, body)))
    return skip(`${login} edited a comment that says nothing of a review`);
  return isHostedBot(login) ? recheck : { ...recheck, onlyIf: { that: 'is_named', login } };
}

const OWN_WRITING = skip("the comment is a gate's own summary or reply");

/** Runs of these events are on the default branch or in the queue, whatever pull request they were about. */
const NOT_ON_A_HEAD = ['issue_comment', 'merge_group', 'schedule', 'workflow_run'];

function onWorkflowRun({ action, workflow_run: run }: WorkflowRunEvent): HeadTask | Skip {
  if (action !== 'completed') return skip('the other workflow has not completed');
  if (NOT_ON_A_HEAD.includes(run.event)) return skip(`the other workflow ran on the ${run.event} event`);
  const pull = {
    commit: run.head_sha,
    owner: run.head_repository?.owner?.login,
    branch: run.head_branch ?? undefined,
  };
  const mode = run.event.startsWith('pull_request_review') ? 'recheck' : 'full';
  const base = run.pull_requests?.length === 1 ? run.pull_requests[0]?.base.ref : undefined;
  return { kind: 'judge', mode, pull, head: run.head_sha, base };
}

function onMergeGroup({ action, merge_group: group }: MergeGroupEvent): QueueTask | Skip {
  if (action !== 'checks_requested') return skip('the merge group asks for no checks');
  // The event has no pull request, but its branch is gh-readonly-queue/<base>/pr-<number>-<commit>.
  const number = /\/pr-(\d+)-[0-9a-f]+$/.exec(group.head_ref)?.[1];
  if (!number) throw new InputError(`The merge group's branch, ${group.head_ref}, names no pull request.`);
  return { kind: 'queue', pull: Number(number), commit: group.head_sha };
}
