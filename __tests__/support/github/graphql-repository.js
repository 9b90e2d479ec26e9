// Where every GraphQL query starts.
import { checkRunView, checkSuiteView, objectView } from './graphql-commit.js';
import { connection, guarded, userView } from './graphql-parts.js';
import { commentView, pullRequestView } from './graphql-pull-request.js';
import { demand, found, NotModelled } from './refusal.js';
import { nodeId } from './rest-shapes.js';

function branchView(context, tip) {
  const { branches, store } = context.site;
  return {
    compare({ headRef }) {
      const head = found(branches.resolve(headRef), `Could not resolve head ref '${headRef}'.`).oid;
      if (!store.mergeBase(tip, head)) return null;
      return {
        commits: (page) => connection(context, store.log(head, { not: tip }).reverse(), objectView, page),
      };
    },
  };
}

function repositoryView(context) {
  const { site } = context;
  return {
    url: site.webUrl,
    object: guarded(context, 'contents: read', ({ oid, expression }) =>
      objectView(context, oid ?? site.branches.resolve(expression)?.oid),
    ),
    ref: guarded(context, 'contents: read', ({ qualifiedName }) => {
      const tip = site.branches.tip(qualifiedName.replace(/^refs\/heads\//, ''));
      return tip && branchView(context, tip);
    }),
    pullRequest: guarded(context, 'pull-requests: read', ({ number }) => {
      const message = `Could not resolve to a PullRequest with the number of ${number}.`;
      return pullRequestView(context, found(site.pullRequests[number - 1], message));
    }),
  };
}

function nodeView(context, id) {
  const { checks, pullRequests } = context.site;
  const kinds = {
    CS: ['checks: read', checks.suites, checkSuiteView],
    CR: ['checks: read', checks.runs, checkRunView],
    IC: ['pull-requests: read', pullRequests.flatMap(({ comments }) => comments), commentView],
  };
  const [kind] = id.split('_');
  if (!(kind in kinds)) throw new NotModelled(`looking up the node ${id}`);
  const [need, all, view] = kinds[kind];
  demand(context.caller, need);
  const node = all.find((other) => nodeId(kind, other.id) === id);
  return view(context, found(node, `Could not resolve to a node with the global id of '${id}'.`));
}

export const rootView = (context) => ({
  viewer: userView(context.caller.account),
  node: ({ id }) => nodeView(context, id),
  nodes: ({ ids }) => ids.map((id) => nodeView(context, id)),
  repository({ owner, name }) {
    found(
      context.site.isNamed(owner, name),
      `Could not resolve to a Repository with the name '${owner}/${name}'.`,
    );
    return repositoryView(context);
  },
});
