import { readPlan, withVerdict } from '../../src/formats/plan.js';

test('keys are read from the front matter and from its metadata', () => {
  const text =
    '\uFEFF---\r\na: 1\r\nb: [x, y]\r\nc:\r\nmetadata:\r\n  a: 2\r\n  __proto__: 3\r\n---\r\nd: 4\r\n';
  const { values } = readPlan('plan.md', text);
  expect(['a', 'b', 'c', 'd', '__proto__'].map((key) => values.get(key))).toEqual([
    ['1', '2'],
    ['x', 'y'],
    undefined,
    undefined,
    '3',
  ]);
});

test.each([
  [
    '---\nstatus: open # set by verify\nmetadata:\n    schema: 07\n---\nstatus: body\n',
    undefined,
    '---\nstatus: completed # set by verify\nmetadata:\n    schema: 07\n    gate: pass\n---\nstatus: body\n',
  ],
  [
    '\uFEFF---\r\ngoal: Cart\r\n---\r\n# Cart',
    'unit: "a" # b',
    '\uFEFF---\r\ngoal: Cart\r\nstatus: failed\r\nmetadata:\r\n  gate: "fail: unit: \\"a\\" # b"\r\n---\r\n# Cart',
  ],
])('a verdict changes no other byte of %j', (text, failure, written) => {
  expect(withVerdict(text, failure)).toBe(written);
});

test('a plan whose metadata is no map is not written to', () => {
  expect(withVerdict('---\nmetadata: [a]\n---\n', undefined)).toEqual({ unknown: expect.any(String) });
});
