import { startGitHub, stopGitHubs } from '../support/local-github.js';
import { connectTo, numbered, requestsOf, wholeRun } from './connection.js';

let github;
let pr;
let branchPoint;
beforeEach(async () => {
  github = await startGitHub({ files: { 'a.js': 'old\n' } });
  branchPoint = github.tip('main');
  pr = github.openPullRequest({ 'a.js': 'new\n' });
});
afterEach(stopGitHubs);

const read = (options) => connectTo(github, pr, options).host.pullRequest();
const conversation = async (options) => (await read(options)).conversation;

describe('commits', () => {
  test('one request gives the head, the real tip of the base and the merge base', async () => {
    const baseTip = github.commit('main', { 'b.js': '1\n' });
    let pull;
    expect(await requestsOf(github, async () => (pull = await read()))).toHaveLength(1);
    expect(pull).toMatchObject({
      head: pr.head,
      baseBranch: 'main',
      baseTip,
      mergeBase: branchPoint,
      author: 'author',
    });
  });

  test('merging the base in moves the merge base, and makes nobody an author', async () => {
    const merged = github.commit('main', { 'b.js': '1\n' });
    pr.mergeBaseIn('maintainer');
    github.commit('main', { 'b.js': '2\n' });
    expect(await read()).toMatchObject({ mergeBase: merged, commitAuthors: ['author'] });
  });

  test('a co-author is no author', async () => {
    pr.push(
      { 'a.js': 'newer\n' },
      { message: 'Pair\n\nCo-authored-by: Tester <tester@users.noreply.example>' },
    );
    expect((await read()).commitAuthors).toEqual(['author']);
  });

  test('a pull request that the base already holds is measured from its head', async () => {
    github.setBranch('main', pr.head);
    expect(await read()).toMatchObject({ head: pr.head, mergeBase: pr.head, commitAuthors: [] });
  });

  test('unrelated histories are refused with a remedy', async () => {
    github.commit('orphan', { 'c.js': '1\n' }, { from: null });
    pr = github.openPullRequest(undefined, { branch: 'orphan' });
    await expect(read()).rejects.toThrow('shares no history with its base branch. Rebase');
  });

  test('the head dates from its first check suite, or from the force-push that brought it back', async () => {
    const first = pr.head;
    github.now(60);
    const { suite } = github.addCheckRun(first, { name: 'test', conclusion: 'success' });
    github.addStatus(first, { context: 'later', state: 'success' });
    expect((await read()).headSince).toBe(suite.createdAt);
    pr.push({ 'a.js': 'newer\n' });
    github.setBranch(pr.branch, first);
    expect((await read()).headSince).toBe(pr.events.at(-1).createdAt);
  });

  test('the gate’s own report does not move that date', async () => {
    const { headSince } = await read();
    await wholeRun(github, pr, 'first');
    expect((await read()).headSince).toBe(headSince);
  });

  test('a Co-authored-by line makes nobody an author', async () => {
    pr.push(
      { 'a.js': 'b' },
      { message: 'Apply it\n\nCo-authored-by: maintainer <maintainer@users.noreply.example>' },
    );
    expect((await read()).commitAuthors).toEqual(['author']);
  });

  test('commits that the pull request does not list are found by comparing', async () => {
    github.limits.pullRequestCommits = 2;
    for (const author of ['tester', 'maintainer', 'outsider']) pr.push({ 'a.js': author }, { author });
    expect((await read()).commitAuthors).toEqual(['author', 'tester', 'maintainer', 'outsider']);
  });
});

describe('the conversation', () => {
  test('comments have their editor; bots keep their suffix, and a deleted account is a ghost', async () => {
    const edited = pr.edit(pr.comment('tester', 'first'), 'maintainer', 'second');
    pr.comment('reviewer[bot]', 'hello');
    pr.comment(null, 'bye');
    const [first, ...rest] = (await conversation()).comments;
    expect(first).toEqual({
      id: String(edited.id),
      url: edited.url,
      author: 'tester',
      body: 'second',
      createdAt: edited.createdAt,
      edit: { by: 'maintainer', at: edited.edits[0].at },
    });
    expect(rest.map(({ author, edit }) => [author, edit])).toEqual([
      ['reviewer[bot]', undefined],
      ['ghost', undefined],
    ]);
  });

  test('leaves out every gate’s summary and this gate’s check run, but not a person who copies a marker', async () => {
    await wholeRun(github, pr, 'ours');
    await wholeRun(github, pr, 'theirs', { name: 'Other' });
    pr.comment('maintainer', `/gate block abc123 no\n\n${pr.comments[0].body}`);
    const { comments, checkRuns } = await conversation();
    expect(comments.map(({ author }) => author)).toEqual(['maintainer']);
    expect(checkRuns.map(({ name }) => name)).toEqual(['Other report']);
  });

  test('a thread has all of its replies, however many', async () => {
    const { threads } = pr.review('reviewer[bot]', { threads: [{ path: 'a.js', line: 1, body: 'Wrong' }] });
    const bodies = numbered(130, String);
    for (const body of bodies) pr.reply(threads[0], 'author', body);
    expect((await conversation()).threads[0].replies.map(({ body }) => body)).toEqual(bodies);
  });

  test('a thread keeps the commit and lines that it was raised on', async () => {
    const raisedOn = pr.head;
    const review = pr.review('reviewer[bot]', { threads: [{ path: 'a.js', line: 1, body: 'Wrong' }] });
    pr.reply(review.threads[0], 'author', 'Fixed');
    pr.resolve(review.threads[0], 'reviewer[bot]');
    pr.push({ 'a.js': 'fixed\n' });
    const { threads, reviews } = await conversation();
    expect(reviews[0]).toMatchObject({ id: String(review.id), author: 'reviewer[bot]', commit: raisedOn });
    expect(threads).toMatchObject([
      {
        path: 'a.js',
        line: 1,
        commit: raisedOn,
        reviewId: String(review.id),
        opening: { author: 'reviewer[bot]', body: 'Wrong' },
        resolved: true,
        resolvedBy: 'reviewer[bot]',
      },
    ]);
  });

  test('reactions have their REST names', async () => {
    pr.react('reviewer[bot]', 'eyes');
    pr.react('tester', '+1');
    expect((await conversation()).reactions).toMatchObject([
      { by: 'reviewer[bot]', content: 'eyes' },
      { by: 'tester', content: '+1' },
    ]);
  });

  test('has every attempt of a check run, and the latest status of a context', async () => {
    github.addCheckRun(pr.head, { name: 'test', conclusion: 'timed_out' });
    github.addCheckRun(pr.head, { name: 'test', status: 'in_progress' });
    github.addStatus(pr.head, { context: 'Review', state: 'pending', creator: 'reviewer[bot]' });
    github.addStatus(pr.head, { context: 'Review', state: 'success', creator: 'reviewer[bot]' });
    const { checkRuns, statuses } = await conversation();
    expect(checkRuns).toMatchObject([
      { name: 'test', app: 'github-actions', conclusion: 'timed_out' },
      { name: 'test', conclusion: undefined },
    ]);
    expect(statuses).toMatchObject([{ context: 'Review', state: 'success', creator: 'reviewer[bot]' }]);
  });

  test('a null in a list is left out', async () => {
    const { threads } = pr.review('outsider', { threads: [{ path: 'a.js', line: 1, body: 'Spam' }] });
    const spam = [pr.comment('outsider', 'Spam'), pr.react('outsider', 'eyes'), threads[0].comments[0]];
    for (const item of spam) item.isWithheld = true;
    pr.comment('tester', 'Hello');
    expect(await conversation()).toMatchObject({ comments: [{ body: 'Hello' }], reactions: [], threads: [] });
  });

  test('has the check runs of a private app, which the token may not see', async () => {
    github.limits.pageSize = 1;
    github.makeAppPrivate('in-house-ci[bot]');
    for (const name of ['build', 'test'])
      github.addCheckRun(pr.head, { name, conclusion: 'failure', app: 'in-house-ci[bot]', newSuite: true });
    expect((await conversation()).checkRuns).toMatchObject([
      { name: 'build', app: '', conclusion: 'failure' },
      { name: 'test', app: '', conclusion: 'failure' },
    ]);
  });

  test('hundreds of comments, reviews, threads, suites and check runs are read whole and in order', async () => {
    const texts = (count) => numbered(count, (index) => `number ${index}`);
    for (const body of texts(320)) pr.comment('tester', body);
    for (const body of texts(210)) pr.review('tester', { body, threads: [{ path: 'a.js', line: 1, body }] });
    for (const [index, name] of texts(190).entries()) {
      github.addCheckRun(pr.head, { name, conclusion: 'success', newSuite: index > 120 });
    }
    const { comments, reviews, threads, checkRuns } = await conversation();
    expect(comments.map(({ body }) => body)).toEqual(texts(320));
    expect(reviews.map(({ body }) => body)).toEqual(texts(210));
    expect(threads.map(({ opening }) => opening.body)).toEqual(texts(210));
    expect(checkRuns.map(({ name }) => name)).toEqual(texts(190));
  });
});

test('writers are those who may push, in lower case, and each is looked up once', async () => {
  for (const role of ['maintain', 'triage', 'none']) github.addUser(`${role}-role`, role);
  const { host } = connectTo(github, pr);
  const logins = ['Maintainer', 'tester', 'outsider', 'maintain-role', 'triage-role', 'none-role', 'unknown'];
  expect([...(await host.writers([...logins, 'other[bot]']))]).toEqual([
    'maintainer',
    'tester',
    'maintain-role',
  ]);
  await host.writers(logins);
  expect(github.requests).toHaveLength(logins.length);
});

test('a failed look-up of a permission is an error, not a no', async () => {
  github.fault({ match: '/permission', status: 500, times: Infinity });
  await expect(connectTo(github, pr).host.writers(['maintainer'])).rejects.toThrow('500');
});
