import { asking, EXECUTED, FOLDER, PhaseStory, REPORT, sealed, UAT, uatOf } from './phase.js';

const [TOTAL, DARK] = ['The total is legible', 'Dark mode has contrast'];
const manual = (result) =>
  result.items
    .filter(({ kind }) => kind === 'manual')
    .map(({ title, rule }) => `${title}: ${rule}`)
    .sort();

function asked(matter = asking(TOTAL), options) {
  const story = new PhaseStory(options);
  story.verify(matter);
  return story;
}

test('both lists of a report are asked, with what the tester needs', async () => {
  const behavior_unverified_items = [{ truth: DARK, test: 'Switch the theme', why_human: 'Visual' }];
  const result = await asked({ ...asking(TOTAL), behavior_unverified_items }).run();
  expect(result.items.filter(({ outcome }) => outcome === 'human')).toMatchObject([
    {
      title: TOTAL,
      rule: 'untested',
      expected: 'It looks right',
      next: expect.stringContaining(`uat seed ${FOLDER}`),
    },
    { title: DARK, rule: 'untested', why_human: 'Visual', reason: 'Switch the theme' },
  ]);
});

test.each([
  [
    'by name, in any order',
    [TOTAL, DARK],
    { [DARK]: 'pass', [`${TOTAL} too`]: 'issue' },
    [`${DARK}: human_verified`, `${TOTAL} too: untested`],
  ],
  [
    'by the best match',
    ['Login works', 'Login works on phones'],
    { 'Login works on old phones': 'pass', 'Login works well': 'skipped' },
    ['Login works on old phones: human_verified', 'Login works well: untested'],
  ],
  [
    'by the one that did not pass, of two that fit equally',
    ['Login works'],
    { 'Login works on iOS': 'pass', 'Login works on Android': 'skipped' },
    ['Login works on Android: untested'],
  ],
  [
    'in order, when as many are left over',
    [TOTAL, DARK],
    { One: 'pass', Two: '[pending]' },
    ['One: human_verified', 'Two: untested'],
  ],
  ['not at all, when the numbers differ', [TOTAL], { One: 'pass', Two: 'pass' }, [`${TOTAL}: untested`]],
  [
    'and an issue in another row is seen',
    [TOTAL],
    { [TOTAL]: 'pass', Other: 'issue', Idle: 'skipped' },
    ['Other: untested', `${TOTAL}: human_verified`],
  ],
  [
    'as the rows themselves, when none is listed',
    [],
    { One: 'pass', Two: 'blocked' },
    ['One: human_verified', 'Two: untested'],
  ],
  [
    'as one for the phase, when there are no rows either',
    [],
    {},
    ['Phase 02-basket works as planned: untested'],
  ],
])('tests find their rows %s', async (_, tests, results, expected) => {
  const story = asked(asking(...tests));
  story.tried(results);
  expect(manual(await story.run())).toEqual(expected);
});

test("a row's pass is self-attested, and says which row and when", async () => {
  const story = asked();
  const commit = story.tried({ [TOTAL]: 'pass' });
  const [{ authoredAt }] = (await story.repository.ancestries([commit], 1)).get(commit);
  story.push({ 'docs/basket.md': 'Docs\n', '.planning/STATE.md': 'State\n' });
  expect((await story.run()).item(TOTAL)).toMatchObject({
    outcome: 'ok',
    uat_row: 1,
    self_attested: true,
    recorded_at: authoredAt,
  });
});

test('with trust_uat_files off, only a person passes it', async () => {
  const story = asked(asking(TOTAL), { config: { humans: { trust_uat_files: false } } });
  story.tried({ [TOTAL]: 'pass' });
  const { id, outcome } = (await story.run()).item(TOTAL);
  expect([outcome, (await story.say('maintainer', `/gate pass ${id}`)).status]).toEqual(['human', 'passed']);
});

describe('after the code under a pass has changed', () => {
  test.each([
    ['nothing else happens', () => {}, 'retest'],
    ['another row is recorded', (story) => story.tried({ [TOTAL]: 'pass', [DARK]: 'pass' }), 'retest'],
    ['the row is renumbered', (story) => story.tried({ [DARK]: 'pass', [TOTAL]: 'pass' }), 'retest'],
    ['the row is renamed', (story) => story.tried({ Sums: 'pass' }), 'retest'],
    ['its result is spelled another way', (story) => story.tried({ [TOTAL]: '**[PASSED]**' }), 'retest'],
    [
      'the file is deleted and put back',
      (story) => [story.push({ [UAT]: null }), story.tried({ [TOTAL]: 'pass' })],
      'retest',
    ],
    ['the change is taken back', (story) => story.push(EXECUTED), 'human_verified'],
    [
      'it is passed again',
      (story) => [story.tried({ [TOTAL]: '[pending]' }), story.tried({ [TOTAL]: 'pass' })],
      'human_verified',
    ],
    [
      'it is seeded and passed in one commit',
      (story) => story.tried({ [TOTAL]: 'pass\nretest_reason: cart.js changed' }),
      'human_verified',
    ],
  ])('and %s', async (_, then, rule) => {
    const story = asked();
    story.tried({ [TOTAL]: 'pass' });
    story.touch('cart');
    then(story);
    story.verify(asking(TOTAL));
    const item = (await story.run()).item({ kind: 'manual' });
    expect(item.rule).toBe(rule);
    expect(item.retest_reason ?? 'none').toMatch(
      rule === 'retest' ? /^src\/cart\.js changed .* 2030-/ : 'none',
    );
  });
});

test.each([
  ['its own covers', asking({ test: TOTAL, covers: ['src/retry.js'] }), 'cart', 'human_verified'],
  ['its own covers', asking({ test: TOTAL, covers: ['src/c*.js'] }), 'cart', 'retest'],
  ["the report's files", { ...asking(TOTAL), ...sealed(EXECUTED) }, 'legacy', 'human_verified'],
  ["the pull request's files", asking(TOTAL), 'legacy', 'retest'],
])('a test goes by %s', async (_, matter, touched, rule) => {
  const story = asked(matter);
  story.tried({ [TOTAL]: 'pass' });
  story.touch(touched);
  expect((await story.run()).item(TOTAL).rule).toBe(rule);
});

test("a person's pass outlasts a rewording, and a new row", async () => {
  const story = asked(asking(`${TOTAL} on a phone`));
  await story.say('maintainer', `/gate pass ${(await story.run()).item({ kind: 'manual' }).id}`);
  story.verify(asking(`${TOTAL} on a small phone`));
  story.tried({ Sums: '[pending]' });
  expect((await story.run()).item('Sums')).toMatchObject({ outcome: 'ok', decided_by: 'maintainer' });
});

describe('human_needed', () => {
  test('improves through an edit only once every test is settled', async () => {
    const story = asked(asking(TOTAL, DARK));
    story.rewrite(REPORT, /status: human_needed[^]*(?=---)/, 'status: passed\n');
    story.tried({ [TOTAL]: 'pass' });
    expect(manual(await story.run())).toEqual([`${DARK}: untested`, `${TOTAL}: human_verified`]);
    story.tried({ [TOTAL]: 'pass', [DARK]: 'pass' });
    expect((await story.run()).status).toBe('passed');
  });

  test('does not improve through an edit that is squashed out of the history', async () => {
    const story = new PhaseStory();
    story.verify(asking(TOTAL));
    const { id } = (await story.run()).item(TOTAL);
    story.rewrite(REPORT, /status: human_needed.*(?=---)/s, 'status: passed\n');
    story.rebase({});
    expect((await story.run()).item(TOTAL)).toMatchObject({ id, outcome: 'human' });
    story.tried({ [TOTAL]: 'pass' });
    expect((await story.run()).status).toBe('passed');
  });

  test('improves through a new verification that is squashed over it', async () => {
    const story = new PhaseStory();
    story.verify(asking(TOTAL));
    await story.run();
    story.verify({ status: 'passed' });
    story.rebase({});
    expect((await story.run()).status).toBe('passed');
  });

  test('keeps a test that an edit takes off its list', async () => {
    const story = asked(asking({ test: TOTAL }, { test: DARK }));
    story.rewrite(REPORT, `  - test: ${DARK}\n`, '');
    expect(manual(await story.run())).toHaveLength(2);
  });

  test('improves through a new verification', async () => {
    const story = asked();
    story.verify({ ...asking(TOTAL), status: 'passed' });
    expect((await story.run()).status).toBe('passed');
  });

  test('holds when its list cannot be read, whatever the rows say', async () => {
    const story = new PhaseStory();
    story.push({
      [REPORT]: '---\nstatus: human_needed\nhuman_verification: ["cut\n---\n',
      [UAT]: uatOf({ One: 'pass' }),
    });
    expect((await story.run()).items[0]).toMatchObject({
      outcome: 'human',
      why: expect.stringContaining('human_verification'),
    });
  });

  test('holds when a code block hides the rest of the UAT file', async () => {
    const story = asked();
    story.tried({ [TOTAL]: 'pass\n```', Hidden: 'issue' });
    expect((await story.run()).items[0]).toMatchObject({
      outcome: 'human',
      why: expect.stringMatching(/UAT.md.*never closed/),
    });
  });
});

describe('passed', () => {
  test.each([
    ['a passing row of its name', { [TOTAL]: 'pass' }, 'passed'],
    ['a passing row of its number', { One: 'skipped', Two: 'pass' }, 'passed'],
    ['a row that did not pass', { [TOTAL]: 'skipped', Two: 'pass' }, 'human_needed'],
    ['no such row', { One: 'pass' }, 'human_needed'],
  ])('with a human_verified entry and %s', async (_, results, status) => {
    const story = new PhaseStory();
    story.tried(results);
    story.verify({ status: 'passed', human_verified: [{ test: TOTAL, uat_row: 2 }] });
    expect((await story.run()).status).toBe(status);
  });

  test.each([
    'The owner tried it all on Monday',
    ['The owner tried it all on Monday'],
    { by: 'owner', on: 'Monday' },
  ])('with the note %j under human_verified', async (human_verified) => {
    expect((await asked({ status: 'passed', human_verified }).run()).status).toBe('passed');
  });

  test('with words under human_verified that name a row', async () => {
    const story = new PhaseStory();
    story.tried({ [TOTAL]: 'blocked' });
    story.verify({ status: 'passed', human_verified: [TOTAL] });
    expect(manual(await story.run())).toEqual([`${TOTAL}: untested`]);
  });

  test('holds for the rows that are opened after it, unless they are skipped', async () => {
    const story = new PhaseStory();
    story.tried({ Older: '[pending]' });
    story.verify({ status: 'passed' });
    story.tried({ Older: '[pending]', One: '[pending]', Two: 'blocked', Three: 'skipped', Four: 'pass' });
    expect(manual(await story.run())).toEqual(['One: untested', 'Two: untested']);
  });

  test('holds for such a row also when it was written over human_needed', async () => {
    const story = asked();
    story.tried({ [TOTAL]: 'pass' });
    story.rewrite(REPORT, 'human_needed', 'passed');
    story.tried({ [TOTAL]: 'pass', [DARK]: '[pending]' });
    expect(manual(await story.run())).toEqual([`${DARK}: untested`, `${TOTAL}: human_verified`]);
  });

  describe('and a failed entry under Gaps', () => {
    const withGap = (result, more = '') => ({
      [UAT]: `${uatOf({ [TOTAL]: result })}\n## Gaps\n\n- truth: Refunds arrive\n  status: failed\n${more}`,
    });

    test.each([
      ['is resolved', (story) => story.rewrite(UAT, 'failed', 'resolved')],
      ['a verifier has weighed it', (story) => story.verify({ status: 'passed' })],
    ])('holds until %s', async (_, settle) => {
      const story = asked({ status: 'passed' });
      story.push(withGap('pass'));
      expect((await story.run()).item('Refunds arrive')).toMatchObject({
        outcome: 'human',
        file: UAT,
        line: 12,
        next: expect.stringContaining('resolved'),
      });
      settle(story);
      expect((await story.run()).status).toBe('passed');
    });

    test('goes with the row that it names', async () => {
      const story = asked({ status: 'passed' });
      story.push(withGap('issue', '  test: 1\n'));
      expect(manual(await story.run())).toEqual([`${TOTAL}: untested`]);
      story.push(withGap('pass', '  test: 1\n'));
      expect((await story.run()).status).toBe('passed');
    });

    test('holds when that row passed no later', async () => {
      const story = asked({ status: 'passed' });
      story.push(withGap('pass', '  test: 1\n'));
      expect(manual(await story.run())).toEqual(['Refunds arrive: untested']);
    });
  });

  test('holds for a row that became an issue after the verification, and not for an older one', async () => {
    const story = new PhaseStory();
    story.tried({ Older: 'issue', Newer: 'pass' });
    story.verify({ status: 'passed' });
    story.tried({ Older: 'issue', Newer: 'issue' });
    expect(manual(await story.run())).toEqual(['Newer: untested']);
  });

  test('still holds for that row once it is squashed into one commit with the report', async () => {
    const story = asked({ status: 'passed' });
    story.tried({ [TOTAL]: 'issue' });
    story.rebase({});
    expect(manual(await story.run())).toEqual([`${TOTAL}: untested`]);
    story.verify({ status: 'passed' });
    expect((await story.run()).status).toBe('passed');
  });
});

test('an issue is seen in a UAT file with no report beside it', async () => {
  const change = { '.planning/quick/3-fix/3-HUMAN-UAT.md': uatOf({ [TOTAL]: 'issue', [DARK]: 'pass' }) };
  expect(manual(await new PhaseStory({ change }).run())).toEqual([`${TOTAL}: untested`]);
});

test('accepting a report without a known status does not hide an issue', async () => {
  const story = asked({ status: 'complete' });
  story.tried({ [TOTAL]: 'issue' });
  const { id } = (await story.run()).item({ outcome: 'stale' });
  expect((await story.say('maintainer', `/gate accept ${id} Our own wording`)).status).toBe('human_needed');
});

test('of several UAT files, the later result of a test counts', async () => {
  const story = asked();
  story.tried({ [TOTAL]: 'issue' });
  story.push({ [`${FOLDER}/02-re-UAT.md`]: uatOf({ [TOTAL]: 'pass' }) });
  expect((await story.run()).status).toBe('passed');
  story.tried({ [TOTAL]: 'issue on Android' });
  expect((await story.run()).status).toBe('human_needed');
});

test("one report's row does not pass another report's test", async () => {
  const story = asked();
  story.push({ [`${FOLDER}/02-01-VERIFICATION.md`]: story.text(REPORT).replace(TOTAL, DARK) });
  story.tried({ [TOTAL]: 'pass' });
  expect(manual(await story.run())).toEqual([`${DARK}: untested`, `${TOTAL}: human_verified`]);
});

describe('a row that GSD marks as automated', () => {
  const TABLE = `| # | Test | Result | Source |\n|-|-|-|-|\n| 1 | ${TOTAL} | pass | automated |\n`;

  test.each([
    ['of its name', uatOf({ [TOTAL]: 'pass\nsource: automated' })],
    ['that is left over', uatOf({ 'Cents are rounded': 'pass\n**Source:** automated (jest)' })],
    ['in a table', TABLE],
  ])('does not pass a test: a row %s', async (_, uat) => {
    const story = asked();
    story.push({ [UAT]: uat });
    expect(manual(await story.run())).toEqual([`${TOTAL}: untested`]);
  });

  test("does not keep a person's row from its test", async () => {
    const story = asked();
    story.push({ [UAT]: uatOf({ 'Cents are rounded': 'pass\nsource: automated', Reworded: 'pass' }) });
    expect(manual(await story.run())).toEqual(['Reworded: human_verified']);
  });
});
