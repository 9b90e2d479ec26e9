import { faultIn, isSameFault } from '../../src/evidence/fault.js';

const jest = (message, at = '5:25') =>
  `  ● halves once\n\n    ${message}\n\n    > 5 |     expect(onSale(100)).toBe(50);\n\n      at Object.toBe (once.test.js:${at})`;
const pytest = (error, line = 5) =>
  `>       assert on_sale(100) == 50\nE       ${error}\n\ntests/once.test.js:${line}: in`;
const go = (...lines) => lines.map((line) => `    once.test.js:${line}: got ${line}`).join('\n');
const rust = (place, message) => `thread 'once' (41) panicked at ${place}:\n${message}\n`;
const TO_BE = 'expect(received).toBe(expected)';
const EQUAL = 'assertion `left == right` failed';

test.each([
  ['another value', jest(`${TO_BE}\n    Received: 25`), jest(`${TO_BE}\n    Received: "a"`), true],
  ['an error in the log', jest(TO_BE), `Error: retrying\n${jest(TO_BE)}`, true],
  ['another value in a message', jest('got "a" after 3 ms'), jest('got "b" after -12.5 ms'), true],
  ['a value of another type', pytest('assert None == 50'), pytest("AssertionError: assert 'a' == 50"), true],
  ['fewer failures', go(7, 9), go(9), true],
  ['a further failure', go(9), go(7, 9), false],
  ['another assertion', jest(TO_BE), jest(TO_BE, '4:23'), false],
  ['another matcher', jest(TO_BE), jest('expect(received).toThrow()'), false],
  ['another message', jest('no such price'), jest('the till is closed'), false],
  ['an error for an assertion', pytest('assert 25 == 50'), pytest("KeyError: 'net'"), false],
  ['another error of one type', jest('TypeError: Cannot read x'), jest('TypeError: Invalid URL'), false],
  ['another module', jest("Cannot find module 'tax'"), jest("Cannot find module 'till'"), false],
  ['a panic in the code', rust('once.test.js:4:5', EQUAL), rust('src/lib.rs:2:9', 'divide by zero'), false],
])('with %s, whether a test fails in the same way', (_, first, now, isSame) => {
  const [was, is] = [first, now].map((output) => faultIn(output, 'failed', 'tests/once.test.js'));
  expect(isSameFault(was, is)).toBe(isSame);
});

test('a fault from an earlier release, which has no position, is compared by its cause', () => {
  const now = faultIn(jest("Cannot find module 'tax'"), 'failed', 'once.test.js');
  expect(isSameFault("Cannot find module 'tax'", now)).toBe(true);
});
