// What a bot says of its own finding, and what its places mean.
import { rabbit } from '../../formats/bots/bodies.js';
import { CLAUDE, COPILOT, RABBIT } from '../../formats/bots/conversation.js';
import { BACKOFF, DISCOUNT, source } from '../../support/story.js';
import { format } from './edits.js';
import { answering } from './provable.js';
import { CRITICAL_HEADER, resolve, Reviewed } from './reviewed.js';

const CRITICAL = { ...DISCOUNT, header: CRITICAL_HEADER };
const elsewhere = (story) => story.touch('retry');

async function outcomeAfter(finding, happen) {
  const story = new Reviewed();
  await story.answer([finding]);
  await happen(story, story.conversation.threads[0]);
  const outcomes = [(await story.run()).item(finding).outcome, (await story.recheck()).item(finding).outcome];
  expect(outcomes[1]).toBe(outcomes[0]);
  return outcomes[0];
}

test.each([
  [
    'marks it addressed after a change elsewhere',
    (story, thread) => [elsewhere(story), story.markAddressed(thread)],
    'ok',
    'ok',
  ],
  [
    'marks it addressed after a formatter',
    (story, thread) => [format(story, 'indent'), story.markAddressed(thread)],
    'ok',
    'blocking',
  ],
  [
    'marks it addressed in the commit that it reviewed',
    (story, thread) => story.markAddressed(thread),
    'blocking',
    'blocking',
  ],
  [
    'names a commit that the pull request never had',
    (story, thread) => [elsewhere(story), story.markAddressed(thread, 'f'.repeat(40))],
    'blocking',
    'blocking',
  ],
  [
    'names a commit that no run saw',
    (story, thread) => [story.markAddressed(thread, elsewhere(story)), story.touch('legacy')],
    'ok',
    'ok',
  ],
  [
    'is made to say addressed by the author',
    (story, thread) => [elsewhere(story), story.markAddressed(thread, story.head, 'author')],
    'blocking',
    'blocking',
  ],
  [
    'marks it addressed in a commit that is then reverted',
    async (story, thread) => {
      story.markAddressed(thread, elsewhere(story));
      await story.run();
      story.push({ 'src/retry.js': source('retry') });
    },
    'blocking',
    'blocking',
  ],
  [
    'marks it addressed, and then repeats it',
    (story, thread) => {
      story.markAddressed(thread, elsewhere(story));
      story.touch('legacy');
      const entry = `\`40\`: **${DISCOUNT.title}**\n\nAs before.`;
      story.submit([], {
        body: rabbit.posted(0, rabbit.section('♻️ Duplicate comments (1)', `${DISCOUNT.file} (1)`, entry)),
      });
    },
    'blocking',
    'blocking',
  ],
  ['withdraws it', (story, thread) => story.withdraw(thread), 'ok', 'blocking'],
  [
    'withdraws and resolves it after a change',
    (story, thread) => [elsewhere(story), story.withdraw(thread), resolve(thread, RABBIT)],
    'ok',
    'blocking',
  ],
  ['resolves it unbidden', (_, thread) => resolve(thread, RABBIT), 'ok', 'blocking'],
  [
    'resolves it unbidden after a change elsewhere',
    (story, thread) => [elsewhere(story), resolve(thread, RABBIT)],
    'ok',
    'ok',
  ],
  ['resolves it when told to', (story) => [elsewhere(story), story.commandBot()], 'blocking', 'blocking'],
  [
    'resolves it when told to, after a fix',
    (story) => [story.touch('cart', 40), story.commandBot()],
    'ok',
    'blocking',
  ],
  [
    'resolves it after a command that the author has deleted',
    async (story, thread) => {
      const command = story.comment('author', '@coderabbitai resolve');
      await story.recheck();
      story.delete(command);
      resolve(thread, RABBIT);
    },
    'blocking',
    'blocking',
  ],
  [
    'resolves it unbidden, and is told to resolve later',
    async (story, thread) => {
      elsewhere(story);
      resolve(thread, RABBIT);
      await story.run();
      story.commandBot();
    },
    'ok',
    'ok',
  ],
])('when its bot %s', async (_, happen, ...outcomes) => {
  expect([await outcomeAfter(DISCOUNT, happen), await outcomeAfter(CRITICAL, happen)]).toEqual(outcomes);
});

test('a command to resolve says nothing of a thread that is opened after it', async () => {
  const story = new Reviewed();
  story.commandBot();
  resolve(story.submit([DISCOUNT])[0], RABBIT);
  expect(await story.ruling(DISCOUNT)).toBe('ok closed');
});

test("a maintainer's resolving does not reach the same finding once it is critical", async () => {
  const story = new Reviewed();
  resolve(story.submit([DISCOUNT])[0], 'maintainer');
  await story.run();
  const outcomes = [];
  for (const finding of [DISCOUNT, CRITICAL]) {
    elsewhere(story);
    outcomes.push((await story.answer([finding])).item(finding).outcome);
  }
  expect(outcomes).toEqual(['ok', 'blocking']);
});

test.each([
  [45, 1],
  [46, 2],
])('a namesake of line 40 on line %i makes %i findings', async (line, length) => {
  const story = new Reviewed();
  await story.answer([DISCOUNT]);
  elsewhere(story);
  expect((await story.answer([{ ...DISCOUNT, line }])).items).toHaveLength(length);
});

describe('a file that a review skipped', () => {
  const SKIPPING =
    'Copilot reviewed 1 out of 2 changed files in this pull request and generated no comments.\n\n<details>\n<summary>Files not reviewed (1)</summary>\n\n* **src/cart.js**: Evaluated as low risk\n</details>';
  const WHOLE = 'Copilot reviewed 2 out of 2 changed files in this pull request and generated 1 comment.';

  test('has its first pass later, and the other files have had theirs', async () => {
    const story = new Reviewed();
    await story.answer([], { login: COPILOT, body: SKIPPING });
    story.touch('legacy');
    const report = await story.answer([DISCOUNT, BACKOFF], {
      login: COPILOT,
      body: WHOLE.replace('1 comment', '2 comments'),
    });
    expect([report.ruling(DISCOUNT), report.ruling(BACKOFF)]).toEqual([
      'blocking first_pass',
      'advisory no_evidence',
    ]);
  });

  test('closes no gap in it', async () => {
    const story = new Reviewed();
    await story.answer([DISCOUNT], { login: COPILOT, body: WHOLE });
    story.touch('cart', 40);
    expect((await story.answer([], { login: COPILOT, body: SKIPPING })).status).toBe('gaps_found');
  });
});

test("a late finding of a bot's only blocking grade waits, and a prover can release it", async () => {
  const story = new Reviewed();
  const review = (title) => story.answer([{ ...DISCOUNT, title }], { login: CLAUDE, body: '' });
  await review('🟡 **Nit:** Name this constant.');
  elsewhere(story);
  const { id } = (await review('🔴 **Important:** Any user can read any cart.')).item({
    rule: 'needs_proof',
  });
  const report = await story.run(answering(story, { id, answer: 'no_harm', reason: 'The router checks it' }));
  expect(report.ruling({ id })).toBe('advisory no_evidence');
});

test('with blocks_from: warning, a minor finding blocks until a maintainer resolves it', async () => {
  const story = new Reviewed({ config: { sources: { [RABBIT]: { blocks_from: 'warning' } } } });
  expect((await story.answer([{ ...DISCOUNT, header: '_Style_ | _🟡 Minor_' }])).status).toBe('gaps_found');
  resolve(story.conversation.threads[0], 'maintainer');
  expect((await story.recheck()).status).toBe('passed');
});
