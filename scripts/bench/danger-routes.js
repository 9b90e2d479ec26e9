// What Danger asks of GitHub and the gate does not.
import { found } from '../../__tests__/support/github/refusal.js';
import { changedFileJson, commitJson } from '../../__tests__/support/github/rest-shapes.js';
import { pullRequestOf } from '../../__tests__/support/github/routes.js';

const PULL = 'GET /repos/{owner}/{repo}/pulls/{pull_number}';
const reading = (answer) => ({ needs: 'pull-requests: read', answer });

function contents({ site, path, query }) {
  const { oid, bytes } = found(site.branches.resolve(`${query.ref}:${path}`));
  return { body: { type: 'file', path, sha: oid, encoding: 'base64', content: bytes.toString('base64') } };
}

export const DANGER_ROUTES = {
  // Without patches, which only spares Danger work.
  [`${PULL}/files`]: reading(({ site, pull_number, page }) =>
    page(pullRequestOf(site, pull_number).files.slice(0, site.limits.pullRequestFiles), changedFileJson),
  ),
  [`${PULL}/commits`]: reading(({ site, pull_number, page }) =>
    page(pullRequestOf(site, pull_number).commits, commitJson),
  ),
  [`${PULL}/reviews`]: reading(() => ({ body: [] })),
  [`${PULL}/comments`]: reading(() => ({ body: [] })),
  [`${PULL}/requested_reviewers`]: reading(() => ({ body: { users: [], teams: [] } })),
  'GET /repos/{owner}/{repo}/issues/{issue_number}': reading(() => ({ body: { labels: [] } })),
  'GET /repos/{owner}/{repo}/contents/{path}': { needs: 'contents: read', takes: ['ref'], answer: contents },
  // No app's token may ask who it is.
  'GET /user': { needs: 'user: read' },
};
