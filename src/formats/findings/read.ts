// A findings file of any format, told by its content.
import { asBoolean } from '../../gate/config-values.js';
import { messageOf } from '../../gate/input-error.js';
import { LIMITS } from '../../gate/limits.js';
import type { Review, SourceKind } from '../../gate/review.js';
import { clip, count, listed } from '../../gate/wording.js';
import { JsonSyntaxError, parseJson } from '../json.js';
import { ParseError, refuseLargeText } from '../parse-error.js';
import { isMapping, shown } from '../schema-faults.js';
import { meantWord } from '../spelling.js';
import { parseYaml } from '../yaml.js';
import { claudeSecurity } from './claude-security.js';
import { codexPlugin, codexReview } from './codex.js';
import { isBlank } from './fields.js';
import { native } from './native.js';
import { isRdjsonl, rdjson, readRdjsonl } from './rdjson.js';
import { hasKey, Reading, type Format } from './reading.js';
import { sarif } from './sarif.js';

/** The first that recognises the data reads it. Most have a `findings` list, so the gate's own comes last. */
const FORMATS: readonly Format[] = [sarif, rdjson, codexReview, codexPlugin, claudeSecurity, native];

/** Never throws. A file that cannot be read whole is never complete, and keeps what could be read of it. */
export function readReview(source: string, path: string, text: string): Review {
  const reading = new Reading(source);
  try {
    const kind = readInto(reading, path, text);
    const { findings, manual, nodes } = reading;
    return { source, kind, ...stateOf(reading, path), findings, manual, nodes };
  } catch (error) {
    const cause = error instanceof ParseError ? error.located : messageOf(error);
    const problem = `${path} cannot be read: ${cause}. Mend the step that writes it.`;
    return {
      source,
      kind: kindByName(path),
      state: 'unreadable',
      problem,
      findings: [],
      manual: [],
      nodes: [],
    };
  }
}

function readInto(reading: Reading, path: string, text: string): SourceKind {
  refuseLargeText(text, LIMITS.resultsBytes);
  // Only its name can tell a clean rdjsonl file from an empty one.
  const isNamedRdjsonl = /\.rdjsonl$/i.test(path) && !text.includes('"diagnostics"');
  if (isNamedRdjsonl || isRdjsonl(text)) {
    readRdjsonl(text, reading);
    return 'tool';
  }

  const data = dataIn(path, text);
  reading.failure = admittedFailure(data);
  // Manual tests and claims are in no other format, and must not be lost to a chance likeness.
  const format = hasKey(data, 'manual', 'nodes') ? native : FORMATS.find((each) => each.recognises(data));
  if (format) format.read(data, reading);
  else if (reading.failure === undefined) throw new ParseError(unknownShape(data));
  return format?.kind ?? kindByName(path);
}

/** YAML takes much that is broken JSON, so it gets a second try only in a file that is named for it. */
function dataIn(path: string, text: string): unknown {
  if (!/^\s*[[{]/.test(text)) return parseYaml(text);
  try {
    return parseJson(text);
  } catch (error) {
    if (error instanceof JsonSyntaxError && /\.ya?ml$/i.test(path)) return parseYaml(text);
    throw error;
  }
}

/** `status: error` is the gate's own way to say it; Claude's security review and most APIs write `error`. */
function admittedFailure(data: unknown): string | undefined {
  if (!isMapping(data)) return undefined;
  const { status, reason, error } = data;
  const hasError = !isBlank(error) && asBoolean(error) !== false;
  if (!hasError && !(typeof status === 'string' && /^(?:error|failed)$/i.test(status.trim())))
    return undefined;
  const accounts = [isMapping(error) ? error.message : error, reason];
  return accounts.filter((account) => typeof account === 'string').find((account) => !isBlank(account)) ?? '';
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

function stateOf({ failure, faults }: Reading, path: string): Pick<Review, 'state' | 'problem'> {
  if (failure !== undefined) {
    const account = failure === '' ? '' : `: ${clip(failure.trim(), 300).replace(/\.$/, '')}`;
    return {
      state: 'failed',
      problem: `${path} says that the review failed${account}. Run the reviewer again.`,
    };
  }
  const [first] = faults;
  if (first === undefined) return { state: 'complete' };
  const others = faults.length > 1 ? `; and ${count(faults.length - 1, 'more fault')}` : '';
  const problem = `${path} cannot be read whole: ${first}${others}. Mend the step that writes it.`;
  return { state: 'unreadable', problem };
}

const kindByName = (path: string): SourceKind => (/\.(?:sarif|rdjsonl?)$/i.test(path) ? 'tool' : 'opinion');
