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
import type { Publisher } from '../ports.js';
import { renderFollowUp } from '../render/aftercare.js';
import { logLine } from '../render/escape.js';
import { renderQueued } from '../render/publication.js';
import { readsFiles, type Run, type RunOptions } from '../run.js';
import { listed, shortSha } from '../text/wording.js';
import { runAndWait } from '../wait.js';
import { localWorkspace } from '../workspace/files.js';
import { warn, type Ending } from './ending.js';
import { CLOSED, skip, type HeadTask, type MergeTask, type QueueTask, type Skip } from './event.js';
import type { Inputs } from './inputs.js';
import type { Job } from './job.js';
import { logAnnotations, showResult } from './outputs.js';

async function runPass(
  job: Job,
  { host, repository }: Connection,
  inputs: Inputs,
  options: Pick<RunOptions, 'mode' | 'expectedHead' | 'expectedBase'>,
  publisher?: Publisher,
): Promise<Run> {
  const workspace = localWorkspace(job.workspace);
  const ports = { host, repository, workspace, runner: job.runner(inputs.proofs.length > 0), publisher };
  const onWait = (sources: readonly string[]): void => {
    core.info(`Waiting for ${logLine(listed(sources))}.`);
  };
  // A run with proofs is the last job of the pipeline, and the first job has already waited for the bots.
  const staysByDefault = publisher !== undefined && inputs.proofs.length === 0;
  const run = await runAndWait(
    ports,
    { ...inputs, ...options, venue: job.venue },
    { watch: host, seconds: inputs.wait ?? (staysByDefault ? undefined : 0), onWait },
  );
  if ('result' in run && !host.readsReactions) warnOfUnreadReactions(run.result);
  return run;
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

export async function judgeHead(
  job: Job,
  connection: Connection,
  { mode, head, base }: HeadTask,
  inputs: Inputs,
): Promise<Ending | Skip> {
  // Files were written for the event's commit. A run that reads no files judges whatever the head is now.
  const expected = readsFiles({ mode, proofs: inputs.proofs }) && { expectedHead: head, expectedBase: base };
  const publisher = job.publish ? connection.publisher : undefined;
  const run = await runPass(job, connection, inputs, { mode, ...expected }, publisher);
  if ('overtakenBy' in run) return skipOvertaken(run);
  await showResult(job, run);
  if (run.published?.annotationsRefused) logAnnotations(run.publication.annotations);
  return { verdict: run.result, published: run.published };
}

/** A recheck whose verdict goes on the queue's commit alone. */
export async function judgeInQueue(
  job: Job,
  connection: Connection,
  { commit }: QueueTask,
  inputs: Inputs,
): Promise<Ending | Skip> {
  const run = await runPass(job, connection, inputs, { mode: 'recheck' });
  if ('overtakenBy' in run) return skipOvertaken(run);
  await showResult(job, run);
  const publication = renderQueued(commit, run.result, job.venue);
  return {
    verdict: run.result,
    published: job.publish ? await announce(job.api, job.venue, publication) : undefined,
  };
}

export async function followUp(
  job: Job,
  connection: Connection,
  { pull, at }: MergeTask,
  inputs: Inputs,
): Promise<Skip> {
  const run = await runPass(job, connection, { ...inputs, wait: 0 }, { mode: 'recheck' });
  if ('overtakenBy' in run || run.config.follow_up === 'none') return CLOSED;
  const tests = run.result.items.filter(hasTestToMerge).flatMap(({ evidence }) => evidence?.file ?? []);
  const mergedTests = await connection.repository.textsAt(run.result.head, tests, LIMITS.configBytes);
  const leftovers = leftoversOf(run.result, [...mergedTests.keys()]);
  if (!leftovers) return skip('the pull request is merged, and left nothing to follow up');
  const issue = renderFollowUp(leftovers, run.result, pull, job.venue);
  const { viewer } = (await connection.host.past()).overview;
  try {
    const url = await writeFollowUp(job.api, { name: job.venue.name, number: pull }, issue, {
      viewer,
      mergedAt: at,
    });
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
