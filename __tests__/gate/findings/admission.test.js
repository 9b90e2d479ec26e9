import { BACKOFF, DISCOUNT, source, Story } from '../../support/story.js';

const PROOF = { command: 'repro', expect: 'total 81' };
const red = () => ({ exitCode: 1, output: 'total 81' });
const green = () => ({ output: 'total 90' });

/** A story in which the reviewer has had a clean first pass, and src/cart.js has changed at line 40 since. */
async function secondRound(config) {
  const story = new Story({ config: { preset: 'none', evidence: { commands: ['repro'] }, ...config } });
  await story.review([]);
  story.touch('cart', 40);
  return story;
}

describe('the evidence gate', () => {
  test('a finding below blocker severity is information, even on a first pass', async () => {
    const report = await new Story().review([{ ...DISCOUNT, severity: 'warning' }]);
    expect([report.status, report.ruling(DISCOUNT)]).toEqual(['passed', 'info minor']);
  });

  test('row 1: a person outranks every other row', async () => {
    const story = await secondRound();
    const { item } = await story.review([DISCOUNT, BACKOFF]);
    const report = await story.say(
      'maintainer',
      `/gate accept ${item(DISCOUNT).id} meant\n/gate block ${item(BACKOFF).id} real`,
    );
    expect([report.ruling(DISCOUNT), report.ruling(BACKOFF)]).toEqual([
      'accepted human_accept',
      'blocking human_block',
    ]);
  });

  test('row 2: a source without a baseline blocks, however late it arrives', async () => {
    const story = await secondRound();
    const report = await story.review([], { files: { 'second.json': [BACKOFF] } });
    expect(report.ruling(BACKOFF)).toBe('blocking first_pass');
  });

  test('row 3: a title that matches a closed gap of another source is carried forward', async () => {
    const story = new Story();
    await story.review([], { files: { 'second.json': [BACKOFF] } });
    story.touch('retry');
    await story.review([], { files: { 'second.json': [] } });
    story.touch('cart');
    const echo = { title: 'The backoff still looks fragile, under heavy load!', file: 'src/legacy.js' };
    expect((await story.review([echo], { files: { 'second.json': [] } })).ruling(echo)).toBe(
      'blocking carried_forward',
    );
  });

  test('row 4: a finding in a file that changed is a regression', async () => {
    const story = await secondRound();
    expect((await story.review([{ ...DISCOUNT, line: 99 }])).ruling(DISCOUNT)).toBe('blocking regression');
  });

  test('row 4: a rename is a change', async () => {
    const story = await secondRound();
    story.push({ 'src/retry.js': null, 'src/again.js': source('retry') });
    expect((await story.review([{ ...BACKOFF, file: 'src/again.js' }])).ruling(BACKOFF)).toBe(
      'blocking regression',
    );
  });

  test('row 4: a finding without a file follows the pull request, not what a rebase brought', async () => {
    const vague = { title: 'The design is muddled' };
    expect((await (await secondRound()).review([vague])).ruling(vague)).toBe('blocking regression');

    const rebased = new Story();
    await rebased.review([]);
    rebased.rebase({ 'src/other.js': source('other') });
    expect((await rebased.review([vague])).ruling(vague)).toBe('advisory no_evidence');
  });

  test('row 5: a baseline that is gone blocks', async () => {
    const story = new Story();
    await story.review([]);
    const baseline = story.head;
    story.rebase({ 'src/other.js': source('other') });
    story.repository.forget(baseline);
    expect((await story.review([BACKOFF])).ruling(BACKOFF)).toBe('blocking unknown_history');
  });

  test.each([
    ['is not found', 'src/nowhere.js'],
    ['is in another folder', 'lib/retry.js'],
    ['is ambiguous', 'index.js'],
  ])('row 5: a file that %s blocks', async (_case, file) => {
    const story = new Story({ base: { 'a/index.js': 'a', 'b/index.js': 'b' } });
    await story.review([]);
    story.touch('cart');
    expect((await story.review([{ ...BACKOFF, file }])).ruling(BACKOFF)).toBe('blocking unknown_history');
  });

  test('row 6: reproduced evidence blocks on code already seen', async () => {
    const report = await (await secondRound()).review([{ ...BACKOFF, evidence: PROOF }], { runner: red });
    expect([report.ruling(BACKOFF), report.item(BACKOFF).evidence.state]).toEqual([
      'blocking evidence',
      'reproduced',
    ]);
  });

  test('row 7: evidence that could not be tried needs a person', async () => {
    const report = await (await secondRound()).review([{ ...BACKOFF, evidence: PROOF }]);
    expect([report.status, report.ruling(BACKOFF)]).toEqual(['human_needed', 'human evidence_not_run']);
  });

  test('row 8: an opinion is advice, and keeps its reasoning, even on security and even when reviewers agree', async () => {
    const story = new Story({ config: { preset: 'none' } });
    await story.review([], { files: { 'second.json': [] } });
    story.touch('cart');
    const opinion = { ...BACKOFF, category: 'security', reason: 'Consider jitter. '.repeat(200).trim() };
    const report = await story.review([opinion], { files: { 'second.json': [opinion] } });
    expect(report.items.map(({ outcome, rule, reason }) => [outcome, rule, reason])).toEqual(
      Array(2).fill(['advisory', 'no_evidence', opinion.reason]),
    );
  });

  test.each([
    ['shows nothing', green, false],
    ['times out', () => ({ ended: 'timed_out' }), true],
  ])('row 8: evidence that %s leaves advice', async (_case, runner, degraded) => {
    const report = await (await secondRound()).review([{ ...BACKOFF, evidence: PROOF }], { runner });
    expect([report.ruling(BACKOFF), report.degraded]).toEqual(['advisory no_evidence', degraded]);
  });

  test('evidence that decides an outcome is tried first', async () => {
    const story = await secondRound({ evidence: { commands: ['repro'], max: 1 } });
    const offer = (name) => ({ command: `repro ${name}`, expect: 'total 81' });
    await story.review(
      [
        { ...DISCOUNT, evidence: offer('cart') },
        { ...BACKOFF, evidence: offer('retry') },
      ],
      { runner: red },
    );
    expect(story.started.map(({ args }) => args)).toEqual([['repro', 'retry']]);
  });
});

describe('replays', () => {
  test('a finding keeps its rule on the same commit, and a new one is judged against that commit', async () => {
    const story = new Story();
    await story.review([DISCOUNT]);
    const report = await story.review([DISCOUNT, BACKOFF]);
    expect([report.round, report.ruling(DISCOUNT), report.ruling(BACKOFF)]).toEqual([
      1,
      'blocking first_pass',
      'advisory no_evidence',
    ]);
  });

  test.each([
    ['red', red, 'blocking evidence'],
    ['green', green, 'advisory no_evidence'],
  ])(
    'evidence that is finally tried and is %s settles a finding that needed a person',
    async (_case, runner, ruling) => {
      const story = await secondRound();
      const findings = [{ ...BACKOFF, evidence: PROOF }];
      await story.review(findings);
      expect((await story.review(findings, { runner })).ruling(BACKOFF)).toBe(ruling);
      expect((await story.review(findings)).ruling(BACKOFF)).toBe(ruling);
    },
  );

  test('a later run on the same commit can try the evidence without the findings file', async () => {
    const story = await secondRound();
    await story.review([{ ...BACKOFF, evidence: PROOF }]);
    expect((await story.run({ runner: red })).ruling(BACKOFF)).toBe('blocking evidence');
  });

  test('a proven gap survives a re-run in which its test happens to pass', async () => {
    const story = await secondRound();
    await story.review([{ ...BACKOFF, evidence: PROOF }], { runner: red });
    expect((await story.review([{ ...BACKOFF, evidence: PROOF }], { runner: green })).ruling(BACKOFF)).toBe(
      'blocking evidence',
    );
  });

  test('withdrawing evidence does not release a finding that needs a person', async () => {
    const story = await secondRound();
    await story.review([{ ...BACKOFF, evidence: PROOF }]);
    story.touch('cart');
    expect((await story.review([BACKOFF])).ruling(BACKOFF)).toBe('human evidence_not_run');
  });
});

describe('line scope', () => {
  const lines = { regression: { scope: 'lines' } };

  test.each([
    [{ line: 36 }, 'advisory no_evidence'],
    [{ line: 37 }, 'blocking regression'],
    [{ line: 43 }, 'blocking regression'],
    [{ line: 44 }, 'advisory no_evidence'],
    [{ line: 10, end_line: 37 }, 'blocking regression'],
    [{ line: undefined }, 'blocking regression'],
  ])('with line 40 changed, %j is %s', async (place, ruling) => {
    const story = await secondRound(lines);
    expect((await story.review([{ ...DISCOUNT, ...place }])).ruling(DISCOUNT)).toBe(ruling);
  });

  test('a removed line counts', async () => {
    const story = await secondRound(lines);
    story.push({ 'src/retry.js': source('retry').replace('retry(11);\n', '') });
    expect((await story.review([BACKOFF])).ruling(BACKOFF)).toBe('blocking regression');
  });

  test('a file that cannot be compared falls back to the file', async () => {
    const story = await secondRound(lines);
    story.push({ 'src/retry.js': `${source('retry')}\0` });
    expect((await story.review([BACKOFF])).ruling(BACKOFF)).toBe('blocking regression');
  });
});

describe('the budget', () => {
  const spent = () => secondRound({ regression: { budget: 1, counts: 'reviews' } });

  test.each([
    ['an opinion on changed code', {}, 'advisory over_budget'],
    ['a security finding', { category: 'security' }, 'human over_budget'],
    ['an unknown file', { file: 'src/nowhere.js' }, 'human over_budget'],
    ['a file that joined since', { file: 'src/legacy.js' }, 'human over_budget'],
    ['reproduced evidence', { evidence: PROOF }, 'blocking evidence'],
    [
      'evidence that is not allowed',
      { evidence: { command: 'other', expect: 'x' } },
      'human evidence_not_run',
    ],
    [
      'a security opinion on unchanged code',
      { file: 'src/retry.js', category: 'security' },
      'advisory no_evidence',
    ],
  ])('once it is spent: %s', async (_case, fields, ruling) => {
    const story = await spent();
    story.touch('legacy');
    expect((await story.review([{ ...DISCOUNT, ...fields }], { runner: red })).ruling(DISCOUNT)).toBe(ruling);
  });

  test('re-runs, empty commits, rebases and outages spend none of it', async () => {
    const story = new Story({ config: { regression: { budget: 2, counts: 'reviews' } } });
    await story.review([]);
    await story.review([]);
    story.push({});
    await story.review([]);
    story.rebase({ 'src/other.js': source('other') });
    await story.review([]);
    story.touch('cart');
    await story.review({ status: 'error', reason: 'quota' });
    story.touch('cart');
    expect((await story.review([DISCOUNT])).ruling(DISCOUNT)).toBe('blocking regression');
  });

  test('running out clears no gap, and only the same words in the same file are carried forward', async () => {
    const story = new Story({ config: { regression: { budget: 1, counts: 'reviews' } } });
    await story.review([DISCOUNT]);
    story.touch('cart');
    const elsewhere = { ...DISCOUNT, file: 'src/retry.js' };
    const report = await story.review([
      DISCOUNT,
      elsewhere,
      { ...DISCOUNT, title: `${DISCOUNT.title} on some sale items`, line: 90 },
    ]);
    expect(report.items.map(({ rule }) => rule)).toEqual(['carried_forward', 'no_evidence', 'over_budget']);
  });
});

describe('tools', () => {
  const config = { sources: { review: { kind: 'tool' } } };

  test('an error blocks in every round in a file of the pull request, and is information elsewhere', async () => {
    const story = await secondRound(config);
    const report = await story.review([BACKOFF, { ...DISCOUNT, file: 'src/legacy.js' }]);
    expect([report.ruling(BACKOFF), report.ruling(DISCOUNT)]).toEqual([
      'blocking evidence',
      'info outside_change',
    ]);
  });

  test('only a completed run closes one', async () => {
    const story = new Story({ config });
    await story.review([BACKOFF]);
    story.touch('retry');
    expect((await story.review(undefined)).status).toBe('gaps_found');
    expect((await story.review([])).ruling(BACKOFF)).toBe('ok closed');
  });
});
