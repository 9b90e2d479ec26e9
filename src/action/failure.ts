// A run that fails writes an error on the commit, so that no earlier green status remains there.
import type { Connection } from '../github/connect.js';
import { isFullRunError } from '../github/marks.js';
import { announceFailure, type FailedRun } from '../github/publisher.js';
import { readOutline } from '../github/pulls.js';
import { messageOf } from '../model/input-error.js';
import { renderFailure } from '../render/publication.js';
import { warn } from './ending.js';
import type { Task } from './event.js';
import type { Job } from './job.js';
import { writeJobSummary } from './outputs.js';

/** What the run had learned before it failed. */
export interface Progress {
  number?: number | undefined;
  connection?: Connection;
}

export async function reportFailure(job: Job, task: Task, progress: Progress, error: unknown): Promise<void> {
  const message = messageOf(error);
  if (task.kind === 'merged') return;
  if (task.kind === 'queue') return failOn(job, task.commit, message, { needsFullRun: false });

  const { number, connection } = progress;
  const overview = connection?.host.overview;
  const isFull = task.mode === 'full';
  const known = isFull ? (task.head ?? overview?.pull.head) : (overview?.pull.head ?? task.head);
  // If GitHub cannot be asked, assume that the known commit is still the head.
  const now =
    number === undefined || !job.publish
      ? undefined
      : await readOutline(job.api, number, known === undefined ? undefined : 1).catch(() => undefined);
  // A recheck that had read nothing would have judged whatever the head is now.
  const head = isFull || overview ? (known ?? now?.head) : (now?.head ?? known);
  if (head === undefined) {
    if (job.publish) warn('The head commit is not known, so its status may still show an earlier verdict.');
    return;
  }
  const isOvertaken =
    now && (now.head !== head || !now.isOpen || (isFull && now.base !== (task.base ?? now.base)));
  // A recheck's error must not hide that of a full run, which no recheck may clear.
  const needsFullRun = !connection?.publisher.hasStored && (isFull || isFullRunError(overview?.status));
  await failOn({ ...job, publish: job.publish && !isOvertaken }, head, message, { needsFullRun, number });
}

async function failOn(job: Job, commit: string, message: string, failed: FailedRun): Promise<void> {
  const publication = renderFailure(commit, message, job.venue);
  await writeJobSummary(publication.report);
  if (!job.publish) return;
  const { statusWritten, problems } = await announceFailure(job.api, job.venue, publication, failed);
  problems.forEach(warn);
  if (!statusWritten) warn('The commit status may still show an earlier verdict.');
}
