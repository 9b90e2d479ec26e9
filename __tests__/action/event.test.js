import { taskFor } from '../../src/action/event.js';
import { markerOf } from '../../src/github/marks.js';

const HEAD = 'a'.repeat(40);
const SUMMARY = `Type \`/gate recheck\`.\n\n${markerOf({ name: 'Any gate' })}`;
const person = { login: 'tester', type: 'User' };
const bot = { login: 'reviewer[bot]', type: 'Bot' };

const pullEvent = (changes, state = 'open') => ({
  action: 'opened',
  pull_request: { number: 7, state, head: { sha: HEAD } },
  ...changes,
});
const commentEvent = (user, body, changes) => ({
  action: 'created',
  sender: user,
  issue: { number: 7, state: 'open', pull_request: {} },
  comment: { user, body },
  ...changes,
});
const runEvent = (event, action = 'completed') => ({
  action,
  workflow_run: { event, head_sha: HEAD, head_branch: 'fix', head_repository: { owner: person } },
});
const groupEvent = (head_ref, action = 'checks_requested') => ({
  action,
  merge_group: { head_sha: HEAD, head_ref },
});

const FULL = { kind: 'judge', mode: 'full', pull: 7, head: HEAD };
const RECHECK = { kind: 'judge', mode: 'recheck', pull: 7 };
const FORK = { commit: HEAD, owner: 'tester', branch: 'fix' };
const skipped = (words) => ({ kind: 'skip', why: expect.stringContaining(words) });

test.each([
  ['a push to a pull request', 'pull_request', pullEvent(), FULL],
  ['the same with a write token', 'pull_request_target', pullEvent(), FULL],
  ['closing', 'pull_request', pullEvent({ action: 'closed' }), skipped('closed')],
  ['a label on a closed one', 'pull_request', pullEvent({ action: 'labeled' }, 'closed'), skipped('closed')],
  ['a review', 'pull_request_review', pullEvent({ action: 'submitted' }), { ...RECHECK, head: HEAD }],
  ['a finished workflow', 'workflow_run', runEvent('pull_request'), { ...FULL, pull: FORK }],
  [
    'a relayed review',
    'workflow_run',
    runEvent('pull_request_review'),
    { ...RECHECK, pull: FORK, head: HEAD },
  ],
  [
    'a workflow that has only begun',
    'workflow_run',
    runEvent('pull_request', 'requested'),
    skipped('not completed'),
  ],
  ['a workflow that a comment started', 'workflow_run', runEvent('issue_comment'), skipped('issue_comment')],
  [
    'a run by hand',
    'workflow_dispatch',
    { inputs: { 'pull-request': 7 } },
    { kind: 'judge', mode: 'full', pull: 7 },
  ],
  [
    'the merge queue',
    'merge_group',
    groupEvent(`refs/heads/gh-readonly-queue/pr-1-a/next/pr-7-${HEAD}`),
    { kind: 'queue', pull: 7, commit: HEAD },
  ],
  ['leaving the queue', 'merge_group', groupEvent('any', 'destroyed'), skipped('no checks')],
  ['any other event', 'push', {}, skipped('the push event')],
])('%s', (_, event, payload, task) => {
  expect(taskFor(event, payload)).toEqual(task);
});

test.each([
  ['a command', commentEvent(person, 'Fine.\n/gate accept abc123 by design'), RECHECK],
  ['a mistyped command', commentEvent(person, '/gate acept'), RECHECK],
  ['a request to recheck', commentEvent(person, '/gate recheck'), RECHECK],
  ['a bot’s', commentEvent(bot, 'Review finished'), RECHECK],
  ['an edit', commentEvent(person, 'Never mind', { action: 'edited' }), RECHECK],
  ['a deletion', commentEvent(person, 'Never mind', { action: 'deleted' }), RECHECK],
  ['talk', commentEvent(person, 'Looks good'), skipped('neither')],
  ['a quoted command', commentEvent(person, '> /gate recheck'), skipped('neither')],
  ['on an issue', commentEvent(person, '/gate recheck', { issue: { number: 7 } }), skipped('an issue')],
  [
    'on a closed pull request',
    commentEvent(person, '/gate recheck', { issue: { number: 7, state: 'closed', pull_request: {} } }),
    skipped('closed'),
  ],
  [
    'the summary that an App’s token wrote',
    commentEvent(bot, SUMMARY, { action: 'edited' }),
    skipped('own summary'),
  ],
  [
    'the summary that a personal token wrote',
    commentEvent(person, SUMMARY, { action: 'edited' }),
    skipped('own summary'),
  ],
  [
    'a person’s edit of the summary',
    commentEvent(bot, SUMMARY, { action: 'edited', sender: person }),
    RECHECK,
  ],
  [
    'an acceptance edited to look like a summary',
    commentEvent(person, SUMMARY, {
      action: 'edited',
      changes: { body: { from: '/gate accept abc123 ok' } },
    }),
    RECHECK,
  ],
])('a comment: %s', (_, payload, task) => {
  expect(taskFor('issue_comment', payload)).toEqual(task);
});

test.each([
  ['pull_request', {}, 'has no usable "pull_request"'],
  ['workflow_dispatch', { inputs: null }, 'The input "pull-request" is ""'],
  ['merge_group', groupEvent('refs/heads/main'), 'names no pull request'],
])('a %s event that cannot be acted on is an error', (event, payload, message) => {
  expect(() => taskFor(event, payload)).toThrow(message);
});
