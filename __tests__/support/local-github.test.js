// The end-to-end tests are worth only as much as the local GitHub is strict.
import { replyProblems } from './github/openapi.js';
import { ROUTES } from './github/routes.js';
import { readCommands } from './github/step-output.js';
import { startGitHub, stopGitHubs } from './local-github.js';

let github;
let pr;
let token;

beforeEach(async () => {
  github = await startGitHub({
    files: { 'src/cart.js': 'one\ntwo\nthree\nfour\nfive\n', 'old.txt': 'moved\n' },
  });
  pr = github.openPullRequest({
    'src/cart.js': 'ONE\ntwo\nthree\nfour\nfive\n',
    'old.txt': null,
    'né "w".txt': 'moved\n',
  });
  token = github.token();
});
afterEach(stopGitHubs);

async function send(method, url, body) {
  const headers = { authorization: `token ${token}` };
  const reply = await fetch(url, { method, headers, body: body && JSON.stringify(body) });
  return { status: reply.status, headers: reply.headers, body: await reply.json() };
}
const rest = (method, path, body) => send(method, `${github.apiUrl}/repos/acme/shop${path}`, body);
const graphql = (query) => send('POST', github.site.graphqlUrl, { query });
const repository = (fields) => graphql(`{ repository(owner: "acme", name: "shop") { ${fields} } }`);
const pullRequest = async (fields) =>
  (await repository(`pullRequest(number: 1) { ${fields} }`)).body.data.repository.pullRequest;

const annotation = { path: 'a', start_line: 1, end_line: 1, annotation_level: 'failure', message: 'm' };
const createCheck = (output, fields) =>
  rest('POST', '/check-runs', {
    name: 'c',
    head_sha: pr.head,
    output: { title: 't', summary: 's', ...output },
    ...fields,
  });
const createStatus = (fields) => rest('POST', `/statuses/${pr.head}`, { state: 'success', ...fields });
const createComment = (body = 'Hello') => rest('POST', '/issues/1/comments', { body });

test('every route answers in the shape that GitHub publishes', async () => {
  github.openPullRequest({ 'b.txt': 'b' }, { author: 'outsider', fork: true });
  const main = github.tip('main');
  token = github.token({ permissions: 'all' });
  const review = pr.review('tester', { state: 'APPROVED', threads: [{ path: 'old.txt', body: 'Why?' }] });
  const [thread] = review.threads;
  const check = github.addCheckRun(pr.head, { name: 'c' });
  const parameters = {
    ...{
      owner: 'acme',
      repo: 'shop',
      username: 'maintainer',
      issue_number: 1,
      pull_number: 1,
      basehead: `${main}...${pr.head}`,
    },
    ...{
      tree_sha: pr.head,
      sha: pr.head,
      ref: pr.head,
      file_sha: github.site.store.entryAt(main, 'old.txt').oid,
    },
    ...{ review_id: review.id, check_run_id: check.id, comment_id: pr.comment('author', 'Hello').id },
  };
  const body = {
    name: 'c',
    head_sha: pr.head,
    conclusion: 'success',
    state: 'success',
    body: 'Hi',
    content: '+1',
    message: 'Done',
  };

  for (const route of Object.keys(ROUTES).filter((name) => !name.startsWith('DELETE'))) {
    if (/pulls.*comments/.test(route)) parameters.comment_id = thread.comments[0].id;
    const isIssue = /issues(\/\{issue_number\})?$/.test(route);
    if (isIssue) Object.assign(parameters, { issue_number: 3 });
    const [method, path] = route.replace(/\{(\w+)\}/g, (_, name) => parameters[name]).split(' ');
    const reply = await send(
      method,
      github.apiUrl + path,
      method === 'GET' ? undefined : isIssue ? { title: 'Later' } : body,
    );
    expect({ route, status: reply.status }).toEqual({ route, status: method === 'POST' ? 201 : 200 });
    expect(reply.body).not.toEqual([]);
    expect({ route, problems: replyProblems(route, reply.status, reply.body) }).toEqual({ route });
    expect(replyProblems(route, reply.status, [{}])).toBeDefined();
  }
});

describe('refusals', () => {
  test.each([
    ['51 annotations', () => createCheck({ annotations: Array(51).fill(annotation) }), /more than 50/],
    [
      'an annotation on line 0',
      () => createCheck({ annotations: [{ ...annotation, start_line: 0 }] }),
      /at least 1/,
    ],
    [
      'a long annotation title',
      () => createCheck({ annotations: [{ ...annotation, title: 'x'.repeat(256) }] }),
      /255/,
    ],
    ['a summary too long in bytes alone', () => createCheck({ summary: 'é'.repeat(32_768) }), /bytesize/],
    ['an output without a title', () => createCheck({ title: undefined }), /title/],
    ['an unknown conclusion', () => createCheck({}, { conclusion: 'fine' }), /conclusion/],
    ['a check run on an unknown commit', () => createCheck({}, { head_sha: 'f'.repeat(40) }), /No commit/],
    ['a long status description', () => createStatus({ description: 'x'.repeat(141) }), /140/],
    ['an emoji in a status', () => createStatus({ description: '🎉' }), /4-byte/],
    ['a long comment', () => createComment('x'.repeat(65_537)), /65536/],
  ])('%s is invalid', async (_, request, message) => {
    expect(await request()).toMatchObject({ status: 422, body: { message: expect.stringMatching(message) } });
  });

  test('what is just within the limits is taken, and an update adds its annotations', async () => {
    const { body } = await createCheck({
      summary: 'x'.repeat(65_535),
      annotations: Array(50).fill(annotation),
    });
    await rest('PATCH', `/check-runs/${body.id}`, { output: { summary: 's', annotations: [annotation] } });
    expect(github.checkRuns(pr.head)[0].annotations).toHaveLength(51);
    expect((await createStatus({ description: 'é'.repeat(140) })).status).toBe(201);
  });

  test('a token can do only what its permissions say', async () => {
    token = github.token({ permissions: { issues: 'write', checks: 'read' } });
    const replies = [
      await createCheck(),
      await createStatus(),
      await createComment(),
      await rest('GET', '/git/trees/main'),
    ];
    expect(replies.map(({ status }) => status)).toEqual([403, 403, 403, 403]);
    expect(replies[2].headers.get('x-accepted-github-permissions')).toBe('pull_requests=write');
    expect((await repository('pullRequest(number: 1) { url }')).body.errors).toMatchObject([
      { type: 'FORBIDDEN' },
    ]);
    token = 'unknown';
    expect((await createCheck()).status).toBe(401);
  });

  test("only an app writes check runs, and not another app's", async () => {
    const { id } = github.addCheckRun(pr.head, { name: 'c', app: 'ci[bot]' });
    expect((await rest('PATCH', `/check-runs/${id}`, { conclusion: 'success' })).status).toBe(403);
    token = github.token({ login: 'maintainer' });
    expect((await createCheck()).status).toBe(403);
  });

  test('the rate limit is a 403 in REST and an error inside a 200 in GraphQL', async () => {
    github.limits.requestsPerHour = 0;
    const refused = await createComment();
    expect([refused.status, refused.headers.get('x-ratelimit-remaining')]).toEqual([403, '0']);
    expect(await repository('url')).toMatchObject({
      status: 200,
      body: { errors: [{ type: 'RATE_LIMITED' }] },
    });
  });

  test.each([
    ['a field that is not in the schema', 'colour', /Cannot query field/],
    ['a page of 101', 'comments(first: 101) { nodes { body } }', /limit of 100/],
    ['a list with no page size', 'comments { nodes { body } }', /`first` or `last`/],
    [
      'too many possible nodes',
      'reviewThreads(first: 100) { nodes { comments(first: 100) { nodes { reactions(first: 50) { totalCount } } } } }',
      /510100 possible nodes/,
    ],
  ])('GraphQL refuses %s', async (_, fields, message) => {
    const { body } = await repository(`pullRequest(number: 1) { ${fields} }`);
    expect(body.errors[0].message).toMatch(message);
  });

  test.each([
    ['route', () => rest('GET', '/tags')],
    ['query parameter', () => rest('GET', '/pulls?base=main')],
    ['field', () => repository('stargazerCount')],
    ['argument', () => pullRequest('reviews(first: 1, author: "x") { totalCount }')],
  ])('any %s that is not modelled fails the test', async (_, request) => {
    await request();
    await expect(github.stop()).rejects.toThrow(/does not model/);
  });
});

describe('limits on reading', () => {
  test('lists come in pages of 30, or of at most 100', async () => {
    for (let count = 0; count < 101; count++) pr.comment('author', `Comment ${count}`);
    expect((await rest('GET', '/issues/1/comments')).body).toHaveLength(30);
    const { body, headers } = await rest('GET', '/issues/1/comments?per_page=500');
    expect(body).toHaveLength(100);
    expect((await send('GET', /<(.*?)>; rel="next"/.exec(headers.get('link'))[1])).body).toHaveLength(1);

    const { pageInfo } = (await pullRequest('comments(first: 100) { pageInfo { hasNextPage endCursor } }'))
      .comments;
    expect(pageInfo.hasNextPage).toBe(true);
    expect(
      await pullRequest(`comments(first: 100, after: "${pageInfo.endCursor}") { nodes { body } }`),
    ).toEqual({
      comments: { nodes: [{ body: 'Comment 100' }] },
    });
  });

  test('trees and texts are cut, and say so', async () => {
    pr.push({ 'logo.png': Buffer.from([137, 0, 1]) });
    Object.assign(github.limits, { treeEntries: 4, blobTextBytes: 3 });
    expect((await rest('GET', `/git/trees/${pr.head}`)).body.truncated).toBe(false);
    expect((await rest('GET', `/git/trees/${pr.head}?recursive=false`)).body.truncated).toBe(true);
    const blob = (path) =>
      `object(expression: "${pr.head}:${path}") { ... on Blob { text isTruncated isBinary } }`;
    const { body } = await repository(
      `cart: ${blob('src/cart.js')} logo: ${blob('logo.png')} gone: ${blob('old.txt')}`,
    );
    expect(body.data.repository).toEqual({
      cart: { text: 'ONE', isTruncated: true, isBinary: false },
      logo: { text: null, isTruncated: false, isBinary: true },
      gone: null,
    });
  });

  test('a query that reads too much times out', async () => {
    github.limits.queryObjects = 1;
    const read = 'object(expression: "main") { oid }';
    expect((await repository(`a: ${read}`)).status).toBe(200);
    expect((await repository(`a: ${read} b: ${read}`)).status).toBe(502);
  });
});

describe('history', () => {
  const forcePushes = async () => {
    const fields = 'nodes { ... on HeadRefForcePushedEvent { beforeCommit { oid } } }';
    return (
      await pullRequest(`timelineItems(first: 9, itemTypes: HEAD_REF_FORCE_PUSHED_EVENT) { ${fields} }`)
    ).timelineItems.nodes;
  };

  test('a comparison starts at the merge base and finds renames', async () => {
    const start = github.tip('main');
    github.commit('main', { 'later.txt': 'later\n' });
    expect((await rest('GET', `/compare/main...${pr.head}`)).body).toMatchObject({
      status: 'diverged',
      merge_base_commit: { sha: start },
      files: [
        { filename: 'né "w".txt', previous_filename: 'old.txt', status: 'renamed' },
        { filename: 'src/cart.js', status: 'modified', additions: 1, deletions: 1 },
      ],
    });
    github.commit('unrelated', { a: 'a' }, { from: null });
    expect((await rest('GET', '/compare/main...unrelated')).status).toBe(404);
  });

  test('a rebase joins both changes to a file and is a force-push; a merge is not', async () => {
    const before = pr.head;
    github.commit('main', { 'src/cart.js': 'one\ntwo\nthree\nfour\nFIVE\n' });
    pr.rebase();
    github.commit('main', { 'later.txt': 'later\n' });
    pr.mergeBaseIn();
    expect(await forcePushes()).toEqual([{ beforeCommit: { oid: before } }]);
    const clone = github.clone(pr.branch);
    expect([clone.read('src/cart.js'), clone.read('later.txt')]).toEqual([
      'ONE\ntwo\nthree\nfour\nFIVE\n',
      'later\n',
    ]);
  });

  test('a replaced commit can be read until it is forgotten', async () => {
    const before = pr.head;
    pr.amend({ link: { symlink: 'src' }, module: { submodule: before } });
    expect(pr.commits).toHaveLength(1);
    expect((await rest('GET', `/git/trees/${before}`)).status).toBe(200);
    github.forget(before);
    expect((await rest('GET', `/git/trees/${before}`)).status).toBe(404);
    expect(await forcePushes()).toEqual([{ beforeCommit: null }]);
  });

  test("a bot's login has its suffix in REST and as the viewer, but not as an author", async () => {
    expect((await createComment()).body.user.login).toBe('github-actions[bot]');
    expect((await graphql('{ viewer { login } }')).body.data.viewer.login).toBe('github-actions[bot]');
    expect(
      (await pullRequest('comments(last: 1) { nodes { author { __typename login } } }')).comments.nodes,
    ).toEqual([{ author: { __typename: 'Bot', login: 'github-actions' } }]);
  });
});

describe('faults', () => {
  test('one spoils only the requests that it counts out', async () => {
    github.fault({ match: /^POST .*comments$/, skip: 1, status: 502 });
    for (const request of [createComment, createStatus, createComment, createComment]) await request();
    expect(github.requests.map(({ status }) => status)).toEqual([201, 201, 502, 201]);
    expect(pr.comments).toHaveLength(2);
  });

  test.each([
    [false, 0],
    [true, 1],
  ])('a dropped connection with afterWrite %s leaves %i comments', async (afterWrite, count) => {
    github.fault({ drop: true, afterWrite });
    await expect(createComment()).rejects.toThrow('fetch failed');
    expect(pr.comments).toHaveLength(count);
  });
});

test('an enterprise server answers only under its own paths', async () => {
  github = await startGitHub({ enterprise: true });
  token = github.token();
  expect(github.apiUrl).toMatch(/\/api\/v3$/);
  expect((await rest('GET', '/git/trees/main')).status).toBe(200);
  expect((await repository('url')).body.data.repository.url).toMatch(/acme\/shop$/);
  expect(
    (await send('POST', new URL('/graphql', github.apiUrl), { query: '{ viewer { login } }' })).status,
  ).toBe(404);
});

test('the runner obeys commands wherever a real one does', () => {
  const log = ['  ::error file=a%2Cb,line=2::one%0Atwo', 'text ::warning::ignored', 'text ##[notice]obeyed'];
  log.push('::stop-commands::key', '::error::stopped', '::key::', '::debug::resumed');
  expect(readCommands(log.join('\n'))).toEqual([
    { name: 'error', properties: { file: 'a,b', line: '2' }, message: 'one\ntwo' },
    { name: 'notice', properties: {}, message: 'obeyed' },
    { name: 'debug', properties: {}, message: 'resumed' },
  ]);
});
