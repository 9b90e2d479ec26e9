// What can go wrong with a request, sorted by what to do about it.
import * as z from 'zod';
import { messageOf } from '../model/input-error.js';
import { clip } from '../text/wording.js';

export type Trouble =
  /** May work when repeated. */
  | 'transient'
  /** May work when repeated, and more likely if less is asked for. */
  | 'heavy'
  | 'rate_limited'
  | 'forbidden'
  | 'not_found'
  /** GitHub understood and said no. */
  | 'refused';

export class GitHubError extends Error {
  override readonly name = 'GitHubError';

  constructor(
    readonly trouble: Trouble,
    message: string,
    readonly details: {
      /** How long GitHub asks to be left alone. */
      readonly waitMs?: number;
      /** The line that the workflow's `permissions` lack. */
      readonly permission?: string;
    } = {},
  ) {
    super(message);
  }
}

export const isTrouble = (error: unknown, ...kinds: readonly Trouble[]): error is GitHubError =>
  error instanceof GitHubError && kinds.includes(error.trouble);

/** For `.catch`: turns "not found" into undefined. */
export function unlessNotFound(error: unknown): undefined {
  if (!isTrouble(error, 'not_found')) throw error;
}

export type Headers = Readonly<Record<string, string | number | undefined>>;

export const graphqlErrorSchema = z.object({
  type: z.string().optional(),
  message: z.string(),
  path: z.array(z.union([z.string(), z.number()])).nullish(),
});
export type GraphqlError = z.infer<typeof graphqlErrorSchema>;

const refusalSchema = z.object({
  response: z.object({
    status: z.number(),
    headers: z.record(z.string(), z.union([z.string(), z.number()]).optional()),
  }),
});

/** The permission behind a REST route or a GraphQL field; the first that fits counts. */
const PERMISSIONS: readonly (readonly [RegExp, string])[] = [
  [/resolveReviewThread/, 'contents: write'],
  [/pullRequest\.reactions/, 'issues: read'],
  [/ \/issues(\/\d+)?$/, 'issues: write'],
  [/check-runs|checkSuites|checkRuns|^nodes\b/, 'checks: write'],
  [/\bstatus(es)?\b/, 'statuses: write'],
  [/\/git\/|compare|commit|baseRef|\.(object|item\d+|tip|latest|file)\b/i, 'contents: read'],
  [/\/issues\/|\/pulls|pullRequest|^node/, 'pull-requests: write'],
];

/** GitHub's advice when a rate limit names no time. */
const DEFAULT_WAIT_MS = 60_000;
/** A proxy's error page can be long. */
const MOST_QUOTED = 300;

function requestedWait(headers: Headers): number | undefined {
  const now = Date.parse(String(headers.date)) || Date.now();
  const after = headers['retry-after'];
  const reset = String(headers['x-ratelimit-remaining']) === '0' ? headers['x-ratelimit-reset'] : undefined;
  const wait = after === undefined ? Number(reset) * 1000 - now : Number(after) * 1000;
  return Number.isNaN(wait) ? undefined : Math.max(wait, 0);
}

export function rateLimitError(what: string, waitMs = DEFAULT_WAIT_MS): GitHubError {
  const remedy = `Run the job again in ${Math.ceil(waitMs / 60_000)} min.`;
  return new GitHubError('rate_limited', `GitHub's rate limit stopped ${what}. ${remedy}`, { waitMs });
}

function permissionError(answer: string, place: string): GitHubError {
  const permission = /not accessible by/i.test(answer)
    ? PERMISSIONS.find(([pattern]) => pattern.test(place))?.[1]
    : undefined;
  const remedy = permission ? ` Add "${permission}" under "permissions:" in the workflow.` : '';
  return new GitHubError('forbidden', `${answer}${remedy}`, { permission });
}

const withRetryAdvice = (answer: string): string => `${answer} Run the job again.`;

/** Sorts out whatever Octokit, the network or the reading of a reply threw. */
export function requestError(what: string, error: unknown): GitHubError {
  const said = clip(messageOf(error).replace(/ - https:\S+$/, ''), MOST_QUOTED);
  const response = refusalSchema.safeParse(error).data?.response;
  if (!response)
    return new GitHubError('heavy', withRetryAdvice(`GitHub gave no usable answer to ${what} (${said}).`));

  const { status, headers } = response;
  const answer = `GitHub answered ${status} to ${what} (${said}).`;
  const isLimit = /rate limit|abuse/i.test(said) || headers['retry-after'] !== undefined;
  // GitHub refuses replies in threads that come too fast with this 422, and not with a 403.
  const isTooFast = status === 422 && said.includes('"code":"abuse"');
  if (status === 429 || isTooFast || (status === 403 && isLimit))
    return rateLimitError(what, requestedWait(headers));
  if (status === 403) return permissionError(answer, what);
  if (status === 401) return new GitHubError('refused', `${answer} Check that the token is valid.`);
  if (status === 404 || status === 410) return new GitHubError('not_found', answer);
  if (status < 500 && status !== 408) return new GitHubError('refused', answer);
  // GraphQL answers 502 or 504 when a query takes more than ten seconds.
  const trouble = status === 502 || status === 504 ? 'heavy' : 'transient';
  return new GitHubError(trouble, withRetryAdvice(answer), { waitMs: requestedWait(headers) });
}

/** Sorts out an error that GraphQL sent inside a 200. */
export function queryError(what: string, error: GraphqlError, headers: Headers): GitHubError {
  const { type = '', message, path } = error;
  const answer = `GitHub refused ${what} (${clip(message, MOST_QUOTED)}).`;
  if (type.startsWith('RATE_LIMIT') || /rate limit/i.test(message))
    return rateLimitError(what, requestedWait(headers));
  if (type === 'FORBIDDEN' || type === 'INSUFFICIENT_SCOPES')
    return permissionError(answer, path?.join('.') ?? '');
  if (type === 'NOT_FOUND') return new GitHubError('not_found', answer);
  const isHeavy = type.endsWith('_EXCEEDED') || /time(d )?out/i.test(message);
  return new GitHubError(isHeavy ? 'heavy' : 'transient', withRetryAdvice(answer), {
    waitMs: requestedWait(headers),
  });
}
