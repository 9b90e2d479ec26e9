// A plan's front matter: the values that checks expect, and the verdict that `verify --record` writes.
import type { Plan } from '../gate/checklist/plans.js';
import { isUnknown, unknown, type Unknown } from '../model/unknown.js';
import { isFields, isList, type Value } from './front-matter-values.js';
import { readFrontMatter, setFrontMatterValue } from './front-matter.js';

type Stated = string | readonly string[] | Unknown;

/** A key in `metadata` is read like a top-level key. Where both are there, both values count. */
export function readPlan(path: string, text: string | Unknown): Plan {
  const frontMatter = isUnknown(text) ? text : readFrontMatter(text);
  if (isUnknown(frontMatter)) return { path, values: frontMatter };
  const metadata = frontMatter.fields.get('metadata');
  if (isUnknown(metadata)) return { path, values: metadata };

  const values = new Map<string, Stated>();
  for (const [key, value] of [...frontMatter.fields, ...(isFields(metadata) ? metadata : [])]) {
    if (value !== null) values.set(key, together(values.get(key), asStated(key, value)));
  }
  return { path, values };
}

function asStated(key: string, value: Value | Unknown): Stated {
  if (isUnknown(value) || typeof value === 'string') return value;
  if (isList(value) && value.every((entry) => typeof entry === 'string')) return value;
  return unknown(`"${key}" in its front matter is neither a value nor a list of values`);
}

function together(first: Stated | undefined, second: Stated): Stated {
  if (first === undefined || isUnknown(second)) return second;
  return isUnknown(first) ? first : [first, second].flat();
}

/** `failure` is the reason, or undefined for a pass. No other byte changes. */
export function withVerdict(text: string, failure: string | undefined): string | Unknown {
  const [gate, status] = failure === undefined ? ['pass', 'completed'] : [`fail: ${failure}`, 'failed'];
  const withStatus = setFrontMatterValue(text, ['status'], status);
  return isUnknown(withStatus) ? withStatus : setFrontMatterValue(withStatus, ['metadata', 'gate'], gate);
}
