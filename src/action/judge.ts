// The pass on one pull request: for its head, for its commit in a merge queue, or after its merge.
import * as core from '@actions/core';
import { HOSTED_BOTS } from '../formats/bots/hosted/index.js';
import { hasTestToMerge, leftoversOf } from '../gate/aftercare/follow-up.js';
import type { Connection } from '../github/connect.js';
import { isTrouble } from '../github/errors.js';
import { writeFollowUp } from '../github/follow-up.js';
import { announce } from '../github/publisher.js';
import { LIMITS } from '../model/limits.js';
import { sameLogin } from '../model/pull-request.js';
import type { Result } from '../model/result.js';
import { renderFollowUp } from '../render/aftercare.js';
import { logLine } from '../render/escape.js';
import { renderQueued } from '../render/publication.js';
import { readsFiles, type Judged, type Run, type RunOptions } from '../run.js';
import { listed, shortSha } from '../text/wording.js';
import { runAndWait } from '../wait.js';
import { localWorkspace } from '../workspace/files.js';
import { warn, type Ending } from './ending.js';
import { CLOSED, skip, type MergeTask, type Skip, type Task } from './event.js';
import type { Inputs } from './inputs.js';
import type { Job } from './job.js';
import { logAnnotations, showResult } from './outputs.js';

export async function judgeTask(
  job: Job,
  connection: Connection,
  task: Task,
  inputs: Inputs,
): Promise<Ending | Skip> {
  const { host, repository } = connection;
  const hasProofs = inputs.proofs.length > 0;
  const publisher = task.kind === 'judge' && job.publish ? connection.publisher : undefined;
  const workspace = localWorkspace(job.workspace);
  const ports = { host, repository, workspace, runner: job.runner(hasProofs), publisher };
  const onWait = (sources: readonly string[]): void => {
    core.info(`Waiting for ${logLine(listed(sources))}.`);
  };
  // A run with proofs is the last job of the pipeline, and the first job has already waited for the bots.
  const staysByDefault = publisher !== undefined && !hasProofs;
  const seconds = task.kind === 'merged' ? 0 : (inputs.wait ?? (staysByDefault ? undefined : 0));
  const options = { ...inputs, ...scopeOf(task, inputs), venue: job.venue };
  const run = await runAndWait(ports, options, { watch: host, seconds, onWait });
  if ('overtakenBy' in run) return task.kind === 'merged' ? CLOSED : skipOvertaken(run);
  if (!host.readsReactions) warnOfUnreadReactions(run.result);
  if (task.kind === 'merged') return followUp(job, connection, task, run);

  await showResult(job, run);
  if (run.published?.annotationsRefused) logAnnotations(run.publication.annotations);
  if (task.kind === 'judge' || !job.publish) return { verdict: run.result, published: run.published };
  // In a merge queue, the verdict goes on the queue's commit alone.
  const publication = renderQueued(task.commit, run.result, job.venue);
  return { verdict: run.result, published: await announce(job.api, job.venue, publication) };
}

function scopeOf(task: Task, { proofs }: Inputs): Pick<RunOptions, 'mode' | 'expectedHead' | 'expectedBase'> {
  if (task.kind !== 'judge') return { mode: 'recheck' };
  const { mode, head, base } = task;
  // Files were written for the event's commit. A run that reads no files judges whatever the head is now.
  return readsFiles({ mode, proofs }) ? { mode, expectedHead: head, expectedBase: base } : { mode };
}

function warnOfUnreadReactions({ sources }: Result): void {
  for (const { login } of HOSTED_BOTS.filter(({ reactions }) => reactions)) {
    if (sources.some(({ name, state }) => sameLogin(name, login) && state !== 'complete'))
      warn(
        `${login} can end a review with a reaction, which this token may not read. Add "issues: read" under "permissions:" in the workflow.`,
      );
  }
}

function skipOvertaken({ overtakenBy, retargetedTo }: Exclude<Run, { result: Result }>): Skip {
  return retargetedTo === undefined
    ? skip(`the head has moved on to ${shortSha(overtakenBy)}, which gets a run of its own`)
    : skip(`the base branch is now ${retargetedTo}, which needs a run of its own`);
}

async function followUp(
  job: Job,
  connection: Connection,
  { pull, at }: MergeTask,
  run: Judged,
): Promise<Skip> {
  if (run.config.follow_up === 'none') return CLOSED;
  const tests = run.result.items.filter(hasTestToMerge).flatMap(({ evidence }) => evidence?.file ?? []);
  const mergedTests = await connection.repository.textsAt(run.result.head, tests, LIMITS.configBytes);
  const leftovers = leftoversOf(run.result, [...mergedTests.keys()]);
  if (!leftovers) return skip('the pull request is merged, and left nothing to follow up');
  const issue = renderFollowUp(leftovers, run.result, pull, job.venue);
  const { viewer } = connection.host.latest();
  const gate = { name: job.venue.name, number: pull };
  try {
    const url = await writeFollowUp(job.api, gate, issue, { viewer, mergedAt: at });
    return skip(`the pull request is merged, and what it left open is in ${url}`);
  } catch (error) {
    if (!isTrouble(error, 'forbidden', 'not_found')) throw error;
    const hint =
      error.trouble === 'forbidden'
        ? 'After a merge from a fork, only pull_request_target has a token that can write.'
        : 'Switch issues on in the repository, or set "follow_up: none".';
    warn(`The follow-up issue could not be written. ${error.message} ${hint}`);
    return CLOSED;
  }
}
