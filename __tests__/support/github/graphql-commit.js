// Git objects, and the checks on a commit, as GraphQL shows them.
import { actorView, connection, guarded, identity, userView } from './graphql-parts.js';
import { found, noOtherArguments, notAccessible } from './refusal.js';
import { checkRunUrl } from './rest-shapes.js';

/** Git calls a file binary when it has a NUL this near its start. */
const SNIFFED_BYTES = 8000;

const upper = (word) => word?.toUpperCase();

function blobView({ site }, { bytes }) {
  const isBinary = bytes.subarray(0, SNIFFED_BYTES).includes(0);
  return {
    byteSize: bytes.length,
    isBinary,
    isTruncated: !isBinary && bytes.length > site.limits.blobTextBytes,
    text: () => (isBinary ? null : bytes.toString('utf8', 0, site.limits.blobTextBytes)),
  };
}

function entryView(context, { name, mode, type, oid }) {
  const size = () => context.site.store.object(oid, 'blob')?.bytes.length ?? 0;
  return { name, type, oid, mode: parseInt(mode, 8), size, object: () => objectView(context, oid) };
}

const treeView = (context, { entries }) => ({
  entries: () => [...entries.values()].map((entry) => entryView(context, entry)),
});

function gitActorView({ site }, person) {
  return { ...person, user: userView(site.accounts.ownerOf(person.email)) };
}

export function checkRunView({ site }, run) {
  return {
    ...identity('CheckRun', 'CR', run.id),
    name: run.name,
    status: upper(run.status),
    conclusion: upper(run.conclusion),
    externalId: run.external_id,
    startedAt: run.started_at,
    completedAt: run.completed_at,
    url: checkRunUrl(site, run),
    title: run.output.title,
    summary: run.output.summary,
    text: run.output.text,
  };
}

export function checkSuiteView(context, suite) {
  const { id, slug, isPrivate } = suite.app;
  return {
    ...identity('CheckSuite', 'CS', suite.id),
    createdAt: suite.createdAt,
    app() {
      if (isPrivate && context.caller.account.app !== suite.app) throw notAccessible();
      return { ...identity('App', 'A', id), slug, name: slug };
    },
    checkRuns({ filterBy: { checkName, checkType = 'LATEST', appId = id, ...others } = {}, ...page }) {
      noOtherArguments(others);
      const all = context.site.checks.runs.filter(
        (run) => run.suite === suite && run.name === (checkName ?? run.name) && appId === id,
      );
      const latest = new Map(all.map((run) => [run.name, run]));
      const runs = all.filter((run) => checkType === 'ALL' || latest.get(run.name) === run);
      return connection(context, runs, checkRunView, page);
    },
  };
}

const statusView = (status) => ({
  ...identity('StatusContext', 'SC', status.id),
  context: status.context,
  state: upper(status.state),
  description: status.description,
  createdAt: status.createdAt,
  creator: actorView(status.creator),
});

function commitChecks(context, oid) {
  const { checks } = context.site;
  return {
    checkSuites: guarded(context, 'checks: read', ({ filterBy: { appId, checkName } = {}, ...page }) => {
      const hasRun = (suite) => checks.runs.some((run) => run.suite === suite && run.name === checkName);
      const suites = checks.suites.filter(
        (suite) =>
          suite.sha === oid && suite.app.id === (appId ?? suite.app.id) && (!checkName || hasRun(suite)),
      );
      return connection(context, suites, checkSuiteView, page);
    }),
    status: guarded(context, 'statuses: read', () => {
      const contexts = checks.currentStatuses(oid).map(statusView);
      return contexts.length > 0 ? { contexts } : null;
    }),
  };
}

function commitView(context, { oid, tree, author, committer, message, parents }) {
  const { store } = context.site;
  const coAuthors = () =>
    [...message.matchAll(/^co-authored-by: (.*) <(.*)>$/gim)].map(([, name, email]) => ({ name, email }));
  return {
    ...identity('Commit', 'C', oid),
    ...commitChecks(context, oid),
    tree: () => objectView(context, tree),
    associatedPullRequests(page) {
      const pulls = context.site.pullRequests.filter((pull) => !pull.fork && pull.head === oid);
      const view = (_, { number, state, head }) => ({ number, state: upper(state), headRefOid: head });
      return connection(context, pulls, view, page);
    },
    authoredDate: author.date,
    committedDate: committer.date,
    authors: (page) => connection(context, [author, ...coAuthors()], gitActorView, page),
    parents: (page) => connection(context, parents, objectView, page),
    history: ({ path, ...page }) => connection(context, store.log(oid, { file: path }), objectView, page),
    file({ path }) {
      const entry = found(store.entryAt(oid, path), `Could not resolve file for path '${path}'.`);
      return { ...entryView(context, entry), path };
    },
  };
}

const VIEWS = { blob: ['Blob', blobView], tree: ['Tree', treeView], commit: ['Commit', commitView] };

/** Null, and no error, for an object that is not there. */
export function objectView(context, oid) {
  const object = context.site.store.object(oid);
  if (!object) return null;
  context.objectsRead++;
  const [__typename, view] = VIEWS[object.type];
  return { __typename, oid, ...view(context, object) };
}
