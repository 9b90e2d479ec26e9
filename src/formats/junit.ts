// JUnit XML, as reporters write it: there is no official schema. It is read as a stream, so only the cases
// are kept, and no entity of a DOCTYPE is expanded.
import { SaxesParser, type SaxesTagPlain } from 'saxes';
import type { JunitCase } from '../evidence/test-reports.js';
import { orError } from '../model/input-error.js';
import { LIMITS } from '../model/limits.js';
import { unknown, type Unknown } from '../model/unknown.js';
import { clip } from '../text/wording.js';
import { normalizeFileName } from './file-name.js';
import {
  nestedTooDeeply,
  occurrences,
  overLimit,
  ParseError,
  refuseLargeText,
  refuseManyEntries,
} from './parse-error.js';

const CHUNK_LENGTH = 65_536;
/** Each of these costs the parser memory until the text or tag around it ends. */
const PIECES = /[\n\r\t&=\]?<-]/g;
const MOST_PIECES = 2_000_000;
const MOST_ELEMENTS = 1_000_000;

/** Reporters let these through from a test's output. XML forbids them, but they harm no structure. */
// eslint-disable-next-line no-control-regex
const COLOUR_CODES = /(?:\u001b|&#(?:27|x1[bB]);)\[[\d;]{0,20}m/g;
const HARMLESS = /disallowed character\.|malformed character entity|undefined entity/;
const MOST_HARMLESS = 200_000;

/** Every case in the order of the file, so a test that was retried may be there more than once. */
export function readJunit(path: string, text: string): JunitCase[] | Unknown {
  const cases = orError(ParseError, () => casesIn(text));
  return cases instanceof ParseError
    ? unknown(`${path} cannot be read as JUnit XML: ${cases.located}`)
    : cases;
}

function casesIn(text: string): JunitCase[] {
  refuseLargeText(text, LIMITS.resultsBytes);
  const xml = text.trimStart();
  if (!xml.startsWith('<')) throw new ParseError(xml === '' ? 'it is empty' : 'it is not XML');
  const linesAbove = occurrences(/\n/g, text.slice(0, -xml.length));
  const parser = new SaxesParser();
  const cases: OpenCase[] = [];
  const scopes: SuiteScope[] = [];
  let [pieces, elements, suites, harmless] = [0, 0, 0, 0];

  const takeText = (part: string): void => {
    const testCase = scopes.at(-1)?.explains;
    if (testCase) addMessage(testCase, part);
  };
  parser.on('opentag', (tag) => {
    if (++elements > MOST_ELEMENTS) throw overLimit(MOST_ELEMENTS, 'elements');
    if (scopes.length === 0 && !/^testsuites?$/.test(tag.name))
      throw new ParseError(`its root is <${clip(tag.name, 60)}>, and must be <testsuites> or <testsuite>`);
    pieces = 0;
    const scope = scopeOf(tag, scopes.at(-1) ?? { suites: [] });
    if (scopes.push(scope) > LIMITS.nesting) throw nestedTooDeeply();
    if (tag.name === 'testsuite') refuseManyEntries(++suites);
    if (scope.testCase) refuseManyEntries(cases.push(scope.testCase));
    // With no listener the parser keeps no text, and logs are most of a report.
    if (scope.explains) parser.on('text', takeText);
  });
  parser.on('closetag', () => {
    scopes.pop();
    if (!scopes.at(-1)?.explains) parser.off('text');
  });
  parser.on('cdata', takeText);
  parser.on('error', ({ message }) => {
    if (HARMLESS.test(message) && ++harmless <= MOST_HARMLESS) return;
    const cause = clip(message.replace(/^\d+:\d+: |\.$/g, ''), 100);
    throw new ParseError(`it is cut short or not well formed: ${cause}`, linesAbove + parser.line);
  });

  for (let start = 0; start < xml.length; start += CHUNK_LENGTH) {
    const chunk = xml.slice(start, start + CHUNK_LENGTH);
    pieces += occurrences(PIECES, chunk);
    if (pieces > MOST_PIECES) throw overLimit(MOST_PIECES, 'lines and marks in one element');
    parser.write(chunk.replace(COLOUR_CODES, ''));
  }
  parser.close();
  return cases;
}

type CaseResult = JunitCase['result'];

const MESSAGE_LENGTH = 2000;

/** jest-junit's class for a file that does not compile, which it writes as a failure although no test ran. */
const BROKEN_SUITE = 'Test suite failed to run';

const RESULT_OF_ELEMENT = new Map<string, CaseResult>([
  ['failure', 'failed'],
  ['rerunFailure', 'failed'],
  ['error', 'errored'],
  ['rerunError', 'errored'],
  ['skipped', 'skipped'],
  ['rerun', 'flaky'],
  ['flakyFailure', 'flaky'],
  ['flakyError', 'flaky'],
]);

const RESULT_OF_STATUS: readonly [RegExp, CaseResult][] = [
  [/^fail(?:ed|ure)?$/i, 'failed'],
  [/^error(?:ed)?$/i, 'errored'],
  [/^(?:disabled|ignored|notrun|pending|skipped)$/i, 'skipped'],
];

/** When a case has several results, the first in this list counts. */
const PRECEDENCE: readonly CaseResult[] = ['failed', 'errored', 'skipped', 'flaky', 'passed'];

type OpenCase = { -readonly [Key in keyof JunitCase]: JunitCase[Key] };

/** What an open element passes to its children. */
interface SuiteScope {
  readonly suites: readonly string[];
  readonly file?: string;
  readonly platform?: string;
  /** On a `testcase`. */
  readonly testCase?: OpenCase;
  /** On the element whose text is that case's message. */
  readonly explains?: OpenCase;
}

/** An element inside a `testcase`, such as `failure`, also sets that case's result. */
function scopeOf({ name, attributes }: SaxesTagPlain, outer: SuiteScope): SuiteScope {
  const { suites, platform, testCase } = outer;
  const ownFile = attributes.file ? normalizeFileName(attributes.file) : undefined;
  const file = ownFile ?? outer.file;
  if (name === 'testsuite') {
    const nested = attributes.name ? [...suites, attributes.name] : suites;
    return { suites: nested, file, platform: attributes.hostname ?? platform };
  }
  if (name === 'testcase') {
    const { name: title = '', classname, status = '' } = attributes;
    const stated = RESULT_OF_STATUS.find(([pattern]) => pattern.test(status))?.[1];
    const result = stated ?? (isMarkedRetry(attributes) ? 'flaky' : 'passed');
    const draft = { name: title.trim(), classname: classname?.trim(), suites, file, platform, result };
    return { suites, file, testCase: draft };
  }
  const result = RESULT_OF_ELEMENT.get(name);
  if (!testCase || !result) return { suites, file, platform };
  if (testCase.classname === BROKEN_SUITE) {
    Object.assign(testCase, { result: 'errored', message: BROKEN_SUITE });
    return { suites, explains: testCase };
  }
  if (PRECEDENCE.indexOf(result) < PRECEDENCE.indexOf(testCase.result)) testCase.result = result;
  testCase.file ??= ownFile;
  addMessage(testCase, attributes.message ?? '');
  return { suites, explains: testCase };
}

const isMarkedRetry = ({ flaky = '', retry, retries, attempt }: SaxesTagPlain['attributes']): boolean =>
  /^true$/i.test(flaky) || Number(retry ?? retries) > 0 || Number(attempt) > 1;

/** A failure's text usually starts with its `message` attribute, which is then not kept twice. */
function addMessage(testCase: OpenCase, text: string): void {
  const [known, more] = [testCase.message ?? '', clip(text.trim(), MESSAGE_LENGTH)];
  if (more === '' || known.length >= MESSAGE_LENGTH) return;
  testCase.message = more.includes(known) ? more : clip(`${known}\n${more}`, MESSAGE_LENGTH);
}
