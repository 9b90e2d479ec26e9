import { jest } from '@jest/globals';
import { HOSTED_BOTS } from '../../../src/formats/bots/hosted/index.js';
import {
  claude,
  codacy,
  codex,
  copilot,
  devin,
  gemini,
  greptile,
  permalink,
  qodo,
  rabbit,
} from '../../formats/bots/bodies.js';
import {
  checkRun,
  CLAUDE,
  CODACY,
  CODEX,
  COPILOT,
  DEVIN,
  GEMINI,
  GREPTILE,
  QODO,
  RABBIT,
} from '../../formats/bots/conversation.js';
import { DISCOUNT } from '../../support/story.js';
import { Reviewed } from '../findings/reviewed.js';

const { title: TITLE } = DISCOUNT;
const row = (text) => `| cart.js | _🟠 Major_ | ${text} |`;
const unreadOf = ({ items }) =>
  items.filter(({ kind, title }) => kind === 'source' && title.includes('marks'));

async function withUnreadPost(options) {
  const story = new Reviewed(options);
  await story.run();
  const post = story.comment(RABBIT, row(TITLE));
  return { story, post, result: await story.recheck() };
}

afterEach(() => jest.restoreAllMocks());

test('a mark that no finding accounts for needs a person, who is sent to the post and can accept it', async () => {
  const { story, post, result } = await withUnreadPost();
  const [item] = unreadOf(result);
  expect(result.status).toBe('human_needed');
  expect(item).toMatchObject({
    outcome: 'human',
    rule: 'unread_finding',
    source: RABBIT,
    thread_url: post.url,
  });

  await story.say('maintainer', `/gate accept ${item.id} it is charged once`);
  story.edit(post, `A new summary.\n\n${post.body}\n\nOne more line.`);
  story.touch('retry');
  expect((await story.run()).status).toBe('passed');
});

test('an acceptance does not cover a mark that the post gains later', async () => {
  const { story, post, result } = await withUnreadPost();
  await story.say('maintainer', `/gate accept ${unreadOf(result)[0].id} it is charged once`);
  story.edit(post, `${post.body}\n${row('The lock is never released')}`);
  expect(unreadOf(await story.recheck()).map(({ outcome }) => outcome)).toEqual(['human', 'accepted']);
});

test('deleting the post clears nothing', async () => {
  const { story, post, result } = await withUnreadPost();
  story.delete(post);
  expect(unreadOf(await story.recheck())).toEqual(unreadOf(result));
});

test('a mark in a check run outlasts the push that replaces the check run', async () => {
  const story = new Reviewed();
  checkRun(
    CLAUDE,
    'Claude Code Review',
    'neutral',
    'Done',
    `### 🔴 ${TITLE}`,
  )(story.conversation, 1, story.tick());
  const before = unreadOf(await story.run());
  story.touch('cart');
  story.conversation.checkRuns.length = 0;
  expect(before).toHaveLength(1);
  expect(unreadOf(await story.run())).toEqual(before);
});

test('the item goes once a finding accounts for the mark', async () => {
  const { story } = await withUnreadPost();
  const result = await story.answer([DISCOUNT]);
  expect([result.ruling(DISCOUNT), unreadOf(result)]).toEqual(['blocking first_pass', []]);
});

test('an ignored bot holds nothing', async () => {
  const { result } = await withUnreadPost({ config: { sources: { [RABBIT]: { ignore: true } } } });
  expect(result.status).toBe('passed');
});

test.each([
  [CLAUDE, claude.review(`- 🔴 \`src/cart.js:40\` — ${TITLE}.`)],
  [CODACY, codacy.review(codacy.outside(1, 'src/cart.js', [40, ':red_circle: HIGH', TITLE]))],
  [CODEX, codex.review(`${permalink('src/cart.js')}\n${codex.finding('P1')}`)],
  [COPILOT, copilot.section('Previously missed (1)', copilot.missed('High', TITLE, 'src/cart.js:40'))],
  [DEVIN, devin.outside('🔴', TITLE, 'src/cart.js:40')],
  [GEMINI, gemini.review(`### src/cart.js (40)\n\n${gemini.finding(['high'])}`)],
  [GREPTILE, greptile.outside(1, ['src/cart.js', greptile.finding(['P1'])])],
  [QODO, qodo.summary(1, [qodo.badge('Action required'), qodo.entry(TITLE)])],
  [RABBIT, rabbit.callout(1, ['src/cart.js:40', 'Major', TITLE])],
  [RABBIT, rabbit.followUps(['Outside diff', 'Critical', TITLE])],
  [RABBIT, rabbit.concerns('High · security')],
  [
    RABBIT,
    rabbit.section('Duplicate comments: 1', 'src/cart.js: 1', `\`40\`: ${rabbit.finding(rabbit.major)}`),
  ],
])(
  "a blocker in the body of %s's review holds the merge, with that reader or without: %#",
  async (login, body) => {
    async function rules() {
      const story = new Reviewed({ config: { sources: { [login]: {} } } });
      const { items } = await story.answer([], { login, body });
      return items.map(({ outcome, rule }) => `${outcome} ${rule}`);
    }
    expect(await rules()).toEqual(['blocking first_pass']);
    const bot = HOSTED_BOTS.find((each) => each.login === login);
    jest.spyOn(bot, 'read').mockReturnValue([{ state: 'complete' }]);
    expect(await rules()).toEqual(['human unread_finding']);
  },
);
