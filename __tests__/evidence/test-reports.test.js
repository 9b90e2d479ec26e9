import { indexReports } from '../../src/evidence/test-reports.js';
import { readJunit } from '../../src/formats/junit.js';

const one = (result, more) => ({ name: 'adds up', suites: ['cart'], result, ...more });
const reportsOf = (...lists) => lists.map((cases, place) => ({ path: `junit-${place}.xml`, cases }));
const lookUp = (cases, test = 'adds up', file) => indexReports(reportsOf(cases), [])({ test, file });

test.each([
  ['failed', [one('failed')], 'reproduced'],
  ['passed', [one('passed')], 'not_reproduced'],
  ['is skipped', [one('skipped')], 'inconclusive'],
  [
    'is missing',
    [one('failed', { name: 'never adds up' }), one('failed', { name: 'adds up twice' })],
    'inconclusive',
  ],
  ['is marked flaky', [one('flaky')], 'not_reproduced'],
  ['failed and passed on a marked retry', [one('failed'), one('flaky')], 'not_reproduced'],
  ['is marked as rerun and then passed', [one('flaky'), one('passed')], 'not_reproduced'],
  ['is marked as rerun and then failed', [one('flaky'), one('failed')], 'reproduced'],
  ['failed before a twin that passed', [one('failed'), one('passed')], 'inconclusive'],
  ['is skipped beside a twin that passed', [one('skipped'), one('passed')], 'inconclusive'],
  ['passed, like its twin', [one('passed'), one('passed')], 'not_reproduced'],
  ['failed on every retry', [one('failed'), one('failed')], 'reproduced'],
  ['failed and was then skipped', [one('failed'), one('skipped')], 'reproduced'],
  [
    'failed, and so did its tear-down',
    [one('failed'), one('errored', { message: 'failed on teardown with "open"' })],
    'reproduced',
  ],
  ['failed after a twin that passed', [one('passed'), one('failed')], 'inconclusive'],
  ['threw an exception', [one('errored', { message: 'NullPointerException' })], 'reproduced'],
  [
    'could not be set up',
    [one('errored', { message: 'failed on setup with "no database"' })],
    'inconclusive',
  ],
  ['has a namesake that passed', [one('failed'), one('passed', { suites: ['tax'] })], 'inconclusive'],
  ['has a namesake that failed too', [one('failed'), one('failed', { suites: ['tax'] })], 'reproduced'],
])('a case that %s', (_, cases, state) => {
  expect(lookUp(cases).state).toBe(state);
});

test('the result names the report and shows the message', () => {
  expect(lookUp([one('failed', { message: '81 != 90' })])).toEqual({
    state: 'reproduced',
    detail: 'Looked up in junit-0.xml. The test failed.',
    output: '81 != 90',
  });
});

test('a pass in another report, as on another platform of a matrix, is no retry', () => {
  const lookUp = indexReports(reportsOf([one('failed')], [one('passed')]), []);
  expect(lookUp({ test: 'adds up' }).state).toBe('reproduced');
});

describe('names', () => {
  const JEST = { name: 'cart totals adds up', classname: 'cart totals adds up', suites: ['cart'] };
  const VITEST = { name: 'cart > adds up', classname: 'test/cart.test.ts', suites: ['test/cart.test.ts'] };
  const MOCHA = { name: 'shop cart adds up', classname: 'adds up', suites: ['cart'] };
  const PYTEST = { name: 'test_total[1.5]', classname: 'tests.test_cart.TestCart', suites: ['pytest'] };
  const JAVA = { name: 'addsUp()', classname: 'shop.CartTest', suites: ['shop.CartTest'] };
  const NEXTEST = { name: 'tests::adds_up', classname: 'shop::lib', suites: ['shop'] };

  test.each([
    [
      JEST,
      ['adds up', 'totals adds up', 'cart totals adds up', 'cart › totals › adds up'],
      ['adds', 'tax adds up'],
    ],
    [
      VITEST,
      ['adds up', 'cart adds up', 'test/cart.test.ts > cart > adds up'],
      ['up', 'tax > adds up', 'adds adds up'],
    ],
    [MOCHA, ['adds up', 'shop cart adds up'], ['up']],
    [
      PYTEST,
      ['test_total', 'test_total[1.5]', 'tests/test_cart.py::TestCart::test_total'],
      ['total', 'test_total[2]', 'TestTax::test_total'],
    ],
    [JAVA, ['addsUp', 'CartTest#addsUp', 'shop.CartTest.addsUp'], ['TaxTest#addsUp', 'CartTest']],
    [NEXTEST, ['adds_up', 'tests::adds_up'], ['up']],
    [{ name: '合計する', suites: ['カート'] }, ['合計する', 'カート > 合計する'], ['する', '']],
  ])('%j', (shape, names, others) => {
    const finds = (name) => lookUp([{ ...shape, result: 'failed' }], name).state === 'reproduced';
    expect([...names, ...others].filter(finds)).toEqual(names);
  });

  test('a full name or a file settles which namesake is meant', () => {
    const cases = [
      one('failed', { file: 'build/cart.test.js' }),
      one('passed', { file: 'build/tax.test.js', suites: ['tax'] }),
    ];
    expect(lookUp(cases, 'cart > adds up').state).toBe('reproduced');
    expect(lookUp(cases, 'adds up', 'tax.test.js').state).toBe('not_reproduced');
    expect(lookUp(cases, 'adds up', 'src/cart.test.ts').state).toBe('reproduced');
    expect(lookUp(cases, 'adds up', 'src/other.test.ts').state).toBe('inconclusive');
  });

  test('a test fails when one of its parameters does', () => {
    const cases = [one('failed', { name: 'test_total[1]' }), one('passed', { name: 'test_total[2]' })];
    expect(lookUp(cases, 'test_total').state).toBe('reproduced');
    expect(lookUp(cases, 'test_total[2]').state).toBe('not_reproduced');
  });
});

test.each([
  ['', ''],
  ['[chromium] ', '[webkit] '],
])('a pass in one browser does not cancel a failure in another: %j', (first, second) => {
  const suite = (browser, prefix, result) =>
    `<testsuite name="cart.spec.ts" hostname="${browser}"><testcase name="${prefix}Cart › adds up">${result}</testcase></testsuite>`;
  const xml = `<testsuites>${suite('chromium', first, '')}${suite('webkit', second, '<failure/>')}</testsuites>`;
  expect(lookUp(readJunit('junit.xml', xml)).state).toBe('reproduced');
});
