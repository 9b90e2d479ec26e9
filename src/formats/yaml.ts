// js-yaml does the reading: on large files the `yaml` package takes ten times as long and runs out of memory.
import {
  FAILSAFE_SCHEMA,
  loadAll,
  Type,
  YAMLException,
  type EventType,
  type Schema,
  type State,
} from 'js-yaml';
import { formatBytes, LIMITS } from '../model/limits.js';
import { clip } from '../text/wording.js';
import {
  MOST_VALUES,
  nestedTooDeeply,
  occurrences,
  overLimit,
  ParseError,
  refuseManyEntries,
} from './parse-error.js';

/** Each line and each escape costs the parser memory until its value ends. */
const MOST_LINES = 2_000_000;
/** What aliases may add to a document, with each value counted as its text and a little more. */
const MOST_REPEATED_BYTES = 10 * 1024 * 1024;
const BYTES_OF_A_VALUE = 25;

const QUOTE_IT = 'put a value that starts with * or ! in quotes';

const plainValue = (name: string, pattern: RegExp, construct: (text: string) => unknown): Type =>
  new Type(`tag:yaml.org,2002:${name}`, {
    kind: 'scalar',
    resolve: (text: string | null) => pattern.test(text ?? ''),
    construct,
  });

/** Not a constant, so that a run with no YAML to read does not load the parser. */
const textSchema = (): Schema =>
  FAILSAFE_SCHEMA.extend({
    implicit: [
      plainValue('null', /^(?:|~|null|Null|NULL)$/, () => null),
      plainValue('merge', /^<<$/, String),
    ],
  });

/**
 * The data of one YAML document, or null when there is none. Each scalar but null is the text that was
 * written, so that `007` and `1.10` lose nothing. Throws a ParseError.
 */
export function parseYaml(text: string): unknown {
  if (text === '') return null;
  if (occurrences(/\r\n?|\n|\\|''/g, text) > MOST_LINES) throw overLimit(MOST_LINES, 'lines and escapes');
  const [data = null, ...others] = documentsOf(text).filter((document) => document !== null);
  if (others.length > 0) throw new ParseError('it holds several YAML documents, and must hold one');
  // Aliases can nest deeper than the text does, or without end.
  sizeCounter(3 * LIMITS.resultsBytes)(data);
  return data;
}

function documentsOf(text: string): unknown[] {
  // The parser's own limit counts scalars too, so it only guards the stack.
  const options = { schema: textSchema(), listener: limitListener(), maxDepth: 2 * LIMITS.nesting };
  try {
    return loadAll(text, null, options);
  } catch (error) {
    throw error instanceof YAMLException ? explained(error) : error;
  }
}

/** Stops the parser as soon as the document is too large. */
function limitListener(): (event: EventType, state: State & { tag?: string | null }) => void {
  const weighAlias = sizeCounter(MOST_REPEATED_BYTES);
  /** For each open node, the number of its children so far. */
  const open: number[] = [];
  let values = 0;
  return (event, state) => {
    if (event === 'open') {
      if (++values > MOST_VALUES) throw overLimit(MOST_VALUES, 'keys and values');
      const siblings = (open.pop() ?? 0) + 1;
      // An entry of a mapping is two nodes.
      refuseManyEntries(Math.floor(siblings / 2));
      open.push(siblings, 0);
    } else if (open.pop() === 0) {
      // YAML reads `run: ! grep x` as `grep x`, which means the opposite.
      if (state.tag === '!') throw new ParseError(`YAML would drop this "!": ${QUOTE_IT}`, state.line + 1);
      // Only an alias has a value and no kind.
      if (!state.kind && state.result !== null) weighAlias(state.result);
    }
  };
}

/** Adds up the values that it is given, aliases written out, and throws once they are too large or too deep. */
function sizeCounter(mostBytes: number): (value: unknown) => void {
  let bytes = 0;
  return function weigh(value, depth = 1): void {
    bytes += BYTES_OF_A_VALUE + (typeof value === 'string' ? value.length : 0);
    if (bytes > mostBytes)
      throw new ParseError(`its aliases repeat more than the limit of ${formatBytes(MOST_REPEATED_BYTES)}`);
    if (typeof value !== 'object' || value === null) return;
    if (depth > LIMITS.nesting) throw nestedTooDeeply();
    if (!Array.isArray(value)) for (const key of Object.keys(value)) bytes += key.length;
    for (const child of Object.values(value)) weigh(child, depth + 1);
  };
}

function explained({ reason, mark }: YAMLException): ParseError {
  if (reason.startsWith('nesting exceeded')) return nestedTooDeeply();
  // A few errors have no place, whatever the types say.
  const place = mark as YAMLException['mark'] | undefined;
  const line = place && place.line + 1;
  if (place && reason === 'duplicated mapping key') {
    const key = /^[^:\r\n]*/.exec(place.buffer.slice(place.position, place.position + 60))?.[0] ?? '';
    return new ParseError(`the key "${key.replace(/^["']|["']$/g, '')}" is given twice`, line);
  }
  return new ParseError(`it is not valid YAML: ${clip(reason, 120)}${adviceOn(reason)}`, line);
}

function adviceOn(reason: string): string {
  if (/alias|\btag\b/.test(reason)) return `; ${QUOTE_IT}`;
  if (reason.includes('missed comma')) return '; add it, or put a value such as "a[bot]" or "@a" in quotes';
  if (reason.includes('escape')) return '; put a value that holds backslashes in single quotes';
  if (reason.includes('bad indentation'))
    return '; line the keys up, and put a value that holds ": " in quotes';
  return reason.includes('null byte') ? '; save it as UTF-8' : '';
}
