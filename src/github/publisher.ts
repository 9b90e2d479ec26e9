// Shows a verdict: the check run, the commit status that a branch requires, and what goes with them.
import * as z from 'zod';
import type { Publication } from '../model/publication.js';
import type { GateRecord } from '../model/record.js';
import type { Published, Publisher } from '../ports.js';
import type { Api } from './api.js';
import { createCheckRun, isStored, type CreatedCheckRun } from './check-run.js';
import { REVIEWS } from './conversation.js';
import { GitHubError, isTrouble, unlessNotFound } from './errors.js';
import type { EarlierRuns, GitHubHost } from './host.js';
import { announcementId, asRecheckError, isOwnStatus, recordId, type Gate, type GateName } from './marks.js';
import { wholeList } from './paging.js';
import { writeReplies } from './replies.js';
import { withGravestStatus } from './shared-head.js';
import { writeSummary } from './summary-comment.js';

export interface PublisherOptions {
  /** Whether to keep a summary comment. */
  readonly comment?: boolean;
  /** The id of the comment that started the run. */
  readonly startedBy?: string | undefined;
}

const READ_ONLY =
  'The token cannot write, so the verdict is only in this job, and no record is kept for the next round. ' +
  'On a pull request from a fork, add the workflow_run companion ("convergence-gate init --forks"). Otherwise add ' +
  '"checks: write", "statuses: write" and "pull-requests: write" under "permissions:" in the workflow.';

/** Collects what could not be written, so that one refusal does not stop the other writes. */
class WriteLog {
  readonly #problems: string[] = [];
  readonly #lacking = new Set<string | undefined>();

  async attempt(what: string, work: Promise<unknown>): Promise<boolean> {
    try {
      await work;
      return true;
    } catch (error) {
      if (!(error instanceof GitHubError)) throw error;
      this.#lacking.add(error.details.permission);
      this.#problems.push(`${what} could not be written. ${error.message}`);
      return false;
    }
  }

  get problems(): readonly string[] {
    const isReadOnly = this.#lacking.has('checks: write') && this.#lacking.has('statuses: write');
    return isReadOnly ? [READ_ONLY] : this.#problems;
  }
}

export interface GitHubPublisher extends Publisher {
  /** Whether this run's findings are in a record by now. */
  hasStored: boolean;
}

export function githubPublisher(api: Api, gate: Gate & PublisherOptions, host: GitHubHost): GitHubPublisher {
  const publisher: GitHubPublisher = {
    hasStored: false,
    // Stores the record first, so that a failure to store it ends the run before any verdict is shown.
    async publish(publication, record, { show = 'all', replies = [], dismissals = [] } = {}) {
      const past = await host.past();
      const { status, threads, viewer, sharesHead } = past.overview;
      const log = new WriteLog();
      const findGravest = async (): Promise<Publication> =>
        sharesHead ? withGravestStatus(api, gate, viewer, publication) : publication;
      const shown = await findGravest();
      const isShown =
        show === 'news' &&
        status?.state === shown.state &&
        status.description === shown.description &&
        (await isStored(api, past, publication, record));

      /** Returns undefined if the token may not write check runs. Any other failure ends the run. */
      async function store(): Promise<CreatedCheckRun | undefined> {
        const id = recordId(gate, past.watermark, publication);
        const creation = createCheckRun(api, gate, publication, id, record);
        await log.attempt('The check run, which holds the record,', creation);
        return creation.catch((error: unknown) => {
          if (!isTrouble(error, 'forbidden')) throw error;
          return undefined;
        });
      }
      const checkRun = isShown ? undefined : await store();
      const isRecorded = isShown || checkRun !== undefined;
      publisher.hasStored ||= isRecorded;
      if (show === 'nothing') return { statusWritten: false, problems: log.problems };

      /** The runs of pull requests that share a head overlap, so each looks again for a graver verdict after it has written. */
      async function showStatus(): Promise<void> {
        await writeStatus(api, gate, shown, checkRun?.url);
        const gravest = await findGravest();
        if (gravest.state !== shown.state) await writeStatus(api, gate, gravest, checkRun?.url);
      }
      const [statusWritten] = await Promise.all([
        isShown || log.attempt('The commit status', showStatus()),
        gate.comment !== false &&
          log.attempt('The comment', writeSummary(api, gate, past, publication.report, show === 'news')),
        checkRun && log.attempt('Some annotations', checkRun.annotate()),
        // A run that stores nothing answers only the comment that started it, or every such run would repeat the same writes.
        log.attempt(
          'A thumbs-up',
          acknowledge(api, past, record, (id) => !isShown || id === gate.startedBy),
        ),
      ]);
      // Dismissals and replies come last, so that a rate limit that they run into cannot prevent the status.
      if (isRecorded) {
        // Without the gate's status, a bot's request for changes may be all that holds the merge.
        for (const id of statusWritten ? dismissals : [])
          await log.attempt("The dismissal of a bot's request for changes", dismissReview(api, gate, id));
        await log.attempt('A review thread', writeReplies(api, gate, viewer, replies, threads));
      }
      return { statusWritten, problems: log.problems, ...(!isRecorded && { annotationsRefused: true }) };
    },
  };
  return publisher;
}

/** Gives a thumbs-up to each applied command that no stored record has, if its comment is due one. */
async function acknowledge(
  api: Api,
  { memory, overview }: EarlierRuns,
  record: GateRecord,
  isDue: (comment: string) => boolean,
): Promise<void> {
  const commentsIn = ({ decisions }: GateRecord): string[] => decisions.map(({ comment }) => comment);
  const before = new Set(memory.records.flatMap((stored) => commentsIn(stored.record)));
  const applied = new Set(commentsIn(record).filter((id) => !before.has(id) && isDue(id)));
  const inThreads = overview.threads.flatMap(({ thread }) => [thread.opening, ...thread.replies]);
  const data = { content: '+1' };
  for (const [kind, comments] of Object.entries({ issues: overview.comments, pulls: inThreads })) {
    for (const { id } of comments.filter((comment) => applied.has(comment.id)))
      await api.rest(`POST /${kind}/comments/${id}/reactions`, { data }, z.unknown()).catch(unlessNotFound);
  }
}

async function dismissReview(api: Api, { number }: Gate, id: string): Promise<void> {
  const data = { message: 'None of the findings of this reviewer holds the merge any more.' };
  await api.rest(`PUT /pulls/${number}/reviews/${id}/dismissals`, { data }, z.unknown(), {
    landed: async () =>
      (await wholeList(api, number, REVIEWS)).find(
        (review) => review?.id === id && review.state === 'dismissed',
      ),
  });
}

export interface FailedRun {
  /** True if the run lost something that a recheck cannot bring back, such as its findings files. */
  readonly needsFullRun: boolean;
  readonly number?: number | undefined;
}

/** Status and check run each say which kind of run failed, since GitHub may take only one of them. */
export function announceFailure(
  api: Api,
  gate: GateName,
  publication: Publication,
  { needsFullRun, number }: FailedRun,
): Promise<Published> {
  return needsFullRun
    ? announce(api, gate, publication, announcementId(number))
    : announce(api, gate, { ...publication, description: asRecheckError(publication.description) });
}

/** A check run and a status alone, with no record and no comment: for a failed run, or a merge queue. */
export async function announce(
  api: Api,
  gate: GateName,
  publication: Publication,
  id = announcementId(),
): Promise<Published> {
  const log = new WriteLog();
  const [statusWritten] = await Promise.all([
    log.attempt('The commit status', writeStatus(api, gate, publication)),
    log.attempt('The check run', createCheckRun(api, gate, publication, id)),
  ]);
  return { statusWritten, problems: log.problems };
}

const statusSchema = z.object({
  context: z.string(),
  state: z.string(),
  description: z.string().nullable(),
  target_url: z.string().nullable(),
});

async function writeStatus(
  api: Api,
  gate: GateName,
  { head, state, description }: Publication,
  link?: string,
): Promise<void> {
  const data = { context: gate.name, state, description, target_url: link ?? null };
  await api.rest(`POST /statuses/${head}`, { data }, statusSchema, {
    mayUseReserve: true,
    async landed() {
      // If this look fails too, write again: the same status twice is better than an outdated one.
      const newestFirst = await api
        .rest(`GET /commits/${head}/statuses`, { per_page: 100 }, z.array(statusSchema), { attempts: 1 })
        .catch(() => []);
      const latest = newestFirst.find((status) => isOwnStatus(status, gate));
      const isSame = latest?.state === state && latest.description === description;
      return isSame && latest.target_url === data.target_url ? latest : undefined;
    },
  });
}
