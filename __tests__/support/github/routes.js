// The REST routes that the product calls. `needs` is the permission, `takes` the query parameters besides paging.
import { found, Refusal, refuseIf } from './refusal.js';
import * as shape from './rest-shapes.js';

const PERMISSION_OF_ROLE = { maintain: 'write', triage: 'read' };

const created = (body) => ({ status: 201, body });
const checkRunOf = (site, id) => found(site.checks.runs.find((run) => String(run.id) === id));
export const pullRequestOf = (site, number) => found(site.pullRequests[number - 1]);

/** Both kinds of comment have the same routes: `issues` for the conversation, `pulls` for review threads. */
function commentOf(site, kind, id) {
  const all = site.pullRequests.flatMap((pull) =>
    (kind === 'issues' ? [pull] : pull.threads).flatMap((holder) =>
      holder.comments.map((comment) => ({ pull, holder, comment })),
    ),
  );
  return found(all.find(({ comment }) => String(comment.id) === id));
}

function tree({ site, tree_sha, query: { recursive } }) {
  const object = found(site.branches.resolve(tree_sha));
  const { oid, entries } = found(site.store.object(object.tree ?? object.oid, 'tree'));
  // Any value recurses, even `false`.
  const all =
    recursive === undefined
      ? [...entries.values()].map((entry) => ({ ...entry, path: entry.name }))
      : [...site.store.walk(oid)];
  const shown = all.slice(0, site.limits.treeEntries).map((entry) => shape.treeEntryJson(site, entry));
  return { body: { sha: object.oid, tree: shown, truncated: shown.length < all.length } };
}

function blob({ site, file_sha }) {
  const { oid, bytes } = found(site.store.object(file_sha, 'blob'));
  if (bytes.length > site.limits.blobBytes)
    throw new Refusal(403, 'The requested blob is too large to fetch.');
  const content = bytes.toString('base64').replace(/.{1,60}/g, '$&\n');
  const url = `${site.webUrl}/blob/${oid}`;
  return {
    body: { sha: oid, node_id: shape.nodeId('B', oid), size: bytes.length, content, encoding: 'base64', url },
  };
}

function compare({ site, basehead, page, query }) {
  const { store, limits } = site;
  const [base, head] = basehead.split('...').map((name) => found(site.branches.resolve(name)).oid);
  const mergeBase = found(store.mergeBase(base, head), `No common ancestor between ${base} and ${head}.`);
  const ahead = store.log(head, { not: base }).reverse();
  const behind = store.log(base, { not: head });
  const commits =
    query.page || query.per_page
      ? page(ahead, shape.commitJson)
      : { body: ahead.slice(-limits.comparedCommits).map((sha) => shape.commitJson(site, sha)) };
  const files = () => store.difference(mergeBase, head).slice(0, limits.comparedFiles);
  const url = `${site.webUrl}/compare/${base}...${head}`;
  const statuses = ahead.length > 0 ? ['ahead', 'diverged'] : ['identical', 'behind'];
  const body = {
    ...{ url, html_url: url, permalink_url: url, diff_url: url, patch_url: url },
    base_commit: shape.commitJson(site, base),
    merge_base_commit: shape.commitJson(site, mergeBase),
    status: statuses[behind.length > 0 ? 1 : 0],
    ahead_by: ahead.length,
    behind_by: behind.length,
    total_commits: ahead.length,
    commits: commits.body,
    files: query.page > 1 ? undefined : files().map((file) => shape.changedFileJson(site, file)),
  };
  return { body, headers: commits.headers };
}

function permission({ site, username }) {
  const account = found(site.accounts.find(username), `${username} is not a user`);
  const { role } = account;
  const user = { ...shape.userJson(site, account), role_name: role };
  return { body: { permission: PERMISSION_OF_ROLE[role] ?? role, role_name: role, user } };
}

/** Newest first, whatever the sorting asked for. */
function pullRequests({ site, page, query: { state = 'open', head } }) {
  const isWanted = (pull) =>
    [pull.state, 'all'].includes(state) && [`${pull.headOwner}:${pull.branch}`, undefined].includes(head);
  return page(site.pullRequests.filter(isWanted).reverse(), shape.pullRequestJson);
}

const commentRoutes = (kind, toJson) => ({
  [`PATCH /repos/{owner}/{repo}/${kind}/comments/{comment_id}`]: {
    needs: 'pull-requests: write',
    answer({ site, caller, comment_id, body }) {
      const { pull, comment } = commentOf(site, kind, comment_id);
      return { body: toJson(site, pull.edit(comment, caller.account.login, body.body)) };
    },
  },
  [`POST /repos/{owner}/{repo}/${kind}/comments/{comment_id}/reactions`]: {
    needs: 'pull-requests: write',
    answer({ site, caller, comment_id, body }) {
      const { pull, comment } = commentOf(site, kind, comment_id);
      const before = comment.reactions.length;
      const reaction = pull.react(caller.account.login, body.content, comment);
      return {
        status: comment.reactions.length > before ? 201 : 200,
        body: shape.reactionJson(site, reaction),
      };
    },
  },
  [`DELETE /repos/{owner}/{repo}/${kind}/comments/{comment_id}`]: {
    needs: 'pull-requests: write',
    answer({ site, comment_id }) {
      const { holder, comment } = commentOf(site, kind, comment_id);
      holder.comments = holder.comments.filter((other) => other !== comment);
      return { status: 204, body: '' };
    },
  },
});

function reply({ site, caller, comment_id, body }) {
  const { pull, holder, comment } = commentOf(site, 'pulls', comment_id);
  refuseIf(holder.comments[0] !== comment, 'Replies to replies are not supported');
  return created(shape.threadCommentJson(site, pull.reply(holder, caller.account.login, body.body)));
}

function dismiss({ site, pull_number, review_id }) {
  const pull = pullRequestOf(site, pull_number);
  const review = found(pull.reviews.find(({ id }) => String(id) === review_id));
  refuseIf(!['APPROVED', 'CHANGES_REQUESTED'].includes(review.state), 'Can not dismiss this review');
  review.state = 'DISMISSED';
  return { body: shape.reviewJson(site, pull, review) };
}

function issuesOf(site) {
  if (!site.limits.hasIssues) throw new Refusal(410, 'Issues are disabled for this repo');
  return site.issues;
}

function listIssues({ site, page, query: { state = 'open', creator, since, direction } }) {
  const issues = issuesOf(site).filter(
    (issue) =>
      [issue.state, 'all'].includes(state) &&
      [issue.author.login, undefined].includes(creator) &&
      !(issue.createdAt < since),
  );
  return page(direction === 'asc' ? issues : issues.reverse(), shape.issueJson);
}

function openIssue({ site, caller, body: { title, body = '' } }) {
  refuseIf([...title].length > 256 || [...body].length > 65_536, 'The title or the body is too long');
  const number = site.pullRequests.length + issuesOf(site).length + 1;
  const issue = {
    id: site.nextId(),
    number,
    title,
    body,
    state: 'open',
    author: caller.account,
    createdAt: site.tick(),
  };
  site.issues.push(issue);
  return created(shape.issueJson(site, issue));
}

export const ROUTES = {
  'GET /repos/{owner}/{repo}/git/trees/{tree_sha}': {
    needs: 'contents: read',
    takes: ['recursive'],
    answer: tree,
  },
  'GET /repos/{owner}/{repo}/git/blobs/{file_sha}': { needs: 'contents: read', answer: blob },
  'GET /repos/{owner}/{repo}/compare/{basehead}': { needs: 'contents: read', answer: compare },
  'GET /repos/{owner}/{repo}/collaborators/{username}/permission': {
    needs: 'metadata: read',
    answer: permission,
  },
  'GET /repos/{owner}/{repo}/pulls': {
    needs: 'pull-requests: read',
    takes: ['state', 'head', 'sort', 'direction'],
    answer: pullRequests,
  },
  'GET /repos/{owner}/{repo}/pulls/{pull_number}': {
    needs: 'pull-requests: read',
    answer: ({ site, pull_number }) => ({
      body: shape.fullPullRequestJson(site, pullRequestOf(site, pull_number)),
    }),
  },
  'PUT /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}/dismissals': {
    needs: 'pull-requests: write',
    answer: dismiss,
  },
  'POST /repos/{owner}/{repo}/check-runs': {
    needs: 'checks: write',
    answer: ({ site, caller, body }) =>
      created(shape.checkRunJson(site, site.checks.addRun(caller.account, body))),
  },
  'GET /repos/{owner}/{repo}/check-runs/{check_run_id}': {
    needs: 'checks: read',
    answer: ({ site, check_run_id }) => ({ body: shape.checkRunJson(site, checkRunOf(site, check_run_id)) }),
  },
  'PATCH /repos/{owner}/{repo}/check-runs/{check_run_id}': {
    needs: 'checks: write',
    answer: ({ site, caller, check_run_id, body }) => ({
      body: shape.checkRunJson(
        site,
        site.checks.updateRun(caller.account, checkRunOf(site, check_run_id), body),
      ),
    }),
  },
  'POST /repos/{owner}/{repo}/statuses/{sha}': {
    needs: 'statuses: write',
    answer: ({ site, caller, sha, body }) =>
      created(shape.statusJson(site, site.checks.addStatus(caller.account, sha, body))),
  },
  'GET /repos/{owner}/{repo}/commits/{ref}/statuses': {
    needs: 'statuses: read',
    answer: ({ site, ref, page }) =>
      page(site.checks.statuses.filter(({ sha }) => sha === ref).reverse(), shape.statusJson),
  },
  'GET /repos/{owner}/{repo}/issues/{issue_number}/comments': {
    needs: 'pull-requests: read',
    answer: ({ site, issue_number, page }) =>
      page(pullRequestOf(site, issue_number).comments, shape.commentJson),
  },
  'POST /repos/{owner}/{repo}/issues/{issue_number}/comments': {
    needs: 'pull-requests: write',
    answer: ({ site, caller, issue_number, body }) =>
      created(
        shape.commentJson(site, pullRequestOf(site, issue_number).comment(caller.account.login, body.body)),
      ),
  },
  ...commentRoutes('issues', shape.commentJson),
  ...commentRoutes('pulls', shape.threadCommentJson),
  'POST /repos/{owner}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies': {
    needs: 'pull-requests: write',
    answer: reply,
  },
  'POST /repos/{owner}/{repo}/issues': { needs: 'issues: write', answer: openIssue },
  'GET /repos/{owner}/{repo}/issues': {
    needs: 'issues: read',
    takes: ['state', 'creator', 'since', 'direction'],
    answer: listIssues,
  },
  'PATCH /repos/{owner}/{repo}/issues/{issue_number}': {
    needs: 'issues: write',
    answer({ site, issue_number, body }) {
      const issue = found(issuesOf(site).find(({ number }) => String(number) === issue_number));
      return { body: shape.issueJson(site, Object.assign(issue, body)) };
    },
  },
};
