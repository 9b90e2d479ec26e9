// Every request goes through here: it is timed, repeated when that can help, and its reply is validated.
import { text } from 'node:stream/consumers';
import pLimit from 'p-limit';
import * as z from 'zod';
import {
  GitHubError,
  graphqlErrorSchema,
  isTrouble,
  queryError,
  rateLimitError,
  requestError,
  type GraphqlError,
  type Headers,
} from './errors.js';
import { RetryBudget, type Timing } from './retry-budget.js';

/** What is needed of Octokit, be it that of `@actions/github` or of `@octokit/rest`. */
export interface Client {
  readonly request: {
    (route: string, parameters: Parameters): Promise<{ readonly data: unknown; readonly headers: Headers }>;
    readonly endpoint: { readonly DEFAULTS: { readonly baseUrl: string } };
  };
}

export interface Address {
  readonly owner: string;
  readonly repo: string;
  /** Replaces the usual pauses and time limits. */
  readonly timing?: Partial<Timing>;
}

type Parameters = Record<string, unknown>;

interface RequestOptions {
  /** Gives up after this many attempts, instead of the usual five. */
  readonly attempts?: number;
}

interface RestOptions<T> extends RequestOptions {
  /** For a write that must not happen twice: looks for what a failed attempt left behind. */
  readonly landed?: () => Promise<T | undefined>;
  /** The request may use those of the hour that are kept for the status. */
  readonly mayUseReserve?: boolean;
}

interface QueryOptions extends RequestOptions {
  /** The caller can ask for less, so a query that is too heavy is not repeated as it is. */
  readonly canShrink?: boolean;
  /** Errors that leave a null which the caller understands. */
  readonly tolerate?: (error: GraphqlError) => boolean;
}

/** Far below GitHub's limit of 100, and it bounds the memory that replies take. */
const IN_FLIGHT = 8;
/** The last REST requests of the hour are kept, so that a run that uses up the rest can still set the status. */
const KEPT_FOR_STATUS = 3;

const envelopeSchema = z.object({
  data: z.unknown().optional(),
  errors: z.array(graphqlErrorSchema).nullish(),
});

/** The API of one repository. */
export class Api {
  readonly timing: Timing;
  readonly #client: Client;
  readonly #address: Pick<Address, 'owner' | 'repo'>;
  readonly #retryBudget: RetryBudget;
  readonly #limit = pLimit(IN_FLIGHT);
  #isAbandoned = false;
  /** How many REST requests are left, and when GitHub resets that count. */
  #allowance = { left: Infinity, until: 0 };
  #restInFlight = 0;
  #date = Number.NaN;

  constructor(client: Client, { owner, repo, timing }: Address, retryBudget = new RetryBudget(timing)) {
    this.#client = client;
    this.#address = { owner, repo };
    this.#retryBudget = retryBudget;
    this.timing = retryBudget.timing;
  }

  /** GitHub's time at its latest answer. This machine's clock stands in only where a proxy drops the header. */
  get now(): string {
    return new Date(this.#date || Date.now()).toISOString();
  }

  /** Drops the requests that are still queued, and returns a new API through which to report the run's failure. */
  abandon(): Api {
    this.#isAbandoned = true;
    return new Api(this.#client, this.#address, this.#retryBudget);
  }

  /** `route` is a method and a path within the repository: "GET /pulls/1". */
  async rest<T>(
    route: string,
    parameters: Parameters,
    schema: z.ZodType<T>,
    { landed, attempts, mayUseReserve }: RestOptions<T> = {},
  ): Promise<T> {
    const fullRoute = route.replace(' ', ' /repos/{owner}/{repo}');
    const all = { ...this.#address, ...parameters };
    for (let failures = 0; ; failures++) {
      try {
        return await this.#attemptInTurn(async (signal) => {
          if (!mayUseReserve) this.#keepReserve(route);
          this.#restInFlight++;
          const sent = this.#send(route, fullRoute, all, signal).finally(() => this.#restInFlight--);
          const { body, headers } = await sent;
          this.#noteAllowance(headers);
          return validate(route, schema, body);
        });
      } catch (error) {
        if (failures + 1 === attempts) throw error;
        await this.#retryBudget.pauseAfter(error, failures);
      }
      const earlier = await landed?.();
      if (earlier !== undefined) return earlier;
    }
  }

  /** The query gets `$owner` and `$repo` beside its own variables. */
  async query<T>(
    query: string,
    variables: Parameters,
    schema: z.ZodType<T>,
    { canShrink, tolerate, attempts }: QueryOptions = {},
  ): Promise<T> {
    const what = `the ${query.replace(/^\s*(query|mutation) (\w+).*/s, '$2 $1')}`;
    // GitHub Enterprise Server has REST at /api/v3 and GraphQL at /api/graphql.
    const root = this.#client.request.endpoint.DEFAULTS.baseUrl.replace(/\/api\/v3$/, '/api');
    const data = { query, variables: { ...this.#address, ...variables } };
    for (let failures = 0; ; failures++) {
      try {
        return await this.#attemptInTurn(async (signal) => {
          const { body, headers } = await this.#send(what, 'POST /graphql', { baseUrl: root, data }, signal);
          const envelope = validate(what, envelopeSchema, body, UNCOMPILED);
          const error = envelope.errors?.find((each) => !tolerate?.(each));
          if (error) throw queryError(what, error, headers);
          return validate(what, schema, envelope.data, UNCOMPILED);
        });
      } catch (error) {
        if (failures + 1 === attempts) throw error;
        // If GitHub asks for a pause, the query's size is not the trouble, so it is repeated unchanged.
        const isTooHeavy = isTrouble(error, 'heavy') && !error.details.waitMs;
        if (canShrink && isTooHeavy && !this.#retryBudget.isSpent) throw new TooHeavy();
        await this.#retryBudget.pauseAfter(error, failures);
      }
    }
  }

  #attemptInTurn<T>(exchange: (signal: AbortSignal) => Promise<T>): Promise<T> {
    return this.#limit(() => this.#retryBudget.attempt(exchange));
  }

  /** Replies come in any order, so within one hour the lowest count is the true one. */
  #noteAllowance(headers: Headers): void {
    const left = Number(headers['x-ratelimit-remaining']);
    const until = Number(headers['x-ratelimit-reset']) * 1000;
    if (left < this.#allowance.left || until > this.#allowance.until) this.#allowance = { left, until };
  }

  #keepReserve(what: string): void {
    const { left, until } = this.#allowance;
    const waitMs = until - Date.parse(this.now);
    if (waitMs > 0 && left - this.#restInFlight <= KEPT_FOR_STATUS) throw rateLimitError(what, waitMs);
  }

  async #send(
    what: string,
    route: string,
    parameters: Parameters,
    signal: AbortSignal,
  ): Promise<{ body: unknown; headers: Headers }> {
    if (this.#isAbandoned) throw new GitHubError('refused', `The run ended before ${what}.`);
    try {
      // Octokit's own parsing swallows a timeout in the middle of a reply, which tells that a query is too heavy.
      const request = { signal, parseSuccessResponseBody: false };
      const { data, headers } = await this.#client.request(route, { ...parameters, request });
      this.#date = Date.parse(String(headers.date));
      return { body: isStream(data) ? JSON.parse(await text(data)) : undefined, headers };
    } catch (error) {
      throw requestError(what, error);
    }
  }
}

/** Tells a caller that offered to ask for less to do so. */
export class TooHeavy extends Error {}

const isStream = (value: unknown): value is AsyncIterable<Uint8Array> =>
  typeof value === 'object' && value !== null && Symbol.asyncIterator in value;

/** zod compiles each schema at its first use. That pays for a REST tree of thousands of entries, but not for a query. */
const UNCOMPILED = { jitless: true };

function validate<T>(what: string, schema: z.ZodType<T>, body: unknown, how?: typeof UNCOMPILED): T {
  const { success, data, error } = schema.safeParse(body, how);
  if (success) return data;
  const place = error.issues[0]?.path.join('.') || 'its root';
  throw new GitHubError('transient', `GitHub's answer to ${what} is not as expected at ${place}.`);
}
