import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import { isBot } from '../model/pull-request.js';
import { unknown } from '../model/unknown.js';
import type { Host, Look, Watch } from '../ports.js';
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
    pullRequest(number: $number) { head: headRefOid baseBranch: baseRefName }
    object(oid: $head) { ... on Commit { ${checkedCommitFields({ name: '$name' })} } }
  }
}`;

const lookSchema = inRepository(
  z.object({
    pullRequest: z.object({ head: oidSchema, baseBranch: z.string() }),
    object: checkedCommitSchema.nullable(),
  }),
);

/** As a `permission`, `maintain` is given as `write`, and `triage` as `read`. */
const collaboratorSchema = z.object({ permission: z.string(), role_name: z.string().optional() });
type Collaborator = z.infer<typeof collaboratorSchema>;

export interface GitHubHost extends Host, Watch {
  /** False once GitHub has refused to show reactions, which in a private repository can need `issues: read`. */
  readsReactions: boolean;
  /** As of the latest `pullRequest()`, if there was one. */
  overview?: PullOverview;
  latest(): PullOverview;
  past(): Promise<EarlierRuns>;
}

export function githubHost(api: Api, gate: Gate, openOnly = false): GitHubHost {
  const roles = new Map<string, Promise<Collaborator | undefined>>();
  let past: Promise<EarlierRuns> | undefined;

  async function read<T>(ask: (api: Api, gate: Gate, withReactions: boolean) => Promise<T>): Promise<T> {
    try {
      return await ask(api, gate, host.readsReactions);
    } catch (error) {
      if (!isTrouble(error, 'forbidden') || error.details.permission !== 'issues: read') throw error;
      host.readsReactions = false;
      return ask(api, gate, false);
    }
  }

  async function readPast(overview: PullOverview): Promise<EarlierRuns> {
    const authors = [overview.viewer, `${appOf(overview.viewer)}[bot]`];
    const summaries = await findSummaries(api, gate, overview.comments, authors);
    const stored = await loadRecords(api, gate, overview, summaries.length > 0);
    return { ...stored, overview, summaries };
  }

  function roleOf(username: string): Promise<Collaborator | undefined> {
    const route = 'GET /collaborators/{username}/permission';
    const role =
      roles.get(username) ?? api.rest(route, { username }, collaboratorSchema).catch(unlessNotFound);
    roles.set(username, role);
    return role;
  }

  async function withRole(
    logins: readonly string[],
    fits: (role: Collaborator) => boolean,
  ): Promise<Set<string>> {
    const people = [...new Set(logins.map((login) => login.toLowerCase()))].filter((login) => !isBot(login));
    const found = await Promise.all(people.map(roleOf));
    return new Set(people.filter((_, index) => found[index] && fits(found[index])));
  }

  const host: GitHubHost = {
    readsReactions: true,
    async pullRequest() {
      const overview = await read(readOverview);
      if (openOnly && !overview.isOpen) throw new ClosedPullRequest();
      host.overview = overview;
      past = undefined;
      return overview.pull;
    },
    latest() {
      if (!host.overview) throw new Error('The pull request has not been read yet.');
      return host.overview;
    },
    past: () => (past ??= readPast(host.latest())),
    memory: async () => (await host.past()).memory,
    writers: (logins) => withRole(logins, ({ permission }) => ['admin', 'write'].includes(permission)),
    maintainers: (logins) =>
      withRole(logins, (role) => role.permission === 'admin' || role.role_name === 'maintain'),
    lookAgain: () => lookAgain(api, gate, host.latest()),
    pulse: () =>
      read(readPulse).catch((error: unknown) => {
        if (!(error instanceof GitHubError)) throw error;
        return unknown(error.message);
      }),
    pulseAsRead: () => host.latest().pulse,
    now: () => performance.now(),
    pause: sleep,
  };
  return host;
}

async function lookAgain(api: Api, gate: Gate, { pull, viewer, searched }: PullOverview): Promise<Look> {
  const name = checkNameOf(gate);
  const variables = { number: gate.number, head: pull.head, name };
  const { pullRequest, object } = await api.query(LOOK_AGAIN, variables, lookSchema, {
    tolerate: isDispensable,
  });
  const seen = new Set(searched.get(pull.head)?.map(({ id }) => id));
  const runs = object ? await runsOn(api, object, name) : [];
  const records = [...recordRuns(runs, gate, viewer), ...failedRuns(runs, gate, viewer)];
  return { ...pullRequest, hasNewerRecord: records.some(({ id }) => !seen.has(id)) };
}
