// A proof decides its gap, and a new test is kept.
import { randomBytes } from 'node:crypto';
import { RABBIT } from '../../formats/bots/conversation.js';
import { BACKOFF, DISCOUNT, source, Story } from '../../support/story.js';
import { answering, NEW_TESTS, runnerOf, testFor } from './provable.js';
import { resolve, Reviewed } from './reviewed.js';

describe('a proof in the repository', () => {
  const PROVEN = { ...DISCOUNT, evidence: { command: 'repro', expect: 'total 81' } };
  const red = { runner: () => ({ exitCode: 1, output: 'total 81' }) };
  const green = { runner: () => ({ output: 'total 90' }) };

  async function proven() {
    const story = new Story({ config: { evidence: { commands: ['repro'] } } });
    await story.review([PROVEN], red);
    return story;
  }

  async function fixed() {
    const story = await proven();
    story.touch('cart', 40);
    expect((await story.review([], green)).status).toBe('passed');
    return story;
  }

  test('reopens its gap when it is red again', async () => {
    const story = await fixed();
    story.touch('retry');
    expect((await story.review([], red)).ruling(DISCOUNT)).toBe('blocking carried_forward');
  });

  test('stays red on a commit, also when the pull request comes back to it', async () => {
    const story = await proven();
    const attempt = story.touch('cart', 39);
    await story.review([], red);
    expect((await story.review([], green)).status).toBe('gaps_found');
    story.touch('cart', 40);
    await story.review([], green);
    story.reset(attempt);
    expect((await story.review([], green)).status).toBe('gaps_found');
  });

  test.each([
    ['the base branch', (story) => story.rebase({ 'src/other.js': source('other') }), 'passed'],
    [
      "a file's mode",
      (story) => story.push({ 'src/cart.js': { mode: 'executable', content: source('cart') } }),
      'passed',
    ],
    ['the documentation', (story) => story.push({ 'README.md': 'More' }), 'gaps_found'],
    ['nothing', (story) => story.push({}), 'gaps_found'],
  ])('that passes after a change to %s', async (_case, change, status) => {
    const story = await proven();
    story.touch('retry');
    await story.review([], red);
    change(story);
    expect((await story.review([], green)).status).toBe(status);
  });

  test('that cannot be tried after its gap closed leaves the result degraded', async () => {
    const story = await fixed();
    story.touch('retry');
    expect(await story.review([])).toMatchObject({ status: 'passed', degraded: true });
  });
});

describe('a new test', () => {
  const TEST = testFor('cart(40)');

  async function offered(evidence = TEST, settings = {}) {
    const story = new Story({ config: { evidence: { ...NEW_TESTS, ...settings } } });
    story.judge = (findings) => story.review(findings, { runner: runnerOf(story) });
    await story.judge([]);
    story.touch('retry');
    return { story, report: await story.judge([{ ...DISCOUNT, evidence }]) };
  }

  test.each([
    ['green', testFor('nowhere'), 'advisory no_evidence'],
    ['red, and green with its fix', TEST, 'blocking evidence'],
    ['red, with no fix', { ...TEST, fix: undefined }, 'human evidence_unconfirmed'],
  ])('that is %s', async (_case, evidence, ruling) => {
    const { story, report } = await offered(evidence);
    expect([report.ruling(DISCOUNT), (await story.recheck()).ruling(DISCOUNT)]).toEqual([ruling, ruling]);
  });

  test('that two findings share is shown for each with what came of its own fix', async () => {
    const { story } = await offered();
    const withFix = (find) =>
      testFor('cart(30)', undefined, { fix: [{ file: 'src/cart.js', find, replace: 'mended' }] });
    const findings = ['cart(30)', 'cart(31)', 'absent'].map((find, at) => ({
      ...DISCOUNT,
      title: ['Totals overflow', 'Coupons never expire', 'Tax is rounded early'][at],
      line: 10 * (at + 1),
      evidence: withFix(find),
    }));
    story.touch('retry');
    for (const report of [await story.judge(findings), await story.recheck()])
      expect(findings.map((finding) => report.item(finding).evidence.detail)).toEqual([
        expect.stringContaining('passed with the fix'),
        expect.stringContaining('with the fix it failed'),
        expect.stringContaining('"absent" does not occur'),
      ]);
  });

  test('is shown with its source and its fix, also on later commits', async () => {
    const { story } = await offered();
    story.touch('retry');
    const { source: text, fix } = TEST;
    expect((await story.judge([])).item(DISCOUNT).evidence).toMatchObject({
      state: 'reproduced',
      source: text,
      fix,
    });
  });

  test.each([
    ['reproduced', TEST, 'blocking'],
    ['unconfirmed', { ...TEST, fix: undefined }, 'human'],
  ])(
    'that was %s closes by passing, and failing brings its outcome back',
    async (_case, evidence, outcome) => {
      const { story } = await offered(evidence);
      const outcomes = [];
      for (const edits of [{ 1: 'elsewhere();' }, { 40: 'fixed();' }, { 2: 'undone();' }]) {
        story.push({ 'src/cart.js': source('cart', edits), [TEST.file]: "the author's own" });
        outcomes.push((await story.judge([])).item(DISCOUNT).outcome);
      }
      expect(outcomes).toEqual([outcome, 'ok', outcome]);
    },
  );

  test('that is offered again after the author committed it is run as the kept one', async () => {
    const { story } = await offered();
    story.push({ [TEST.file]: TEST.source });
    const report = await story.judge([{ ...DISCOUNT, evidence: TEST }]);
    expect([report.item(DISCOUNT).evidence.state, report.degraded]).toEqual(['reproduced', false]);
  });

  test('that was unconfirmed blocks once a fix turns it green', async () => {
    const { story } = await offered({ ...TEST, fix: undefined });
    story.touch('retry');
    expect((await story.judge([{ ...DISCOUNT, evidence: TEST }])).ruling(DISCOUNT)).toBe('blocking evidence');
  });

  test('that nothing turned green leaves a gap to its reviewer, and then to a person', async () => {
    const story = new Story({ config: { evidence: NEW_TESTS } });
    const runner = runnerOf(story);
    await story.review([{ ...DISCOUNT, evidence: { ...TEST, fix: undefined } }], { runner });
    story.touch('cart', 41);
    expect((await story.review([], { runner })).ruling(DISCOUNT)).toBe('human evidence_unconfirmed');
  });

  test.each([
    ['is open', []],
    ['has closed', [{ 'src/cart.js': source('cart', { 40: 'fixed();' }) }]],
  ])('that no longer loads needs a person, when its gap %s', async (_case, pushes) => {
    const { story } = await offered();
    for (const files of [...pushes, { 'src/cart.js': null }]) {
      story.push(files);
      await story.judge([]);
    }
    expect((await story.recheck()).ruling(DISCOUNT)).toBe('human evidence_not_run');
  });

  test('that one job cannot run is closed by the next run on that commit', async () => {
    const { story } = await offered();
    story.touch('cart', 40);
    expect((await story.review([])).status).not.toBe('passed');
    expect((await story.run({ runner: runnerOf(story) })).ruling(DISCOUNT)).toBe('ok closed');
  });

  test('goes to a person once new tests have used their rounds, and still closes by passing', async () => {
    const { story } = await offered(TEST, { budget: 1 });
    const next = { ...BACKOFF, evidence: testFor('retry(10)', BACKOFF.file) };
    story.touch('cart', 40);
    expect((await story.judge([next])).ruling(BACKOFF)).toBe('human over_budget');
    story.touch('cart', 1);
    expect((await story.judge([])).ruling(BACKOFF)).toBe('human over_budget');
    story.touch('retry', 10);
    expect((await story.judge([])).status).toBe('passed');
  });

  test('that the record has no room for leaves its gap open, and says so', async () => {
    const story = new Story({ config: { evidence: NEW_TESTS } });
    const runner = runnerOf(story);
    const findings = [20, 40, 60, 80].map((line) => {
      const word = `cart(${line})`;
      const padded = JSON.stringify({
        file: DISCOUNT.file,
        word,
        padding: randomBytes(20_000).toString('base64'),
      });
      return {
        ...DISCOUNT,
        title: `Fault number ${line}`,
        line,
        evidence: testFor(word, undefined, { source: padded }),
      };
    });
    await story.review(findings, { runner });
    story.push({ 'src/cart.js': 'rewritten();\n' });
    const open = (await story.review([], { runner })).items.filter(({ outcome }) => outcome === 'blocking');
    expect(open.map(({ why }) => why)).toEqual(Array(2).fill(expect.stringContaining('no room')));
  });
});

describe("a bot's proven gap", () => {
  async function proven() {
    const story = new Reviewed({ config: { evidence: NEW_TESTS } });
    await story.answer([]);
    story.touch('retry');
    const { id } = (await story.answer([DISCOUNT])).item(DISCOUNT);
    await story.recheck(answering(story, { id, answer: 'proven', evidence: testFor('cart(40)') }));
    return story;
  }

  test.each([
    [RABBIT, 'gaps_found'],
    ['author', 'gaps_found'],
    ['maintainer', 'passed'],
  ])('whose thread %s resolves gives %s', async (login, status) => {
    const story = await proven();
    story.touch('cart', 41);
    resolve(story.conversation.threads[0], login);
    expect((await story.run({ runner: runnerOf(story) })).status).toBe(status);
  });

  test('closes with no word from the bot, and waits for its test on each later commit', async () => {
    const story = await proven();
    story.touch('cart', 40);
    expect((await story.run({ runner: runnerOf(story) })).ruling(DISCOUNT)).toBe('ok closed');
    story.touch('retry');
    expect((await story.recheck()).status).toBe('pending');
    expect((await story.run()).status).toBe('human_needed');
    expect((await story.run({ runner: runnerOf(story) })).status).toBe('passed');
  });
});

test.each([
  ['its own file', 'test/cart.test', 'blocking no_change'],
  ['the product', 'src/retry.js', 'ok proof_passes'],
])("an existing test of a bot's gap that passes after an edit to %s", async (_, path, state) => {
  const story = new Reviewed({ config: { evidence: NEW_TESTS }, base: { 'test/cart.test': 'expect(90)\n' } });
  const { id } = (await story.answer([DISCOUNT])).item(DISCOUNT);
  await story.say('author', `/gate dispute ${id} Intended`);
  const evidence = { runner: 'words', file: 'test/cart.test', test: 'total' };
  await story.run({
    ...answering(story, { id, answer: 'proven', evidence }),
    runner: () => ({ exitCode: 1, output: 'FAILED' }),
  });
  story.push({ [path]: 'expect(81)\n' });
  const { outcome, trace } = (await story.run({ runner: () => ({ output: 'PASSED' }) })).item(DISCOUNT);
  expect(`${outcome} ${trace.at(-1).event}`).toBe(state);
});

test.each([
  ['elsewhere', 'retry', /^Fix it if you have not/],
  ['to its flagged code', 'cart', /^Let a full run/],
])('a proven gap whose test is not run, after an edit %s', async (_, name, next) => {
  const story = new Story({ config: { evidence: NEW_TESTS } });
  await story.review([{ ...DISCOUNT, evidence: testFor('cart(40)') }], { runner: runnerOf(story) });
  story.touch(name, 40);
  expect((await story.review([])).item(DISCOUNT).next).toMatch(next);
});
