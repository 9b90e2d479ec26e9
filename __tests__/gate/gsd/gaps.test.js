import { answering, NEW_TESTS, runnerOf, testFor } from '../findings/provable.js';
import {
  asking,
  document,
  EXECUTED,
  gapIn,
  MUST_HAVE,
  OPINION,
  PhaseStory,
  PLAN,
  REPORT,
  verification,
} from './phase.js';

const UNMET = gapIn('src/cart.js', MUST_HAVE);
const FAILED = { status: 'gaps_found', score: '2/3', gaps: [UNMET] };
const opining = (path = 'src/retry.js', more) => ({
  status: 'gaps_found',
  gaps: [gapIn(path, OPINION, more)],
});
const antiPattern = (severity, file = '`retry.js`') =>
  `### Anti-Patterns Found\n\n| File | Line | Pattern | Severity | Impact |\n|-|-|-|-|-|\n| ${file} | 9 | ${OPINION} | ${severity} | Not a blocker |\n`;
const truths = (status) => `| # | Truth | Status |\n|-|-|-|\n| 1 | Coupons expire on time | ${status} |\n`;

/** Verified once, and src/cart.js changed since. */
function afterFirstPass(first = { status: 'passed' }, options) {
  const story = new PhaseStory(options);
  story.verify(first);
  story.touch('cart');
  return story;
}

describe('a gap on a second pass', () => {
  test.each([
    ['is advice under a full score', opining(), '', 'advisory no_evidence'],
    ['is a must-have under a short score', { ...opining(), score: '2/3' }, '', 'blocking contract'],
    [
      'is a must-have when the score cannot be read',
      { ...opining(), score: 'good' },
      '',
      'blocking contract',
    ],
    ...['✗ FAILED', 'MISSING', '**STUB**', 'NOT_WIRED'].map((mark) => [
      `is a must-have beside a row marked ${mark}`,
      opining(),
      truths(mark),
      'blocking contract',
    ]),
    ['is advice beside rows that are verified', opining(), truths('✓ VERIFIED'), 'advisory no_evidence'],
    [
      'is advice when it repeats a blocker row',
      { ...opining(), score: '2/3' },
      antiPattern('Blocker'),
      'advisory no_evidence',
    ],
    [
      'is a must-have when it repeats only a warning',
      { ...opining(), score: '2/3' },
      antiPattern('⚠️ Warning'),
      'blocking contract',
    ],
    ['is a regression in a file that changed', opining('src/cart.js:12'), '', 'blocking regression'],
    [
      'is a regression under an absolute path',
      opining('/home/ci/shop/src/cart.js'),
      '',
      'blocking regression',
    ],
    ['is a regression in a folder that changed', opining('src/'), '', 'blocking regression'],
    [
      'is a regression when any of its files changed',
      opining('', { artifacts: ['src/retry.js', 'src/cart.js'] }),
      '',
      'blocking regression',
    ],
    [
      'is a regression when it names no file',
      { status: 'gaps_found', gaps: [OPINION] },
      '',
      'blocking regression',
    ],
    [
      'has an unknown history when its path is prose',
      opining('the whole retry layer'),
      '',
      'blocking unknown_history',
    ],
  ])('%s', async (_, matter, body, ruling) => {
    const story = afterFirstPass();
    story.verify(matter, body);
    const result = await story.run();
    expect(result.items.filter(({ title }) => title === OPINION)).toHaveLength(1);
    expect(result.ruling(OPINION)).toBe(ruling);
  });

  test.each([
    ['a plan', { [PLAN]: document({ must_haves: { truths: [{ truth: `${OPINION} never` }] } }) }],
    [
      'the roadmap',
      { '.planning/ROADMAP.md': `### Phase 2: Basket\n**Success Criteria**:\n  1. ${OPINION}\n` },
    ],
    ['a plan that cannot be read', { [PLAN]: '---\nmust_haves: [\n---\n' }],
  ])('is never advice when it may be a must-have of %s', async (_, files) => {
    const story = afterFirstPass(undefined, { change: { ...EXECUTED, ...files } });
    story.verify(opining(), antiPattern('🛑 Blocker'));
    expect((await story.run()).item({ kind: 'contract' })).toMatchObject({
      title: OPINION,
      outcome: 'blocking',
    });
  });

  test('is carried forward when the previous verification had it', async () => {
    const story = afterFirstPass(opining());
    story.verify(opining());
    expect((await story.run()).ruling(OPINION)).toBe('blocking carried_forward');
  });

  test("is carried forward when it repeats another source's gap, and the other way round", async () => {
    const story = afterFirstPass(FAILED);
    await story.review([{ title: OPINION, file: 'src/retry.js' }]);
    story.verify(opining());
    const result = await story.review([{ title: MUST_HAVE, file: 'src/legacy.js' }]);
    expect(result.item({ source: REPORT, outcome: 'blocking' }).rule).toBe('carried_forward');
    expect(result.item({ source: 'review', file: 'src/legacy.js' }).rule).toBe('carried_forward');
  });

  test('is judged the same on a re-run, although another source raised it in that round', async () => {
    const story = afterFirstPass();
    story.verify(opining());
    const review = () => story.review([{ title: OPINION, file: 'src/retry.js' }]);
    expect((await review()).items).toEqual((await review()).items);
  });

  test('is judged by its line under line scope', async () => {
    const story = afterFirstPass(undefined, { config: { regression: { scope: 'lines' } } });
    story.verify({
      status: 'gaps_found',
      gaps: [gapIn('src/cart.js:80', OPINION), gapIn('src/cart.js:2', 'Near')],
    });
    const result = await story.run();
    expect([result.ruling(OPINION), result.ruling('Near')]).toEqual([
      'advisory no_evidence',
      'blocking regression',
    ]);
  });

  test.each([
    ['new content', true, 'advisory over_budget'],
    ['the same content', false, 'blocking regression'],
  ])('counts verifications of %s against the budget', async (_, isNew, ruling) => {
    const story = new PhaseStory({ config: { regression: { budget: 2, counts: 'reviews' } } });
    story.verify({ status: 'passed' });
    if (isNew) story.touch('retry');
    story.verify({ status: 'passed' });
    story.touch('cart');
    story.verify(opining('src/cart.js'));
    expect((await story.run()).ruling(OPINION)).toBe(ruling);
  });
});

describe('the baseline', () => {
  test('does not exist on a first pass', async () => {
    const story = new PhaseStory();
    story.verify(opining());
    const result = await story.run();
    expect([result.ruling(OPINION), result.sources]).toEqual([
      'blocking first_pass',
      [{ name: REPORT, state: 'complete', baseline: null }],
    ]);
  });

  test('is the parent of the commit that wrote the previous verification, whatever edits followed', async () => {
    const story = new PhaseStory();
    const parent = story.head;
    story.push({
      [REPORT]: verification({ status: 'passed' }),
      'src/retry.js': 'changed beside the report\n',
    });
    story.rewrite(REPORT, /$/, 'A remark.\n');
    story.verify(opining());
    const result = await story.run();
    expect([result.ruling(OPINION), result.sources[0].baseline]).toEqual(['blocking regression', parent]);
  });

  test('moves back past commits authored after that verification looked', async () => {
    const story = new PhaseStory();
    const verified = story.tick();
    story.touch('retry');
    story.verify({ status: 'passed', verified });
    story.verify(opining());
    expect((await story.run()).ruling(OPINION)).toBe('blocking regression');
  });

  test.each(['yesterday', '', '2030-13-45', '1999-01-01'])(
    'is unknown when its time is "%s"',
    async (verified) => {
      const story = afterFirstPass({ status: 'passed', verified });
      story.verify(opining());
      expect((await story.run()).ruling(OPINION)).toBe('blocking unknown_history');
    },
  );
});

describe('gaps_found', () => {
  test('takes blocker rows for findings, and skips resolved entries', async () => {
    const story = afterFirstPass();
    story.verify({ ...FAILED, gaps: [{ ...UNMET, status: 'resolved' }] }, antiPattern('Blocker', 'cart.js'));
    expect((await story.run()).items).toMatchObject([
      { title: OPINION, file: 'src/cart.js', line: 9, rule: 'regression' },
    ]);
  });

  test.each([
    ['none', verification({ status: 'gaps_found' }), /lists no open gap/],
    [
      'only resolved ones',
      verification({ ...FAILED, gaps: [{ ...UNMET, status: 'resolved' }] }),
      /lists no open gap/,
    ],
    ['unreadable ones', '---\nstatus: gaps_found\ngaps: [{ truth: "cut\n---\n', /"gaps".*not valid YAML/],
  ])('has one contract item when its gaps are %s', async (_, text, why) => {
    const story = new PhaseStory();
    story.push({ [REPORT]: text });
    expect((await story.run()).items).toMatchObject([{ rule: 'contract', why: expect.stringMatching(why) }]);
  });

  test.each([
    ['passed', {}],
    ['human_needed', { human_verification: ['Totals are legible'] }],
    ['stale', { covered_digest: 'unavailable' }],
  ])('goes on as %s when all its gaps are advice', async (status, matter) => {
    const story = afterFirstPass();
    story.verify({ ...opining(), ...matter });
    expect((await story.run()).status).toBe(status);
  });

  test('closes through a new verification after a change', async () => {
    const story = afterFirstPass(FAILED);
    const { id } = (await story.run()).item(MUST_HAVE);
    story.verify({ status: 'passed', gaps: [UNMET], human_verification: ['Left over'] });
    const result = await story.run();
    expect([result.status, result.item(MUST_HAVE)]).toMatchObject(['passed', { id, rule: 'closed' }]);
  });

  const flip = (story, to = 'passed') => story.rewrite(REPORT, 'gaps_found', to);
  test.each([
    ['an edit, even after a fix', (story) => [story.touch('cart'), flip(story)]],
    ['an edit to human_needed', (story) => flip(story, 'human_needed')],
    ['an edit that marks the gap resolved', (story) => story.rewrite(REPORT, 'failed', 'resolved')],
    [
      'an edit that also deletes the score',
      (story) => [story.touch('cart'), story.rewrite(REPORT, /score.*\nstatus.*/, 'status: passed')],
    ],
    ['a new verification of the same files', (story) => story.verify({ status: 'passed' })],
    ['two of those', (story) => [story.verify(opining()), story.verify({ status: 'passed' })]],
    [
      'a change after that verification',
      (story) => [story.verify({ status: 'passed' }), story.touch('legacy')],
    ],
    [
      'putting an older report back',
      (story, older) => [story.touch('cart'), story.push({ [REPORT]: older })],
    ],
    [
      'deleting the report and adding it again',
      (story) => {
        const text = story.text(REPORT);
        story.push({ [REPORT]: null });
        story.push({ [REPORT]: text.replace('gaps_found', 'passed') });
      },
    ],
  ])('does not improve through %s', async (_, attempt) => {
    const story = afterFirstPass();
    const older = story.text(REPORT);
    story.verify(FAILED);
    attempt(story, older);
    expect((await story.run()).ruling(MUST_HAVE)).toBe('blocking contract');
  });

  test('does not improve through an edit that is squashed out of the history', async () => {
    const story = new PhaseStory();
    story.verify(FAILED);
    const { id } = (await story.run()).item(MUST_HAVE);
    flip(story);
    story.rebase({});
    expect((await story.run()).item(MUST_HAVE)).toMatchObject({ id, outcome: 'blocking' });
  });
});

describe('an accepted gap', () => {
  const TITLE = 'The basket keeps its lines when the session ends';

  async function accepted(more) {
    const story = new PhaseStory();
    story.verify({ ...FAILED, gaps: [gapIn('src/cart.js', TITLE)], ...more });
    const result = await story.say(
      'maintainer',
      `/gate accept ${(await story.run()).item(TITLE).id} Next phase`,
    );
    story.touch('cart');
    return { story, result };
  }

  test.each([
    ['listed again', { ...FAILED, gaps: [UNMET, gapIn('src/cart.js:7', TITLE)] }, TITLE, 'accepted'],
    [
      'slightly reworded',
      { ...FAILED, gaps: [gapIn('cart.js', `${TITLE} early`)] },
      `${TITLE} early`,
      'accepted',
    ],
    ['listed as advice', { status: 'passed', advisory: [{ finding: TITLE }] }, TITLE, 'accepted'],
    ['found in another file', { ...FAILED, gaps: [gapIn('src/retry.js', TITLE)] }, TITLE, 'blocking'],
  ])('when %s', async (_, matter, title, outcome) => {
    const { story } = await accepted();
    story.verify(matter);
    expect((await story.run()).item(title).outcome).toBe(outcome);
  });

  test('does not keep a report that says passed from going stale', async () => {
    const { story } = await accepted();
    story.rewrite(REPORT, 'gaps_found', 'passed');
    expect((await story.run()).item({ outcome: 'stale' }).changed_files).toEqual(['src/cart.js']);
  });

  test("does not pass the report's tests", async () => {
    const { result } = await accepted({
      human_verification: asking('Totals are legible').human_verification,
    });
    expect(result.status).toBe('human_needed');
  });
});

describe("a report's other lists", () => {
  test('advisory entries are advice, unless one matches an earlier gap', async () => {
    const story = afterFirstPass(FAILED, { config: { preset: 'none' } });
    story.verify({
      status: 'passed',
      advisory: [{ finding: OPINION, category: 'Security', reason: 'Think' }, MUST_HAVE],
    });
    const result = await story.run();
    expect(result.item(OPINION)).toMatchObject({
      outcome: 'advisory',
      category: 'security',
      reason: 'Think',
    });
    expect(result.ruling(MUST_HAVE)).toBe('blocking carried_forward');
    expect((await story.run()).items).toEqual(result.items);
  });

  test("a verification's own gaps are not earlier than itself", async () => {
    const story = new PhaseStory();
    story.verify({ ...FAILED, advisory: [`${MUST_HAVE} slowly`] });
    await story.run();
    story.touch('legacy');
    expect((await story.run()).ruling(`${MUST_HAVE} slowly`)).toBe('advisory no_evidence');
  });

  test('deferred entries are information, and only a new override needs a person', async () => {
    const overrides = [{ must_have: 'Old waiver', accepted_by: 'maintainer' }];
    const base = { ...EXECUTED, [REPORT]: verification({ status: 'passed', overrides }) };
    const matter = {
      status: 'passed',
      deferred: [{ truth: 'Later' }],
      overrides: [...overrides, { must_have: MUST_HAVE }],
    };
    const story = new PhaseStory({ base, change: { [REPORT]: verification(matter) } });
    const result = await story.run();
    expect(['Later', 'Old waiver', MUST_HAVE].map(result.ruling)).toEqual([
      'info deferred',
      'absent',
      'human override',
    ]);
    expect((await story.say('maintainer', `/gate accept ${result.item(MUST_HAVE).id} Agreed`)).status).toBe(
      'passed',
    );
  });

  test.each(['overrides', 'advisory', 'human_verified'])(
    '%s that cannot be read holds the merge',
    async (key) => {
      const story = new PhaseStory();
      story.push({ [REPORT]: `---\nstatus: passed\n${key}: [{ a: "cut\n---\n` });
      const result = await story.run();
      expect([result.gate, result.items[0].why]).toEqual([
        expect.stringContaining(REPORT),
        expect.stringContaining(key),
      ]);
    },
  );

  test('a repair is noted', async () => {
    const story = new PhaseStory();
    story.push({
      [REPORT]: '---\nstatus: passed\nre_verification: true\n  previous_status: gaps_found\n---\n',
    });
    expect(await story.run()).toMatchObject({
      status: 'passed',
      notes: [expect.stringMatching(/repaired.*re_verification/)],
    });
  });
});

test.each([
  ['none', 'security', 'advisory no_evidence', 'advisory no_evidence'],
  ['critical', 'security', 'human needs_proof', 'human needs_proof'],
  ['critical', 'other', 'advisory no_evidence', 'advisory no_evidence'],
  ['all', 'other', 'human needs_proof', 'advisory no_evidence'],
])(
  'with evidence.ask: %s, a new %s finding is %s, and listed advice %s',
  async (ask, category, ...rulings) => {
    const story = new PhaseStory({ config: { evidence: { ask } } });
    story.verify({ status: 'passed' });
    story.verify({
      status: 'gaps_found',
      gaps: [gapIn('src/retry.js', OPINION, { category })],
      advisory: [{ finding: 'Tokens are logged', category }],
    });
    const result = await story.run();
    expect([OPINION, 'Tokens are logged'].map(result.ruling)).toEqual(rulings);
  },
);

describe("a prover's answer to a report's finding", () => {
  async function asked() {
    const story = new PhaseStory({ config: { evidence: { ...NEW_TESTS, ask: 'all' } } });
    story.verify({ status: 'passed' });
    story.verify({ status: 'gaps_found', gaps: [gapIn('src/retry.js', OPINION)] });
    const { id, unproven } = (await story.run()).item(OPINION);
    expect(unproven).toBe(true);
    return { story, id };
  }

  test('of no harm makes it advice, on later commits too', async () => {
    const { story, id } = await asked();
    await story.run(answering(story, { id, answer: 'no_harm' }));
    story.push({ 'README.md': 'More' });
    expect((await story.run()).ruling({ id })).toBe('advisory no_evidence');
  });

  test('with a proof holds the merge until its test passes, whatever the next report says', async () => {
    const { story, id } = await asked();
    const proof = { id, answer: 'proven', evidence: testFor('retry(10)', 'src/retry.js') };
    expect((await story.run(answering(story, proof))).ruling({ id })).toBe('blocking evidence');
    const statusAfterEditing = async (line) => {
      story.touch('retry', line);
      story.verify({ status: 'passed' });
      return (await story.run({ runner: runnerOf(story) })).status;
    };
    expect([await statusAfterEditing(1), await statusAfterEditing(10)]).toEqual(['gaps_found', 'passed']);
  });

  test('is still awaited when the next report leaves it out and its code is unchanged', async () => {
    const { story, id } = await asked();
    story.touch('cart');
    story.verify({ status: 'passed' });
    expect((await story.run()).ruling({ id })).toBe('human needs_proof');
  });
});
