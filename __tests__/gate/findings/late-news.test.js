// Reviews, answers and runs that arrive out of order, and fixes that are taken back.
import { randomUUID } from 'node:crypto';
import { rabbit } from '../../formats/bots/bodies.js';
import { RABBIT } from '../../formats/bots/conversation.js';
import { BACKOFF, DISCOUNT, source, Story } from '../../support/story.js';
import { answering, NEW_TESTS, runnerOf, testFor } from './provable.js';
import { resolve, Reviewed } from './reviewed.js';

const NIT = { title: 'Prefer const', file: 'src/cart.js', line: 42, header: '_Style_ | _🟡 Minor_' };
const CRITICAL = '_⚠️ Potential issue_ | _🔴 Critical_';
const ASKING = { evidence: { ...NEW_TESTS, ask: 'all' } };
const BLOCKING = expect.stringMatching(/^blocking/);
const withBug = { 'src/cart.js': source('cart', { 70: 'BUG' }), 'src/retry.js': source('retry') };

/** The bot has raised DISCOUNT in its second round, on unchanged code. */
async function late(options) {
  const story = new Reviewed(options);
  await story.answer([]);
  story.touch('retry');
  return { story, id: (await story.answer([DISCOUNT])).item(DISCOUNT).id };
}

describe('a fix that is taken back', () => {
  test('reopens a gap whose thread the bot resolved, until the bot has seen the next fix', async () => {
    const story = new Reviewed();
    await story.answer([DISCOUNT]);
    story.touch('cart', 40);
    resolve(story.conversation.threads[0], RABBIT);
    await story.run();
    story.push({ 'src/cart.js': source('cart') });
    expect([await story.ruling(DISCOUNT), await story.ruling(DISCOUNT)]).toEqual([BLOCKING, BLOCKING]);
    story.touch('cart', 40);
    expect(await story.ruling(DISCOUNT)).toEqual(BLOCKING);
    expect((await story.answer([])).ruling(DISCOUNT)).toBe('ok closed');
  });

  test('reopens it although the file has other edits by then', async () => {
    const story = new Story();
    await story.review([DISCOUNT]);
    story.touch('cart', 40);
    await story.review([]);
    story.push({ 'src/cart.js': source('cart', { 5: 'other();' }) });
    expect((await story.review([])).ruling(DISCOUNT)).toEqual(BLOCKING);
  });

  test.each([
    ['removed its line', (lines) => lines.toSpliced(39, 1)],
    ['removed its whole block', (lines) => lines.toSpliced(29, 30)],
    ['put a guard before it', (lines) => lines.toSpliced(39, 0, 'guard();')],
  ])('reopens it on its own lines, after other edits, if the fix %s', async (_case, fix) => {
    const story = new Story();
    await story.review([{ ...DISCOUNT, end_line: 41 }]);
    for (const edits of [{}, { 5: 'other();' }]) {
      story.push({ 'src/cart.js': fix(source('cart', edits).split('\n')).join('\n') });
      expect((await story.review([])).status).toBe('passed');
    }
    story.push({ 'src/cart.js': source('cart', { 5: 'other();' }) });
    expect((await story.review([])).items).toMatchObject([{ outcome: 'blocking', line: 40, end_line: 41 }]);
  });

  test.each([
    ['a findings file', (story, findings) => story.review(findings)],
    ['a bot', (story, findings) => story.answer(findings)],
  ])('by going back to code on which %s reported the gap holds it', async (_case, review) => {
    for (const wasFixed of [true, false]) {
      const story = new Reviewed();
      const first = story.head;
      await review(story, [DISCOUNT]);
      story.touch('cart', 41);
      await review(story, [DISCOUNT]);
      for (const thread of story.conversation.threads) resolve(thread, 'author');
      if (wasFixed) {
        story.touch('cart', 39);
        expect((await review(story, [])).status).toBe('passed');
      }
      story.reset(first);
      expect([(await review(story, [])).status, (await story.recheck()).status]).toEqual([
        'gaps_found',
        'gaps_found',
      ]);
      story.touch('cart', 40);
      expect((await review(story, [])).status).toBe('passed');
    }
  });

  test("holds it when a minor report of it comes in before the push's own run", async () => {
    const story = new Reviewed();
    await story.answer([DISCOUNT]);
    story.touch('cart', 40);
    resolve(story.conversation.threads[0], RABBIT);
    await story.answer([]);
    story.push({ 'src/cart.js': source('cart') });
    story.submit([{ ...DISCOUNT, header: NIT.header }]);
    expect(await story.ruling(DISCOUNT)).toEqual(BLOCKING);
  });

  test('is not excused by the review that saw the fix', async () => {
    const story = new Reviewed();
    await story.answer([DISCOUNT]);
    story.touch('cart', 40);
    await story.answer([]);
    story.push({ 'src/cart.js': source('cart') });
    await story.run();
    story.touch('cart', 90);
    expect(await story.ruling(DISCOUNT)).toEqual(BLOCKING);
  });
});

describe('a slow review of an earlier commit', () => {
  test.each([DISCOUNT, NIT])(
    "with $title does not let the author resolve the head's gap",
    async (finding) => {
      const story = new Reviewed();
      const first = story.head;
      await story.run();
      story.touch('cart', 90);
      await story.answer([DISCOUNT]);
      await story.answer([finding], { commit: first });
      for (const thread of story.conversation.threads) resolve(thread, 'author');
      expect((await story.recheck()).status).toBe('gaps_found');
    },
  );

  test('that the gate never saw is a first pass, and moves no baseline', async () => {
    const story = new Reviewed();
    const first = story.head;
    story.touch('cart');
    await story.answer([]);
    expect((await story.answer([BACKOFF], { commit: first })).ruling(BACKOFF)).toBe('blocking first_pass');
    expect(story.record.sources[0].baseline).toBe(story.head);
  });

  test('asks for proof even if the line has been touched since', async () => {
    const story = new Reviewed({ config: { evidence: { ask: 'critical' } } });
    await story.answer([]);
    const second = story.touch('retry');
    await story.run();
    story.touch('cart', 40);
    const report = await story.answer([{ ...DISCOUNT, header: CRITICAL }], { commit: second });
    expect(report.ruling(DISCOUNT)).toBe('human needs_proof');
  });
});

test.each(['author', RABBIT])(
  'a gap that %s resolved before its review is still reported if that lists it as minor',
  async (resolver) => {
    const story = new Reviewed();
    await story.answer([DISCOUNT]);
    story.touch('cart', 90);
    resolve(story.conversation.threads[0], resolver);
    const entry = `\`40\`: **${DISCOUNT.title}**\n\nAs before.`;
    const body = rabbit.posted(0, rabbit.section('♻️ Duplicate comments (1)', `${DISCOUNT.file} (1)`, entry));
    expect((await story.answer([], { body })).ruling(DISCOUNT)).toBe('blocking carried_forward');
    story.touch('cart', 40);
    expect((await story.answer([])).ruling(DISCOUNT)).toBe('ok closed');
  },
);

test.each([
  ['author', 'gaps_found'],
  ['maintainer', 'passed'],
])('a gap that %s resolved rounds ago and that returns as a duplicate gives %s', async (resolver, status) => {
  const story = new Reviewed();
  await story.answer([{ ...DISCOUNT, header: CRITICAL }]);
  story.touch('cart', 90);
  resolve(story.conversation.threads[0], resolver);
  await story.answer([]);
  story.touch('cart', 50);
  const entry = `\`40\`: **${DISCOUNT.title}**\n\nAs before.`;
  const body = rabbit.posted(0, rabbit.section('♻️ Duplicate comments (1)', `${DISCOUNT.file} (1)`, entry));
  expect(await story.answer([], { body })).toMatchObject({ status, items: [{ critical: true }] });
  story.touch('cart', 40);
  expect((await story.answer([])).status).toBe('passed');
});

test('what needs a person past the budget is still reported if a review after the resolving lists it as minor', async () => {
  const story = new Reviewed({ config: { regression: { budget: 1, counts: 'reviews' } } });
  const joined = { ...DISCOUNT, file: 'src/rebate.js' };
  await story.answer([]);
  story.push({ [joined.file]: source('rebate') });
  await story.answer([joined]);
  story.touch('rebate', 90);
  resolve(story.conversation.threads[0], 'author');
  expect((await story.answer([{ ...joined, header: NIT.header }])).ruling(joined)).toBe('human over_budget');
  story.touch('rebate', 40);
  resolve(story.conversation.threads[1], 'author');
  expect(await story.ruling(joined)).toBe('ok closed');
});

describe("a bot's resolving of a thread", () => {
  test('does not make a gap that closed long ago one that a new point can repeat', async () => {
    const story = new Reviewed({ config: { regression: { scope: 'lines', budget: 1, counts: 'reviews' } } });
    const beside = { title: 'Coupons never expire', file: DISCOUNT.file, line: 42 };
    const [thread] = story.submit([DISCOUNT]);
    await story.run();
    story.touch('cart', 38);
    await story.answer([]);
    story.touch('retry');
    resolve(thread, RABBIT);
    const report = await story.answer([beside]);
    expect([report.ruling(DISCOUNT), report.ruling(beside)]).toEqual(['ok closed', 'advisory no_evidence']);
  });

  test('that lets go of what waited for proof leaves a recheck nothing to store', async () => {
    const { story } = await late({ config: ASKING });
    story.touch('cart', 40);
    resolve(story.conversation.threads[0], RABBIT);
    expect(await story.ruling(DISCOUNT)).toBe('ok closed');
    const { findings } = story.record;
    await story.recheck();
    expect(story.record.findings).toEqual(findings);
  });
});

describe('a nit beside a gap', () => {
  test('does not reopen one that the bot has just resolved', async () => {
    const story = new Reviewed();
    await story.answer([DISCOUNT]);
    story.touch('cart', 39);
    resolve(story.conversation.threads[0], RABBIT);
    expect((await story.answer([NIT])).ruling(DISCOUNT)).toBe('ok closed');
  });

  test.each([RABBIT, 'author'])('does not hold one that %s resolved since the last run', async (login) => {
    const story = new Reviewed();
    await story.answer([DISCOUNT]);
    story.touch('cart', 39);
    await story.run();
    resolve(story.conversation.threads[0], login);
    story.submit([NIT]);
    expect((await story.recheck()).ruling(DISCOUNT)).toBe('ok closed');
  });

  test('does not hold one whose proof passes, even before that has been tried', async () => {
    const { story, id } = await late({ config: ASKING, change: withBug });
    await story.run(answering(story, { id, answer: 'proven', evidence: testFor('BUG') }));
    story.touch('cart', 70);
    story.submit([NIT]);
    await story.recheck();
    expect((await story.run({ runner: runnerOf(story) })).ruling(DISCOUNT)).toBe('ok closed');
  });
});

describe('an answer', () => {
  test('outlasts a run that overlapped it', async () => {
    const { story, id } = await late({ config: ASKING });
    await story.run({ beforeLookingAgain: () => story.run(answering(story, { id, answer: 'no_harm' })) });
    expect((await story.recheck()).ruling(DISCOUNT)).toBe('advisory no_evidence');
  });

  test("whose test has not run yet is not set aside by the bot's resolving", async () => {
    const { story, id } = await late({ config: { evidence: NEW_TESTS } });
    await story.run({
      ...answering(story, { id, answer: 'proven', evidence: testFor('cart(40)') }),
      runner: undefined,
    });
    resolve(story.conversation.threads[0], RABBIT);
    await story.recheck();
    expect((await story.run({ runner: runnerOf(story) })).ruling(DISCOUNT)).toBe('blocking evidence');
  });

  test('that proves a finding past both budgets says so at once', async () => {
    const story = new Reviewed({
      config: { regression: { budget: 1, counts: 'reviews' }, evidence: { ...NEW_TESTS, budget: 1 } },
    });
    await story.answer([]);
    story.push({ 'src/retry.js': source('retry', { 10: 'BUG' }) });
    const proving = async (finding, word) => {
      const { id } = (await story.answer([finding])).item(finding);
      return story.run(answering(story, { id, answer: 'proven', evidence: testFor(word, finding.file) }));
    };
    await proving(BACKOFF, 'BUG');
    story.push({ 'src/rebate.js': source('cart') });
    const joined = { ...DISCOUNT, file: 'src/rebate.js' };
    const item = (await proving(joined, 'cart(40)')).item(joined);
    expect(item).toMatchObject({ rule: 'over_budget', why: expect.stringContaining('new test is red') });
  });

  test('that comes second is named in the report', async () => {
    const { story, id } = await late({ config: ASKING });
    const notesOn = async (answer) => (await story.run(answering(story, { id, answer }))).notes;
    expect([await notesOn('no_harm'), await notesOn('no_harm'), await notesOn('proven')]).toEqual([
      [],
      [],
      [expect.stringContaining(id)],
    ]);
  });

  test("before the push's own run does not hide a regression", async () => {
    const story = new Story({ config: ASKING });
    await story.review([]);
    story.touch('retry');
    const { id } = (await story.review([DISCOUNT])).item(DISCOUNT);
    story.touch('cart', 41);
    await story.recheck(answering(story, { id, answer: 'no_harm' }));
    expect((await story.review([DISCOUNT])).ruling(DISCOUNT)).toBe('blocking regression');
  });
});

test.each([
  ['has no line', undefined],
  ['names a line that the file does not have', 140],
])('a finding that %s goes by its whole file', async (_case, line) => {
  const story = new Story({ config: { ...ASKING, regression: { budget: 1, counts: 'reviews' } } });
  const finding = { ...DISCOUNT, line };
  await story.review([]);
  story.touch('retry');
  const { id } = (await story.review([finding])).item(finding);
  await story.run(answering(story, { id, answer: 'refuted' }));
  story.touch('cart');
  expect((await story.review([finding])).ruling(finding)).toBe('human needs_proof');
  story.touch('cart');
  expect((await story.review([])).ruling(finding)).toBe('ok closed');
});

test("a bot's nit that a full record has shed is not judged again", async () => {
  const story = new Reviewed();
  await story.answer([NIT]);
  story.touch('retry');
  const noise = Array.from({ length: 2000 }, (_, at) => ({
    title: randomUUID(),
    line: at,
    severity: 'warning',
  }));
  await story.review(noise);
  expect((await story.recheck()).ruling(NIT)).toBe('absent');
});

test("a bot's reason that a full record has shed is read from its thread again", async () => {
  const story = new Reviewed();
  const { reason } = (await story.answer([DISCOUNT])).item(DISCOUNT);
  await story.review(
    Array.from({ length: 1000 }, () => ({
      title: 'Nit',
      severity: 'warning',
      reason: randomUUID() + randomUUID() + randomUUID() + randomUUID(),
    })),
  );
  expect([story.record.findings[0].reason, (await story.recheck()).item(DISCOUNT).reason]).toEqual([
    undefined,
    reason,
  ]);
});
