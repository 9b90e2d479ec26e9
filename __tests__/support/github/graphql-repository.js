// The repository, as GraphQL shows it.
import { objectView } from './graphql-commit.js';
import { connection, guarded } from './graphql-parts.js';
import { pullRequestView } from './graphql-pull-request.js';
import { found, NotModelled } from './refusal.js';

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
    pullRequests: guarded(context, 'pull-requests: read', ({ states, orderBy, ...page }) => {
      if (String(states) !== 'MERGED' || orderBy.direction !== 'DESC')
        throw new NotModelled('any list of pull requests but the last merged ones');
      found(site.limits.listsMerged, 'The pull requests could not be listed.');
      const merged = site.pullRequests.filter(({ mergedAt }) => mergedAt);
      merged.sort((a, b) => b.updatedAt.localeCompare(a.updatedAt));
      return connection(context, merged, pullRequestView, page);
    }),
    pullRequest: guarded(context, 'pull-requests: read', ({ number }) => {
      const message = `Could not resolve to a PullRequest with the number of ${number}.`;
      return pullRequestView(context, found(site.pullRequests[number - 1], message));
    }),
  };
}

export const rootView = (context) => ({
  repository({ owner, name }) {
    found(
      context.site.isNamed(owner, name),
      `Could not resolve to a Repository with the name '${owner}/${name}'.`,
    );
    return repositoryView(context);
  },
});
