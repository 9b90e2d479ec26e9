import {
  ARCHIVE,
  archived,
  asking,
  document,
  EXECUTED,
  FOLDER,
  gapIn,
  MUST_HAVE,
  PhaseStory,
  PLAN,
  REPORT,
  sealed,
  SUMMARY,
  UAT,
  uatOf,
  verification,
} from './phase.js';

const FAILED = { status: 'gaps_found', score: '2/3', gaps: [gapIn('src/cart.js', MUST_HAVE)] };

test.each([
  ['phases/01-a', ['01-01-PLAN.md', '01-01-SUMMARY.md'], 'stale'],
  ['phases/01-a', ['PLAN.md', 'SUMMARY.md'], 'stale'],
  ['phases/01-a', ['plans/PLAN-01.md', 'plans/SUMMARY-01.md'], 'stale'],
  ['phases/01-a', ['plans/PLAN-01.md', '01-01-SUMMARY.md'], 'stale'],
  ['phases/01-a', ['01-01-login-PLAN.md', '01-01-SUMMARY.md'], 'stale'],
  ['workstreams/web/phases/01-a', ['01-01-PLAN.md', '01-01-SUMMARY.md'], 'stale'],
  ['phases/01-a', ['01-01-PLAN.md', '01-01-SUMMARY.md', '01-02-PLAN.md'], 'passed'],
  ['phases/01-a', ['01-01-PLAN.md'], 'passed'],
  ['quick/7-typo', ['7-PLAN.md', '7-SUMMARY.md'], 'passed'],
  ['phases/01-a', ['01-01-PLAN.md', '01-02-PLAN.md', '01-02-SUMMARY.md'], 'stale'],
  ['phases/01-a', ['01-9-PLAN.md', '01-9-SUMMARY.md', '01-10-PLAN.md'], 'passed'],
  ['shop/phases/01-a', ['01-01-PLAN.md', '01-01-SUMMARY.md'], 'stale'],
  ['shop/workstreams/web/phases/01-a', ['01-01-PLAN.md', '01-01-SUMMARY.md'], 'stale'],
  ['shop/quick/7-typo', ['7-PLAN.md', '7-SUMMARY.md'], 'passed'],
  ['milestones/v1-phases/01-a', ['01-01-PLAN.md', '01-01-SUMMARY.md'], 'stale'],
  ['shop/milestones/v1-phases/01-a', ['01-01-PLAN.md', '01-01-SUMMARY.md'], 'stale'],
  ['milestones/v1-phases/01-a', ['01-01-SUMMARY.md'], 'passed'],
  ['milestones/v1-quick/7-typo', ['7-PLAN.md', '7-SUMMARY.md'], 'passed'],
  ['research', ['SUMMARY.md'], 'passed'],
])('with no report, %s holding %j is %s', async (folder, names, status) => {
  const change = Object.fromEntries(names.map((name) => [`.planning/${folder}/${name}`, `${name}\n`]));
  const result = await new PhaseStory({ change }).run();
  expect([result.status, result.items[0]?.stale_reason]).toEqual([
    status,
    status === 'stale' ? 'missing' : undefined,
  ]);
});

test.each([
  '.planning/phases/01-a/VERIFICATION.md',
  '.planning/phases/01-a/01-goal-VERIFICATION.md',
  '.planning/quick/260101-abc-typo/260101-abc-VERIFICATION.md',
  '.planning/workstreams/web/phases/01-a/01-VERIFICATION.md',
  '.planning/archive/01-a/01-VERIFICATION.md',
  'apps/shop/.planning/phases/01-a/01-VERIFICATION.md',
])('gaps in %s block', async (path) => {
  const result = await new PhaseStory({ change: { [path]: verification(FAILED) } }).run();
  expect(result.item(MUST_HAVE)).toMatchObject({ outcome: 'blocking', source: path });
});

test('a phase is not in play when only its plan changes, or its files only move', async () => {
  const base = { ...EXECUTED, [REPORT]: verification(FAILED) };
  expect((await new PhaseStory({ base, change: { [PLAN]: 'Reworded\n' } }).run()).items).toEqual([]);
  expect((await new PhaseStory({ base, change: archived(base) }).run()).items).toEqual([]);
});

test('deleting a report leaves it missing', async () => {
  const story = new PhaseStory({
    base: { ...EXECUTED, [REPORT]: verification(FAILED) },
    change: { [REPORT]: null },
  });
  expect((await story.run()).items).toMatchObject([{ stale_reason: 'missing' }]);
});

test('so does deleting one that found gaps, where none was due', async () => {
  const [summary, report] = ['SUMMARY', 'VERIFICATION'].map((name) => `.planning/quick/7-typo/7-${name}.md`);
  const story = new PhaseStory({ change: { [summary]: 'Done\n', [report]: verification(FAILED) } });
  await story.run();
  story.push({ [report]: null });
  expect((await story.run()).items).toMatchObject([{ stale_reason: 'missing' }]);
  story.push({ [report]: verification({ status: 'passed' }), 'src/cart.js': 'mended\n' });
  expect((await story.run()).status).toBe('passed');
});

test('a report directly in milestones/ is archived too', async () => {
  const change = { '.planning/milestones/v1-VERIFICATION.md': verification({ status: 'complete' }) };
  expect((await new PhaseStory({ change }).run()).items).toEqual([]);
});

test.each([{ status: 'human_needed' }, { status: 'complete' }, { status: 'passed', covered_digest: 'none' }])(
  'of an archived phase, %j does not count',
  async (matter) => {
    const change = {
      [`${ARCHIVE}/02-VERIFICATION.md`]: verification(matter),
      [`${ARCHIVE}/02-UAT.md`]: uatOf({ Total: 'issue' }),
    };
    expect((await new PhaseStory({ change }).run()).items).toEqual([]);
  },
);

test('archiving a phase does not shed the history of its report', async () => {
  const story = new PhaseStory();
  story.verify(FAILED);
  story.push(archived({ ...EXECUTED, [REPORT]: story.text(REPORT).replace('gaps_found', 'passed') }));
  expect((await story.run()).ruling(MUST_HAVE)).toBe('blocking contract');
});

test('nor does renaming the report', async () => {
  const failed = verification(FAILED);
  const change = { [REPORT]: null, [`${FOLDER}/VERIFICATION.md`]: failed.replace('gaps_found', 'passed') };
  const story = new PhaseStory({ base: { ...EXECUTED, [REPORT]: failed }, change });
  expect((await story.run()).ruling(MUST_HAVE)).toBe('blocking contract');
});

test('every report in a folder is judged', async () => {
  const story = new PhaseStory();
  story.push({
    [REPORT]: verification({ status: 'passed' }),
    [`${FOLDER}/02-01-VERIFICATION.md`]: verification(FAILED),
  });
  expect((await story.run()).status).toBe('gaps_found');
});

test("paths inside a sub-project's files start at its folder", async () => {
  const files = { ...EXECUTED, [REPORT]: verification({ status: 'passed', ...sealed(EXECUTED) }) };
  const change = Object.fromEntries(Object.entries(files).map(([path, text]) => [`apps/shop/${path}`, text]));
  const story = new PhaseStory({ change: { ...change, 'src/cart.js': 'another cart\n' } });
  expect((await story.run()).status).toBe('passed');
  story.push({ 'apps/shop/src/cart.js': 'changed\n' });
  expect((await story.run()).items[0].changed_files).toEqual(['apps/shop/src/cart.js']);
});

test.each([
  ['its fingerprint', sealed(EXECUTED)],
  ['its plans', {}],
])('a phase that is not in play is named when the pull request changes a file of %s', async (_, matter) => {
  const base = { ...EXECUTED, [REPORT]: verification({ status: 'passed', ...matter }) };
  const result = await new PhaseStory({
    base,
    change: { 'src/cart.js': 'new\n', 'src/other.js': 'new\n' },
  }).run();
  expect(result).toMatchObject({
    status: 'passed',
    items: [{ outcome: 'info', rule: 'reverify', changed_files: ['src/cart.js'] }],
  });
  expect((await new PhaseStory({ base, change: { 'src/other.js': 'new\n' } }).run()).items).toEqual([]);
});

test.each([
  ['02-basket', '02-01-PLAN 02-01-SUMMARY 02-TEST-PLAN', 'stale'],
  ['02-basket', '02-01-PLAN 02-01-SUMMARY ROLLBACK-PLAN', 'stale'],
  ['02-basket', '01-api-PLAN 01-api-SUMMARY 02-form-PLAN', 'passed'],
  ['02-basket', 'plans/02-PLAN-01-api plans/02-SUMMARY-01-api', 'stale'],
  ['02-basket', '2-PLAN-01 2-PLAN-01-SUMMARY 2-PLAN-02', 'passed'],
  ['02-basket', '2-PLAN-01 2-PLAN-02 2-PLAN-02-SUMMARY', 'stale'],
  ['1-02-basket', '1-02-01-PLAN 1-02-01-SUMMARY 1-02-02-PLAN', 'passed'],
  ['1-02-basket', '1-02-01-PLAN 1-02-02-PLAN 1-02-02-SUMMARY', 'stale'],
  ['02-basket', '01-api/PLAN 01-api/SUMMARY 02-form/PLAN', 'passed'],
  ['02-basket', '01-api/PLAN 02-form/PLAN 02-form/SUMMARY', 'stale'],
  ['02-basket', '02-01-PLAN 02-02-PLAN research/02-01-SUMMARY', 'passed'],
  ['v2/02-basket', '02-01-PLAN 02-01-SUMMARY', 'stale'],
  ['02-basket', '02-01-PLAN 02-01-SUMMARY 02-02-REPLAN', 'stale'],
  ['02-basket', '2-PLAN-01 2-PLAN-01-SUMMARY 2-PLAN-02-OUTLINE', 'stale'],
  ['API-02-basket', 'API-02-01-PLAN API-02-01-SUMMARY API-02-02-PLAN', 'passed'],
])('%s with %s and no report is %s', async (folder, names, status) => {
  const change = Object.fromEntries(
    names.split(' ').map((name) => [`.planning/phases/${folder}/${name}.md`, name]),
  );
  expect((await new PhaseStory({ change }).run()).status).toBe(status);
});

test.each([
  ['the phase', '02-VERIFICATION.md'],
  ['the sub-folder', '01-api/VERIFICATION.md'],
])('a plan in a sub-folder needs one report, which may be that of %s', async (_, report) => {
  const change = {
    [`${FOLDER}/01-api/PLAN.md`]: 'Plan\n',
    [`${FOLDER}/01-api/SUMMARY.md`]: 'Built\n',
    [`${FOLDER}/${report}`]: verification({ status: 'passed' }),
  };
  expect((await new PhaseStory({ change }).run()).status).toBe('passed');
});

test('a UAT file that is named after a plan is no plan', async () => {
  const change = { [`${FOLDER}/2-PLAN-01-UAT.md`]: uatOf({ Total: 'issue' }) };
  expect((await new PhaseStory({ change }).run()).status).toBe('human_needed');
});

describe('a phase whose last plan has no summary', () => {
  const SECOND = `${FOLDER}/02-02-PLAN.md`;
  const unfinished = { ...EXECUTED, [SECOND]: 'More\n', '.planning/ROADMAP.md': '- [ ] Phase 2: Basket\n' };
  const ENDINGS = [
    ['the roadmap ticks it', { '.planning/ROADMAP.md': '- [x] Phase 2: Basket\n' }],
    ['that plan is superseded', { [SECOND]: document({ status: 'superseded' }) }],
  ];

  test.each(ENDINGS)('needs a report once %s', async (_, ending) => {
    for (const options of [{ change: { ...unfinished, ...ending } }, { base: unfinished, change: ending }])
      expect((await new PhaseStory(options).run()).items).toMatchObject([
        { outcome: 'stale', stale_reason: 'missing' },
      ]);
  });

  test.each([[unfinished], [{ ...unfinished, ...ENDINGS[0][1] }]])(
    'is left alone by another edit of the roadmap',
    async (base) => {
      const change = { '.planning/ROADMAP.md': `${base['.planning/ROADMAP.md']}- [x] Phase 1: Shop\n` };
      expect((await new PhaseStory({ base, change }).run()).items).toEqual([]);
    },
  );
});

describe('a phase that is built and archived in one pull request', () => {
  const archive = (story) =>
    story.push(
      archived(
        Object.fromEntries([PLAN, SUMMARY, REPORT, UAT].map((path) => [path, story.text(path) ?? null])),
      ),
    );

  test('keeps its tests, their ids and their passes', async () => {
    const story = new PhaseStory();
    story.verify(asking('One', 'Two'));
    story.tried({ One: 'pass', Two: '[pending]' });
    const tests = async () => (await story.run()).items.map(({ id, outcome }) => `${id} ${outcome}`);
    const before = await tests();
    archive(story);
    expect([await tests(), before.length]).toEqual([before, 3]);
  });

  test.each([[undefined], [1], [2], [4]])(
    'with fingerprint %s is fresh until its code changes',
    async (version) => {
      const story = new PhaseStory();
      story.verify({ status: 'passed', ...(version && story.seal(version)) });
      archive(story);
      expect((await story.run()).status).toBe('passed');
      story.rebase({});
      expect((await story.run()).status).toBe('passed');
      story.touch('cart');
      expect((await story.run()).items).toMatchObject([{ outcome: 'stale', changed_files: ['src/cart.js'] }]);
    },
  );

  test('is not one whose summary is only reworded on the way', async () => {
    const base = { ...EXECUTED, [REPORT]: verification(asking('One')) };
    const change = archived({ ...base, [SUMMARY]: 'Reworded\n' });
    expect((await new PhaseStory({ base, change }).run()).items).toEqual([]);
  });
});

describe('a file that is named like a report', () => {
  const SHEET = `${FOLDER}/02-TAX-VERIFICATION.md`;
  const PASSED = verification({ status: 'passed' });

  test.each([
    ['has no front matter', { [SHEET]: '# Sums\n', [REPORT]: PASSED }, 'passed'],
    ['has no status', { [SHEET]: document({ title: 'Sums' }), [REPORT]: PASSED }, 'passed'],
    ['has an odd status', { [SHEET]: document({ status: 'failed' }), [REPORT]: PASSED }, 'stale'],
    ['fails in its body', { [SHEET]: '**Status:** gaps_found\n', [REPORT]: PASSED }, 'stale'],
    ['is alone', { [SHEET]: '# Sums\n' }, 'stale'],
    ["is the phase's own", { [SHEET]: PASSED, [REPORT]: '# Sums\n' }, 'stale'],
  ])('and %s: %#', async (_, files, status) => {
    const result = await new PhaseStory({ change: { ...EXECUTED, ...files } }).run();
    expect([result.status, result.notes.some((note) => note.includes('worksheet'))]).toEqual([
      status,
      status === 'passed',
    ]);
  });

  test('does not become a worksheet by losing its status', async () => {
    const story = new PhaseStory({
      change: { ...EXECUTED, [REPORT]: PASSED, [SHEET]: verification(FAILED) },
    });
    story.push({ [SHEET]: '# Sums\n' });
    expect((await story.run()).status).toBe('gaps_found');
  });
});

test.each([
  ['02-UAT-2.md', 'human_needed'],
  ['02-HUMAN-UAT.retest.md', 'human_needed'],
  ['UAT2.md', 'human_needed'],
  ['02-EVALUATION.md', 'passed'],
])('an issue in %s is %s', async (name, status) => {
  const story = new PhaseStory();
  story.verify({ status: 'passed' });
  story.push({ [`${FOLDER}/${name}`]: uatOf({ Total: 'issue' }) });
  expect((await story.run()).status).toBe(status);
});

test('judging a phase lists no folder whole but the .planning/ beside the change', async () => {
  const base = {
    'lib/deep/a.js': 'a\n',
    'apps/other/.planning/phases/01-a/01-VERIFICATION.md': verification(FAILED),
  };
  const plan = document({ files_modified: ['src/cart.js', 'src/never.js', 'lib/**/*.js'] });
  const story = new PhaseStory({ base, change: { ...EXECUTED, [PLAN]: plan } });
  story.verify(asking('Total', { test: 'Depth', covers: ['lib/deep/a.js'] }));
  story.tried({ Total: 'pass', Depth: 'pass' });
  const { repository } = story;
  const foldersBelow = repository.foldersBelow.bind(repository);
  const listed = new Set();
  repository.foldersBelow = async (id) => {
    const listings = await foldersBelow(id);
    for (const { files } of listings.values()) for (const name of files.keys()) listed.add(name);
    return listings;
  };
  expect((await story.run()).status).toBe('passed');
  expect([...listed].filter((name) => !name.startsWith('02-'))).toEqual([]);
});

test.each([
  ['a summary of the whole phase', { [SUMMARY]: null, [`${FOLDER}/02-SUMMARY.md`]: 'Built.\n' }, 'stale'],
  ['a summary with no prefix', { [SUMMARY]: null, [`${FOLDER}/SUMMARY.md`]: 'Built.\n' }, 'stale'],
  [
    'a last plan that names its successor',
    { [`${FOLDER}/02-02-PLAN.md`]: document({ superseded_by: '02-01' }) },
    'stale',
  ],
  [
    'a last plan that is not superseded',
    { [`${FOLDER}/02-02-PLAN.md`]: document({ superseded: false }) },
    'passed',
  ],
])('without a report, %s', async (_, files, status) => {
  expect((await new PhaseStory({ change: { ...EXECUTED, ...files } }).run()).status).toBe(status);
});

test.each([
  [{ status: 'complete' }, 'passed'],
  [{ status: 'complete', score: '2/3' }, 'stale'],
  [{ status: 'failed' }, 'stale'],
])('beside a passed report, a sheet with %j leaves the phase %s', async (matter, status) => {
  const story = new PhaseStory({
    change: { ...EXECUTED, [`${FOLDER}/02-TAX-VERIFICATION.md`]: document(matter) },
  });
  story.verify({ status: 'passed' });
  expect((await story.run()).status).toBe(status);
});
