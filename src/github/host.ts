import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import { isBot, type PullRequest } from '../model/pull-request.js';
import type { Memory } from '../model/record.js';
import { unknown, type Unknown } from '../model/unknown.js';
import type { Host, Look, Pulse, Watch } from '../ports.js';
import type { Api } from './api.js';
import { checkedCommitFields, checkedCommitSchema, isDispensable, runsOn } from './checks.js';
import type { IssueComment } from './conversation.js';
import { GitHubError, isTrouble, unlessNotFound } from './errors.js';
import { readPulse } from './pulse.js';
import { appOf, checkNameOf, type Gate } from './marks.js';
import { readOverview, type PullOverview } from './overview.js';
import { failedRuns, loadRecords, recordRuns, type Stored } from './records.js';
import { inRepository, oidSchema, REPOSITORY } from './scalars.js';
import { findSummaries } from './summary-comment.js';

/** Thrown in place of a closed pull request, where the caller asked for open ones only. */
export class ClosedPullRequest extends Error {}

/** What earlier runs left on GitHub, which the publisher updates or builds on. */
export interface EarlierRuns extends Stored {
  readonly overview: PullOverview;
  readonly summaries: readonly IssueComment[];
}

const LOOK_AGAIN = `query LookAgain($owner: String!, $repo: String!, $number: Int!, $head: GitObjectID!, $name: String!) {
  ${REPOSITORY} {
    pullRequest(number: $number) { headRefOid baseRefName }
    object(oid: $head) { ... on Commit { ${checkedCommitFields({ name: '$name' })} } }
  }
}`;

const lookSchema = inRepository(
  z.object({
    pullRequest: z.object({ headRefOid: oidSchema, baseRefName: z.string() }),
    object: checkedCommitSchema.nullable(),
  }),
);

/** As a `permission`, `maintain` is given as `write`, and `triage` as `read`. */
const collaboratorSchema = z.object({ permission: z.string(), role_name: z.string().optional() });
type Collaborator = z.infer<typeof collaboratorSchema>;

export class GitHubHost implements Host, Watch {
  /** False once GitHub has refused to show reactions, which in a private repository can need `issues: read`. */
  readsReactions = true;
  readonly #api: Api;
  readonly #gate: Gate;
  readonly #openOnly: boolean;
  readonly #roles = new Map<string, Promise<Collaborator | undefined>>();
  #overview: PullOverview | undefined;
  #past: Promise<EarlierRuns> | undefined;

  constructor(api: Api, gate: Gate, openOnly: boolean) {
    this.#api = api;
    this.#gate = gate;
    this.#openOnly = openOnly;
  }

  /** As of the latest `pullRequest()`, if there was one. */
  get overview(): PullOverview | undefined {
    return this.#overview;
  }

  async pullRequest(): Promise<PullRequest> {
    const overview = await this.#read(readOverview);
    if (this.#openOnly && !overview.isOpen) throw new ClosedPullRequest();
    this.#overview = overview;
    this.#past = undefined;
    return overview.pull;
  }

  async memory(): Promise<Memory> {
    return (await this.past()).memory;
  }

  past(): Promise<EarlierRuns> {
    this.#past ??= this.#readPast(this.latest());
    return this.#past;
  }

  writers(logins: readonly string[]): Promise<ReadonlySet<string>> {
    return this.#filterByRole(logins, ({ permission }) => permission === 'admin' || permission === 'write');
  }

  maintainers(logins: readonly string[]): Promise<ReadonlySet<string>> {
    return this.#filterByRole(
      logins,
      ({ permission, role_name }) => permission === 'admin' || role_name === 'maintain',
    );
  }

  async lookAgain(): Promise<Look> {
    const { pull, viewer, searched } = this.latest();
    const name = checkNameOf(this.#gate);
    const variables = { number: this.#gate.number, head: pull.head, name };
    const { pullRequest, object } = await this.#api.query(LOOK_AGAIN, variables, lookSchema, {
      tolerate: isDispensable,
    });
    const seen = new Set(searched.get(pull.head)?.map(({ id }) => id));
    const runs = object ? await runsOn(this.#api, object, name) : [];
    const records = [...recordRuns(runs, this.#gate, viewer), ...failedRuns(runs, this.#gate, viewer)];
    return {
      head: pullRequest.headRefOid,
      baseBranch: pullRequest.baseRefName,
      hasNewerRecord: records.some(({ id }) => !seen.has(id)),
    };
  }

  pulse(): Promise<Pulse | Unknown> {
    return this.#read(readPulse).catch((error: unknown) => {
      if (!(error instanceof GitHubError)) throw error;
      return unknown(error.message);
    });
  }

  pulseAsRead(): Pulse {
    return this.latest().pulse;
  }

  now(): number {
    return performance.now();
  }

  pause(milliseconds: number): Promise<void> {
    return sleep(milliseconds);
  }

  async #read<T>(read: (api: Api, gate: Gate, withReactions: boolean) => Promise<T>): Promise<T> {
    try {
      return await read(this.#api, this.#gate, this.readsReactions);
    } catch (error) {
      if (!isTrouble(error, 'forbidden') || error.details.permission !== 'issues: read') throw error;
      this.readsReactions = false;
      return read(this.#api, this.#gate, false);
    }
  }

  latest(): PullOverview {
    if (!this.#overview) throw new Error('The pull request has not been read yet.');
    return this.#overview;
  }

  async #readPast(overview: PullOverview): Promise<EarlierRuns> {
    const authors = [overview.viewer, `${appOf(overview.viewer)}[bot]`];
    const summaries = await findSummaries(this.#api, this.#gate, overview.comments, authors);
    const stored = await loadRecords(this.#api, this.#gate, overview, summaries.length > 0);
    return { ...stored, overview, summaries };
  }

  async #filterByRole(
    logins: readonly string[],
    fits: (role: Collaborator) => boolean,
  ): Promise<ReadonlySet<string>> {
    const people = [...new Set(logins.map((login) => login.toLowerCase()))].filter((login) => !isBot(login));
    const roles = await Promise.all(people.map((login) => this.#roleOf(login)));
    return new Set(people.filter((_, index) => roles[index] && fits(roles[index])));
  }

  #roleOf(username: string): Promise<Collaborator | undefined> {
    const answer =
      this.#roles.get(username) ??
      this.#api
        .rest('GET /collaborators/{username}/permission', { username }, collaboratorSchema)
        .catch(unlessNotFound);
    this.#roles.set(username, answer);
    return answer;
  }
}
