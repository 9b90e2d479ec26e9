// A findings file of any format, told by its content.
import { LIMITS } from '../../model/limits.js';
import type { Review, SourceKind } from '../../model/review.js';
import { listed } from '../../text/wording.js';
import { ParseError, refuseLargeText } from '../parse-error.js';
import { isMapping, meantWord, shown } from '../schema-faults.js';
import { isSurelyNative, native } from './native.js';
import { isRdjsonl, rdjson, readRdjsonl } from './rdjson.js';
import { Reading, unreadableFile, type FindingsFormat } from './reading.js';
import { sarif } from './sarif.js';
import { claudeSecurity, codexPlugin, codexReview } from './vendors.js';

/** The first that recognises the data reads it. Most have a `findings` list, so the gate's own comes last. */
const FORMATS: readonly FindingsFormat[] = [sarif, rdjson, codexReview, claudeSecurity, codexPlugin, native];

/** Never throws. A file that cannot be read whole is never complete, and keeps what could be read of it. */
export function readReview(source: string, path: string, text: string): Review {
  const reading = new Reading(source);
  try {
    const kind = readInto(reading, path, text);
    const { findings, manual, nodes, failure } = reading;
    const problem = reading.problem(path, 'reviewer');
    const state = failure !== undefined ? 'failed' : problem ? 'unreadable' : 'complete';
    return { source, kind, state, ...(problem && { problem }), parts: [path], findings, manual, nodes };
  } catch (error) {
    return unreadReview(source, path, 'unreadable', unreadableFile(path, error));
  }
}

/** The review in a file that gave nothing. */
export const unreadReview = (
  source: string,
  path: string,
  state: 'missing' | 'unreadable',
  problem: string,
): Review => ({
  source,
  kind: kindByName(path),
  state,
  problem,
  parts: state === 'missing' ? [] : [path],
  findings: [],
  manual: [],
  nodes: [],
});

function readInto(reading: Reading, path: string, text: string): SourceKind {
  refuseLargeText(text, LIMITS.resultsBytes);
  // Only its name can tell a clean rdjsonl file from an empty one.
  const isNamedRdjsonl = /\.rdjsonl$/i.test(path) && !text.includes('"diagnostics"');
  if (isNamedRdjsonl || isRdjsonl(text)) {
    readRdjsonl(text, reading);
    return 'tool';
  }

  const data = reading.open(path, text);
  const format = isSurelyNative(data) ? native : FORMATS.find((each) => each.recognises(data));
  if (format) format.read(data, reading);
  else if (reading.failure === undefined) throw new ParseError(unknownShape(data));
  return format?.kind ?? kindByName(path);
}

function unknownShape(data: unknown): string {
  const remedy = 'a review that found nothing is {"findings": []}';
  if (data === null) return `it is empty; ${remedy}`;
  if (!isMapping(data)) return `it holds plain text and no list of findings; ${remedy}`;
  const keys = Object.keys(data).slice(0, 100);
  const misspelt = keys.find((key) => meantWord(key, ['findings']));
  if (misspelt) return `${shown(misspelt)} is not a known key (did you mean "findings"?)`;
  const holding = keys.length > 0 ? `, with ${listed(keys.map(shown))},` : '';
  return `its shape${holding} is none of the findings formats; ${remedy}`;
}

const kindByName = (path: string): SourceKind => (/\.(?:sarif|rdjsonl?)$/i.test(path) ? 'tool' : 'opinion');
