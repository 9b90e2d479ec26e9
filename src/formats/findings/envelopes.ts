// The data in a file that a model wrote: bare, in a Markdown fence, or inside what its CLI prints.
import { orError } from '../../model/input-error.js';
import { count } from '../../text/wording.js';
import { JsonSyntaxError, parseJson } from '../json.js';
import { lineAt, ParseError, refuseManyEntries } from '../parse-error.js';
import { hasKey, isMapping } from '../schema-faults.js';
import { parseYaml } from '../yaml.js';
import { accountIn, isEmpty } from './fields.js';

interface Unwrapped {
  /** Null when there is none. */
  readonly data: unknown;
  /** The CLI's account of a run that failed. It may be empty. */
  readonly failure?: string;
}

/** A message of `claude -p --output-format json` or `stream-json`, or a line of `codex exec --json`. */
type CliEvent = Record<string, unknown> & { readonly type: string };

const EVENT_TYPE = /^(?:result|system|(?:thread|turn|item)\.\w+)$/;
const LAST_EVENT = /^(?:result|turn\.completed|turn\.failed)$/;
/** Other lines are not parsed: they hold the output of the model's commands, and are most of a stream. */
const TELLING_LINE = /"type":\s*"(?:result|agent_message|turn\.completed|turn\.failed|error)"/;

const FENCE = /^\uFEFF?( {0,3})(`{3,}|~{3,})([^\n`]*)$/gm;
const DATA_LANGUAGE = /^(?:json\w?|ya?ml|sarif)$/;
/** Text that starts like this is data, even if a fence follows. Broken data must not be taken for prose. */
const JSON_START = /^\s*(?:\{|\[\s*[{["\]])/;
const YAML_START = /^\uFEFF?(?:findings|manual|nodes|proofs|status|- title|- id):/m;

/** Throws a ParseError. */
export function unwrap(path: string, text: string): Unwrapped {
  if (isEventStream(text)) return outcomeOf(tellingEvents(text));
  const data = dataIn(text, /\.ya?ml$/i.test(path));
  const messages = [data].flat();
  const isRun = messages.some(isEvent) && !messages.some((each) => hasKey(each, 'title', 'answer'));
  return isRun ? outcomeOf(messages.filter(isEvent)) : { data };
}

const isEvent = (value: unknown): value is CliEvent =>
  isMapping(value) &&
  typeof value.type === 'string' &&
  (EVENT_TYPE.test(value.type) || hasKey(value, 'session_id')) &&
  !hasKey(value, 'title', 'findings', 'proofs');

/** Lines of standard error may come before the first event. */
function isEventStream(text: string): boolean {
  const line = /^\uFEFF?\{[^\n]*/m.exec(text)?.[0] ?? '';
  return line.includes('"type"') && isEvent(orError(ParseError, () => parseJson(line)));
}

function tellingEvents(text: string): CliEvent[] {
  const events: CliEvent[] = [];
  let parsed = 0;
  for (const { 0: line, index } of text.matchAll(/\{[^\n]*/g)) {
    if (!TELLING_LINE.test(line)) continue;
    refuseManyEntries(++parsed);
    const event = orError(ParseError, () => parseJson(line));
    if (event instanceof ParseError) throw new ParseError(event.message, lineAt(text, index));
    if (isMapping(event) && typeof event.type === 'string') events.push({ ...event, type: event.type });
  }
  return events;
}

function outcomeOf(events: readonly CliEvent[]): Unwrapped {
  const [last, ...others] = events.filter(({ type }) => LAST_EVENT.test(type));
  if (others.length > 0) throw new ParseError('it holds several runs of a model, and must hold one');
  if (last?.type === 'result') return claudeOutcome(last);
  if (last?.type === 'turn.completed')
    return { data: answerData(events.map(agentMessage).findLast(Boolean)) };
  // Codex also reports an error that it recovers from, so one counts only in a run that did not complete.
  const error = last ?? events.findLast(({ type }) => type === 'error');
  if (error) return { data: null, failure: accountIn(error.error, error.message) };
  throw new ParseError("it is cut short: the model's run has no last event");
}

function claudeOutcome(result: CliEvent): Unwrapped {
  const { subtype = 'success', is_error: isError, structured_output: structured } = result;
  return isError === true || subtype !== 'success' || !isEmpty(result.errors)
    ? { data: structured ?? null, failure: accountIn(result.errors, result.result, subtype) }
    : { data: answerData(structured ?? result.result) };
}

const agentMessage = ({ type, item }: CliEvent): unknown =>
  type === 'item.completed' && isMapping(item) && item.type === 'agent_message' && item.text;

function answerData(answer: unknown): unknown {
  if (typeof answer !== 'string') return answer ?? null;
  const data = orError(ParseError, () => dataIn(answer, false));
  if (data instanceof ParseError) throw new ParseError(`as to the model's answer, ${data.located}`);
  return data;
}

/** YAML accepts much that is broken JSON, so it gets a second try only in a text that is labelled as YAML. */
function dataIn(text: string, isLabelledYaml: boolean): unknown {
  const block = fencedData(text);
  const body = block?.body ?? text;
  if (!/^\s*[[{]/.test(body)) return parseYaml(body);
  try {
    return parseJson(body);
  } catch (error) {
    if (error instanceof JsonSyntaxError && (block?.isYaml ?? isLabelledYaml)) return parseYaml(body);
    throw error;
  }
}

/** The one block of JSON or YAML in a Markdown text. The text above it becomes blank lines, so that errors name the right line. */
function fencedData(text: string): { body: string; isYaml: boolean } | undefined {
  if (JSON_START.test(text)) return undefined;
  const blocks: { language: string; start: number; end: number }[] = [];
  let open: { mark: string; language: string; start: number } | undefined;
  const hasYaml = YAML_START.test(text);
  for (const { 0: line, 1: indent, 2: mark = '', 3: info = '', index } of text.matchAll(FENCE)) {
    // In YAML, an indented fence is part of a value.
    if (indent && hasYaml) continue;
    const language = info.trim().toLowerCase().split(/\s/, 1).join('');
    if (!open) {
      if (blocks.length === 0 && YAML_START.test(text.slice(0, index))) return undefined;
      open = { mark, language, start: index + line.length };
    } else if (language === '' && mark.startsWith(open.mark)) {
      refuseManyEntries(blocks.push({ ...open, end: index }));
      open = undefined;
    }
  }
  if (open) throw new ParseError('it is cut short: a code fence is never closed', lineAt(text, open.start));
  if (blocks.length === 0) return undefined;

  const candidates = blocks.filter(({ language, start, end }) =>
    language === ''
      ? blocks.length === 1 || [JSON_START, YAML_START].some((data) => data.test(text.slice(start, end)))
      : DATA_LANGUAGE.test(language),
  );
  const [block] = candidates;
  if (!block || candidates.length > 1)
    throw new ParseError(
      `it holds ${count(candidates.length, 'fenced block')} of JSON or YAML, and must hold one`,
    );
  if (
    /"title"\s*:/.test(text.slice(0, block.start) + text.slice(block.end)) &&
    !/title/.test(text.slice(block.start, block.end))
  )
    throw new ParseError('its fenced block lists no finding, yet there is one outside it');
  const above = '\n'.repeat(lineAt(text, block.start) - 1);
  return { body: above + text.slice(block.start, block.end), isYaml: block.language.startsWith('y') };
}
