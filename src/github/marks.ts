// The marks by which the gate recognises its own check runs, statuses, comments and issues.
import { createHash, randomUUID } from 'node:crypto';
import { DESCRIPTION_LENGTH, type Publication, type Stance } from '../model/publication.js';
import type { CheckRun, CommitStatus } from '../model/pull-request.js';
import { clip } from '../text/wording.js';

export interface GateName {
  /** The commit status. Gates with different names are independent. */
  readonly name: string;
}

/** One gate on one pull request. */
export interface Gate extends GateName {
  readonly number: number;
}

const digest = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 16);

export const checkNameOf = ({ name }: GateName): string => `${name} report`;

/** The random part lets a retry find the check run when the reply to its creation is lost. */
const externalId = (...parts: string[]): string =>
  ['convergence-gate', ...parts, randomUUID().slice(0, 8)].join(':');

/** The `external_id` of a check run that holds a record. Its watermark is the highest id that it builds on. */
export const recordId = ({ number }: Gate, watermark: number, publication: Publication): string =>
  externalId(`pull=${number}`, `after=${watermark}`, digest(JSON.stringify(publication)));

/** The `external_id` of a check run without a record. `failedOn` is the pull request whose full run has failed. */
export const announcementId = (failedOn?: number): string =>
  failedOn === undefined ? externalId('no-record') : externalId(`pull=${failedOn}`, 'failed');

/** The pull request whose record or failed run a check run holds. */
export const pullNumberIn = (id: string | undefined): number | undefined =>
  Number(/^convergence-gate:pull=(\d+):/.exec(id ?? '')?.[1]) || undefined;

/** Undefined unless the check run holds a record of this pull request. */
export function watermarkIn(id: string | undefined, { number }: Gate): number | undefined {
  const [, pull, watermark] = /^convergence-gate:pull=(\d+):after=(\d+):/.exec(id ?? '') ?? [];
  return Number(pull) === number ? Number(watermark) : undefined;
}

export const showsPublication = (id: string | undefined, publication: Publication): boolean =>
  id?.includes(`:${digest(JSON.stringify(publication))}:`) ?? false;

export const marksFailure = (id: string | undefined, { number }: Gate): boolean =>
  id?.startsWith(`convergence-gate:pull=${number}:failed:`) ?? false;

/** Sets a recheck's error apart in the commit status, which may be all that a failing run can write. */
const OF_A_RECHECK = ' (recheck)';

export const asRecheckError = (description: string): string =>
  clip(description, DESCRIPTION_LENGTH - OF_A_RECHECK.length) + OF_A_RECHECK;

/** A trial's status is always success, so there only the description shows an error. */
export const isRunError = ({ state, description = '' }: CommitStatus): boolean =>
  state === 'error' || description.startsWith('Trial, would have been error');

export const isFullRunError = (status: CommitStatus | undefined): boolean =>
  status !== undefined && isRunError(status) && !status.description?.endsWith(OF_A_RECHECK);

/** The last line of what the gate writes. It holds a digest, since a name could end an HTML comment. */
export const markerOf = ({ name }: GateName, ...details: string[]): string =>
  `<!-- ${['convergence-gate', digest(name), ...details].join(':')} -->`;

export const withMarker = (body: string, marker: string): string => `${body.trimEnd()}\n\n${marker}`;

export const hasMarker = (body: string, gate: GateName, ...details: string[]): boolean =>
  body.trimEnd().endsWith(`\n${markerOf(gate, ...details)}`);

export const hasAnyMarker = (body: string): boolean =>
  /\n<!-- convergence-gate:[0-9a-f]{16}(?::\w+)* -->$/.test(body.trimEnd());

/** What the gate last said in a thread, and whether it has resolved the thread since the finding last held. */
export interface ReplyMark {
  readonly stance: Stance;
  readonly resolved: boolean;
}

const detailsOf = ({ stance, resolved }: ReplyMark): string[] => (resolved ? [stance, 'resolved'] : [stance]);

export const replyMarker = (gate: GateName, mark: ReplyMark): string => markerOf(gate, ...detailsOf(mark));

export const replyMarkIn = (body: string, gate: GateName): ReplyMark | undefined =>
  (['advice', 'closed', 'holds', 'accepted'] as const)
    .flatMap((stance) => [true, false].map((resolved) => ({ stance, resolved })))
    .find((mark) => hasMarker(body, gate, ...detailsOf(mark)));

/** The app whose records count. A person's token cannot write any, so it reads the workflow token's. */
export const appOf = (viewer: string): string =>
  viewer.endsWith('[bot]') ? viewer.slice(0, -'[bot]'.length) : 'github-actions';

export const isOwnRun = ({ app, name }: CheckRun, gate: GateName, viewer: string): boolean =>
  app === appOf(viewer) && name === checkNameOf(gate);

export const isOwnStatus = ({ context }: Pick<CommitStatus, 'context'>, { name }: GateName): boolean =>
  context.toLowerCase() === name.toLowerCase();
