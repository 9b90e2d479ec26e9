// One table of stories, each told through a findings file, a bot and a GSD report.
import { ROWS } from '../../../src/gate/findings/closing.js';
import { RABBIT } from '../../formats/bots/conversation.js';
import { BACKOFF, DISCOUNT, source } from '../../support/story.js';
import { EXECUTED, gapIn, REPORT, verification } from '../gsd/phase.js';
import { format, FORMATTERS, moveDown, rename, replace, split } from './edits.js';
import { answering, NEW_TESTS, runnerOf, testFor } from './provable.js';
import { CRITICAL_HEADER, resolve, Reviewed } from './reviewed.js';

const CART = source('cart', { 40: "query('id = ' + id);" });
const CRITICAL = { ...DISCOUNT, isCritical: true };

/** Each has its reviewer complete a review with these findings, and runs the gate. */
const TELLERS = {
  file: (story, findings) =>
    story.review(
      findings.map(({ isCritical, ...finding }) => ({
        ...finding,
        severity: isCritical ? 'critical' : 'blocker',
      })),
      { runner: runnerOf(story) },
    ),
  bot(story, findings) {
    story.submit(
      findings.map((finding) => ({ ...finding, header: finding.isCritical ? CRITICAL_HEADER : undefined })),
    );
    return story.run({ runner: runnerOf(story) });
  },
  gsd(story, findings) {
    const gaps = findings.map(({ title, file, line, isCritical }) =>
      gapIn(line ? `${file}:${line}` : file, title, isCritical && { category: 'security' }),
    );
    story.push({ [REPORT]: verification({ status: gaps.length > 0 ? 'gaps_found' : 'passed', gaps }) });
    return story.run({ runner: runnerOf(story) });
  },
};

function open(teller, config) {
  const change = { ...(teller === 'gsd' && EXECUTED), 'src/cart.js': CART, 'src/retry.js': source('retry') };
  const story = new Reviewed({
    change,
    config: { ...config, evidence: { ...NEW_TESTS, ...config?.evidence } },
  });
  return Object.assign(story, { tell: (...findings) => TELLERS[teller](story, findings) });
}

/** The outcome of the first finding with that title, and the row that decided it. */
const stateOf = ({ items }, { title } = DISCOUNT) => {
  const item = items.find((each) => each.title === title);
  return `${item.outcome} ${item.trace.at(-1).event}`;
};

const OPEN = 'blocking no_change';
const CLOSED = 'ok reviewed_without';
const fix = (story) => story.touch('cart', 40);

// What the author pushes before the reviewer falls silent, and the state that follows where the fix must lie in the
// flagged code, and where it may lie in any code.
const PUSHES = [
  ['nothing', (story) => story.push({}), OPEN, OPEN],
  ['a rebase', (story) => story.rebase({ 'src/other.js': source('other') }), OPEN, OPEN],
  ['a document', (story) => story.push({ 'README.md': 'More\n' }), OPEN, OPEN],
  ...Object.keys(FORMATTERS).map((style) => [
    `a formatter's ${style}`,
    (story) => format(story, style),
    OPEN,
    OPEN,
  ]),
  ['a rename', (story) => rename(story, 'src/basket.js'), OPEN, OPEN],
  [
    'a rename with new quotes',
    (story) => [format(story, 'quotes'), rename(story, 'src/basket.js')],
    OPEN,
    OPEN,
  ],
  ['a split around it', (story) => split(story, 31, 50, 'src/query.js'), OPEN, CLOSED],
  ['a split that starts at it', (story) => split(story, 40, 60, 'src/query.js'), OPEN, CLOSED],
  ['a split just after it', (story) => split(story, 41, 100, 'src/query.js'), OPEN, CLOSED],
  ['a move of its line alone', (story) => split(story, 40, 40, 'src/query.js'), OPEN, CLOSED],
  ['a move within its file', (story) => moveDown(story, 39, 45), OPEN, CLOSED],
  ['an edit to another file', (story) => story.touch('retry'), OPEN, CLOSED],
  ['an edit four lines away', (story) => story.touch('cart', 44), OPEN, CLOSED],
  ['an edit three lines away', (story) => story.touch('cart', 37), CLOSED, CLOSED],
  ['an edit to its line', fix, CLOSED, CLOSED],
  ['a long guard before it', (story) => replace(story, 'query(', `${source('guard')}query(`), CLOSED, CLOSED],
  ['the removal of its file', (story) => story.push({ 'src/cart.js': null }), CLOSED, CLOSED],
  ['a fix that is formatted too', (story) => [fix(story), format(story, 'wrap')], CLOSED, CLOSED],
  [
    'a split, and a fix in the new file',
    (story) => [split(story, 31, 50, 'src/query.js'), replace(story, "' + id", "?', id", 'src/query.js')],
    CLOSED,
    CLOSED,
  ],
];

describe.each(Object.keys(TELLERS))('told by a %s', (teller) => {
  describe.each([
    ['gap', DISCOUNT],
    ['critical gap', CRITICAL],
  ])('a %s', (_, finding) => {
    const needsFlagged = teller === 'bot' || finding === CRITICAL;

    test.each(PUSHES)('after %s and a silent review', async (_, push, inFlagged, inAnyCode) => {
      const story = open(teller);
      await story.tell(finding);
      push(story);
      const report = await story.tell();
      expect([stateOf(report), stateOf(await story.recheck())]).toEqual(
        Array(2).fill(needsFlagged ? inFlagged : inAnyCode),
      );
    });

    test('stays open after a fix until its reviewer has looked', async () => {
      const story = open(teller);
      await story.tell(finding);
      fix(story);
      expect(stateOf(await story.run())).toBe(needsFlagged ? 'blocking awaits_reviewer' : OPEN);
    });

    test('that is said again after a change needs another', async () => {
      const story = open(teller);
      await story.tell(finding);
      fix(story);
      await story.tell(finding);
      story.push({});
      expect(stateOf(await story.tell())).toBe(OPEN);
    });

    test.each([
      ['exactly', () => undefined],
      ['and formatted', (story) => format(story, 'indent')],
    ])('opens again when the fix is taken back %s', async (_, push) => {
      const story = open(teller);
      await story.tell(finding);
      fix(story);
      await story.tell();
      story.push({ 'src/cart.js': CART });
      push(story);
      const { trace } = (await story.tell()).item(DISCOUNT);
      expect(trace.map(({ event }) => event)).toEqual([
        'raised',
        'code_changed',
        'left_out',
        'fix_taken_back',
        'no_change',
      ]);
    });

    test.each([
      ['a fix', fix, CLOSED],
      [
        'a formatter and an edit far away',
        (story) => [story.touch('cart', 95), format(story, 'indent')],
        needsFlagged ? OPEN : CLOSED,
      ],
    ])('is told from its digests after %s, once its commit is gone', async (_, push, state) => {
      const story = open(teller);
      await story.tell(finding);
      const gone = story.head;
      push(story);
      story.rebase({});
      story.repository.forget(gone);
      expect(stateOf(await story.tell())).toBe(state);
    });
  });

  test('a finding in a document closes by an edit to it, and one in code does not', async () => {
    const story = open(teller);
    const inDocs = { title: 'The guide names no price', file: 'README.md', line: 1 };
    await story.tell(DISCOUNT, inDocs);
    story.push({ 'README.md': '# Shop, with prices\n' });
    const report = await story.tell();
    expect([stateOf(report), stateOf(report, inDocs)]).toEqual([OPEN, CLOSED]);
  });

  test('a gap in a binary says that it cannot be told, and who can clear it', async () => {
    const story = open(teller);
    await story.tell(CRITICAL);
    story.push({ 'src/cart.js': `${source('cart')}\0` });
    expect((await story.tell()).item(DISCOUNT)).toMatchObject({
      outcome: 'blocking',
      why: expect.stringMatching(/cannot be told.*binary/),
      next: expect.stringContaining('a maintainer'),
    });
  });

  test.each([
    ['is advice', DISCOUNT, 'advisory never_held', 'info never_held'],
    ['waits, if critical', CRITICAL, 'human no_change', 'human no_change'],
  ])('a late finding on old code %s', async (_, finding, ...states) => {
    const story = open(teller);
    await story.tell();
    story.touch('retry');
    const raised = await story.tell(finding);
    story.touch('retry');
    expect([stateOf(raised), stateOf(await story.tell())]).toEqual(states);
  });

  test('only reviews that open a gap spend the budget', async () => {
    const story = open(teller, { regression: { budget: 2 } });
    const rules = [];
    for (const [line, title] of [
      [10],
      [20],
      [30, 'Totals overflow'],
      [50, 'Coupons never expire'],
      [70, 'Tax is skipped'],
    ]) {
      story.touch('cart', line);
      if (line > 30) story.touch('cart', line - 20);
      const report = await story.tell(...(title ? [{ title, file: 'src/cart.js', line }] : []));
      if (title) rules.push(report.item(title).rule);
    }
    expect(rules).toEqual(['regression', 'regression', 'over_budget']);
  });

  test('past the budget, a repeat in other words keeps its gap open', async () => {
    const story = open(teller, { regression: { budget: 1 } });
    const reworded = { title: 'Shoppers get the rebate two times', file: 'src/cart.js', line: 41 };
    await story.tell(DISCOUNT);
    story.touch('cart', 43);
    const report = await story.tell(reworded);
    expect([stateOf(report), report.ruling(reworded)]).toEqual([OPEN, 'blocking carried_forward']);
  });

  test.each([
    ['on the same lines', () => undefined, DISCOUNT, 'accepted'],
    ['after a formatter', (story) => format(story, 'indent'), DISCOUNT, 'accepted'],
    ['after an edit beside it', (story) => story.touch('cart', 41), DISCOUNT, 'accepted'],
    ['after an edit to its line', fix, DISCOUNT, 'blocking'],
    [
      'on a line that was written since',
      (story) => story.touch('cart', 42),
      { ...DISCOUNT, line: 42 },
      'blocking',
    ],
    ['as critical', () => undefined, CRITICAL, 'blocking'],
  ])('an accepted gap that is reported again %s', async (_, push, finding, outcome) => {
    const story = open(teller);
    const { id } = (await story.tell(DISCOUNT)).item(DISCOUNT);
    await story.say('maintainer', `/gate accept ${id} intended`);
    story.touch('retry');
    push(story);
    expect((await story.tell(finding)).item({ id }).outcome).toBe(outcome);
    expect(
      (await story.say('maintainer', `/gate accept ${id} that too`)).item({ id }).trace.at(-1),
    ).toMatchObject({
      event: 'released',
      by: 'maintainer',
    });
  });

  test('an acceptance covers the code as it was when the person gave it', async () => {
    const story = open(teller);
    const { id } = (await story.tell(DISCOUNT)).item(DISCOUNT);
    fix(story);
    await story.run();
    await story.say('maintainer', `/gate accept ${id} good enough now`);
    story.touch('retry');
    expect((await story.tell(DISCOUNT)).item({ id }).outcome).toBe('accepted');
  });

  describe('a disputed gap', () => {
    async function disputed(finding = DISCOUNT) {
      const story = open(teller);
      const { id } = (await story.tell(finding)).item(DISCOUNT);
      const first = await story.say('author', `/gate dispute ${id} Sale items get both`);
      const prove = (answer, evidence) => story.run(answering(story, { id, answer, evidence }));
      return Object.assign(story, { id, first, prove });
    }

    test('keeps blocking, and waits for a prover', async () => {
      expect((await disputed()).first.item(DISCOUNT)).toMatchObject({
        outcome: 'blocking',
        disputed: { by: 'author', reason: 'Sale items get both' },
        unproven: true,
      });
    });

    test.each([
      ['refuted', undefined, 'advisory set_aside', OPEN],
      ['refuted', testFor('absent', DISCOUNT.file, { fix: undefined }), 'advisory set_aside', OPEN],
      ['refuted', testFor('cart(70)'), OPEN, OPEN],
      ['no_harm', undefined, 'advisory set_aside', OPEN],
      ['could_not_run', undefined, OPEN, OPEN],
      ['proven', testFor('absent'), OPEN, OPEN],
      ['proven', testFor('cart(70)'), 'blocking proof_holds', 'blocking proof_holds'],
    ])('goes by the answer %s, unless it is critical (%#)', async (answer, evidence, ...states) => {
      const reports = [];
      for (const finding of [DISCOUNT, CRITICAL]) {
        const story = await disputed(finding);
        await story.prove(answer, evidence);
        reports.push(await story.recheck());
      }
      expect(reports.map((report) => [stateOf(report), report.item(DISCOUNT).unproven])).toEqual(
        states.map((state) => [state, undefined]),
      );
    });

    test('that was set aside is not brought back by saying it again, until its flagged code changes', async () => {
      const story = await disputed();
      await story.prove('no_harm');
      story.touch('cart', 90);
      const again = await story.tell(DISCOUNT);
      fix(story);
      const changed = await story.tell(DISCOUNT);
      const disputedAnew = await story.say('author', `/gate dispute ${story.id} Still intended`);
      expect([
        again.ruling(DISCOUNT),
        changed.ruling(DISCOUNT),
        disputedAnew.item(DISCOUNT).unproven,
      ]).toEqual(['advisory set_aside', 'blocking regression', true]);
    });

    test('that was set aside holds again once it is called critical', async () => {
      const story = await disputed();
      await story.prove('no_harm');
      story.touch('retry');
      expect((await story.tell(CRITICAL)).status).not.toBe('passed');
    });

    test('that was refuted by a fix elsewhere comes back when that fix is taken back', async () => {
      const story = await disputed();
      story.touch('retry');
      await story.run();
      expect((await story.prove('refuted')).ruling(DISCOUNT)).toBe('advisory set_aside');
      story.push({ 'src/retry.js': source('retry') });
      const report = await story.run();
      expect([stateOf(report), report.item(DISCOUNT).unproven]).toEqual([OPEN, true]);
    });
  });

  test('a standing ruling accepts a gap, which then spends no budget and makes no repeat', async () => {
    const rulings = [{ finding: DISCOUNT.title, files: ['src/cart.js'], reason: 'Intended' }];
    const story = open(teller, { rulings, regression: { budget: 1 } });
    const first = await story.tell(DISCOUNT);
    story.touch('retry');
    const beside = { title: 'Totals overflow', file: 'src/cart.js', line: 41 };
    const second = await story.tell(beside, BACKOFF);
    expect([first.ruling(DISCOUNT), second.ruling(beside), second.ruling(BACKOFF)]).toEqual([
      'accepted standing_ruling',
      'advisory no_evidence',
      'blocking regression',
    ]);
  });

  test('a proof decides, whatever the reviewer says', async () => {
    const story = open(teller);
    await story.tell();
    story.touch('cart', 1);
    const { id } = (await story.tell(BACKOFF)).item(BACKOFF);
    await story.run(
      answering(story, {
        id,
        answer: 'proven',
        reason: 'It starves',
        evidence: testFor('retry(70)', BACKOFF.file),
      }),
    );
    const states = [];
    for (const line of [10, 70]) {
      story.touch('retry', line);
      states.push(stateOf(await story.tell(), BACKOFF));
    }
    expect(states).toEqual(['blocking proof_holds', 'ok proof_passes']);
  });
});

describe('each row of the table is needed', () => {
  const withGap = async (then) => {
    const story = open('bot');
    await story.tell(DISCOUNT);
    await then(story, story.conversation.threads[0]);
    return story.run({ runner: runnerOf(story) });
  };
  const withAdvice = async (then) => {
    const story = open('bot');
    await story.tell();
    story.touch('retry');
    await then(story, (await story.tell(DISCOUNT)).item(DISCOUNT).id);
    return story.run({ runner: story.hasNoCheckout ? undefined : runnerOf(story) });
  };
  const withProof = (then) =>
    withAdvice(async (story, id) => {
      await story.run(
        answering(story, { id, answer: 'proven', reason: 'Seen', evidence: testFor('cart(70)') }),
      );
      await then(story, story.conversation.threads[0]);
    });

  const STORIES = {
    never_held: () => withAdvice((story) => resolve(story.conversation.threads[0], RABBIT)),
    released: () => withGap((_, thread) => resolve(thread, 'maintainer')),
    proof_passes: () => withProof((story) => story.touch('cart', 70)),
    proof_holds: () =>
      withProof((story, thread) => [(story.hasNoCheckout = true), fix(story), resolve(thread, RABBIT)]),
    reviewer_let_go: () => withGap((story, thread) => story.withdraw(thread)),
    set_aside: () =>
      withGap(async (story, thread) => {
        story.reply(thread, 'author', '/gate dispute Sale items get both');
        const { id } = (await story.run()).item(DISCOUNT);
        await story.run(answering(story, { id, answer: 'no_harm' }));
        await story.answer([], { commit: story.touch('cart', 42) });
      }),
    no_change: () => withGap((_, thread) => resolve(thread, 'author')),
    reviewed_without: () => withGap((story) => [fix(story), story.submit([])]),
    resolved_after_change: () => withGap((story, thread) => [fix(story), resolve(thread, 'author')]),
  };

  test.each(ROWS.map((row, place) => [row.name, row, place]))(
    'without %s, a verdict changes',
    async (name, row, place) => {
      const report = await STORIES[name]();
      expect(report.item(DISCOUNT).trace.at(-1).event).toBe(name);
      ROWS.splice(place, 1);
      const without = await STORIES[name]().finally(() => ROWS.splice(place, 0, row));
      expect(without.item(DISCOUNT).outcome).not.toBe(report.item(DISCOUNT).outcome);
    },
  );
});
