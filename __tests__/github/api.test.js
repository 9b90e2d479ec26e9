import { startGitHub, stopGitHubs } from '../support/local-github.js';
import { connectTo } from './connection.js';

let github;
let pr;
beforeEach(async () => {
  github = await startGitHub();
  pr = github.openPullRequest({ 'a.js': '1\n' });
});
afterEach(stopGitHubs);

const readPull = (options) => connectTo(github, pr, options).host.pullRequest();
const readTree = async (options) =>
  (await connectTo(github, pr, options).repository.foldersBelow(pr.head)).get(pr.head).files;
const SECONDARY_LIMIT = { status: 403, body: { message: 'You have exceeded a secondary rate limit.' } };

describe('trouble that passes is repeated', () => {
  test.each([
    ['a 500', { status: 500 }],
    ['a 502', { status: 502 }],
    ['a dropped connection', { drop: true }],
    ['a reply that is cut short', { status: 200, body: '{"data":{"tre' }],
    ['a reply of another shape', { status: 200, body: { data: null } }],
    ['a proxy’s page', { status: 200, headers: { 'content-type': 'text/html' }, body: '<html>' }],
    ['a 429 with retry-after', { status: 429, headers: { 'retry-after': '0' } }],
  ])('%s', async (_, fault) => {
    github.fault({ ...fault, times: 2 });
    expect((await readPull()).head).toBe(pr.head);
    github.fault({ ...fault, times: 2 });
    expect((await readTree()).has('a.js')).toBe(true);
    expect(github.requests).toHaveLength(6);
  });

  test.each([
    [{ message: 'Something went wrong while executing your query.' }],
    [{ type: 'RATE_LIMITED', message: 'API rate limit exceeded' }],
  ])('an error inside a 200: %j', async (graphqlError) => {
    github.fault({ graphqlError, headers: { 'retry-after': '0' } });
    expect((await readPull()).head).toBe(pr.head);
  });

  test('a request that hangs', async () => {
    github.fault({ delayMs: 600_000 });
    expect((await readTree({ timing: { requestMs: 1000 } })).has('a.js')).toBe(true);
  });

  test.each([
    ['a secondary rate limit', SECONDARY_LIMIT, readTree],
    ['a query that timed out', { status: 502 }, readPull],
    ['an error inside a 200', { graphqlError: { message: 'Something went wrong' } }, readPull],
  ])('not before retry-after has passed: %s', async (_, fault, read) => {
    github.fault({ ...fault, headers: { 'retry-after': '1' } });
    await read();
    const [refused, repeated] = github.requests;
    expect(repeated.startedAt - refused.endedAt).toBeGreaterThanOrEqual(990);
  });

  test('an overview that is too heavy is asked for in smaller pages', async () => {
    github.fault({
      graphqlError: { type: 'RESOURCE_LIMITS_EXCEEDED', message: 'Resource limits exceeded' },
      times: 2,
    });
    await readPull();
    expect(github.requests.map(({ body }) => body.variables.size)).toEqual([100, 25, 7]);
  });
});

describe('giving up', () => {
  test('after five attempts and one for less, saying what was asked and what came back', async () => {
    github.fault({ status: 503, times: Infinity });
    await expect(readPull()).rejects.toThrow(
      'GitHub answered 503 to the Overview query (Server Error). Run the job again.',
    );
    const asksForMerges = github.requests.map(({ graphql }) => graphql.includes('MERGED'));
    expect(asksForMerges).toEqual([true, true, true, true, true, false]);
  });

  test('partial data is never used', async () => {
    github.onRequest((request) => {
      if (request.graphql)
        request.body.query = request.graphql.replace('viewer {', 'gone: node(id: "CR_0") { id } viewer {');
    });
    await expect(readPull()).rejects.toThrow('Could not resolve to a node');
  });

  test.each([
    ['a wait that is too long', { ...SECONDARY_LIMIT, headers: { 'retry-after': '120' } }, 'again in 2 min'],
    ['a limit that names no time', SECONDARY_LIMIT, 'again in 1 min'],
    ['a bad token', { status: 401, body: { message: 'Bad credentials' } }, 'Check that the token is valid'],
    ['a request that GitHub refuses', { status: 400, body: { message: 'No' } }, '400'],
  ])('at once on %s', async (_, fault, message) => {
    github.fault(fault);
    await expect(readTree()).rejects.toThrow(message);
    expect(github.requests).toHaveLength(1);
  });

  test('at once when the hour’s requests are used up', async () => {
    github.limits.requestsPerHour = 0;
    await expect(readPull()).rejects.toThrow(
      /rate limit stopped the Overview query. Run the job again in 6\d min/,
    );
    expect(github.requests).toHaveLength(1);
  });

  test('when the pauses of all requests together pass the run’s budget', async () => {
    const { repository } = connectTo(github, pr, { timing: { pausesMs: [600], budgetMs: 1150 } });
    github.fault({ status: 500 });
    await repository.foldersBelow(pr.head);
    github.fault({ status: 500 });
    await expect(repository.foldersBelow(pr.baseTip)).rejects.toThrow('500');
  });

  test.each(['contents', 'checks', 'pull-requests'])('without %s, naming the line to add', async (scope) => {
    github.addCheckRun(pr.head, { name: 'test', conclusion: 'success' });
    const permissions = { contents: 'read', checks: 'write', statuses: 'write', 'pull-requests': 'write' };
    const line = `${scope}: ${permissions[scope]}`;
    const { host, repository } = connectTo(github, pr, { permissions: { ...permissions, [scope]: 'none' } });
    await expect(host.pullRequest().then(() => repository.foldersBelow(pr.head))).rejects.toThrow(
      `Add "${line}"`,
    );
  });

  test.each([
    ['repository.pullRequest.commits.nodes.0', 'contents: read'],
    ['repository.pullRequest.tip.nodes.0', 'contents: read'],
    ['repository.pullRequest.baseRef.target', 'contents: read'],
    ['repository.pullRequest.tip.nodes.0.commit.checkSuites', 'checks: write'],
    ['repository.pullRequest.comments', 'pull-requests: write'],
  ])('when GraphQL forbids %s, naming %s', async (path, line) => {
    const message = 'Resource not accessible by integration';
    github.fault({ graphqlError: { type: 'FORBIDDEN', message, path: path.split('.') } });
    await expect(readPull()).rejects.toThrow(`Add "${line}"`);
  });
});
