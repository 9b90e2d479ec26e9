import { indexReports } from '../../src/evidence/test-reports.js';
import { readJunit } from '../../src/formats/junit.js';
import { readSample } from './read-sample.js';

const read = (xml) => readJunit('junit.xml', xml);
const suite = (inner) => `<testsuite name="cart">${inner}</testsuite>`;
const caseWith = (inner, attributes = '') =>
  read(suite(`<testcase name="a" ${attributes}>${inner}</testcase>`))[0];

describe('real reporters', () => {
  const jestCases = read(readSample('jest.junit.xml'));

  test('jest-junit', () => {
    expect(jestCases.map(({ name, file, result }) => [name, file, result])).toEqual([
      ['cart adds up', 'test/cart.test.js', 'passed'],
      ['cart discount applies it <once> & "only" once', 'test/cart.test.js', 'failed'],
      ['cart discount expires', 'test/cart.test.js', 'skipped'],
      // The reporter writes a test that is still to do as if it had passed.
      ['cart discount stacks', 'test/cart.test.js', 'passed'],
      ['passes on the second try', 'test/retry.test.js', 'passed'],
      ['test/broken.test.js', 'test/broken.test.js', 'errored'],
      ['test/broken.test.js', 'test/broken.test.js', 'errored'],
    ]);
    expect(jestCases[1].message).toContain('Expected: 90\nReceived: 81');
  });

  test('a Jest file that does not compile is no evidence', () => {
    const lookUp = indexReports([{ path: 'junit.xml', cases: jestCases }], []);
    expect(lookUp({ test: 'test/broken.test.js' }).state).toBe('inconclusive');
  });

  test("Node's own, which nests suites and lets colour codes through", () => {
    expect(
      read(readSample('node.junit.xml')).map(({ suites, name, result }) => [suites, name, result]),
    ).toEqual([
      [[], 'adds up', 'passed'],
      [['cart', 'discount'], 'applies it once', 'failed'],
      [['cart', 'discount'], 'expires', 'skipped'],
    ]);
  });
});

test.each([
  ['', '', 'passed'],
  ['<system-out><![CDATA[<failure/>]]></system-out><!-- <failure/> -->', '', 'passed'],
  ['<failure/>', '', 'failed'],
  ['<error/>', '', 'errored'],
  ['<skipped/>', '', 'skipped'],
  ['<failure/><error/>', '', 'failed'],
  ['<flakyFailure><stackTrace>at a</stackTrace></flakyFailure>', '', 'flaky'],
  ['<flakyError/>', '', 'flaky'],
  ['<rerun/>', '', 'flaky'],
  ['', 'flaky="true"', 'flaky'],
  ['', 'retries="1"', 'flaky'],
  ['', 'retries="0" attempt="1"', 'passed'],
  ['<failure/>', 'attempt="2"', 'failed'],
  ['<failure/><rerunFailure/>', '', 'failed'],
  ['<skipped type="todo"/><failure/>', '', 'failed'],
  ['', 'status="disabled"', 'skipped'],
  ['', 'status="ignored"', 'skipped'],
  ['', 'status="notrun"', 'skipped'],
  ['', 'status="run"', 'passed'],
  ['', 'status="FAILED"', 'failed'],
])('a case with %j %s is %s', (inner, attributes, result) => {
  expect(caseWith(inner, attributes).result).toBe(result);
});

test('a repeated case is listed each time, in order', () => {
  const cases = read(suite('<testcase name="a"><failure/></testcase><testcase name="a"/>'));
  expect(cases.map(({ result }) => result)).toEqual(['failed', 'passed']);
});

test('the file comes from the case, the suite or the failure', () => {
  const xml = `<testsuites>
    <testsuite file="b.js"><testcase name="a" file=".\\a.js"/><testcase name="b"/></testsuite>
    <testsuite><testcase name="c"><failure file="c.js"/></testcase><testcase name="d"/></testsuite>
  </testsuites>`;
  expect(read(xml).map(({ file }) => file)).toEqual(['a.js', 'b.js', 'c.js', undefined]);
});

test.each([
  ['<failure message="81"/>', '81'],
  ['<failure message="81">Error: 81\n at a</failure>', 'Error: 81\n at a'],
  ['<failure message="81"><![CDATA[at <a>]]></failure><system-out>log</system-out>', '81\nat <a>'],
  [`<failure>${'x'.repeat(5000)}</failure>`, `${'x'.repeat(1999)}…`],
])('message %#', (inner, message) => {
  expect(caseWith(inner).message).toBe(message);
});

test('colour codes are dropped, and other characters that XML forbids do no harm', () => {
  expect(caseWith('<failure message="\u001b[31m81&#27;[39m\u0007"/>').message).toBe('81\u0007');
});

test('a BOM, blank lines before the declaration and names that look like numbers', () => {
  const xml = `\uFEFF\r\n<?xml version="1.0"?>\r\n${suite('<testcase name="007" classname="1.10"/>')}\r\n`;
  expect(read(xml)).toEqual([{ name: '007', classname: '1.10', suites: ['cart'], result: 'passed' }]);
});

test('entities of a DOCTYPE are left as they are written', () => {
  const levels = Array.from({ length: 40 }, (_, n) => `<!ENTITY e${n + 1} "&e${n};&e${n};">`).join('');
  const doctype = `<!DOCTYPE testsuite [<!ENTITY e0 "x">${levels}<!ENTITY other SYSTEM "other.xml">]>`;
  expect(read(doctype + suite('<testcase name="&e40; &other; &#233;"/>'))[0].name).toBe('&e40; &other; é');
});

test.each([
  ['an empty file', '', 'it is empty'],
  ['JSON', '{}', 'not XML'],
  ['another root', '<html/>', 'its root is <html>'],
  ['a declaration alone', '<?xml version="1.0"?>', 'root element'],
  ['an unclosed suite', '\n<testsuite>\n<testcase name="a"/>', 'unclosed tag: testsuite (line 3)'],
  ['an unclosed case', suite('<testcase name="a">'), 'not well formed'],
  ['two reports in one file', suite('') + suite(''), 'only one root'],
  ['101 levels', '<testsuite>'.repeat(101), 'limit of 100 levels'],
  ['50,001 cases', suite('<testcase/>'.repeat(50_001)), 'limit of 50,000 entries'],
  ['51 MB', suite(' '.repeat(51 * 2 ** 20)), 'limit of 50 MB'],
])('%s is unknown', (_, xml, cause) => {
  const { unknown } = read(xml);
  expect(unknown).toMatch(/^junit\.xml cannot be read as JUnit XML/);
  expect(unknown).toContain(cause);
});
