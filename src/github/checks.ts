// The check runs and statuses on commits, without their texts.
import * as z from 'zod';
import { HOSTED_BOTS } from '../formats/bots/hosted/index.js';
import type { CheckRun, CommitStatus } from '../model/pull-request.js';
import { askAbout, askAboutNodes } from './aliases.js';
import type { Api } from './api.js';
import type { GraphqlError } from './errors.js';
import { allNodes, FULL_PAGE, PAGE_INFO, pageOf } from './paging.js';
import { ACTOR, loginSchema, oidSchema, optionalTextSchema, REPOSITORY, timeSchema } from './scalars.js';

const runSchema = z.object({
  id: z.string(),
  databaseId: z.number(),
  externalId: optionalTextSchema,
  name: z.string(),
  conclusion: optionalTextSchema,
  title: optionalTextSchema,
  startedAt: timeSchema.nullable(),
  completedAt: timeSchema.nullable(),
});

const suiteSchema = z.object({
  id: z.string(),
  createdAt: timeSchema,
  app: z.object({ slug: z.string() }).nullable(),
  checkRuns: pageOf(runSchema),
});

const statusSchema = z.object({
  context: z.string(),
  state: z.string(),
  description: optionalTextSchema,
  createdAt: timeSchema,
  creator: loginSchema,
});

export const checkedCommitSchema = z.object({
  oid: oidSchema,
  checkSuites: pageOf(suiteSchema),
});
export const withStatusesSchema = checkedCommitSchema.extend({
  status: z.object({ contexts: z.array(statusSchema) }).nullable(),
});
type CheckedCommit = z.infer<typeof checkedCommitSchema>;

export const headSchema = withStatusesSchema.extend({ committedDate: timeSchema });
export type HeadChecks = z.infer<typeof headSchema>;

/** A check run with its commit and its ids, by which the gate recognises its own. */
export interface PlacedRun extends CheckRun {
  readonly commit: string;
  readonly id: number;
  readonly nodeId: string;
  readonly externalId: string | undefined;
}

/** Each is a piece of a query's text, such as `$name` or `first: 50`. */
interface CheckFilter {
  /** Without it, check runs of every name are listed. */
  readonly name?: string;
  readonly suites?: string;
  readonly runs?: string;
}

const runsField = ({ name, runs = 'first: 100' }: CheckFilter): string =>
  `checkRuns(${runs}, filterBy: { checkType: ALL ${name ? `checkName: ${name}` : ''} }) {
    ${PAGE_INFO} nodes { id databaseId externalId name conclusion title startedAt completedAt }
  }`;

/** The workflow token adds its check runs to a commit's oldest suite, so few suites have a given name. */
export function checkedCommitFields(scope: CheckFilter): string {
  const { name, suites = name ? 'first: 3' : 'first: 50' } = scope;
  return `oid checkSuites(${suites} ${name ? `filterBy: { checkName: ${name} }` : ''}) {
    ${PAGE_INFO} nodes { id createdAt app { slug } ${runsField(scope)} }
  }`;
}

export const STATUSES = `status { contexts { context state description createdAt creator ${ACTOR} } }`;

export const headFields = (scope: CheckFilter): string =>
  `${checkedCommitFields(scope)} committedDate ${STATUSES}`;

/**
 * Refusals that the gate can judge without. No permission lets a token see somebody else's private app
 * (https://github.com/github/branch-deploy/pull/498), and a missing `statuses` permission is reported on publishing.
 */
export const isDispensable = ({ type, path }: GraphqlError): boolean =>
  type === 'FORBIDDEN' && (path ?? []).some((field) => field === 'app' || field === 'status');

export async function readHead(api: Api, commit: string): Promise<HeadChecks> {
  const query = `query HeadChecks($owner: String!, $repo: String!, $commit: GitObjectID!) {
    ${REPOSITORY} { object(oid: $commit) { ... on Commit { ${headFields({})} } } }
  }`;
  const schema = z.object({ repository: z.object({ object: headSchema }) });
  return (await api.query(query, { commit }, schema, { tolerate: isDispensable })).repository.object;
}

export const statusesOn = ({ status }: Pick<HeadChecks, 'status'>): CommitStatus[] =>
  (status?.contexts ?? []).map(({ createdAt, state, ...rest }) => ({
    ...rest,
    state: state.toLowerCase(),
    at: createdAt,
  }));

const nextSuitesSchema = z.object({ repository: z.object({ object: checkedCommitSchema }) });
const nextRunsSchema = z.object({ node: suiteSchema.pick({ checkRuns: true }) });

/** Every check run on a commit, oldest first. `name` is the one that the first page was filtered by. */
export async function runsOn(api: Api, commit: CheckedCommit, name?: string): Promise<PlacedRun[]> {
  const [declared, filter] = name === undefined ? ['', {}] : [', $name: String!', { name: '$name' }];
  const nextSuites = `query CheckSuites($owner: String!, $repo: String!, $commit: GitObjectID!, $after: String${declared}) {
    ${REPOSITORY} { object(oid: $commit) { ... on Commit { ${checkedCommitFields({ ...filter, suites: 'first: 25, after: $after' })} } } }
  }`;
  const nextRuns = `query CheckRuns($suite: ID!, $after: String${declared}) {
    node(id: $suite) { ... on CheckSuite { ${runsField({ ...filter, runs: 'first: 100, after: $after' })} } }
  }`;
  const suites = await allNodes(commit.checkSuites, async (after) => {
    const variables = { commit: commit.oid, after, name };
    const reply = await api.query(nextSuites, variables, nextSuitesSchema, { tolerate: isDispensable });
    return reply.repository.object.checkSuites;
  });
  const runs = suites.map(async (suite) => {
    const nodes = await allNodes(suite.checkRuns, async (after) => {
      const { node } = await api.query(nextRuns, { suite: suite.id, after, name }, nextRunsSchema);
      return node.checkRuns;
    });
    return nodes.map((run): PlacedRun => ({
      commit: commit.oid,
      id: run.databaseId,
      nodeId: run.id,
      externalId: run.externalId,
      name: run.name,
      app: suite.app?.slug ?? '',
      conclusion: run.conclusion?.toLowerCase(),
      title: run.title,
      at: run.completedAt ?? run.startedAt ?? suite.createdAt,
    }));
  });
  return (await Promise.all(runs)).flat().sort((a, b) => a.id - b.id);
}

/** The check runs of that name on any of these commits. */
export async function findRuns(api: Api, commits: readonly string[], name: string): Promise<PlacedRun[]> {
  const answers = await askAbout(api, commits, {
    name: 'NamedCheckRuns',
    perQuery: 100,
    field: (commit, variable) =>
      `object(oid: "${commit}") { ... on Commit { ${checkedCommitFields({ name: variable(name) })} } }`,
    answer: checkedCommitSchema.nullable(),
    tolerate: isDispensable,
  });
  const runs = answers.flatMap(([, commit]) => (commit ? [runsOn(api, commit, name)] : []));
  return (await Promise.all(runs)).flat();
}

/** The same runs, with the text of each bot's last one on each commit. */
export async function withBotTexts(api: Api, runs: PlacedRun[]): Promise<PlacedRun[]> {
  const ofBots = runs.filter(({ app, name }) =>
    HOSTED_BOTS.some(({ login, check }) => `${app}[bot]` === login && name === check?.name),
  );
  const last = new Map(ofBots.map((run) => [`${run.commit} ${run.app}`, run]));
  const wanted = [...last.values()].filter(({ conclusion }) => conclusion !== undefined);
  const nodes = await askAboutNodes(api, wanted, {
    name: 'BotChecks',
    perQuery: FULL_PAGE,
    selection: '... on CheckRun { summary text url }',
    answer: z.object({ summary: optionalTextSchema, text: optionalTextSchema, url: z.string() }).nullable(),
  });
  return runs.map((run) => {
    const texts = nodes[wanted.indexOf(run)];
    return texts
      ? { ...run, url: texts.url, text: [texts.summary, texts.text].filter(Boolean).join('\n') }
      : run;
  });
}
