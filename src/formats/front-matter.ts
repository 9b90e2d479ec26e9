// Front matter: split from the body without being evaluated, read key by key, and edited in place.
import matter from 'gray-matter';
import { isMap, isNode, isScalar, parseDocument, stringify, type Scalar, type YAMLMap } from 'yaml';
import { isUnknown, unknown, type Unknown } from '../model/unknown.js';
import { isFields, repairedValue, strictValue, type Value } from './front-matter-values.js';

export interface FrontMatter {
  /** A key that is there but cannot be read is unknown. Empty when the file has no front matter. */
  readonly fields: ReadonlyMap<string, Value | Unknown>;
  /** The keys that are not valid YAML and were read by their indentation. */
  readonly repaired: readonly string[];
  /** Where the YAML lies in the text. Absent when the file has no front matter. */
  readonly span?: Span;
  /** The rest of the text. */
  readonly body: string;
}

interface Span {
  readonly start: number;
  readonly end: number;
}

export function readFrontMatter(text: string): FrontMatter | Unknown {
  const span = locate(text);
  if (isUnknown(span)) return span;
  if (!span) return { fields: new Map(), repaired: [], body: text.replace(/^\uFEFF/, '') };
  const yaml = text.slice(span.start, span.end);
  const closingLineEnd = text.indexOf('\n', span.end);
  const body = closingLineEnd < 0 ? '' : text.slice(closingLineEnd + 1);
  const whole = strictValue(yaml);
  return { ...(isFields(whole) ? { fields: whole, repaired: [] } : readKeyByKey(yaml)), span, body };
}

function locate(text: string): Span | Unknown | undefined {
  const opening = text.length - text.trimStart().length;
  const firstLine = /^---(?!-)([^\n]*)\n/.exec(text.slice(opening));
  if (!firstLine) return undefined;
  if (!/^(?:ya?ml)?$/i.test(firstLine[1]?.trim() ?? '')) return unknown('its front matter is not YAML');
  const start = opening + firstLine[0].length;
  // gray-matter takes time in the square of a run of blank lines. Only lengths are used, so those are masked.
  const rest = text.slice(start).replace(/\s{64,}/g, (run) => run.slice(-1).padStart(run.length, '.'));
  // gray-matter would evaluate `---js`, so the first line is replaced. Passing options bypasses its cache.
  const { length } = matter(`---\n${rest}`, { engines: { yaml: () => ({}) } }).matter;
  return length > rest.length
    ? unknown('its front matter has no closing "---" line')
    : { start, end: start + length };
}

/** Each top-level key, with where its line, its value and the next key start. */
function keyBlocks(yaml: string): (Span & { key: string; valueStart: number })[] {
  const keys = [...yaml.matchAll(/^["']?([\p{L}\p{N}_][\p{L}\p{N}_. -]{0,80})["']?:/gmu)];
  return keys.map((found, place) => ({
    key: (found[1] ?? '').trim(),
    start: found.index,
    valueStart: found.index + found[0].length,
    end: keys[place + 1]?.index ?? yaml.length,
  }));
}

function readKeyByKey(yaml: string): Pick<FrontMatter, 'fields' | 'repaired'> {
  const fields = new Map<string, Value | Unknown>();
  const repaired: string[] = [];
  const blocks = keyBlocks(yaml);
  // An indented key above all other keys has no parent, and must not vanish.
  for (const [, key = ''] of yaml.slice(0, blocks[0]?.start).matchAll(/^[ \t]+(\w+):/gm))
    fields.set(key, unknown(`"${key}" in its front matter is indented`));
  for (const { key, start, valueStart, end } of blocks) {
    const strict = strictValue(yaml.slice(start, end));
    const isValid = isFields(strict) && strict.size === 1 && strict.has(key);
    const value = isValid ? strict.get(key) : repairedValue(yaml.slice(valueStart, end));
    if (fields.has(key)) {
      if (fields.get(key) !== value) fields.set(key, unknown(`"${key}" is given twice in its front matter`));
    } else if (value === undefined)
      fields.set(key, unknown(`"${key}" in its front matter is not valid YAML`));
    else {
      fields.set(key, value);
      if (!isValid) repaired.push(key);
    }
  }
  return { fields, repaired };
}

export const lineEndOf = (text: string): string => /\r?\n/.exec(text)?.[0] ?? '\n';

/** Sets a top-level key, or a key of a top-level map, adding what is missing. Every other byte stays. */
export function setFrontMatterValue(
  text: string,
  path: readonly [key: string] | readonly [key: string, inner: string],
  value: string,
): string | Unknown {
  const [key, inner] = path;
  const span = locate(text);
  if (isUnknown(span)) return span;
  const lineEnd = lineEndOf(text);
  const entry = `${key}:${inner === undefined ? '' : `${lineEnd}  ${inner}:`} ${scalarText(value)}${lineEnd}`;
  if (!span) return text.replace(/^\uFEFF?/, (bom) => `${bom}---${lineEnd}${entry}---${lineEnd}`);

  const yaml = text.slice(span.start, span.end);
  const blocks = keyBlocks(yaml);
  const refusal = unknown(`"${path.join('.')}" in its front matter cannot be edited safely`);
  // Keys that are indented or in braces would be lost beside one that is not.
  if (/^[ \t]*[^\s#]/m.test(yaml.slice(0, blocks[0]?.start))) return refusal;
  const block = blocks.find((found) => found.key === key);
  const [start, end] = block ? [span.start + block.start, span.start + block.end] : [span.end, span.end];
  const replacement = block ? editBlock(text.slice(start, end), inner, value, lineEnd) : entry;
  const edited = text.slice(0, start) + replacement + text.slice(end);

  const read = readFrontMatter(edited);
  const outer = isUnknown(read) ? undefined : read.fields.get(key);
  const written = inner !== undefined && !isUnknown(outer) && isFields(outer) ? outer.get(inner) : outer;
  return written === value ? edited : refusal;
}

/** The block as it was, when its shape allows no edit. */
function editBlock(block: string, inner: string | undefined, value: string, lineEnd: string): string {
  const { contents, errors } = parseDocument(block, { schema: 'failsafe' });
  const node = errors.length === 0 && isMap(contents) ? contents.items[0]?.value : undefined;
  if (inner === undefined) return isScalar(node) ? replaceScalar(block, node, value) : block;
  if (isMap(node)) return editMap(block, node, inner, value, lineEnd);
  const isEmpty = isScalar(node) && node.source === '';
  return isEmpty ? block.replace('\n', () => `\n  ${inner}: ${scalarText(value)}${lineEnd}`) : block;
}

function editMap(block: string, map: YAMLMap, key: string, value: string, lineEnd: string): string {
  const present: unknown = map.get(key, true);
  if (isScalar(present)) return replaceScalar(block, present, value);
  const start = map.range?.[0] ?? 0;
  if (map.flow) {
    const entry = `${key}: ${JSON.stringify(value)}${map.items.length > 0 ? ',' : ''}`;
    return `${block.slice(0, start + 1)} ${entry}${block.slice(start + 1)}`;
  }
  const indent = block.slice(block.lastIndexOf('\n', start) + 1, start);
  const last = map.items.at(-1)?.value;
  const end = block.indexOf('\n', ((isNode(last) ? last.range?.[1] : undefined) ?? block.length) - 1) + 1;
  return `${block.slice(0, end)}${indent}${key}: ${scalarText(value)}${lineEnd}${block.slice(end)}`;
}

function replaceScalar(block: string, { range, type }: Scalar, value: string): string {
  const [start = 0, rangeEnd = 0] = range ?? [];
  // A block scalar's range takes in its last line end.
  const end = start + block.slice(start, rangeEnd).trimEnd().length;
  const before = block.charAt(start - 1) === ':' ? ' ' : '';
  const after = block.charAt(end) === '#' ? ' ' : '';
  return block.slice(0, start) + before + scalarText(value, type) + after + block.slice(end);
}

/** On one line, in the quotes that were there, and safe inside `{ }` too. */
function scalarText(value: string, type?: Scalar.Type): string {
  if (type === 'QUOTE_DOUBLE' || !/^[\w ./-]+$/.test(value)) return JSON.stringify(value);
  return type === 'QUOTE_SINGLE' ? `'${value}'` : stringify(value, { lineWidth: 0 }).trimEnd();
}
