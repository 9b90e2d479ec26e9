// Where every GraphQL query starts.
import { checkRunView, checkSuiteView, objectView } from './graphql-commit.js';
import { guarded, userView } from './graphql-parts.js';
import { pullRequestView } from './graphql-pull-request.js';
import { found } from './refusal.js';
import { nodeId } from './rest-shapes.js';

function repositoryView(context) {
  const { site } = context;
  return {
    url: site.webUrl,
    object: guarded(context, 'contents: read', ({ oid, expression }) =>
      objectView(context, oid ?? site.branches.resolve(expression)?.oid),
    ),
    pullRequest: guarded(context, 'pull-requests: read', ({ number }) => {
      const message = `Could not resolve to a PullRequest with the number of ${number}.`;
      return pullRequestView(context, found(site.pullRequests[number - 1], message));
    }),
  };
}

function nodeView(context, id) {
  const { suites, runs } = context.site.checks;
  const suite = suites.find((other) => nodeId('CS', other.id) === id);
  if (suite) return checkSuiteView(context, suite);
  const run = runs.find((other) => nodeId('CR', other.id) === id);
  return checkRunView(context, found(run, `Could not resolve to a node with the global id of '${id}'.`));
}

export const rootView = (context) => ({
  viewer: userView(context.caller.account),
  node: guarded(context, 'checks: read', ({ id }) => nodeView(context, id)),
  nodes: guarded(context, 'checks: read', ({ ids }) => ids.map((id) => nodeView(context, id))),
  repository({ owner, name }) {
    found(
      context.site.isNamed(owner, name),
      `Could not resolve to a Repository with the name '${owner}/${name}'.`,
    );
    return repositoryView(context);
  },
});
