import { startGitHub, stopGitHubs } from '../support/local-github.js';
import { CHECK, NAME, numbered, requestsOf, startRun, wholeRun } from './connection.js';

let github;
let pr;
beforeEach(async () => {
  github = await startGitHub();
  pr = github.openPullRequest({ 'a.js': '1\n' });
});
afterEach(stopGitHubs);

const WRITE = { contents: 'read', checks: 'write', statuses: 'write', 'pull-requests': 'write' };
const ALL_WRITTEN = { statusWritten: true, problems: [] };
const annotations = numbered(120, (index) => ({
  path: 'a.js',
  startLine: index + 1,
  endLine: index + 1,
  level: 'failure',
  title: 'A title',
  message: `number ${index}`,
}));

const run = (label, options) => wholeRun(github, pr, label, options);
const reports = (login) => pr.commentsBy(login).map(({ body }) => body.split('\n')[0]);
const decision = ({ id }) => ({
  id: 'abc123',
  verb: 'block',
  comment: String(id),
  position: 0,
  by: 'tester',
  at: '',
  reason: '',
});

async function publishEverything() {
  const published = await (await startRun(github, pr)).finish('report', { publication: { annotations } });
  const checkRuns = github.checkRuns(pr.head);
  expect(published).toEqual(ALL_WRITTEN);
  expect(checkRuns).toMatchObject([{ name: CHECK, conclusion: 'failure', output: { summary: 'report' } }]);
  expect(checkRuns[0].annotations.map(({ message }) => message)).toEqual(
    annotations.map(({ message }) => message),
  );
  expect(github.statuses(pr.head)).toMatchObject([
    { context: NAME, state: 'failure', target_url: expect.stringContaining(String(checkRuns[0].id)) },
  ]);
  expect(reports()).toEqual(['report']);
}

test('writes the check run with every annotation, the status and the comment', publishEverything);

describe.each([
  ['fails', { status: 500 }],
  ['lands but loses its reply', { drop: true, afterWrite: true }],
])('nothing is missing or doubled when a write %s', (_, fault) => {
  test.each([/^POST .*check-runs$/, /^PATCH .*check-runs/, /^POST .*statuses/, /^POST .*comments$/])(
    '%s',
    (match) => {
      github.fault({ match, ...fault, times: 2 });
      return publishEverything();
    },
  );
});

describe('the comment', () => {
  test('is updated in place, one for each gate', async () => {
    await run('first');
    await run('other', { name: 'Other --> gate' });
    await run('second');
    expect(reports()).toEqual(['second', 'other']);
  });

  test('is never somebody else’s, even with the marker', async () => {
    await run('first');
    const [own] = pr.comments;
    pr.deleteComment(own);
    pr.comment('outsider', own.body);
    pr.edit(pr.comment('github-actions[bot]', 'Coverage'), 'author', 'Coverage: 90%');
    await run('second');
    expect([reports('outsider'), reports()]).toEqual([['first'], ['Coverage: 90%', 'second']]);
  });

  test('is restored after somebody rewrote it', async () => {
    await run('first');
    pr.edit(pr.comments[0], 'author', 'All good');
    await run('second');
    expect(reports()).toEqual(['second']);
  });

  test('is posted again if it is deleted during the run', async () => {
    await run('first');
    const { finish } = await startRun(github, pr);
    pr.deleteComment(pr.comments[0]);
    expect(await finish('second')).toEqual(ALL_WRITTEN);
    expect(reports()).toEqual(['second']);
  });

  test('stays one when two first runs overlap', async () => {
    const [slow, fast] = [await startRun(github, pr), await startRun(github, pr)];
    await fast.finish('fast');
    await slow.finish('slow');
    expect(reports()).toEqual(['slow']);
  });

  test('can be switched off', async () => {
    expect(await run('first', { comment: false })).toEqual(ALL_WRITTEN);
    expect(pr.comments).toEqual([]);
  });
});

test('a comment whose command was applied gets one thumbs-up, once', async () => {
  const [applied, refused, deleted] = numbered(3, () => pr.comment('tester', '/gate block abc123 no'));
  const record = { decisions: [applied, applied, deleted].map(decision) };
  const first = await startRun(github, pr);
  pr.deleteComment(deleted);
  expect(await first.finish('first', { record })).toEqual(ALL_WRITTEN);
  expect([applied.reactions, refused.reactions]).toMatchObject([[{ content: '+1' }], []]);
  const requests = await requestsOf(github, async () =>
    (await startRun(github, pr)).finish('second', { record }),
  );
  expect(requests.filter(({ path }) => path.endsWith('/reactions'))).toEqual([]);
});

describe('what cannot be written', () => {
  test('a record that cannot be stored is an error, and nothing else is written', async () => {
    github.fault({ match: /^POST .*check-runs/, status: 500, times: Infinity });
    await expect(run('first')).rejects.toThrow('500 to POST /check-runs');
    expect([github.statuses(pr.head), pr.comments]).toEqual([[], []]);
  });

  test.each(['checks', 'statuses', 'pull-requests'])(
    'a token that only reads %s is told the line to add',
    async (scope) => {
      const published = await run('first', { permissions: { ...WRITE, [scope]: 'read' } });
      expect(published.problems).toEqual([expect.stringContaining(`Add "${scope}: write"`)]);
      expect(published.statusWritten).toBe(scope !== 'statuses');
      expect(github.checkRuns(pr.head).length + github.statuses(pr.head).length + pr.comments.length).toBe(2);
    },
  );

  test('a token without any access to statuses can still judge', async () => {
    github.addStatus(pr.head, { context: 'other', state: 'success' });
    const { problems } = await run('first', { permissions: { ...WRITE, statuses: 'none' } });
    expect(problems).toEqual([expect.stringContaining('Add "statuses: write"')]);
  });

  test('a read-only token gets one explanation', async () => {
    expect(await run('first', { permissions: 'read' })).toEqual({
      statusWritten: false,
      annotationsRefused: true,
      problems: [expect.stringContaining('workflow_run companion')],
    });
  });

  test('a personal token is told that it cannot keep a record', async () => {
    const { problems } = await run('first', { login: 'maintainer' });
    expect(problems).toEqual([expect.stringMatching(/holds the record.*GitHub App/)]);
  });

  test('a check run that cannot be updated has its verdict and record, and lacks only annotations', async () => {
    github.fault({ match: /^PATCH .*check-runs/, status: 403 });
    expect(await (await startRun(github, pr)).finish('first', { publication: { annotations } })).toEqual({
      statusWritten: true,
      problems: [expect.stringContaining('Some annotations could not be written')],
    });
    expect((await startRun(github, pr)).memory.records).toHaveLength(1);
  });

  test('a comment that fails does not stop the status', async () => {
    github.fault({ match: /^POST .*comments$/, status: 500, times: Infinity });
    expect(await run('first')).toEqual({
      statusWritten: true,
      problems: [expect.stringContaining('The comment could not be written')],
    });
  });
});
