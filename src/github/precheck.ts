// The query of one point that tells whether an event is worth a whole run.
import * as z from 'zod';
import type { Api } from './api.js';
import { isDispensable, STATUSES, statusesOn, withStatusesSchema } from './checks.js';
import { isOwnStatus, isRunError, type Gate } from './marks.js';
import { listOf, optionalTextSchema, REPOSITORY, withViewer } from './scalars.js';

export interface Precheck {
  /** The token's login. */
  readonly viewer: string;
  /** The configuration file on the base branch: empty without one, undefined if it is no plain text. */
  readonly configText: string | undefined;
  /** Whether the gate has a verdict on the head. */
  readonly isJudged: boolean;
}

const PRECHECK = `query Precheck($owner: String!, $repo: String!, $number: Int!, $path: String!) {
  viewer { login }
  ${REPOSITORY} { pullRequest(number: $number) {
    baseRef { target { ... on Commit { file(path: $path) { object { ... on Blob { text } } } } } }
    commits(last: 1) { nodes { commit { ${STATUSES} } } }
  } }
}`;

const fileSchema = z.object({ object: z.object({ text: optionalTextSchema.optional() }).nullable() });
const precheckSchema = z.object({
  baseRef: z.object({ target: z.object({ file: fileSchema.nullable() }) }).nullable(),
  commits: listOf(z.object({ commit: withStatusesSchema.pick({ status: true }) })),
});
const replySchema = withViewer(precheckSchema);

/** Makes at most two requests. */
export async function readPrecheck(api: Api, gate: Gate, path: string): Promise<Precheck> {
  const { viewer, pull } = await api.query(PRECHECK, { number: gate.number, path }, replySchema, {
    attempts: 2,
    tolerate: (error) =>
      isDispensable(error) || (error.type === 'NOT_FOUND' && error.path?.at(-1) === 'file'),
  });
  const file = pull.baseRef?.target.file;
  const status = pull.commits
    .flatMap(({ commit }) => statusesOn(commit))
    .find((each) => isOwnStatus(each, gate));
  return {
    viewer,
    configText: file === null ? '' : file?.object?.text,
    isJudged: status !== undefined && !isRunError(status),
  };
}
