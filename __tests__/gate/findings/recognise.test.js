// Which finding is which: places, ids, repeats and advice that lasts.
import { rabbit } from '../../formats/bots/bodies.js';
import { RABBIT } from '../../formats/bots/conversation.js';
import { BACKOFF, DISCOUNT, source, Story } from '../../support/story.js';
import { node } from '../panel/nodes.js';
import { resolve, Reviewed } from './reviewed.js';

const TIGHT = { regression: { scope: 'lines', budget: 1, counts: 'reviews' } };
const REWORDED = { title: 'Shoppers get the rebate two times', file: 'src/cart.js', line: 41 };
const shifted = (story, lines) =>
  story.push({ 'src/cart.js': 'added();\n'.repeat(lines) + story.text('src/cart.js') });

async function withGap(finding = DISCOUNT, config = TIGHT) {
  const story = new Story({ config });
  return { story, id: (await story.review([finding])).item(finding).id };
}

async function withAccepted(finding, config) {
  const { story, id } = await withGap(finding, config);
  await story.say('maintainer', `/gate accept ${id} intended`);
  return { story, id };
}

describe('a place', () => {
  test('follows its lines through pushes that nobody reviews', async () => {
    const { story } = await withGap({ ...DISCOUNT, end_line: 42 });
    shifted(story, 20);
    await story.review(undefined);
    shifted(story, 7);
    expect((await story.review(undefined)).item(DISCOUNT)).toMatchObject({ line: 67, end_line: 69 });
  });

  test('may end far past its file', async () => {
    const { story } = await withGap({ ...DISCOUNT, end_line: 1e9 });
    for (const line of [50, 60]) {
      story.touch('cart', line);
      expect((await story.review(undefined)).item(DISCOUNT).line).toBe(40);
    }
  });

  test('follows code that is moved', async () => {
    const { story } = await withGap();
    story.push({ 'src/cart.js': `${source('cart').replace('cart(40);\n', '')}cart(40);\n` });
    expect((await story.review(undefined)).item(DISCOUNT).line).toBe(100);
  });

  test('keeps a slightly reworded finding its id after the lines have moved', async () => {
    const { story, id } = await withGap();
    shifted(story, 20);
    const again = { ...DISCOUNT, title: `${DISCOUNT.title} here`, line: 60 };
    expect((await story.review([again])).item(again).id).toBe(id);
  });
});

describe('an acceptance', () => {
  const ACCEPTED = { ...DISCOUNT, reason: 'The coupon is taken off in the cart and at the till.' };
  const OTHER_REASON = 'Gift cards are redeemed before and after tax.';

  test.each([
    ['the same title nearby, for another reason', () => ({ line: 44, reason: OTHER_REASON }), true],
    ['the same title and reason far away', () => ({ line: 90 }), true],
    ['the same title far away, for another reason', () => ({ line: 90, reason: OTHER_REASON }), false],
    ['its id in other words', (id) => ({ ...REWORDED, id, reason: OTHER_REASON }), true],
    ['its id far away', (id) => ({ ...REWORDED, id, line: 46 }), false],
    ['its id, now critical', (id) => ({ id, severity: 'critical' }), false],
  ])('and %s', async (_case, fields, isCarried) => {
    const { story, id } = await withAccepted(ACCEPTED, {});
    story.touch('cart', 1);
    for (const run of [() => story.review([{ ...ACCEPTED, ...fields(id) }]), () => story.recheck()])
      expect((await run()).status).toBe(isCarried ? 'passed' : 'gaps_found');
  });

  test('that an id did not carry can be given again', async () => {
    const { story, id } = await withAccepted(DISCOUNT, {});
    story.touch('cart', 1);
    expect((await story.review([{ ...REWORDED, id, line: 80 }])).ruling({ id })).toBe(
      'blocking carried_forward',
    );
    expect((await story.say('maintainer', `/gate accept ${id} there too`)).status).toBe('passed');
  });

  test("does not reach a tool's next rule, and stays with its own", async () => {
    const result = (ruleId) => ({
      ...{ ruleId, level: 'error', message: { text: 'Package: left-pad' } },
      locations: [
        { physicalLocation: { artifactLocation: { uri: 'src/cart.js' }, region: { startLine: 1 } } },
      ],
    });
    const sarif = (...rules) => ({
      version: '2.1.0',
      runs: [{ tool: { driver: { name: 'scan' } }, results: rules.map(result) }],
    });
    const story = new Story();
    const [{ id }] = (await story.review(sarif('CVE-1'))).items;
    story.comment('maintainer', `/gate accept ${id} never called`);
    story.touch('retry');
    const { items } = await story.review(sarif('CVE-2', 'CVE-1'));
    expect(items.map((item) => [item.id === id, item.outcome])).toEqual([
      [false, 'blocking'],
      [true, 'accepted'],
    ]);
  });

  test.each([
    ['a new point', 42, {}, 'advisory no_evidence'],
    ['a critical one', 42, { severity: 'critical' }, 'blocking regression'],
    ['a new point, once they have changed', 40, {}, 'blocking regression'],
    ['a point that takes in the changed line', 42, { end_line: 42 }, 'blocking regression'],
  ])('leaves on its lines %s', async (_case, changed, fields, ruling) => {
    const { story } = await withAccepted(DISCOUNT, { regression: { scope: 'lines' } });
    story.touch('cart', changed);
    expect((await story.review([{ ...REWORDED, line: 40, ...fields }])).ruling(REWORDED)).toBe(ruling);
  });

  test.each([
    ['the line above is removed', { 'src/cart.js': source('cart').replace('cart(39);\n', '') }, { line: 39 }],
    [
      'their file is renamed',
      { 'src/cart.js': null, 'src/basket.js': source('cart') },
      { file: 'src/basket.js', line: 40 },
    ],
  ])('leaves a new point on its lines advice when %s', async (_case, change, place) => {
    const { story } = await withAccepted(DISCOUNT, { regression: { scope: 'lines' } });
    story.push(change);
    expect((await story.review([{ ...REWORDED, ...place }])).ruling(REWORDED)).toBe('advisory no_evidence');
  });
});

test.each([
  ['unknown', () => ({ id: 'z9z9z9' })],
  ['of another file', (id) => ({ id, file: 'src/retry.js' })],
])('an id that is %s is ignored with a note', async (_case, fields) => {
  const { story, id } = await withGap();
  story.touch('cart', 40);
  const report = await story.review([{ ...REWORDED, line: 80, ...fields(id) }]);
  expect([report.ruling({ id }), report.notes]).toEqual([
    'ok closed',
    [expect.stringContaining('was ignored')],
  ]);
});

test('an accepted gap stays in the report after it was last reported as minor', async () => {
  const { story, id } = await withAccepted(DISCOUNT);
  story.touch('cart', 1);
  await story.review([]);
  await story.review([{ ...DISCOUNT, severity: 'warning' }]);
  story.touch('retry');
  expect((await story.review([])).ruling({ id })).toBe('accepted human_accept');
});

describe('a repeat', () => {
  const SIMILAR = { ...REWORDED, title: 'Members still get their `rebate()` discount twice' };
  const REPEATED = ['blocking carried_forward', 'blocking carried_forward'];
  const NEW = ['ok closed', 'advisory over_budget'];

  test.each([
    ['on unchanged lines', 44, REWORDED, REPEATED],
    ['three lines away', 44, { ...REWORDED, line: 43 }, REPEATED],
    ['four lines away', 44, { ...REWORDED, line: 44 }, NEW],
    ['on changed lines, in similar words', 40, SIMILAR, REPEATED],
    ['on changed lines, in other words', 40, REWORDED, NEW],
    ['with no line, in similar words', 44, { ...SIMILAR, line: undefined }, REPEATED],
    ['with no line, in other words', 44, { ...REWORDED, line: undefined }, NEW],
    ['that is minor', 44, { ...REWORDED, severity: 'warning' }, ['blocking carried_forward', 'info minor']],
  ])('%s, past the budget', async (_case, changed, finding, rulings) => {
    const { story, id } = await withGap();
    story.touch('cart', changed);
    const report = await story.review([finding]);
    expect([report.ruling({ id }), report.ruling(finding)]).toEqual(rulings);
  });

  test.each([
    ['a findings file', (story, findings) => story.review(findings)],
    ['a bot', (story, findings) => story.answer(findings)],
  ])('from %s keeps open what needs a person past the budget, and opens no gap', async (_case, review) => {
    const story = new Reviewed({ config: TIGHT });
    const late = { ...DISCOUNT, file: 'src/rebate.js' };
    const reworded = { ...REWORDED, file: late.file };
    await review(story, []);
    story.push({ [late.file]: source('rebate') });
    expect((await review(story, [late])).ruling(late)).toBe('human over_budget');

    story.touch('rebate', 90);
    for (const thread of story.conversation.threads) resolve(thread, 'author');
    for (const report of [await review(story, [reworded]), await story.recheck()])
      expect([report.ruling(late), report.ruling(reworded)]).toEqual([
        'human over_budget',
        'advisory no_evidence',
      ]);

    story.touch('rebate', 40);
    expect((await review(story, [])).status).toBe('passed');
  });

  describe('of what waits for proof', () => {
    async function waiting(regression) {
      const story = new Story({ config: { regression, evidence: { ask: 'critical' } } });
      await story.review([]);
      story.touch('retry');
      await story.review([{ ...DISCOUNT, severity: 'critical' }]);
      story.touch('cart', 40);
      return story;
    }
    const again = { title: 'The discount is still taken twice from a cart', file: 'src/cart.js', line: 40 };

    test('keeps it waiting although its lines have changed', async () => {
      const story = await waiting(TIGHT.regression);
      for (const report of [await story.review([again]), await story.recheck()])
        expect([report.ruling(DISCOUNT), report.ruling(again)]).toEqual([
          'human needs_proof',
          'advisory over_budget',
        ]);
      story.touch('cart', 40);
      expect((await story.review([])).status).toBe('passed');
    });

    test('spends budget when it opens a gap', async () => {
      const story = await waiting({ scope: 'lines', budget: 4, counts: 'blocking_reviews' });
      expect((await story.review([again])).ruling(again)).toBe('blocking regression');
      expect(story.record.sources[0].reviews).toBe(1);
    });
  });

  test('carries no acceptance, and closes on its own terms', async () => {
    const { story, id } = await withGap();
    story.touch('retry');
    await story.review([REWORDED]);
    expect((await story.say('maintainer', `/gate accept ${id} fine`)).ruling(REWORDED)).toBe(
      'blocking carried_forward',
    );
    expect((await story.review([])).status).toBe('gaps_found');
    story.touch('cart', 41);
    expect((await story.review([])).status).toBe('passed');
  });

  test('is none of an accepted gap, of another source, or from a finding that was known before', async () => {
    const story = new Story({ config: TIGHT });
    const nit = { ...REWORDED, severity: 'warning' };
    const { item } = await story.review([DISCOUNT, nit, BACKOFF], { files: { 'second.json': [] } });
    story.comment('maintainer', `/gate accept ${item(BACKOFF).id} fine`);
    story.touch('cart', 1);
    const jitter = { ...BACKOFF, title: 'No jitter between attempts' };
    const other = { ...DISCOUNT, title: 'Name this better' };
    expect((await story.review([nit, jitter], { files: { 'second.json': [other] } })).status).toBe('passed');
  });

  test('may have been a minor finding before', async () => {
    const story = new Story();
    await story.review([DISCOUNT, { ...REWORDED, severity: 'warning' }]);
    story.touch('retry');
    expect((await story.review([REWORDED])).ruling(REWORDED)).toBe('blocking carried_forward');
  });

  test('holds, and says why, where the place cannot be followed', async () => {
    const { story } = await withGap();
    story.push({ 'src/cart.js': `${source('cart', { 40: 'once();' })}\0` });
    expect((await story.review([REWORDED])).item(REWORDED)).toMatchObject({
      outcome: 'blocking',
      why: expect.stringContaining('binary'),
    });
  });

  describe('by a bot', () => {
    const duplicate = (text) =>
      rabbit.posted(
        0,
        rabbit.section('♻️ Duplicate comments (1)', `${DISCOUNT.file} (1)`, `\`40\`: ${text}`),
      );

    async function afterFix(resolver) {
      const story = new Reviewed({ config: TIGHT });
      const [thread] = story.submit([DISCOUNT]);
      await story.run();
      story.touch('cart', 40);
      if (resolver) resolve(thread, resolver);
      await story.run();
      return story;
    }

    test.each([
      [undefined, 'gaps_found'],
      ['author', 'gaps_found'],
      [RABBIT, 'gaps_found'],
      ['maintainer', 'passed'],
    ])('that is marked as a duplicate, of a thread resolved by %s, gives %s', async (resolver, status) => {
      const story = await afterFix(resolver);
      expect(
        (await story.answer([], { body: duplicate(`**${REWORDED.title}**\n\nAs before.`) })).status,
      ).toBe(status);
      expect((await story.recheck()).status).toBe(status);
      story.touch('cart', 40);
      expect((await story.answer([])).status).toBe('passed');
    });
  });
});

describe('advice', () => {
  test.each([
    ['a findings file', (story, findings) => story.review(findings)],
    ['a bot', (story, findings) => story.answer(findings)],
  ])('from %s lasts until its lines change', async (_case, review) => {
    const story = new Reviewed();
    await review(story, []);
    story.touch('retry');
    expect((await review(story, [DISCOUNT])).ruling(DISCOUNT)).toBe('advisory no_evidence');
    shifted(story, 5);
    expect((await review(story, [])).item(DISCOUNT)).toMatchObject({
      outcome: 'info',
      rule: 'earlier_advice',
      line: 45,
    });
    story.touch('cart', 45);
    expect((await review(story, [])).ruling(DISCOUNT)).toBe('absent');
  });

  test('that is reported again is advice again, under its id', async () => {
    const story = new Story();
    await story.review([]);
    story.touch('retry');
    const { id } = (await story.review([DISCOUNT])).item(DISCOUNT);
    story.touch('retry');
    await story.review([]);
    expect((await story.review([DISCOUNT])).ruling({ id })).toBe('advisory no_evidence');
  });
});

describe('a source of several files', () => {
  async function withoutLeg() {
    const story = new Story();
    await story.run({ files: { 'a/lens.json': [DISCOUNT], 'b/lens.json': [] } });
    story.touch('cart', 40);
    return { story, report: await story.run({ files: { 'b/lens.json': [] } }) };
  }

  test('closes nothing and moves no baseline while a part is missing', async () => {
    const { story, report } = await withoutLeg();
    expect([report.status, report.degraded]).toEqual(['gaps_found', true]);
    expect(story.record.sources[0].baseline).not.toBe(story.head);
  });

  test.each([
    ['a dispute', { nodes: [node('RR')] }, 'gaps_found'],
    ['a manual test', { manual: [{ test: 'Pay on a phone' }] }, 'human_needed'],
  ])('keeps %s of the part that is missing', async (_case, content, status) => {
    const story = new Story();
    await story.run({ files: { 'a/lens.json': content, 'b/lens.json': [] } });
    story.touch('cart', 40);
    expect((await story.run({ files: { 'b/lens.json': [] } })).status).toBe(status);
    expect((await story.run({ files: { 'a/lens.json': [], 'b/lens.json': [] } })).status).toBe('passed');
  });

  test('is complete with as many parts under other names', async () => {
    const { story } = await withoutLeg();
    const report = await story.run({ files: { 'c/lens.json': [], 'd/lens.json': [] } });
    expect([report.status, report.degraded]).toEqual(['passed', false]);
  });

  test('goes on without a part that a person has retired', async () => {
    const { story, report } = await withoutLeg();
    await story.say(
      'maintainer',
      `/gate accept ${report.item({ rule: 'missing_part' }).id} that leg is gone`,
    );
    for (const change of [() => undefined, () => story.touch('retry')]) {
      change();
      expect(await story.run({ files: { 'b/lens.json': [] } })).toMatchObject({
        status: 'passed',
        degraded: false,
        refusals: [],
      });
    }
  });
});

test('a place that draws blockers in three of four rounds is named, from the fourth on', async () => {
  const story = new Story();
  const notes = [];
  for (const title of ['Totals overflow', 'Empty carts crash', 'Refunds go negative', undefined, undefined]) {
    story.touch('cart', 40);
    notes.push((await story.review(title ? [{ ...DISCOUNT, title }] : [])).notes);
  }
  expect(notes).toEqual([
    [],
    [],
    [],
    [expect.stringMatching(/src\/cart.js .* line 40 .* not converging/)],
    [],
  ]);
});
