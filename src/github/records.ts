// Finds the records that earlier runs stored in their check runs.
import * as z from 'zod';
import { decodeRecord } from '../formats/record.js';
import { isBefore } from '../history/timeline.js';
import type { CommitStatus } from '../model/pull-request.js';
import type { Memory } from '../model/record.js';
import { isUnknown, unknown } from '../model/unknown.js';
import { shortSha } from '../text/wording.js';
import { askAboutNodes } from './aliases.js';
import type { Api } from './api.js';
import { findRuns, type PlacedRun } from './checks.js';
import { ancestorsOf, commitsAhead, type ForcePush } from './commits.js';
import {
  checkNameOf,
  isFullRunError,
  isOwnRun,
  isRunError,
  marksFailure,
  watermarkIn,
  type Gate,
} from './marks.js';
import type { PullOverview } from './overview.js';

export interface RecordRun extends PlacedRun {
  readonly watermark: number;
}

/** The check runs that hold a record of this gate on this pull request, oldest first. */
export function recordRuns(runs: readonly PlacedRun[], gate: Gate, viewer: string): RecordRun[] {
  return runs
    .flatMap((run) => {
      const watermark = isOwnRun(run, gate, viewer) ? watermarkIn(run.externalId, gate) : undefined;
      return watermark !== undefined && watermark < run.id ? [{ ...run, watermark }] : [];
    })
    .sort((a, b) => a.id - b.id);
}

/** The check runs in which full runs of this gate on this pull request said that they had failed. */
export const failedRuns = (runs: readonly PlacedRun[], gate: Gate, viewer: string): PlacedRun[] =>
  runs.filter((run) => isOwnRun(run, gate, viewer) && marksFailure(run.externalId, gate));

/** Times are whole seconds, and a run that stored its record in the second of a push did not see that push. */
const pushesSince = (record: RecordRun | undefined, { forcePushes }: PullOverview): ForcePush[] =>
  forcePushes.filter(({ at }) => !record || Date.parse(at) >= Date.parse(record.at));

/**
 * The commits that could hold a record newer than the newest seen so far. Between force-pushes the head only
 * moves forward, so that record's ancestors are out of the question until the next force-push.
 */
async function commitsLeftToSearch(
  api: Api,
  overview: PullOverview,
  newest: RecordRun | undefined,
): Promise<string[]> {
  const { commits, pull } = overview;
  const pushes = pushesSince(newest, overview);
  const passed = newest && pushes.length === 0 ? ancestorsOf(newest.commit, commits) : new Set();
  const oldTips = pushes
    .filter(({ before }, index) => index > 0 || before !== newest?.commit)
    .flatMap(({ before }) => before ?? []);
  const replaced = await commitsAhead(api, pull.baseBranch, oldTips);
  const candidates = new Set([...oldTips, ...[...commits, ...replaced].map(({ oid }) => oid)]);
  return [...candidates].filter((commit) => !passed.has(commit) && !overview.searched.has(commit));
}

/** The check runs whose records no other record builds on. There are several when runs overlapped. */
async function findCurrentRuns(api: Api, gate: Gate, overview: PullOverview): Promise<RecordRun[]> {
  const likely = [...overview.searched.values()].flat();
  const commits = await commitsLeftToSearch(api, overview, recordRuns(likely, gate, overview.viewer).at(-1));
  const others = await findRuns(api, commits, checkNameOf(gate));
  const runs = recordRuns([...likely, ...others], gate, overview.viewer);
  const watermark = runs.reduce((highest, run) => Math.max(highest, run.watermark), 0);
  return runs.filter(({ id }) => id > watermark);
}

/** Deleting a workflow run deletes check runs and leaves statuses, so an older record could pass for the last. */
function commitWithoutItsRecord(
  { statuses, searched }: PullOverview,
  gate: Gate,
  newest: RecordRun,
): string | undefined {
  const isOrphan = ([commit, status]: [string, CommitStatus | undefined]): boolean =>
    status !== undefined &&
    !isRunError(status) &&
    isBefore(newest.at, status.at) &&
    !searched.get(commit)?.some(({ name }) => name === checkNameOf(gate));
  return [...statuses].find(isOrphan)?.[0];
}

export interface Stored {
  readonly memory: Memory;
  /** The highest id among the check runs that the next record builds on, unreadable records and failed runs included. */
  readonly watermark: number;
  /** The check run with the current record, if there is only one and it is the gate's latest on the head. */
  readonly latest: RecordRun | undefined;
}

export async function loadRecords(
  api: Api,
  gate: Gate,
  overview: PullOverview,
  hasCommented: boolean,
): Promise<Stored> {
  const runs = await findCurrentRuns(api, gate, overview);
  const texts = await askAboutNodes(api, runs, {
    name: 'Records',
    perQuery: 20,
    selection: '... on CheckRun { text }',
    answer: z.object({ text: z.string().nullable() }),
  });
  const records: Memory['records'][number][] = [];
  let lost: string | undefined;
  for (const [index, { at, commit }] of runs.entries()) {
    const text = texts[index]?.text;
    const record = text ? decodeRecord(text) : unknown('it is empty');
    if (isUnknown(record))
      lost = `the record on commit ${shortSha(commit)} cannot be read: ${record.unknown}`;
    else records.push({ record, storedAt: at });
  }

  const newest = runs.at(-1);
  if ((newest || hasCommented) && pushesSince(newest, overview).some(({ before }) => before === undefined)) {
    lost ??= 'a force-push replaced a commit that GitHub no longer has, and any record on it went with it';
  }
  const orphan = newest && commitWithoutItsRecord(overview, gate, newest);
  if (orphan) lost ??= `the check run that held the record of commit ${shortSha(orphan)} is gone`;
  if (!newest && hasCommented) lost ??= 'the check run that held it is gone or was never written';

  const { searched, pull, viewer } = overview;
  const onHead = (searched.get(pull.head) ?? []).filter((run) => isOwnRun(run, gate, viewer));
  const lastFailure = failedRuns(onHead, gate, viewer).at(-1)?.id ?? 0;
  const isNoted = lastFailure === 0 || runs.some(({ watermark }) => watermark >= lastFailure);
  const failedRun = !isNoted || isFullRunError(overview.status);
  return {
    memory: { records, ...(lost !== undefined && { lost }), ...(failedRun && { failedRun }) },
    watermark: Math.max(newest?.id ?? 0, lastFailure),
    latest: runs.length === 1 && lost === undefined && newest?.id === onHead.at(-1)?.id ? newest : undefined,
  };
}
