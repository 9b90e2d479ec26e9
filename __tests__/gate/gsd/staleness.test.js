import {
  document,
  EXECUTED,
  FOLDER,
  PhaseStory,
  PLAN,
  REPORT,
  sealed,
  SUMMARY,
  verification,
} from './phase.js';

const ROADMAP = '.planning/ROADMAP.md';
const SECOND_PLAN = `${FOLDER}/02-02-PLAN.md`;
const PASSED = { status: 'passed' };

async function stalenessOf(story) {
  const item = (await story.run()).item({ rule: 'stale_report' });
  return item ? [item.stale_reason, ...item.changed_files] : 'fresh';
}

function verified(matter, options) {
  const story = new PhaseStory(options);
  story.verify({ ...PASSED, ...matter });
  return story;
}

describe.each([
  [1, '23ced6871139420aba12ddbdda5c9ea1419e22c0e92c1da0840ff35add8ed62f'],
  [2, '8710f6a13b37a518e16820d3172bcc27323fc3a4cf0080b082b85590bb579ed3'],
  [3, '963dcfeed93930311b5b603e1aa40b7f0ea02b5ecf032fdb2352461f6033a74b'],
  [4, '68026a2b366fee73f7b9bfa7b15ce62e1ff7d1c41ddc15c59d28e70334b92dbd'],
])('a known fingerprint of version %i', (version, digest) => {
  const plan = '.planning/phases/01-a/01-01-PLAN.md';
  function known() {
    const story = new PhaseStory({
      change: { 'src/a.ts': 'one\r\ntwo\n', [ROADMAP]: 'roadmap\n', [plan]: 'plan\n' },
    });
    const covered_files = ['.\\src\\a.ts', plan, ROADMAP, './src/a.ts'];
    const report = verification({ ...PASSED, covered_files, covered_digest: `v${version}:sha256:${digest}` });
    story.push({ '.planning/phases/01-a/01-VERIFICATION.md': report });
    return story;
  }

  test.each([
    ['matches', {}, 'fresh'],
    ['ignores bookkeeping', { [ROADMAP]: 'later\n' }, 'fresh'],
    [
      'names the changed file alone',
      { [ROADMAP]: 'later\n', 'src/a.ts': 'three\n' },
      ['covered_changed', 'src/a.ts'],
    ],
    ['names a deleted file', { 'src/a.ts': null }, ['covered_changed', 'src/a.ts']],
    [
      'needs bookkeeping to exist from version 2',
      { [ROADMAP]: null },
      version < 2 ? 'fresh' : ['covered_changed', ROADMAP],
    ],
    [
      'minds line ends before version 4',
      { 'src/a.ts': 'one\ntwo\n' },
      version < 4 ? ['covered_changed', 'src/a.ts'] : 'fresh',
    ],
    [
      'names a plan that it never saw',
      { [plan.replace('01-PLAN', '02-PLAN')]: 'more\n' },
      ['uncovered_artifact', plan.replace('01-PLAN', '02-PLAN')],
    ],
  ])('%s', async (_, files, expected) => {
    const story = known();
    story.push(files);
    expect(await stalenessOf(story)).toEqual(expected);
  });
});

test('from version 3, plans and summaries are covered unlisted, and reports are dropped', async () => {
  const story = verified({ ...sealed(EXECUTED, 3), covered_files: ['src/cart.js', 'src/retry.js', REPORT] });
  expect(await stalenessOf(story)).toBe('fresh');
  story.push({ [SUMMARY]: 'Reworded\n' });
  expect(await stalenessOf(story)).toEqual(['covered_changed', SUMMARY]);
});

test("a report that is named after one of several plans is sealed with all of the phase's", async () => {
  const files = { ...EXECUTED, [SECOND_PLAN]: 'More\n' };
  const report = verification({
    ...PASSED,
    ...sealed(files),
    covered_files: ['src/cart.js', 'src/retry.js'],
  });
  const change = { ...files, [REPORT]: report, [`${FOLDER}/02-01-VERIFICATION.md`]: report };
  expect(await stalenessOf(new PhaseStory({ change }))).toBe('fresh');
});

test.each([1, 4])('version %i over the code alone leaves the plan and summary uncovered', async (version) => {
  const story = verified(sealed({ 'src/cart.js': EXECUTED['src/cart.js'] }, version));
  expect(await stalenessOf(story)).toEqual(['uncovered_artifact', PLAN, SUMMARY]);
});

test('a file that changed in the same commit as the report is named', async () => {
  const story = new PhaseStory();
  story.push({ [REPORT]: verification({ ...PASSED, ...story.seal() }), 'src/retry.js': 'later\n' });
  expect(await stalenessOf(story)).toEqual(['covered_changed', 'src/retry.js']);
});

test('a file whose line ends alone changed is not named beside one that did', async () => {
  const story = verified(sealed(EXECUTED));
  story.push({ 'src/cart.js': 'new\n', 'src/retry.js': EXECUTED['src/retry.js'].replaceAll('\n', '\r\n') });
  expect(await stalenessOf(story)).toEqual(['covered_changed', 'src/cart.js']);
});

test('binary files are hashed by their bytes', async () => {
  const files = { ...EXECUTED, 'logo.png': Buffer.from([0, 0xff, 0xfe, 0x80]) };
  expect(await stalenessOf(verified(sealed(files), { change: files }))).toBe('fresh');
});

test.each(['/src/cart.js', '../shop/src/cart.js', 'src/never.js', 'src'])(
  'the path %s cannot match',
  async (path) => {
    const story = verified(sealed({ ...EXECUTED, [path]: EXECUTED['src/cart.js'] }));
    expect(await stalenessOf(story)).toEqual(['covered_changed', path]);
  },
);

test('a digest that fits no commit is stale, and names no file', async () => {
  const story = verified({ ...sealed(EXECUTED), covered_digest: `v4:sha256:${'0'.repeat(64)}` });
  expect(await stalenessOf(story)).toEqual(['covered_changed']);
});

test.each([
  { covered_digest: 'unavailable — no tool' },
  { covered_digest: 'v1:sha256:17e2e' },
  { covered_digest: `sha256:${'a'.repeat(64)}` },
  { covered_digest: `v5:sha256:${'a'.repeat(64)}` },
  { covered_digest: undefined },
  { covered_files: undefined },
  { covered_files: [] },
])('a fingerprint with %j is malformed', async (fault) => {
  expect(await stalenessOf(verified({ ...sealed(EXECUTED), ...fault }))).toEqual(['malformed_fingerprint']);
});

test('an edit that removes the fingerprint changes nothing', async () => {
  const files = { ...EXECUTED, 'src/tax.js': 'tax\n' };
  const story = verified(sealed(files), { change: files });
  story.touch('tax');
  story.rewrite(REPORT, /covered_files[^]*?(?=---)/, '');
  expect(await stalenessOf(story)).toEqual(['covered_changed', 'src/tax.js']);
});

describe('without a fingerprint', () => {
  test.each([
    ['src/cart.js', 'src/cart.js'],
    ['app/[id]/page.js', 'app/[id]/page.js'],
    ['/home/ci/shop/src/cart.js', 'src/cart.js'],
    ['src/', 'src/new.js'],
    ['src/*.js', 'src/cart.js'],
  ])('a plan that lists %s covers %s, and an edit does not renew the report', async (name, path) => {
    const story = verified(
      {},
      { change: { ...EXECUTED, [PLAN]: document({ files_modified: [name, ROADMAP] }) } },
    );
    story.push({ 'lib/other.js': 'new\n', [ROADMAP]: 'later\n' });
    expect(await stalenessOf(story)).toBe('fresh');
    story.push({ [path]: 'new\n' });
    story.rewrite(REPORT, /$/, 'Still good.\n');
    expect(await stalenessOf(story)).toEqual(['covered_changed', path]);
    story.verify(PASSED);
    expect(await stalenessOf(story)).toBe('fresh');
  });

  test.each([
    ['app/[id]/page.js', 'app/i/page.js'],
    ['pages/[id].js', 'pages/d.js'],
  ])('a plan that lists %s does not cover %s', async (name, path) => {
    const story = verified(
      {},
      { change: { ...EXECUTED, [name]: 'page\n', [PLAN]: document({ files_modified: [name] }) } },
    );
    story.push({ [path]: 'new\n' });
    expect(await stalenessOf(story)).toBe('fresh');
  });

  test('a changed document is advice', async () => {
    const plan = document({ files_modified: ['src/cart.js', 'CHANGELOG.md'] });
    const story = verified({}, { change: { ...EXECUTED, [PLAN]: plan } });
    story.push({ 'CHANGELOG.md': 'Totals\n' });
    expect((await story.run()).items).toMatchObject([
      { outcome: 'advisory', rule: 'reverify', changed_files: ['CHANGELOG.md'] },
    ]);
  });

  describe('when a later phase changes a file', () => {
    const NEXT = '.planning/phases/03-tax/03';
    function twoPhases(files_modified = ['src/cart.js']) {
      const story = verified();
      story.push({
        [`${NEXT}-01-PLAN.md`]: document({ files_modified }),
        [`${NEXT}-01-SUMMARY.md`]: 'Taxed\n',
      });
      story.touch('cart');
      story.push({ [`${NEXT}-VERIFICATION.md`]: verification(PASSED) });
      return story;
    }
    const staleReports = async (story) =>
      (await story.run()).items
        .filter(({ outcome }) => outcome === 'stale')
        .map(({ title }) => title.split(' ').at(-1));

    test.each([
      ['and verifies it', () => {}, []],
      ['and it changes again', (story) => story.touch('cart', 9), ['02-basket', '03-tax']],
      ['and it goes back to what the earlier phase verified', (story) => story.push(EXECUTED), ['03-tax']],
    ])('%s', async (_, then, stale) => {
      const story = twoPhases();
      then(story);
      expect(await staleReports(story)).toEqual(stale);
    });

    test('that it does not cover', async () => {
      expect(await staleReports(twoPhases(['src/tax.js']))).toEqual(['02-basket']);
    });
  });

  test('a later plan is uncovered', async () => {
    const story = verified();
    story.push({ [SECOND_PLAN]: 'More\n' });
    expect(await stalenessOf(story)).toEqual(['uncovered_artifact', SECOND_PLAN]);
  });

  test('a plan that cannot be read is named', async () => {
    const story = verified(
      {},
      { change: { ...EXECUTED, [PLAN]: '---\nfiles_modified: [src/cart.js\n---\n' } },
    );
    expect((await story.run()).items).toMatchObject([
      { outcome: 'stale', why: expect.stringContaining(PLAN) },
    ]);
  });

  test('a history that is gone is stale', async () => {
    const story = verified();
    const written = story.head;
    story.touch('legacy');
    story.repository.forget(written);
    expect(await stalenessOf(story)).toEqual(['unreadable']);
  });
});

test.each([
  ['another status', verification({ status: 'passed_with_concerns' }), 'unknown_status'],
  ['a status only in the body', '# Report\n\nstatus: passed\n', 'unknown_status'],
  ['more than 2 MB', verification(PASSED, 'x'.repeat(2 * 1024 * 1024)), 'unreadable'],
  ['UTF-16 and no byte-order mark', Buffer.from(verification(PASSED), 'utf16le'), 'unreadable'],
])('a report with %s is stale', async (_, content, reason) => {
  expect(await stalenessOf(new PhaseStory({ change: { ...EXECUTED, [REPORT]: content } }))).toEqual([reason]);
});

test('reports.stale: advise softens a changed file, and nothing else', async () => {
  const story = verified(sealed(EXECUTED), { config: { reports: { stale: 'advise' } } });
  story.touch('cart');
  expect(await story.run()).toMatchObject({
    status: 'passed',
    items: [{ outcome: 'advisory', stale_reason: 'covered_changed' }],
  });
  story.push({ [SECOND_PLAN]: 'More\n' });
  expect((await story.run()).status).toBe('stale');
});

test.each([
  ['stale', (story) => story.verify({ ...PASSED, ...story.seal() })],
  ['missing', () => {}],
])('accepting a %s report holds until a covered file changes again', async (_, prepare) => {
  const story = new PhaseStory();
  prepare(story);
  story.touch('cart');
  const { id } = (await story.run()).item({ outcome: 'stale' });
  expect((await story.say('maintainer', `/gate accept ${id} Only a comment changed`)).status).toBe('passed');
  story.touch('legacy');
  expect((await story.run()).status).toBe('passed');
  story.touch('retry');
  expect((await story.run()).item({ outcome: 'stale' }).id).toBe(id);
});

describe('a fingerprint that was taken with CRLF', () => {
  const MANY = Object.fromEntries(
    Array.from({ length: 30 }, (_, place) => [`src/${place}.js`, `${place}\n`]),
  );
  const onDisk = (files, isCrlf) =>
    Object.fromEntries(
      Object.entries(files).map(([path, text]) => [
        path,
        isCrlf(path) ? text.replaceAll('\n', '\r\n') : text,
      ]),
    );

  test.each([
    ['everywhere', 1, {}, () => true],
    ['in one file', 2, {}, (path) => path === 'src/retry.js'],
    ['in the code', 3, MANY, (path) => path.startsWith('src/')],
    ['in what git checked out', 1, MANY, (path) => path in MANY],
  ])('%s stands while the files are as they were', async (_, version, base, isCrlf) => {
    const story = verified(sealed(onDisk({ ...EXECUTED, ...base }, isCrlf), version), { base });
    story.touch('legacy');
    expect(await stalenessOf(story)).toBe('fresh');
    story.touch('cart');
    expect(await stalenessOf(story)).toEqual(['covered_changed', 'src/cart.js']);
  });

  test('everywhere shows a file that changed in the same commit as the report', async () => {
    const story = new PhaseStory();
    const seal = sealed(
      onDisk(EXECUTED, () => true),
      1,
    );
    story.push({ [REPORT]: verification({ ...PASSED, ...seal }), 'src/retry.js': 'later\n' });
    expect(await stalenessOf(story)).toEqual(['covered_changed', 'src/retry.js']);
  });
});

test('a fingerprint over an ignored file stands while the others are as they were', async () => {
  const story = verified(sealed({ ...EXECUTED, '.env': 'KEY=1\n' }), { base: { '.gitignore': '.env\n' } });
  story.touch('legacy');
  expect(await stalenessOf(story)).toBe('fresh');
  story.touch('cart');
  expect(await stalenessOf(story)).toEqual(['covered_changed', 'src/cart.js']);
});
