import { taskFor } from '../../src/action/event.js';
import { markerOf, replyMarker } from '../../src/github/marks.js';
import * as bodies from '../formats/bots/bodies.js';

const HEAD = 'a'.repeat(40);
const SUMMARY = `Type \`/gate recheck\`.\n\n${markerOf({ name: 'Any gate' })}`;
const person = { login: 'tester', type: 'User' };
const bot = { login: 'reviewer[bot]', type: 'Bot' };
const rabbit = { login: 'coderabbitai[bot]', type: 'Bot' };
const edited = (from) => ({ action: 'edited', changes: { body: { from } } });

const pullEvent = (changes, state = 'open') => ({
  action: 'opened',
  pull_request: { number: 7, state, head: { sha: HEAD }, base: { ref: 'main' } },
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

const FULL = { kind: 'judge', mode: 'full', pull: 7, head: HEAD, base: 'main' };
const RECHECK = { kind: 'judge', mode: 'recheck', pull: 7 };
const ON_REVIEW = { ...FULL, mode: 'recheck' };
const IF_NAMED = { ...RECHECK, onlyIf: { that: 'is_named', login: bot.login } };
const inThread = (user, body) => pullEvent(commentEvent(user, body));
const REPLY = `It is advice.\n\n${replyMarker({ name: 'Any gate' }, { stance: 'advice', resolved: true })}`;
const FORK = { commit: HEAD, owner: 'tester', branch: 'fix' };
const skipped = (words) => ({ kind: 'skip', why: expect.stringContaining(words) });

test.each([
  ['a push to a pull request', 'pull_request', pullEvent(), FULL],
  ['the same with a write token', 'pull_request_target', pullEvent(), FULL],
  ['closing', 'pull_request', pullEvent({ action: 'closed' }), skipped('closed')],
  ['a label on a closed one', 'pull_request', pullEvent({ action: 'labeled' }, 'closed'), skipped('closed')],
  ['a review', 'pull_request_review', pullEvent({ action: 'submitted' }), ON_REVIEW],
  [
    'a bot’s review with no body',
    'pull_request_review',
    pullEvent({ review: { user: bot, body: null } }),
    { ...ON_REVIEW, onlyIf: { that: 'is_not_the_gate', login: bot.login } },
  ],
  ['a command in a thread', 'pull_request_review_comment', inThread(person, '/gate accept fine'), ON_REVIEW],
  ['a review bot in a thread', 'pull_request_review_comment', inThread(rabbit, 'Fixed'), ON_REVIEW],
  ['talk in a thread', 'pull_request_review_comment', inThread(person, 'Done'), skipped('no command')],
  ['the gate’s own reply', 'pull_request_review_comment', inThread(bot, REPLY), skipped('own')],
  [
    'a new base branch',
    'pull_request',
    pullEvent({ action: 'edited', changes: { base: {}, title: {} } }),
    FULL,
  ],
  [
    'a new title',
    'pull_request',
    pullEvent({ action: 'edited', changes: { title: {} } }),
    { ...FULL, onlyIf: { that: 'is_unjudged' } },
  ],
  [
    'a merge',
    'pull_request_target',
    { action: 'closed', pull_request: { ...pullEvent().pull_request, merged_at: '2030-01-01T00:00:00Z' } },
    { kind: 'merged', pull: 7, at: '2030-01-01T00:00:00Z', onlyIf: { that: 'wants_follow_up' } },
  ],
  ['a finished workflow', 'workflow_run', runEvent('pull_request'), { ...FULL, pull: FORK, base: undefined }],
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
])('%s', async (_, event, payload, task) => {
  expect(await taskFor(event, payload)).toEqual(task);
});

test.each([
  ['a command', commentEvent(person, 'Fine.\n/gate accept abc123 by design'), RECHECK],
  ['a mistyped command', commentEvent(person, '/gate acept'), RECHECK],
  ['a request to recheck', commentEvent(person, '/gate recheck'), RECHECK],
  ['a review bot’s', commentEvent(rabbit, 'Hello'), RECHECK],
  [
    'its edit to a verdict',
    commentEvent(rabbit, '**Actionable comments posted: 0**', edited('Hello')),
    RECHECK,
  ],
  [
    'its edit to a notice',
    commentEvent(rabbit, bodies.rabbit.notice('review in progress'), edited('Hello')),
    RECHECK,
  ],
  ['its edit of small talk', commentEvent(rabbit, 'A poem', edited('Hello')), skipped('says nothing')],
  [
    'a person’s edit of that',
    commentEvent(rabbit, 'A poem', { ...edited('Hello'), sender: person }),
    RECHECK,
  ],
  ['another bot’s', commentEvent(bot, 'Deployed'), IF_NAMED],
  ['its edit to a verdict, should it be named', commentEvent(bot, 'LGTM', edited('Reading')), IF_NAMED],
  ['a command edited away', commentEvent(person, 'Never mind', edited('/gate block abc123 no')), RECHECK],
  ['a command deleted', commentEvent(person, '/gate accept abc123 ok', { action: 'deleted' }), RECHECK],
  ['an edit from who knows what', commentEvent(person, 'Never mind', { action: 'edited' }), RECHECK],
  ['an edit of talk', commentEvent(person, 'Looks good', edited('Looks god')), skipped('no command')],
  ['talk deleted', commentEvent(person, 'Never mind', { action: 'deleted' }), skipped('no command')],
  ['talk', commentEvent(person, 'Looks good'), skipped('no command')],
  ['a quoted command', commentEvent(person, '> /gate recheck'), skipped('no command')],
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
])('a comment: %s', async (_, payload, task) => {
  expect(await taskFor('issue_comment', payload)).toEqual(task);
});

test('a run that is given proofs reads them whatever the comment', async () => {
  expect(await taskFor('issue_comment', commentEvent(person, 'Prove it'), { hasProofs: true })).toEqual(
    RECHECK,
  );
});

test.each([
  [commentEvent(bot, 'Deployed'), RECHECK],
  [commentEvent(person, '> /gate recheck'), RECHECK],
  [commentEvent(person, 'Looks good'), skipped('no command')],
  [commentEvent(bot, SUMMARY), skipped('own')],
])('a run that may have replaced a command’s skips only what cannot have (%#)', async (payload, task) => {
  expect(await taskFor('issue_comment', payload, { mayHaveReplaced: true })).toEqual(task);
});

test.each([
  ['pull_request', {}, 'has no usable "pull_request"'],
  ['workflow_dispatch', { inputs: null }, 'The input "pull-request" is ""'],
  ['merge_group', groupEvent('refs/heads/main'), 'names no pull request'],
])('a %s event that cannot be acted on is an error', async (event, payload, message) => {
  await expect(taskFor(event, payload)).rejects.toThrow(message);
});
