import { TestIndex, testVerdict } from '../../src/evidence/test-case.js';
import { filesOf, scriptedRunner, tryOne } from './try.js';

const FILE = 'web/test/cart.test.js';
const at = (name, result, more) => ({ name, result, suites: [], ...more });
const index = new TestIndex([
  at('adds up', 'failed', { suites: ['cart'], file: `/home/shop/${FILE}` }),
  at('adds up', 'passed', { suites: ['tax'], file: '/home/shop/web/test/tax.test.js' }),
  at('rounds EUR to cents', 'passed', { suites: ['in EUR'], file: FILE }),
  at('rounds ¥ to cents', 'failed', { suites: ['in ¥'], file: FILE }),
  at('costs $5', 'passed'),
  at('costs nothing', 'failed'),
  at('till gives 3 back', 'failed', { suites: ['till'], classname: 'till gives 3 back' }),
  at('is quick', 'failed', { classname: 'cart is quick' }),
  at('TestCart/is_empty', 'failed', { classname: 'shop/cart' }),
  at('test_name[caf\\xe9-\\u65e5]', 'failed', { classname: 'tests.test_cart' }),
  at('test_name[tea]', 'passed', { classname: 'tests.test_cart' }),
]);

test.each([
  ['test/cart.test.js > cart > adds up', undefined, 'reproduced'],
  ['FAIL  |web| test/tax.test.js > tax > adds up', undefined, 'not_reproduced'],
  ['cart.test.js:12:5 › adds up', FILE, 'reproduced'],
  ['cart.test.js: is quick', undefined, 'reproduced'],
  ['● cart › adds up', undefined, 'reproduced'],
  ['adds up', `${FILE}:12`, 'reproduced'],
  ['test/gone.test.js > adds up', undefined, undefined],
  ['rounds %s to cents', undefined, 'reproduced'],
  ['rounds $coin.name to ${unit}', FILE, 'reproduced'],
  ['in %s > rounds EUR to cents', undefined, 'not_reproduced'],
  ['gives %i back', undefined, 'reproduced'],
  ['costs $5', undefined, 'not_reproduced'],
  ['rounds %s to %s cents', undefined, undefined],
  ['%s', undefined, undefined],
  ['TestCart > is empty', undefined, 'reproduced'],
  ['--- FAIL: shop/cart.TestCart/is_empty', undefined, 'reproduced'],
  ['tests/test_cart.py::test_name[café-日]', undefined, 'reproduced'],
  ['test_name[caf\\xe9-\\u65e5]', undefined, 'reproduced'],
])('%j in %s is %s', (test, file, state) => {
  const cases = index.find({ test, file });
  expect(cases.length > 0 ? testVerdict(cases).state : undefined).toBe(state);
});

const SOURCE = `test('adds up', () => {
  expect(total('a', 1)).toBe(2);
});
it.each([['EUR', 1]])('rounds %s', () => {});
it.only(
  "isn't \\"free\\"",
  () => {},
);`;

test.each([
  ['jest', `${FILE}:2`, '--testNamePattern=(?:^| )adds up$'],
  ['jest', `${FILE}:4:1`, '--testNamePattern=(?:^| )rounds .*$'],
  ['jest', `${FILE}:5`, '--testNamePattern=(?:^| )isn\'t "free"$'],
  ['vitest', `${FILE} > adds up`, FILE],
  ['vitest', '../a.test.js > adds up', '--testNamePattern=(?:^| )adds (?:[>›] )?up$'],
  ['go', 'TestCart > is empty', '-run=^TestCart$/^is_empty$'],
  ['go', 'cart_test.go:2', '-run=^TestCart$'],
])('%s is asked for %j with %s', async (name, test, argument) => {
  const files = filesOf({ [FILE]: SOURCE, '../a.test.js': '', 'cart_test.go': 'func TestCart(t *T) {\n}' });
  const runner = { ...scriptedRunner(), files };
  await tryOne({ runner: name, test }, { runners: [name] }, { runner });
  expect(runner.commands[0].args).toContain(argument);
  expect(runner.commands[0].args).not.toContain('../a.test.js');
});
