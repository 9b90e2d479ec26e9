// What the base branch brings is none of the author's work, and undoing it is.
import { RABBIT } from '../../formats/bots/conversation.js';
import { BACKOFF, DISCOUNT, source, Story } from '../../support/story.js';
import { resolve, Reviewed } from './reviewed.js';

const LEGACY = 'src/legacy.js';
const LINES = { regression: { scope: 'lines' } };
const inLegacy = (line) => ({ title: `Legacy line ${line} leaks`, file: LEGACY, line });

/** The pull request changes line 10 of a file that the base branch has too. */
const sharing = (config, Kind = Story) =>
  new Kind({
    config,
    change: { 'src/cart.js': source('cart'), [LEGACY]: source('legacy', { 10: 'mine();' }) },
  });
const theirs = (edits = { 90: 'theirs();' }) => ({ [LEGACY]: source('legacy', edits) });

describe('a gap', () => {
  test.each([
    ['edits its file', theirs()],
    ['adds lines above it', theirs({ 1: 'one();\ntwo();\nthree();' })],
    ['adds another file', { 'src/other.js': source('other') }],
    ['takes over the very same edit', theirs({ 10: 'mine();' })],
  ])('stays open when the base branch %s', async (_case, files) => {
    const story = sharing();
    await story.review([inLegacy(10), DISCOUNT]);
    story.rebase(files);
    const { items } = await story.review([]);
    expect(items.map(({ outcome }) => outcome)).toEqual(['blocking', 'blocking']);
  });

  test.each([{}, { 50: 'more();' }])(
    'stays open when the base branch takes over one edit and makes another',
    async (more) => {
      const story = new Story({
        change: { 'src/cart.js': source('cart'), ...theirs({ 10: 'mine();', ...more }) },
      });
      await story.review([DISCOUNT]);
      story.rebase(theirs({ 10: 'mine();', 90: 'theirs();' }));
      story.push(theirs({ 10: 'mine();', 90: 'theirs();', ...more }));
      expect([(await story.review([])).status, story.record.sources[0].reviews]).toEqual(['gaps_found', 1]);
    },
  );

  test('stays open, and follows its file, when the base branch renames that', async () => {
    const story = sharing();
    await story.review([inLegacy(10)]);
    const own = story.text(LEGACY);
    story.rebase({ [LEGACY]: null, 'src/old.js': source('legacy') });
    story.push({ [LEGACY]: null, 'src/old.js': own });
    expect((await story.review([])).items).toMatchObject([{ outcome: 'blocking', file: 'src/old.js' }]);
  });

  test('stays open when the base branch edits a file that the pull request renames', async () => {
    const story = new Story({
      change: { [LEGACY]: null, 'src/old.js': source('legacy', { 10: 'mine();' }) },
    });
    await story.review([{ ...DISCOUNT, file: 'src/old.js' }]);
    story.rebase(theirs());
    story.push({ 'src/old.js': source('legacy', { 10: 'mine();', 90: 'theirs();' }) });
    expect((await story.review([])).status).toBe('gaps_found');
  });

  test('closes on a fix that is pushed with a rebase, and reopens when that is reverted after the next', async () => {
    const story = sharing();
    await story.review([inLegacy(10)]);
    story.rebase(theirs());
    story.touch('legacy', 10);
    expect((await story.review([])).status).toBe('passed');
    story.push(theirs({ 10: 'mine();', 90: 'theirs();' }));
    expect((await story.review([])).ruling(inLegacy(10))).toBe('blocking carried_forward');
  });

  test('says why it is held when the two cannot be compared, and the next change closes it', async () => {
    const story = sharing();
    await story.review([inLegacy(10)]);
    const gone = story.head;
    story.rebase(theirs());
    story.repository.forget(gone);
    expect((await story.review([])).item(inLegacy(10))).toMatchObject({
      outcome: 'blocking',
      why: expect.stringContaining('no longer available'),
    });
    story.touch('legacy', 10);
    expect((await story.review([])).status).toBe('passed');
  });

  test("of a bot is not closed by the author's resolving it after a rebase", async () => {
    const story = sharing(undefined, Reviewed);
    const [thread] = story.submit([inLegacy(10)]);
    await story.run();
    story.rebase(theirs());
    resolve(thread, 'author');
    expect((await story.run()).status).toBe('gaps_found');
  });
});

describe('a regression', () => {
  async function rebased(config, ...pushes) {
    const story = sharing(config);
    await story.review([]);
    story.rebase({ ...theirs({ 50: 'checkAuth();' }), 'src/other.js': source('other') });
    for (const edits of pushes) story.push(theirs(edits));
    return story;
  }

  test.each([
    ['file', "the base branch's line of a shared file", inLegacy(50), 'blocking regression'],
    ['lines', "the base branch's line of a shared file", inLegacy(50), 'advisory no_evidence'],
    ['lines', "the author's old line", inLegacy(10), 'advisory no_evidence'],
    [
      'file',
      'a file that only the base branch added',
      { ...DISCOUNT, file: 'src/other.js' },
      'advisory no_evidence',
    ],
  ])('with scope %s, on %s', async (scope, _case, finding, ruling) => {
    const story = await rebased({ regression: { scope } });
    expect((await story.review([finding])).ruling(finding)).toBe(ruling);
  });

  test.each([
    ["undoes the base branch's line", { 10: 'mine();' }, 50],
    ['adds a line', { 10: 'mine();', 50: 'checkAuth();', 70: 'legacy(70);\nadded();' }, 71],
    ['takes its own edit back', { 50: 'checkAuth();', 20: 'other();' }, 10],
  ])('is at the lines where the author %s', async (_case, edits, line) => {
    const story = await rebased(LINES, edits);
    const report = await story.review([inLegacy(line), inLegacy(90)]);
    expect([report.ruling(inLegacy(line)), report.ruling(inLegacy(90))]).toEqual([
      'blocking regression',
      'advisory no_evidence',
    ]);
  });

  test('is where the author removes a line during a rebase', async () => {
    const story = await rebased(LINES);
    story.push({ [LEGACY]: story.text(LEGACY).replace('legacy(30);\n', '') });
    expect((await story.review([inLegacy(30)])).ruling(inLegacy(30))).toBe('blocking regression');
  });
});

describe('the budget', () => {
  test('is not spent by a rebase that changes a shared file', async () => {
    const story = sharing({ regression: { budget: 2, counts: 'reviews' } });
    await story.review([]);
    story.rebase(theirs());
    await story.review([]);
    story.touch('cart', 40);
    expect((await story.review([DISCOUNT])).ruling(DISCOUNT)).toBe('blocking regression');
  });

  test.each([
    ['a findings file', (story, findings) => story.review(findings)],
    ['a bot', (story, findings) => story.answer(findings)],
  ])('of %s is spent only by reviews that open a gap, with blocking_reviews', async (_case, review) => {
    const story = new Reviewed({ config: { regression: { budget: 1, counts: 'blocking_reviews' } } });
    await review(story, []);
    story.touch('cart', 40);
    await review(story, []);
    story.touch('cart', 40);
    expect((await review(story, [DISCOUNT])).ruling(DISCOUNT)).toBe('blocking regression');
    story.touch('retry', 10);
    expect((await review(story, [BACKOFF])).ruling(BACKOFF)).toBe('advisory over_budget');
  });

  test('is spent by a gap that a bot posts after its clean review of the same commit', async () => {
    const story = new Reviewed({ config: { regression: { budget: 1, counts: 'blocking_reviews' } } });
    await story.answer([]);
    await story.answer([DISCOUNT]);
    story.touch('retry', 10);
    expect((await story.answer([BACKOFF])).ruling(BACKOFF)).toBe('advisory over_budget');
  });
});

test.each([
  ['stands after a rebase', (story) => story.rebase(theirs()), 'passed'],
  ['does not stand after an edit', (story) => story.touch('cart'), 'pending'],
  [
    "does not stand after a merge that undoes the base branch's edit",
    (story) => {
      const own = story.text(LEGACY);
      story.rebase(theirs());
      story.push({ [LEGACY]: own });
    },
    'pending',
  ],
])("a required bot's review %s", async (_case, change, status) => {
  const story = sharing({ sources: { [RABBIT]: { required: true } } }, Reviewed);
  await story.answer([]);
  change(story);
  expect(await story.run()).toMatchObject({ status, degraded: false });
});

test("a required bot's earlier review stands again once the work since is reverted", async () => {
  const story = new Reviewed({ config: { sources: { [RABBIT]: { required: true } } } });
  await story.answer([]);
  story.touch('cart');
  await story.answer([]);
  story.push({ 'src/cart.js': source('cart') });
  expect(await story.run()).toMatchObject({ status: 'passed', degraded: false });
});

describe('a pull request on top of another', () => {
  const parent = (edits) => ({ 'src/parent.js': source('parent', edits) });

  /** The merge base moves between trunk and parent with no push. Then it is rebased onto an amended parent. */
  async function restacked(baseBranch, from, to) {
    const story = new Story();
    const bases = { trunk: story.mergeBase };
    story.rebase(parent());
    bases.parent = story.mergeBase;
    const own = story.repository.changes(bases.parent, story.head);
    story.retarget('main', bases[from]);
    await story.review([DISCOUNT]);
    story.retarget(baseBranch, bases[to]);
    await story.recheck();
    story.head = story.repository.commit(bases.trunk, parent({ 3: 'amended();' }), story.tick());
    story.retarget(baseBranch, story.head);
    story.push(own);
    return { story, report: await story.review([]) };
  }

  test('keeps its gap and its budget when the parent is rewritten', async () => {
    const { story, report } = await restacked('main', 'parent', 'trunk');
    expect([report.status, story.record.sources[0].reviews]).toEqual(['gaps_found', 1]);
  });

  test.each([
    ['parent', 'trunk'],
    ['trunk', 'parent'],
  ])('keeps its gap when it is retargeted from %s to %s', async (from, to) => {
    expect((await restacked('release', from, to)).report.status).toBe('gaps_found');
  });
});

describe('a new base branch', () => {
  test.each([
    ['at the same commit', () => undefined],
    ['onto which it was rebased', (story) => story.rebase(theirs())],
  ])('%s keeps the baselines', async (_case, move) => {
    const story = sharing();
    await story.review([]);
    move(story);
    story.retarget('release');
    expect((await story.review([DISCOUNT])).ruling(DISCOUNT)).toBe('advisory no_evidence');
  });

  test('that brings more files in has them reviewed once', async () => {
    const story = new Story();
    const older = story.mergeBase;
    story.rebase({ 'src/parent.js': source('parent') });
    await story.review([]);
    story.retarget('release', older);
    await story.review([]);
    story.touch('cart');
    const late = { ...DISCOUNT, file: 'src/parent.js' };
    expect((await story.review([late])).ruling(late)).toBe('advisory no_evidence');
  });

  test('that brings more files in makes a bot review the same commit again', async () => {
    const story = new Reviewed({ config: { sources: { [RABBIT]: { required: true } } } });
    const older = story.mergeBase;
    story.rebase({ 'src/parent.js': source('parent') });
    await story.answer([]);
    story.retarget('release', older);
    expect((await story.run()).item({ kind: 'source' }).why).toContain('new base branch');
    const report = await story.answer([BACKOFF]);
    expect([report.ruling(BACKOFF), report.sources[0].state]).toEqual(['blocking first_pass', 'complete']);
  });
});
