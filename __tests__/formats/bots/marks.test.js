// `read` also runs the guard over every sample in the other tests of this folder.
import { claude, code, codex, copilot, fold, qodo, quoted, rabbit } from './bodies.js';
import {
  checkRun,
  CLAUDE,
  CODEX,
  comment,
  COPILOT,
  CUBIC,
  CURSOR,
  HOSTED,
  QODO,
  RABBIT,
  read,
  review,
  SOURCERY,
  unreadIn,
} from './conversation.js';

const OTHER = 'lintly[bot]';
const TWICE = 'The total is charged twice';
const unread = (...posts) => unreadIn(read(posts, { named: [...HOSTED, OTHER], isDamaged: true }));
const major = review(RABBIT, rabbit.posted(1), [rabbit.finding(rabbit.major)]);

test.each([
  ['a table', review(RABBIT, rabbit.posted(0, `| cart.js | _🔴 Critical_ | ${TWICE} |`))],
  ['a list', comment(RABBIT, `1. 🟠 Major issue: ${TWICE}`)],
  ['a fold', comment(RABBIT, fold(`<b><img alt=""> Major</b> · ${TWICE}`, 'More.'))],
  ['an alert', review(RABBIT, quoted(`[!CAUTION]\n**Critical** · ${TWICE}`))],
  ['a count', review(RABBIT, fold('🟠 Major comments (2)', 'Elsewhere.'))],
  ['a thread that reads as minor', review(RABBIT, '', [`_🟡 Minor_\n\n**One**\n\nSeverity: Critical`])],
  ['a badge', review(COPILOT, `<img alt="High severity"> ${TWICE}`)],
  ['a comment of Codex', comment(CODEX, codex.finding('P1'))],
  ['a review by Bugbot', review(CURSOR, `### ${TWICE}\n\n**High Severity**`)],
  ['a line of cubic', review(CUBIC, `P1: ${TWICE}`)],
  ['a label of Sourcery', review(SOURCERY, `**issue (bug_risk):** ${TWICE}`)],
  ['a bot that is only named', comment(OTHER, `[P0] ${TWICE}`)],
  ['a sentence that has a number', review(CLAUDE, '🔴 0 is returned for an empty cart')],
  ['a check run', checkRun(CLAUDE, 'Claude Code Review', 'neutral', 'Done', `### 🔴 ${TWICE}`)],
  ['a tally', checkRun(CLAUDE, 'Claude Code Review', 'neutral', 'Done', claude.tally(1))],
])('a mark in %s is unread', (_, post) => {
  expect(unread(post)).toHaveLength(1);
});

test('a blocker that was read does not account for another', () => {
  const body = rabbit.posted(1, `| _🟠 Major_ | Apply the discount once |\n| _🟠 Major_ | ${TWICE} |`);
  const marks = unread(review(RABBIT, body, [rabbit.finding(rabbit.major)]));
  expect(marks.map(({ words }) => words)).toEqual([`🟠 Major ${TWICE}`]);
});

test.each([
  ['code', comment(RABBIT, `${code('_🔴 Critical_')}\n\`🔴 Critical\` and <code>🟠 Major</code>`)],
  ['a quotation', comment(RABBIT, `${quoted(`_🔴 Critical_ ${TWICE}`)}\n\nI did not say that.`)],
  [
    'a sentence',
    comment(RABBIT, 'Major refactor of the **Critical** path, with Major, Minor and "Critical".'),
  ],
  ['another scale', comment(RABBIT, '**Merge Risk:** **🔴 Critical**\n\n🎯 5 (Critical) | ⏱️ ~2 hours')],
  [
    'a count of none',
    comment(CLAUDE, '### 🔴 Critical issues\n\nNone found.\n\n| 🔴 Important | 0 |\n\n0 🔴'),
  ],
  ['a legend', comment(CLAUDE, 'Findings marked 🔴 need a push.\n\n🔴 Important · 🟡 Nit · 🟣 Pre-existing')],
  ["a person's comment", comment('author', `_🔴 Critical_ ${TWICE}`)],
  ['what is fixed', comment(RABBIT, '| 🟠 Major | The lock was never released | ✅ Fixed |')],
  [
    'an overview that links to the thread',
    major,
    comment(RABBIT, rabbit.overview('Major', 'Other words', 101)),
  ],
  ['a count that the threads meet', major, comment(RABBIT, '**🟠 Major:** 1')],
  [
    'what Copilot saw resolved',
    review(COPILOT, copilot.section('1 resolved since last review', copilot.item('High', TWICE, 9))),
  ],
  [
    'what Qodo struck out',
    comment(QODO, qodo.summary(0, [qodo.badge('Action required'), qodo.entry(`<s>${TWICE}</s>`)])),
  ],
])('nothing is unread in %s', (_, ...posts) => {
  expect(unread(...posts)).toEqual([]);
});
