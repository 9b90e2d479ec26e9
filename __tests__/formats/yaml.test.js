import { parseYaml } from '../../src/formats/yaml.js';

const indented = (levels) => Array.from({ length: levels }, (_, n) => `${' '.repeat(n)}a:`).join('\n');
const doubling = (levels) =>
  `a0: &a0 x\n${Array.from({ length: levels }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join('\n')}`;

test.each([
  [
    'scalars keep their text',
    '[007, 1.10, True, no, 2026-01-02]',
    ['007', '1.10', 'True', 'no', '2026-01-02'],
  ],
  ['null is null unless quoted', 'a:\nb: ~\nc: "null"', { a: null, b: null, c: 'null' }],
  ['comments alone are nothing', '# none\n', null],
  ['a BOM and CRLF', '\uFEFFa: |\r\n  b\r\n  c\r\n', { a: 'b\nc\n' }],
  ['a bracket that closes in the margin', 'a: [\n  b,\n]', { a: ['b'] }],
  ['markers around one document', '---\na: b\n---\n', { a: 'b' }],
  ['aliases and merges', 'a: &x { b: c }\nd: { <<: *x, e: f }', { a: { b: 'c' }, d: { b: 'c', e: 'f' } }],
])('%s', (_, text, data) => {
  expect(parseYaml(text)).toEqual(data);
});

test('__proto__ is a key like any other', () => {
  const data = parseYaml('__proto__: { polluted: yes }');
  expect([Object.keys(data), data.polluted]).toEqual([['__proto__'], undefined]);
});

test('100 levels are read', () => {
  expect(JSON.stringify(parseYaml(indented(100)))).toBe(`${'{"a":'.repeat(100)}null${'}'.repeat(100)}`);
});

test.each([
  ['101 levels', indented(101), 'limit of 100 levels'],
  ['100,000 brackets', '['.repeat(100_000), 'limit of 100 levels'],
  ['an alias inside itself', 'a: &x [*x]', 'limit of 100 levels'],
  ['an alias bomb', doubling(40), 'aliases repeat more than the limit of 10 MB'],
  [
    'a long text repeated as a key',
    `a: &x ${'x'.repeat(1e6)}\n? [${'*x,'.repeat(999)}]\n: b`,
    'aliases repeat',
  ],
  ['millions of lines', '-\n'.repeat(2_000_001), 'limit of 2,000,000 lines'],
  [
    'a mapping without end',
    Array.from({ length: 50_001 }, (_, n) => `k${n}: v`).join('\n'),
    '50,000 entries',
  ],
  ['two documents', 'a: b\n---\nc: d', 'several YAML documents'],
  ['a repeated key', 'a: b\n"a": c', 'the key "a" is given twice'],
  ['a bare glob', 'a: **/*.md', 'in quotes'],
  ['a bare negated glob', '- !docs/**', 'in quotes'],
  ['a negated command', 'run: ! grep x', 'would drop this "!"'],
  ['a backslash in double quotes', 'a: "\\d"', 'single quotes'],
  ['a code fence', '```yaml\na: b\n```', 'not valid YAML'],
  ['a comment of JavaScript', '// a\n{ "b": 1 }', 'not valid YAML'],
  ['a no-break space', 'a:\u00A0b\nc: d', 'not valid YAML'],
  ['UTF-16', 'a\0:\0', 'save it as UTF-8'],
])('refuses %s', (_, text, message) => {
  expect(() => parseYaml(text)).toThrow(message);
});
