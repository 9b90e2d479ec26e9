import fc from 'fast-check';
import { matches, TitleIndex, wordsOf } from '../../src/gate/words.js';

test.each([
  ['Discount is applied twice', 'discount—is (applied) TWICE!', true],
  ['Discount is applied twice', 'The discount is still applied twice at checkout', true],
  ['one two three four five', 'one two three four six', true],
  ['one two three four', 'one two three five', false],
  ['snake_case name', 'snake case name', true],
  ['Скидка применяется дважды', 'скидка применяется дважды снова', true],
  ['割引が二回適用される', '割引が二回適用されるバグ', true],
  ['割引が二回適用される', '再試行の間隔が短い', false],
  ['!!!', '!!!', false],
  ['', 'anything', false],
])('%j against %j: %s', (a, b, expected) => {
  expect([matches(a, b), matches(b, a)]).toEqual([expected, expected]);
});

test('the index finds exactly what comparing one by one finds', () => {
  const title = fc.subarray('a b c d e f g'.split(' ')).map((words) => words.join(' '));
  fc.assert(
    fc.property(fc.uniqueArray(title), title, (known, asked) => {
      const found = new TitleIndex(known, (text) => text).matching(wordsOf(asked)).map(({ value }) => value);
      expect(found.sort()).toEqual(known.filter((text) => matches(text, asked)).sort());
    }),
    { seed: 1 },
  );
});
