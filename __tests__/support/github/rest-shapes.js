// What the site holds, as the REST API shows it: each field that the published schemas require.
export const nodeId = (type, id) => `${type}_${id}`;

const repositoryUrl = (site) => `${site.apiUrl}/repos/${site.owner}/${site.name}`;
const each = (names, value) => Object.fromEntries(names.split(' ').map((name) => [name, value(name)]));
const links = (url, names) =>
  Object.fromEntries(names.split(' ').map((name) => [`${name}_url`, `${url}/${name}`]));

export function userJson(site, account) {
  if (!account) return null;
  const url = `${site.apiUrl}/users/${encodeURIComponent(account.login)}`;
  return {
    ...links(url, 'avatar events followers following gists html organizations received_events repos'),
    ...links(url, 'starred subscriptions'),
    id: account.id,
    node_id: nodeId('U', account.id),
    login: account.login,
    type: account.app ? 'Bot' : 'User',
    gravatar_id: '',
    site_admin: false,
    url,
  };
}

function appJson(site, { id, slug }) {
  return {
    ...each('name slug description', () => slug),
    ...each('external_url html_url', () => `${site.serverUrl}/apps/${slug}`),
    ...each('created_at updated_at', () => site.tick(0)),
    id,
    node_id: nodeId('A', id),
    owner: userJson(site, { id: 1, login: site.owner }),
    permissions: {},
    events: [],
  };
}

export function repositoryJson(site, owner = site.owner) {
  const url = `${site.apiUrl}/repos/${owner}/${site.name}`;
  const id = owner === site.owner ? 1 : site.accounts.find(owner).id;
  return {
    ...links(url, 'archive assignees blobs branches clone collaborators comments commits compare contents'),
    ...links(url, 'contributors deployments downloads events forks git git_commits git_refs git_tags hooks'),
    ...links(url, 'issue_comment issue_events issues keys labels languages merges milestones notifications'),
    ...links(url, 'pulls releases ssh stargazers statuses subscribers subscription svn tags teams trees'),
    ...each('description homepage language license mirror_url created_at updated_at pushed_at', () => null),
    ...each('archived disabled has_downloads has_issues has_pages has_projects has_wiki', () => false),
    ...each('forks forks_count open_issues open_issues_count size stargazers_count', () => 0),
    ...each('watchers watchers_count', () => 0),
    id,
    node_id: nodeId('R', id),
    name: site.name,
    full_name: `${owner}/${site.name}`,
    owner: userJson(site, { id, login: owner }),
    private: true,
    fork: owner !== site.owner,
    default_branch: 'main',
    url,
    html_url: `${site.serverUrl}/${owner}/${site.name}`,
  };
}

export function pullRequestJson(site, pull) {
  const url = `${repositoryUrl(site)}/pulls/${pull.number}`;
  const side = (owner, ref, sha) => {
    const repo = repositoryJson(site, owner);
    return { label: `${owner}:${ref}`, ref, sha, repo, user: repo.owner };
  };
  return {
    ...links(url, 'comments commits diff issue patch review_comment review_comments statuses'),
    ...each('assignee auto_merge body closed_at merge_commit_sha milestone', () => null),
    merged_at: pull.mergedAt ?? null,
    ...each('created_at updated_at', () => pull.createdAt),
    _links: each('comments commits html issue review_comment review_comments self statuses', () => ({
      href: url,
    })),
    id: pull.id,
    node_id: nodeId('PR', pull.id),
    number: pull.number,
    state: pull.state,
    title: pull.title,
    user: userJson(site, pull.author),
    author_association: 'CONTRIBUTOR',
    locked: false,
    labels: [],
    head: side(pull.headOwner, pull.branch, pull.head),
    base: side(site.owner, pull.base, pull.baseAtPush),
    url,
    html_url: pull.url,
  };
}

export function fullPullRequestJson(site, pull) {
  const { files } = pull;
  return {
    ...pullRequestJson(site, pull),
    ...each('additions deletions', (field) => files.reduce((sum, file) => sum + file[field], 0)),
    ...each('merged maintainer_can_modify', () => false),
    ...each('mergeable merged_by', () => null),
    mergeable_state: 'unknown',
    changed_files: files.length,
    commits: pull.commits.length,
    comments: pull.comments.length,
    review_comments: pull.threads.length,
  };
}

export function commitJson(site, sha) {
  const { author, committer, message, tree, parents } = site.store.object(sha);
  const url = `${repositoryUrl(site)}/commits/${sha}`;
  return {
    ...links(url, 'comments html'),
    sha,
    node_id: nodeId('C', sha),
    commit: { author, committer, message, comment_count: 0, tree: { sha: tree, url }, url },
    author: userJson(site, site.accounts.ownerOf(author.email)),
    committer: userJson(site, site.accounts.ownerOf(committer.email)),
    parents: parents.map((parent) => ({ sha: parent, url })),
    url,
  };
}

const FILE_STATUSES = { A: 'added', D: 'removed', M: 'modified', R: 'renamed', T: 'changed' };

export const changedFileJson = (site, { path, previous, oid, status, additions, deletions }) => ({
  ...links(`${repositoryUrl(site)}/${oid}`, 'blob contents raw'),
  filename: path,
  previous_filename: previous,
  sha: status === 'D' ? null : oid,
  status: FILE_STATUSES[status],
  additions,
  deletions,
  changes: additions + deletions,
});

export const treeEntryJson = (site, { path, mode, type, oid }) => ({
  path,
  mode,
  type,
  sha: oid,
  size: type === 'blob' ? site.store.object(oid).bytes.length : undefined,
  url: type === 'commit' ? undefined : `${repositoryUrl(site)}/git/${type}s/${oid}`,
});

export const checkRunUrl = (site, run) => `${site.webUrl}/runs/${run.id}`;

export function checkRunJson(site, run) {
  const url = `${repositoryUrl(site)}/check-runs/${run.id}`;
  return {
    ...each('name status conclusion started_at completed_at', (field) => run[field] ?? null),
    id: run.id,
    node_id: nodeId('CR', run.id),
    head_sha: run.sha,
    external_id: run.external_id ?? '',
    details_url: run.details_url ?? checkRunUrl(site, run),
    output: {
      ...each('title summary text', (field) => run.output[field] ?? null),
      annotations_count: run.annotations.length,
      annotations_url: `${url}/annotations`,
    },
    check_suite: { id: run.suite.id },
    app: appJson(site, run.suite.app),
    pull_requests: [],
    url,
    html_url: checkRunUrl(site, run),
  };
}

export const statusJson = (site, status) => ({
  ...each('id state description target_url context', (field) => status[field]),
  ...each('created_at updated_at', () => status.createdAt),
  node_id: nodeId('SC', status.id),
  creator: userJson(site, status.creator),
  avatar_url: null,
  url: `${repositoryUrl(site)}/statuses/${status.sha}`,
});

export const commentJson = (site, comment) => ({
  id: comment.id,
  node_id: nodeId('IC', comment.id),
  user: userJson(site, comment.author),
  body: comment.body,
  created_at: comment.createdAt,
  updated_at: comment.edits.at(-1)?.at ?? comment.createdAt,
  url: `${repositoryUrl(site)}/issues/comments/${comment.id}`,
  html_url: comment.url,
  issue_url: comment.url.split('#')[0],
});

export const threadCommentJson = (site, comment) => ({
  ...commentJson(site, comment),
  ...each('commit_id original_commit_id', () => comment.review.commit),
  ...each('diff_hunk path', () => ''),
  pull_request_review_id: comment.review.id,
  pull_request_url: comment.url.split('#')[0],
  author_association: 'NONE',
  _links: each('self html pull_request', () => ({ href: comment.url })),
});

export function issueJson(site, { id, number, title, body, state, author, createdAt }) {
  const url = `${repositoryUrl(site)}/issues/${number}`;
  return {
    ...{ id, number, title, body, state, url, labels: [], locked: false, comments: 0 },
    ...links(url, 'comments events labels repository'),
    ...each('assignee closed_at milestone', () => null),
    ...each('created_at updated_at', () => createdAt),
    node_id: nodeId('I', id),
    user: userJson(site, author),
    html_url: `${site.webUrl}/issues/${number}`,
  };
}

export const reactionJson = (site, { id, user, content, createdAt }) => ({
  id,
  node_id: nodeId('REA', id),
  user: userJson(site, user),
  content,
  created_at: createdAt,
});

export const reviewJson = (site, pull, { id, author, body, state, url, commit }) => ({
  id,
  node_id: nodeId('PRR', id),
  user: userJson(site, author),
  body,
  state,
  html_url: url,
  pull_request_url: pull.url,
  commit_id: commit,
  author_association: 'NONE',
  _links: { html: { href: url }, pull_request: { href: pull.url } },
});
