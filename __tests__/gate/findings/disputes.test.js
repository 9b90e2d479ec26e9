// Who may dispute what. What an answer makes of a disputed gap is told through every source, in stories.test.js.
import { leftoversOf } from '../../../src/gate/aftercare/follow-up.js';
import { renderFollowUp } from '../../../src/render/aftercare.js';
import { DISCOUNT, source, Story } from '../../support/story.js';
import { answering, NEW_TESTS, runnerOf, testFor } from './provable.js';
import { Reviewed } from './reviewed.js';

async function withGap(config) {
  const story = new Reviewed({ config: { evidence: NEW_TESTS, ...config } });
  const { id } = (await story.answer([DISCOUNT])).item(DISCOUNT);
  const dispute = (by = 'author', reason = 'Sale items get both') =>
    story.say(by, `/gate dispute ${id} ${reason}`);
  return Object.assign(story, { id, dispute });
}

test.each([
  ['author', undefined],
  ['lead', undefined],
  ['stranger', /no write permission/],
  ['other-agent[bot]', /only on a pull request that it opened/],
])('a dispute by %s', async (by, refusal) => {
  const { items, refusals } = await (await withGap()).dispute(by);
  expect([items[0].disputed?.by, refusals[0]?.why]).toEqual(
    refusal ? [undefined, expect.stringMatching(refusal)] : [by, undefined],
  );
});

test('the coding agent that opened the pull request may dispute in a thread, and nothing else', async () => {
  const story = await withGap();
  story.author = 'agent[bot]';
  story.reply(story.conversation.threads[0], story.author, '/gate dispute Intended\n/gate accept Intended');
  const report = await story.recheck();
  expect(report.item(DISCOUNT)).toMatchObject({ outcome: 'blocking', disputed: { by: 'agent[bot]' } });
  expect(report.refusals.map(({ why }) => why)).toEqual(['Only people can decide, never a bot.']);
});

test('a second dispute is refused, and stays so after the flagged code has changed', async () => {
  const story = await withGap();
  await story.dispute();
  expect((await story.dispute('lead')).refusals).toMatchObject([
    { why: expect.stringMatching(/was disputed by author.*ask a maintainer/) },
  ]);
  story.touch('cart', 40);
  expect((await story.answer([DISCOUNT])).item(DISCOUNT).disputed).toBeUndefined();
  expect((await story.dispute()).item(DISCOUNT).unproven).toBe(true);
});

test('deleting a dispute earns no second one', async () => {
  const story = await withGap();
  await story.dispute();
  await story.run(answering(story, { id: story.id, answer: 'could_not_run' }));
  story.delete(story.conversation.comments[0]);
  await story.recheck();
  const report = await story.dispute();
  expect([report.item(DISCOUNT).unproven, report.refusals.length]).toEqual([undefined, 1]);
});

test('an answer that was given before the dispute does not settle it', async () => {
  const story = new Story();
  await story.review([]);
  story.touch('retry');
  const { id } = (await story.review([DISCOUNT])).item(DISCOUNT);
  await story.run(answering(story, { id, answer: 'no_harm' }));
  story.touch('cart', 90);
  await story.review([DISCOUNT]);
  expect((await story.say('author', `/gate dispute ${id} As before`)).item(DISCOUNT)).toMatchObject({
    outcome: 'blocking',
    unproven: true,
  });
});

test('an answer for a gap that nobody disputed changes nothing', async () => {
  const story = await withGap();
  const report = await story.run(answering(story, { id: story.id, answer: 'refuted' }));
  expect([report.status, report.notes]).toEqual(['gaps_found', [expect.stringContaining('changes nothing')]]);
});

describe('a dispute that cannot apply is refused with the way out', () => {
  const inFile = (findings, options) => async () => {
    const story = new Story({ ...options, config: { evidence: NEW_TESTS, ...options?.config } });
    return [story, await story.review(findings, { runner: runnerOf(story) })];
  };
  const after = (then) => async () => {
    const story = await withGap();
    return [story, await then(story)];
  };
  test.each([
    ['a proof', inFile([{ ...DISCOUNT, evidence: testFor('cart(70)') }]), /has a proof.*Make its test pass/],
    ['a linter', inFile([DISCOUNT], { config: { sources: { review: { kind: 'tool' } } } }), /suppress it/],
    ['a marker', inFile([], { change: { 'a.js': `// ${'FIX' + 'ME'}\n` } }), /debt marker.*name an issue/],
    ['a block', after((story) => story.say('lead', `/gate block ${story.id} No`)), /Do what the block asks/],
    ['a closed gap', after((story) => story.answer([], { commit: story.touch('cart', 40) })), /nothing to/],
  ])('%s', async (_, open, why) => {
    const [story, { items }] = await open();
    const { id, outcome } = items[0];
    await story.say('author', `/gate dispute ${id} It is fine`);
    const report = await story.recheck();
    expect(report.refusals).toMatchObject([{ why: expect.stringMatching(why) }]);
    expect([report.item({ id }).outcome, report.item({ id }).disputed]).toEqual([outcome, undefined]);
  });
});

test.each([
  ['with no prover, before a maintainer', false, 'comment', /Have a maintainer weigh both reasons/],
  ['in a thread, before the prover', true, 'thread', /No person needs to act yet/],
  ['elsewhere, before the next prover', true, 'comment', /starts with the next push or review/],
])('the report puts a dispute %s', async (_, prover, place, words) => {
  const story = await withGap({ evidence: { prover } });
  if (place === 'thread') story.reply(story.conversation.threads[0], 'author', '/gate dispute Intended');
  expect((await (place === 'thread' ? story.recheck() : story.dispute())).item(DISCOUNT).next).toMatch(words);
});

describe('a kept test that no longer fits', () => {
  const MOVED = 'src/basket.js';
  async function outgrown(text) {
    const story = await withGap();
    await story.dispute();
    await story.run(answering(story, { id: story.id, answer: 'proven', evidence: testFor('cart(40)') }));
    story.push({ 'src/cart.js': null, [MOVED]: text });
    const first = await story.run({ runner: runnerOf(story) });
    const adapt = (answer, evidence = testFor('cart(40)', MOVED, { fix: undefined })) =>
      story.run(answering(story, { id: story.id, answer, evidence }));
    return Object.assign(story, { first, adapt });
  }
  const [FIXED, UNFIXED] = [source('cart', { 40: 'fixed();' }), source('cart')];

  test('goes back to the prover, and is never said to reproduce', async () => {
    const item = (await outgrown(FIXED)).first.item(DISCOUNT);
    expect(item).toMatchObject({
      outcome: 'human',
      unproven: true,
      why: expect.stringMatching(/no longer fits/),
    });
    expect(JSON.stringify(item)).not.toMatch(/still reproduces/);
  });

  test.each([
    ['green closes the gap', FIXED, 'refuted', 'ok'],
    ['red replaces the old test', UNFIXED, 'proven', 'blocking'],
    ['red holds, whatever the prover says', UNFIXED, 'refuted', 'blocking'],
  ])('an adapted test: %s, on later commits too', async (_, text, answer, outcome) => {
    const story = await outgrown(text);
    const adapted = await story.adapt(answer);
    story.touch('retry');
    for (const report of [adapted, await story.run({ runner: runnerOf(story) })])
      expect(report.item(DISCOUNT)).toMatchObject({
        outcome,
        evidence: { source: expect.stringContaining(MOVED) },
      });
  });

  test.each([
    ['no test', 'refuted', null],
    ['a test that passes, for "proven"', 'proven', undefined],
  ])('an answer with %s releases nothing', async (_, answer, evidence) => {
    expect((await (await outgrown(FIXED)).adapt(answer, evidence)).item(DISCOUNT)).toMatchObject({
      outcome: 'human',
      answer: { answer: 'could_not_run' },
    });
  });
});

test('the follow-up issue has a gap that was set aside, with both reasons', async () => {
  const story = await withGap();
  await story.dispute();
  const report = await story.run(
    answering(story, { id: story.id, answer: 'no_harm', reason: 'It is listed so' }),
  );
  expect(renderFollowUp(leftoversOf(report, []), report, 1, { name: 'Gate' }).body).toMatch(
    /Disputed by author: Sale items get both.*It is listed so/,
  );
});
