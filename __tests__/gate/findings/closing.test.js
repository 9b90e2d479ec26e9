import { BACKOFF, DISCOUNT, source, Story } from '../../support/story.js';

async function withGap(finding = DISCOUNT, options = undefined) {
  const story = new Story({ config: { evidence: { commands: ['repro'] } } });
  const { id } = (await story.review([finding], options)).item(finding);
  return { story, id };
}

describe('a gap stays open', () => {
  test.each([
    ['through a re-run', () => {}, []],
    ['through an empty commit', (story) => story.push({}), []],
    ['through a change to the documentation', (story) => story.push({ 'README.md': 'Better' }), []],
    ['through a rebase', (story) => story.rebase({ 'src/other.js': source('other') }), []],
    ['when the findings file is missing', (story) => story.touch('cart'), undefined],
    ['when the findings file is broken', (story) => story.touch('cart'), '{"findings": ['],
    ['when the reviewer failed', (story) => story.touch('cart'), { status: 'error', reason: 'quota' }],
    [
      'when it is reported again as minor',
      (story) => story.touch('cart'),
      [{ ...DISCOUNT, severity: 'info' }],
    ],
  ])('%s', async (_case, change, review) => {
    const { story, id } = await withGap();
    change(story);
    expect((await story.review(review)).item({ id }).outcome).toBe('blocking');
  });

  test('when the only change came before its last report', async () => {
    const { story } = await withGap();
    story.touch('cart');
    await story.review([DISCOUNT]);
    story.push({});
    expect((await story.review([])).status).toBe('gaps_found');
  });
});

describe('a gap closes', () => {
  test.each([
    ['its own file changes', (story) => story.touch('cart'), 'its file src/cart.js changed'],
    [
      'its own file is removed',
      (story) => story.push({ 'src/cart.js': null }),
      'its flagged code in src/cart.js changed',
    ],
    [
      'another file changes',
      (story) => story.touch('retry'),
      'src/retry.js changed, though not its own file',
    ],
    [
      'another file leaves the pull request',
      (story) => story.push({ 'src/retry.js': null }),
      'src/retry.js changed',
    ],
  ])('when %s, says so, and reopens when that is reverted', async (_case, change, why) => {
    const { story } = await withGap();
    const before = story.head;
    change(story);
    expect((await story.review([])).item(DISCOUNT)).toMatchObject({
      outcome: 'ok',
      rule: 'closed',
      why: expect.stringContaining(why),
    });

    story.push(story.repository.changes(story.head, before));
    expect((await story.review([])).ruling(DISCOUNT)).toBe('blocking carried_forward');
  });

  test('and reopens on a revert of the fix although other files have changed too', async () => {
    const { story } = await withGap();
    story.touch('cart');
    story.touch('retry');
    await story.review([]);
    story.push({ 'src/cart.js': source('cart') });
    expect((await story.review([])).status).toBe('gaps_found');
    expect((await story.review([])).status).toBe('gaps_found');
  });

  test('and reopens under its id when it is reported again', async () => {
    const { story, id } = await withGap();
    story.touch('cart');
    await story.review([]);
    story.touch('retry');
    expect((await story.review([DISCOUNT])).item(DISCOUNT)).toMatchObject({
      id,
      outcome: 'blocking',
      rule: 'carried_forward',
    });
  });

  test('while a finding that only matches it blocks under a new id', async () => {
    const { story, id } = await withGap();
    story.touch('cart');
    const echo = { title: `${DISCOUNT.title} in the basket view too`, file: 'src/retry.js' };
    const report = await story.review([echo]);
    expect([report.ruling({ id }), report.ruling(echo)]).toEqual(['ok closed', 'blocking carried_forward']);
  });
});

describe('a gap that was proven', () => {
  const proven = { ...DISCOUNT, evidence: { command: 'repro', expect: 'total 81' } };
  const red = () => ({ exitCode: 1, output: 'total 81' });

  test.each([
    ['still reproduces', red, 'blocking'],
    ['cannot start', () => ({ ended: 'not_started' }), 'blocking'],
    ['cannot be tried', undefined, 'blocking'],
    ['shows no fault', () => ({ output: 'total 90' }), 'ok'],
  ])('whose evidence %s', async (_case, runner, outcome) => {
    const { story } = await withGap(proven, { runner: red });
    story.touch('cart');
    expect((await story.review([], { runner })).item(DISCOUNT).outcome).toBe(outcome);
  });

  test('keeps its proof when it is reported again with weaker evidence', async () => {
    const runner = ({ args }) => (args.includes('weak') ? { output: 'fine' } : red());
    const { story } = await withGap(proven, { runner });
    story.touch('cart');
    await story.review([{ ...DISCOUNT, evidence: { command: 'repro weak', expect: 'total 81' } }], {
      runner,
    });
    story.touch('cart');
    expect((await story.review([], { runner })).status).toBe('gaps_found');
  });
});

describe('identity', () => {
  test.each([
    ['the same words anywhere in the file', { title: 'discount is applied TWICE!', line: 95 }, true],
    ['most words, five lines away', { title: 'Discount is applied twice here', line: 45 }, true],
    ['most words, six lines away', { title: 'Discount is applied twice here', line: 46 }, false],
    ['a longer title that merely matches', { title: 'Discount is applied twice on sale items' }, false],
    ['the same words in another file', { file: 'src/retry.js' }, false],
  ])('%s', async (_case, fields, isSame) => {
    const { story, id } = await withGap();
    story.touch('cart');
    const again = { ...DISCOUNT, ...fields };
    const { items } = await story.review([again]);
    expect(items.find(({ outcome }) => outcome === 'blocking').id === id).toBe(isSame);
  });

  test('follows a file that is renamed and edited at once', async () => {
    const { story, id } = await withGap();
    story.push({ 'src/cart.js': null, 'src/basket.js': source('cart', { 1: 'moved();' }) });
    const { items } = await story.review([{ ...DISCOUNT, file: 'src/basket.js' }]);
    expect(items).toMatchObject([{ id, file: 'src/basket.js', outcome: 'blocking' }]);
  });

  test('look-alikes get an id each, and the nearest line keeps it', async () => {
    const story = new Story();
    const at = (line) => ({ ...BACKOFF, line });
    const first = await story.review([at(10), at(50), at(50)]);
    expect(new Set(first.items.map(({ id }) => id)).size).toBe(3);
    story.touch('retry');
    const second = await story.review([at(52), at(8)]);
    expect(second.item({ line: 8 }).id).toBe(first.item({ line: 10 }).id);
    expect(second.items.map(({ outcome }) => outcome)).toEqual(['blocking', 'blocking', 'ok']);
  });

  test('hundreds of look-alikes all keep their ids when the file shifts', async () => {
    const story = new Story();
    const from = (first) => Array.from({ length: 300 }, (_, index) => ({ ...BACKOFF, line: first + index }));
    const ids = async (findings) => (await story.review(findings)).items.map(({ id }) => id).sort();
    const before = await ids(from(1));
    story.touch('retry');
    expect(await ids(from(1001))).toEqual(before);
  });
});

test.each([
  ['is moved', 70, 'blocking regression'],
  ['stays', 40, 'advisory no_evidence'],
])("an edit that %s, in the push that brings the base branch's change", async (_, line, ruling) => {
  const guarded = (at, edits) => source('legacy', { ...edits, [at]: `guard();\nlegacy(${at});` });
  const story = new Story({
    config: { regression: { scope: 'lines' } },
    change: { 'src/legacy.js': guarded(40) },
  });
  await story.review([]);
  story.rebase({ 'src/legacy.js': source('legacy', { 5: 'mended();' }) });
  story.push({ 'src/legacy.js': guarded(line, { 5: 'mended();' }) });
  const unguarded = { title: 'The call is unguarded', file: 'src/legacy.js', line: 41 };
  expect((await story.review([unguarded])).ruling(unguarded)).toBe(ruling);
});
