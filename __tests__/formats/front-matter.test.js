import { readFrontMatter, setFrontMatterValue } from '../../src/formats/front-matter.js';

const plain = (value) => {
  if (value instanceof Map) return Object.fromEntries([...value].map(([key, each]) => [key, plain(each)]));
  return Array.isArray(value) ? value.map(plain) : value;
};
const read = (yaml) => readFrontMatter(`---\n${yaml}\n---\nBody\n`);

test.each(['js', 'javascript', ' JS', 'coffee'])(
  'front matter in "%s" is refused, not evaluated',
  (language) => {
    const text = `---${language}\n{ status: (globalThis.evaluated = true) }\n---\n`;
    expect([readFrontMatter(text), globalThis.evaluated]).toEqual([
      { unknown: 'its front matter is not YAML' },
      undefined,
    ]);
  },
);

test.each([
  ['a BOM and CRLF', '\uFEFF---\r\na: b\r\n---\r\nBody', { a: 'b' }],
  ['blank lines before it', '\n\n---\na: b\n---\nBody', { a: 'b' }],
  ['many blank lines in it', `---\na: b\n${'\n'.repeat(500)}---\nBody`, { a: 'b' }],
  ['nothing in it', '---\n---\nBody', {}],
  ['none at all', 'Body', {}],
])('a file with %s is split', (_, text, fields) => {
  const matter = readFrontMatter(text);
  expect([plain(matter.fields), matter.body]).toEqual([fields, 'Body']);
});

test('front matter that is never closed is unknown', () => {
  expect(readFrontMatter('---\nstatus: passed\n\n# Report\n').unknown).toMatch(/no closing/);
});

test('scalars are the text that was written', () => {
  expect(plain(read('a: 1.10\nb: 007\nc: 2026-01-01\nd: true\ne: ~\nf: "null"').fields)).toEqual({
    a: '1.10',
    b: '007',
    c: '2026-01-01',
    d: 'true',
    e: null,
    f: 'null',
  });
});

test.each([
  ['children under a boolean', 'key: true\n  inner: x\n  list:\n  - a', { inner: 'x', list: ['a'] }],
  [
    'children under an empty list',
    'key: []\n  - truth: x\n    status: failed\n  - y',
    [{ truth: 'x', status: 'failed' }, 'y'],
  ],
  ['an unquoted colon', 'key: 3/3 (note: all) # why', '3/3 (note: all)'],
  ['a bad escape', 'key:\n  - "a\\|b"', ['a\\|b']],
  ['a leading backtick', 'key:\n  - `run` works\n    on Linux', ['`run` works on Linux']],
  ['leading emphasis', 'key: **Bold** claim', '**Bold** claim'],
  ['text after a quote', 'key: "Save" is shown', '"Save" is shown'],
  [
    'keys indented too far',
    'key:\n  - a: "x"\n      b:\n        - y\n      c: z',
    [{ a: 'x', b: ['y'], c: 'z' }],
  ],
  ['tabs', 'key:\n\t- a\n\t- b', ['a', 'b']],
  ['a block beside the fault', 'key:\n  a: b: c\n  d: |\n    status: x', { a: 'b: c', d: 'status: x' }],
  ['brackets in a list of paths', 'key: [app/[id]/page.js, b.js]', ['app/[id]/page.js', 'b.js']],
])('%s is read anyway, and the repair noted', (_, yaml, value) => {
  const { fields, repaired } = read(`first: 1\n${yaml}\nlast: 2`);
  expect([plain(fields), repaired]).toEqual([{ first: '1', key: value, last: '2' }, ['key']]);
});

test.each([
  ['an open list', 'key: [a, b'],
  ['an indent of its own', '  key: a'],
  ['an open quote', 'key: "a'],
  ['two values', 'key: passed\nkey: gaps_found'],
  ['two values in an entry', 'key:\n  - status: failed\n    status: resolved'],
  ['nesting past the limit', `key: ${'['.repeat(150)}${']'.repeat(150)}`],
])('a key with %s is unknown, and the others are read', (_, yaml) => {
  expect(plain(read(`${yaml}\nlast: 2`).fields)).toEqual({
    key: { unknown: expect.stringContaining('"key"') },
    last: '2',
  });
});

test.each([
  ['status:   old   # why\r\nb: [', ['status'], 'new', 'status:   new   # why\r\nb: ['],
  ["a:\n  status: old\nstatus: 'old'", ['status'], 'new', "a:\n  status: old\nstatus: 'new'"],
  ['status: "old"', ['status'], 'new', 'status: "new"'],
  ['status:\nb: 1', ['status'], 'new', 'status: new\nb: 1'],
  ['status: >\n  old\nb: 1', ['status'], 'new', 'status: new\nb: 1'],
  ['a: 1', ['status'], 'true', 'a: 1\nstatus: "true"'],
  ['a: 1', ['meta', 'gate'], 'fail: $& x', 'a: 1\nmeta:\n  gate: "fail: $& x"'],
  ['meta:\nb: 1', ['meta', 'gate'], 'pass', 'meta:\n  gate: pass\nb: 1'],
  [
    'meta:\n    by: x # who\n\nb: 1',
    ['meta', 'gate'],
    'pass',
    'meta:\n    by: x # who\n    gate: pass\n\nb: 1',
  ],
  ['meta: { gate: old }', ['meta', 'gate'], 'pass', 'meta: { gate: pass }'],
  ['meta: { by: x }', ['meta', 'gate'], 'pass', 'meta: { gate: "pass", by: x }'],
])('in %j, setting %j to %j touches nothing else', (before, path, value, after) => {
  const file = (yaml) => `\uFEFF---\n${yaml}\n---\nstatus: body\n`;
  expect(setFrontMatterValue(file(before), path, value)).toBe(file(after));
});

test('a file without front matter gets one, and a value that cannot be edited is refused', () => {
  expect(setFrontMatterValue('Body\r\n', ['a'], 'b')).toBe('---\r\na: b\r\n---\r\nBody\r\n');
  expect(setFrontMatterValue('---\nmeta: [1]\n---\n', ['meta', 'gate'], 'pass').unknown).toMatch(
    /meta\.gate/,
  );
});

test('front matter that is indented as a whole is read, but not edited', () => {
  expect(read('  a: b').fields.get('a')).toBe('b');
  expect(setFrontMatterValue('---\n  a: b\n---\n', ['status'], 'new').unknown).toMatch(/cannot be edited/);
});
