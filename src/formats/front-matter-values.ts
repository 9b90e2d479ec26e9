// The YAML inside front matter. Models write it, so what YAML rejects is read again by its indentation.
import { orError } from '../model/input-error.js';
import { LIMITS } from '../model/limits.js';
import { ParseError } from './parse-error.js';
import { parseYaml } from './yaml.js';

/** A scalar is the text that was written, so `1.10` stays "1.10". Only `null`, `~` and nothing are null. */
export type Value = string | null | readonly Value[] | Fields;
export type Fields = ReadonlyMap<string, Value>;

export const isFields = (value: Value | undefined): value is Fields => value instanceof Map;
export const isList = (value: Value | undefined): value is readonly Value[] => Array.isArray(value);

/** Undefined unless it is valid YAML within the limits. */
export function strictValue(yaml: string): Value | undefined {
  const data = orError(ParseError, () => parseYaml(yaml));
  return data instanceof ParseError ? undefined : toValue(data);
}

/** Maps, so that no key of the file's can pass for a property such as `unknown` or `__proto__`. */
function toValue(data: unknown): Value {
  if (Array.isArray(data)) return data.map(toValue);
  if (typeof data !== 'object' || data === null) return typeof data === 'string' ? data : null;
  return new Map(Object.entries(data).map(([key, value]) => [key, toValue(value)]));
}

/** A key, or a list's dash, with what follows it and what is indented below it. */
interface Node {
  readonly key?: string;
  readonly indent: number;
  readonly lines: string[];
  readonly children: Node[];
}

const KEY = /^([\p{L}\p{N}_][\p{L}\p{N}_.-]*):(?:\s+|$)/u;
const DASH = /^-(?:\s+|$)/;
const BLOCK_SCALAR = /^[|>][+-]?\d?$/;
/** Models write one of these and then indent the real value below it. */
const PLACEHOLDER = /^(?:|true|false|null|\[\]|\{\})$/;
const CLOSERS: Readonly<Record<string, string>> = { '"': '"', "'": "'", '[': ']', '{': '}' };

/** The value of one top-level key, from the text after its colon. Undefined when even that makes no sense. */
export function repairedValue(text: string): Value | undefined {
  const [first = '', ...rest] = text.split(/\r?\n/);
  const root: Node = { indent: -1, lines: [withoutComment(first.trim())], children: [] };
  const parents = [root];
  let last = root;
  const add = (node: Node): void => {
    while ((parents.at(-1) ?? root).indent >= node.indent) parents.pop();
    parents.at(-1)?.children.push(node);
    // What is indented too far below a finished scalar belongs beside it.
    if (PLACEHOLDER.test(node.lines[0] ?? '')) parents.push(node);
    last = node;
  };

  for (const line of rest) {
    let content = line.trim();
    let indent = line.length - line.trimStart().length;
    if (content === '' || (content.startsWith('#') && !isOpen(last))) continue;
    const isStructure = DASH.test(content) || KEY.test(content);
    if (indent > last.indent && (!isStructure || isOpen(last))) {
      last.lines.push(content);
      continue;
    }
    if (!isStructure || parents.length > LIMITS.nesting) return undefined;
    const dash = DASH.exec(content)?.[0] ?? '';
    content = content.slice(dash.length);
    const key = KEY.exec(content);
    // A list may have the same indentation as its key.
    if (dash) add({ indent: indent + 0.5, lines: [key ? '' : withoutComment(content)], children: [] });
    indent += dash.length;
    if (key)
      add({ key: key[1], indent, lines: [withoutComment(content.slice(key[0].length))], children: [] });
  }
  return valueOf(root);
}

const withoutComment = (text: string): string =>
  /^["']/.test(text) ? text : (text.split(/(?:^|\s)#\s/, 1)[0] ?? '').trimEnd();

/** Whether the node's text goes on, whatever the next line looks like. */
function isOpen({ lines }: Node): boolean {
  const first = lines[0] ?? '';
  const closer = CLOSERS[first.charAt(0)];
  return BLOCK_SCALAR.test(first) || (closer !== undefined && !lines.at(-1)?.endsWith(closer));
}

function valueOf({ lines, children }: Node): Value | undefined {
  if (children.length === 0) return scalarOf(lines);
  const list: Value[] = [];
  const fields = new Map<string, Value>();
  for (const child of children) {
    const value = valueOf(child);
    if (value === undefined || (child.key !== undefined && fields.has(child.key))) return undefined;
    if (child.key === undefined) list.push(value);
    else fields.set(child.key, value);
  }
  if (list.length > 0 && fields.size > 0) return undefined;
  return list.length > 0 ? list : fields;
}

function scalarOf(lines: readonly string[]): Value | undefined {
  if (BLOCK_SCALAR.test(lines[0] ?? '')) return lines.slice(1).join('\n');
  const text = lines.join(' ').trim();
  const closer = CLOSERS[text.charAt(0)];
  if (closer === undefined) return /^(?:|null|~)$/.test(text) ? null : text;
  const strict = strictValue(text);
  if (strict !== undefined) return strict;
  if (!text.includes(closer, 1)) return undefined;
  if (!text.endsWith(closer)) return text;
  const inner = text.slice(1, -1);
  if (closer === '"' || closer === "'") return inner;
  // A list of paths that hold brackets: `[app/[id]/page.tsx, b.ts]`.
  const isPlainList = closer === ']' && !/["'{]|\[\[\[/.test(inner) && inner.includes(']');
  return isPlainList ? inner.split(',').map((item) => item.trim()) : undefined;
}
