import { source, Story } from '../../support/story.js';

const MARKED = '// FIXME round properly\n';
const places = ({ items }) =>
  items.filter(({ outcome }) => outcome === 'blocking').map(({ file, line }) => `${file}:${line}`);

test('a marker blocks in every round, until it is gone', async () => {
  const story = new Story({ base: { 'src/old.js': MARKED }, change: { 'src/cart.js': MARKED } });
  expect((await story.run()).items).toMatchObject([
    { kind: 'debt', file: 'src/cart.js', line: 1, outcome: 'blocking', rule: 'debt_marker' },
  ]);
  story.touch('retry');
  expect((await story.run()).status).toBe('gaps_found');
  story.push({ 'src/cart.js': MARKED.replace('\n', ' in #12\n') });
  expect((await story.run()).status).toBe('passed');
});

test.each([
  ['a binary', 'logo.png', `\0${MARKED}`],
  ['a lock file', 'web/package-lock.json', MARKED],
  ['another lock file', 'Cargo.lock', MARKED],
  ['a plan', 'app/.planning/notes.md', MARKED],
  ['vendored code', 'vendor/x.go', MARKED],
  ['a package', 'web/node_modules/x/index.js', MARKED],
  ['a file named as minified', 'app.min.js', MARKED],
  ['a file that is minified', 'app.js', `${'a();'.repeat(1000)}${MARKED}`],
  ['a generated file', 'api/client.gen.ts', MARKED],
  ['a file that a nested .gitattributes marks', 'third/lib/x.c', MARKED],
  ['an ignored file', 'fixtures/a.txt', MARKED],
])('%s is skipped', async (_case, path, text) => {
  const base = {
    '.gitattributes': '*.gen.ts linguist-generated\n',
    'third/.gitattributes': 'lib/** linguist-vendored=true\n',
  };
  const story = new Story({
    config: { debt: { ignore: ['fixtures/**'] } },
    base,
    change: { [path]: text, 'src/block.js': MARKED },
  });
  expect(places(await story.run())).toEqual(['src/block.js:1']);
});

test("the pull request's own .gitattributes exempts nothing", async () => {
  const story = new Story({ change: { '.gitattributes': '* linguist-generated\n', 'src/cart.js': MARKED } });
  expect(places(await story.run())).toEqual(['src/cart.js:1']);
});

test.each([
  ['files', ['src/moved.js:5', 'src/moved.js:50', 'src/new.js:1']],
  ['added_lines', ['src/moved.js:50', 'src/new.js:1']],
  ['none', []],
])('with scope %s, in a file that is renamed and edited', async (scope, expected) => {
  const old = { 5: '// FIXME old' };
  const change = {
    'src/old.js': null,
    'src/moved.js': source('old', { ...old, 50: '// XXX new' }),
    'src/new.js': MARKED,
  };
  const story = new Story({
    config: { debt: { scope } },
    base: { 'src/old.js': source('old', old) },
    change,
  });
  expect(places(await story.run())).toEqual(expected);
});

test('an accepted marker stays accepted as it moves, and a second like it does not', async () => {
  const story = new Story({ change: { 'src/cart.js': source('cart', { 10: '// FIXME' }) } });
  await story.say('maintainer', `/gate accept ${(await story.run()).items[0].id} known`);
  story.push({ 'src/cart.js': null, 'src/basket.js': source('cart', { 1: '// FIXME', 12: '// FIXME' }) });
  expect(places(await story.run())).toEqual(['src/basket.js:1']);
});

test('a file too large to scan is named, and sets degraded', async () => {
  const report = await new Story({ change: { 'data.csv': 'x'.repeat(10 * 1024 * 1024 + 1) } }).run();
  expect(report).toMatchObject({
    status: 'passed',
    degraded: true,
    unchecked: [expect.stringMatching(/data\.csv.*10 MB/)],
  });
});

describe('a marker that the base has', () => {
  const OLD = '// FIXME round properly';
  const withChange = (change, scope = 'added_lines') =>
    new Story({
      config: { debt: { scope } },
      base: { 'src/old.js': source('old', { 50: OLD, 60: '// XXX' }) },
      change,
    }).run();
  const edited = (edits) => ({ 'src/old.js': source('old', { 50: OLD, 60: '// XXX', ...edits }) });

  test.each([
    ['moved', edited({ 5: OLD, 50: 'other();' }), []],
    ['re-indented', edited({ 50: `\t  ${OLD}` }), []],
    ['among thousands of changed lines', edited({ 1: 'more();\n'.repeat(3000) }), []],
    ['moved to another file', { ...edited({ 50: '' }), 'src/new.js': `${OLD}\n` }, []],
    ['moved out of a file that is removed', { 'src/old.js': null, 'src/new.js': `${OLD}\n` }, []],
    ['in a file that is ported', { 'src/old.js': null, 'src/old.ts': source('typed', { 9: '// XXX' }) }, []],
    ['copied above', edited({ 5: OLD }), ['src/old.js:5']],
    ['copied below', edited({ 95: OLD }), ['src/old.js:95']],
    ['copied to another file', { ...edited({ 1: '' }), 'src/new.js': `${OLD}\n` }, ['src/new.js:1']],
    ['reworded', edited({ 50: `${OLD}, and add tax` }), ['src/old.js:50']],
    ['too bare to be known elsewhere', { ...edited({ 60: '' }), 'src/new.js': '// XXX\n' }, ['src/new.js:1']],
  ])('with added_lines: %s', async (_case, change, expected) => {
    expect(places(await withChange(change))).toEqual(expected);
  });

  test('blocks with debt.scope: files', async () => {
    const { items } = await withChange(edited({ 5: OLD }), 'files');
    expect(items.map(({ line }) => line)).toEqual([5, 50, 60]);
  });
});
