// JUnit XML, read as a stream: nothing is built but the cases, and no entity of a DOCTYPE is ever expanded.
import { SaxesParser, type SaxesTagPlain } from 'saxes';
import type { TestCase } from '../gate/evidence/test-reports.js';
import { LIMITS } from '../gate/limits.js';
import { unknown, type Unknown } from '../gate/unknown.js';
import { clip } from '../gate/wording.js';
import { normalizeFileName } from './file-name.js';
import {
  nestedTooDeeply,
  occurrences,
  overLimit,
  ParseError,
  refuseLargeText,
  refuseManyEntries,
} from './parse-error.js';

type Result = TestCase['result'];

const MESSAGE_LENGTH = 2000;
const CHUNK_LENGTH = 65_536;
/** The parser keeps a piece of string for each of these until the text or tag around it is whole. */
const PIECES = /[\n\r\t&=\]?<-]/g;
const MOST_PIECES = 2_000_000;

/** Reporters let colour codes and stray entities through from a test's output. Those harm no structure. */
const HARMLESS = /disallowed character\.|malformed character entity|undefined entity/;

const RESULT_OF_ELEMENT = new Map<string, Result>([
  ['failure', 'failed'],
  ['rerunFailure', 'failed'],
  ['error', 'errored'],
  ['rerunError', 'errored'],
  ['skipped', 'skipped'],
  ['flakyFailure', 'flaky'],
  ['flakyError', 'flaky'],
]);

const RESULT_OF_STATUS: readonly [RegExp, Result][] = [
  [/^fail(?:ed|ure)?$/i, 'failed'],
  [/^error(?:ed)?$/i, 'errored'],
  [/^(?:disabled|ignored|notrun|pending|skipped)$/i, 'skipped'],
];

/** Of several signs on one case, the first in this list counts. */
const PRECEDENCE: readonly Result[] = ['failed', 'errored', 'skipped', 'flaky', 'passed'];

/** Every case in the order of the file, so a test that was retried may be there more than once. */
export function readJunit(path: string, text: string): TestCase[] | Unknown {
  try {
    refuseLargeText(text, LIMITS.resultsBytes);
    return casesIn(text);
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    return unknown(`${path} cannot be read as JUnit XML: ${error.located}`);
  }
}

function casesIn(text: string): TestCase[] {
  const xml = text.trimStart();
  if (!xml.startsWith('<')) throw new ParseError(xml === '' ? 'it is empty' : 'it is not XML in UTF-8');
  const linesAbove = occurrences(/\n/g, text.slice(0, -xml.length));
  const parser = new SaxesParser();
  const report = new Report();
  let pieces = 0;

  const takeText = (part: string): void => {
    report.addText(part);
  };
  parser.on('opentag', (tag) => {
    pieces = 0;
    report.open(tag);
    // With no listener the parser keeps no text, and logs are most of a report.
    if (report.wantsText) parser.on('text', takeText);
  });
  parser.on('closetag', () => {
    report.close();
    if (!report.wantsText) parser.off('text');
  });
  parser.on('cdata', takeText);
  parser.on('error', ({ message }) => {
    if (HARMLESS.test(message)) return;
    const cause = clip(message.replace(/^\d+:\d+: |\.$/g, ''), 100);
    throw new ParseError(`it is cut short or not well formed: ${cause}`, linesAbove + parser.line);
  });

  for (let start = 0; start < xml.length; start += CHUNK_LENGTH) {
    const chunk = xml.slice(start, start + CHUNK_LENGTH);
    pieces += occurrences(PIECES, chunk);
    if (pieces > MOST_PIECES) throw overLimit(MOST_PIECES, 'lines and marks in one element');
    parser.write(chunk);
  }
  parser.close();
  return report.cases;
}

type Draft = { -readonly [Key in keyof TestCase]: TestCase[Key] };

/** What an open element hands down to those inside it. */
interface Scope {
  readonly suites: readonly string[];
  readonly file?: string;
  /** On a `testcase`. */
  readonly testCase?: Draft;
  /** On the element whose text is that case's message. */
  readonly explains?: Draft;
}

class Report {
  readonly cases: Draft[] = [];
  readonly #scopes: Scope[] = [];
  #suiteCount = 0;

  get wantsText(): boolean {
    return this.#scopes.at(-1)?.explains !== undefined;
  }

  open(tag: SaxesTagPlain): void {
    const outer = this.#scopes.at(-1);
    if (!outer && !/^testsuites?$/.test(tag.name))
      throw new ParseError(`its root is <${clip(tag.name, 60)}>, and must be <testsuites> or <testsuite>`);
    if (this.#scopes.push(this.#scopeOf(tag, outer ?? { suites: [] })) > LIMITS.nesting)
      throw nestedTooDeeply();
  }

  close(): void {
    this.#scopes.pop();
  }

  addText(text: string): void {
    const testCase = this.#scopes.at(-1)?.explains;
    if (testCase) addMessage(testCase, text);
  }

  #scopeOf({ name, attributes }: SaxesTagPlain, { suites, file: outerFile, testCase }: Scope): Scope {
    const ownFile = attributes.file ? normalizeFileName(attributes.file) : undefined;
    const file = ownFile ?? outerFile;
    if (name === 'testsuite') {
      refuseManyEntries(++this.#suiteCount);
      return { suites: attributes.name ? [...suites, attributes.name] : suites, file };
    }
    if (name === 'testcase') {
      const { name: title = '', classname, status = '' } = attributes;
      const result = RESULT_OF_STATUS.find(([pattern]) => pattern.test(status))?.[1] ?? 'passed';
      const draft = { name: title.trim(), classname: classname?.trim(), suites, file, result };
      refuseManyEntries(this.cases.push(draft));
      return { suites, file, testCase: draft };
    }
    const result = RESULT_OF_ELEMENT.get(name);
    if (!testCase || !result) return { suites, file };
    if (PRECEDENCE.indexOf(result) < PRECEDENCE.indexOf(testCase.result)) testCase.result = result;
    testCase.file ??= ownFile;
    addMessage(testCase, attributes.message ?? '');
    return { suites, explains: testCase };
  }
}

/** The text of a failure mostly repeats its `message` attribute, and then goes on. */
function addMessage(testCase: Draft, text: string): void {
  const [known, more] = [testCase.message ?? '', clip(text.trim(), MESSAGE_LENGTH)];
  if (more === '' || known.length >= MESSAGE_LENGTH) return;
  testCase.message = more.includes(known) ? more : clip(`${known}\n${more}`, MESSAGE_LENGTH);
}
