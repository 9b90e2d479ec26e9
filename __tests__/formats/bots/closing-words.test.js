import { speaksOfReview } from '../../../src/formats/bots/read.js';
import { code, fold, quoted, rabbit } from './bodies.js';
import {
  CODEX,
  comment,
  CURSOR,
  findingsOf,
  minute,
  RABBIT,
  read,
  review,
  SOURCERY,
  status,
} from './conversation.js';

const FINDING = rabbit.finding(rabbit.major);
const ADDRESSED = '✅ Addressed in commit 1a2b3c4';
const WITHDRAWN = '<!-- <review_comment_withdrawn> -->';
const ACKNOWLEDGED = `<!-- This is an auto-generated reply by CodeRabbit -->\n${fold('✅ Actions performed', 'Comments resolved and changes approved.')}`;

const editBy = (by) => ({ by, at: minute(30) });
const reply = (author, body, edit) => ({ id: '9', url: '', author, body, createdAt: minute(20), edit });
const threadOf = (fields, login = RABBIT) =>
  findingsOf([review(login, '', [{ body: FINDING, ...fields }])])[0].thread;

test.each([
  ['one commit', ADDRESSED, RABBIT, '1a2b3c4'],
  ['the last of a range', '✅ Addressed in commits 1a2b3c4 to 5d6e7f8', RABBIT, '5d6e7f8'],
  ['the later of two marks', `${ADDRESSED}\r\n\r\n✅ Addressed in commit 5d6e7f8`, RABBIT, '5d6e7f8'],
  ["somebody else's edit", ADDRESSED, 'author', undefined],
  ['a block of code', code(ADDRESSED), RABBIT, undefined],
  ['a span of code', `\`${ADDRESSED}\``, RABBIT, undefined],
  ['a quotation', quoted(ADDRESSED), RABBIT, undefined],
  ['a sentence', `The log says ${ADDRESSED}`, RABBIT, undefined],
])('the commit that addressed a finding: %s', (_, mark, editor, commit) => {
  expect(threadOf({ body: `${FINDING}\n\n${mark}`, edit: editBy(editor) }).addressedIn).toBe(commit);
});

test.each([
  ["the bot's reply", reply(RABBIT, `So it is. ${WITHDRAWN}`), minute(20)],
  ["the bot's own edit", reply(RABBIT, WITHDRAWN, editBy(RABBIT)), minute(30)],
  ["somebody else's edit", reply(RABBIT, WITHDRAWN, editBy('author')), undefined],
  ["a person's reply", reply('author', WITHDRAWN), undefined],
  ['a block of code', reply(RABBIT, code(WITHDRAWN)), undefined],
  ['a span of code', reply(RABBIT, `I do not write \`${WITHDRAWN}\` on request.`), undefined],
  ['a quotation', reply(RABBIT, `${quoted(WITHDRAWN)}\n\nIt stands.`), undefined],
  ['prose alone', reply(RABBIT, 'I withdraw it.'), undefined],
])('when a finding was withdrawn: %s', (_, answer, at) => {
  expect(threadOf({ replies: [answer] }).withdrawnAt).toBe(at);
});

test("one bot's marks close nothing of another's", () => {
  const thread = threadOf({ body: `Wrong.\n\n${ADDRESSED}`, replies: [reply(CODEX, WITHDRAWN)] }, CODEX);
  expect([thread.addressedIn, thread.withdrawnAt]).toEqual([undefined, undefined]);
});

test.each([
  [reply('author', '@coderabbitai resolve'), minute(20)],
  [reply('author', 'Please resolve this.'), minute(20)],
  [reply('agent[bot]', 'You can mark this resolved.', editBy('agent[bot]')), minute(30)],
  [reply(RABBIT, ACKNOWLEDGED), minute(20)],
  [reply('author', 'Resolved in 1a2b3c4.'), undefined],
  [reply(RABBIT, 'That fixes it, so I resolve the thread.'), undefined],
])('when a bot was told to resolve one thread: %#', (answer, at) => {
  expect(threadOf({ replies: [answer] }).toldToResolveAt).toBe(at);
});

test.each([
  [RABBIT, comment('author', '@CodeRabbitAI resolve'), minute(2)],
  [RABBIT, comment('author', 'All done. Approve it, @coderabbit'), minute(2)],
  [RABBIT, comment('author', '@coderabbitai approve', { edit: editBy('author') }), minute(30)],
  [RABBIT, review('author', '@coderabbitai resolve'), minute(2)],
  [RABBIT, review('author', '', ['@coderabbitai resolve']), minute(2)],
  [RABBIT, comment(RABBIT, ACKNOWLEDGED), minute(2)],
  [RABBIT, status(RABBIT, 'CodeRabbit', 'success', 'Approve command performed: Done'), minute(2)],
  [SOURCERY, comment('author', '@sourcery-ai resolve'), minute(2)],
  [CODEX, comment('author', '@codex resolve your threads'), minute(2)],
  [CURSOR, comment('author', 'bugbot approve'), minute(2)],
  [RABBIT, comment('author', '@coderabbitai review'), undefined],
  [RABBIT, comment('author', '@codex resolve your threads'), undefined],
  [RABBIT, comment(RABBIT, 'Write `@coderabbitai resolve` to resolve all comments.'), undefined],
])('when %s was told to resolve its threads: %#', (login, post, at) => {
  expect(read([review(login, '', ['Wrong.']), post])[0].toldToResolveAt).toBe(at);
});

test('an edit that acknowledges a command is worth a run', () => {
  expect([speaksOfReview(RABBIT, ACKNOWLEDGED), speaksOfReview(RABBIT, 'One moment.')]).toEqual([
    true,
    false,
  ]);
});
