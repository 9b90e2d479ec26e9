import fc from 'fast-check';
import { changedLines, lineAfter } from '../../src/history/line-changes.js';

const text = (letters) => [...letters].join('\n');

test.each([
  ['above a change', 'abc', 'abX', 1, { line: 1, isKept: true }],
  ['below an insertion', 'abc', 'XYabc', 2, { line: 4, isKept: true }],
  ['below a removal', 'abcd', 'cd', 4, { line: 2, isKept: true }],
  ['replaced', 'abcd', 'aXYZd', 3, { line: 3, isKept: false }],
  ['removed', 'abcd', 'ad', 3, { line: 2, isKept: false }],
])('a line %s', (_case, before, after, line, expected) => {
  expect(lineAfter(changedLines(text(before).split('\n'), text(after).split('\n')).hunks, line)).toEqual(
    expected,
  );
});

test('a line that is kept has the same text where it went', () => {
  const letters = fc.array(fc.constantFrom(...'abcde'), { minLength: 1 });
  fc.assert(
    fc.property(letters, letters, (before, after) => {
      const { hunks, added } = changedLines(text(before).split('\n'), text(after).split('\n'));
      const kept = before.map((_, at) => lineAfter(hunks, at + 1));
      expect(kept.flatMap(({ line, isKept }) => (isKept ? after[line - 1] : []))).toEqual(
        before.filter((_, at) => kept[at].isKept),
      );
      expect(kept.filter(({ isKept }) => isKept).length + added.size).toBe(after.length);
    }),
    { seed: 1 },
  );
});
