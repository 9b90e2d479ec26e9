// Does what an event asks, and reports a failure on the commit.
import { portsFor } from '../github/connect.js';
import { ClosedPullRequest } from '../github/host.js';
import { findPullByHead } from '../github/pulls.js';
import type { Ending } from './ending.js';
import { CLOSED, skip, type Skip, type Task } from './event.js';
import type { Progress } from './failure.js';
import { readAccess, readInputs } from './inputs.js';
import { openJob, type Job } from './job.js';
import { skipUnless } from './conditions.js';

export async function perform(env: NodeJS.ProcessEnv, task: Task, enforce: boolean): Promise<Ending | Skip> {
  const job = openJob(env, readAccess(), enforce);
  const progress: Progress = {};
  try {
    const number = (progress.number = await findPullNumber(job, task));
    if (number === undefined) return skip("no open pull request has the other workflow's branch as its head");
    if (task.kind === 'merged' && !job.publish) return CLOSED;
    const inputs = readInputs();
    const skipped =
      task.kind !== 'queue' && task.onlyIf && (await skipUnless(task.onlyIf, job, number, inputs));
    if (skipped) return skipped;
    const onHead = task.kind === 'judge' && { openOnly: true, startedBy: task.comment };
    const target = { number, name: job.venue.name, comment: inputs.comment, ...onHead };
    const connection = (progress.connection = portsFor(job.api, target));
    return await (await import('./judge.js')).judgeTask(job, connection, task, inputs);
  } catch (error) {
    if (error instanceof ClosedPullRequest) return CLOSED;
    const stopped = { ...job, api: job.api.abandon() };
    await (await import('./failure.js')).reportFailure(stopped, task, progress, error);
    throw error;
  }
}

async function findPullNumber({ api }: Job, task: Task): Promise<number | undefined> {
  if (task.kind !== 'judge') return task.pull;
  if (typeof task.pull === 'number') return task.pull;
  // A workflow that ran on a review of a fork can name the base repository, so its branch is not found there.
  return (await findPullByHead(api, task.pull, { anyBranch: task.mode === 'recheck' }))?.number;
}
