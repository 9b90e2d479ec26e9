import { parseJson } from '../../src/formats/json.js';

const nested = (levels) => `${'['.repeat(levels)}${']'.repeat(levels)}`;

test('a BOM and CRLF change nothing', () => {
  expect(parseJson('\uFEFF{\r\n"a": 1\r\n}\r\n')).toEqual({ a: 1 });
});

test('100 levels are read and 101 are refused', () => {
  expect(JSON.stringify(parseJson(nested(100)))).toBe(nested(100));
  expect(() => parseJson(nested(101))).toThrow('limit of 100 levels');
});

test('marks inside strings count for nothing', () => {
  const data = { a: '['.repeat(200), b: '\\', c: '", "a": "', d: { a: 1 }, e: [{ a: 1 }, { a: 2 }] };
  expect(parseJson(JSON.stringify(data))).toEqual(data);
});

test.each(['{"a": 1,\n"a": 2}', '{"a": {"b": 1},\n"\\u0061": 2}'])('%j repeats a key', (text) => {
  expect(() => parseJson(text)).toThrow(
    expect.objectContaining({ located: 'the key "a" is given twice (line 2)' }),
  );
});

test('a syntax error gives its line', () => {
  expect(() => parseJson('{\n"a": 1\n"b": 2}')).toThrow(expect.objectContaining({ line: 3 }));
});

test('millions of values are refused before they are built', () => {
  expect(() => parseJson(`[${'0,'.repeat(3_000_000)}0]`)).toThrow('limit of 3,000,000 keys and values');
});
