// Lists in front matter, as models write them: a list, a lone entry, or a word for nothing.
import type { NamedFile } from '../../gate/gsd/documents.js';
import { isUnknown, type Unknown } from '../../model/unknown.js';
import { normalizeFileName } from '../file-name.js';
import { isFields, isList, type Value } from '../front-matter-values.js';

export const isPlaceholder = (text: string): boolean =>
  /^(?:|0|false|no|none|n\/a|nenhum|nenhuma|ninguno|keine|aucun)$/i.test(text.replace(/[\s*_`().—–-]/g, ''));

export function asEntries(value: Value | undefined): readonly Value[] {
  return (isList(value) ? value : [value ?? null]).filter((entry) =>
    typeof entry === 'string' ? !isPlaceholder(entry) : entry !== null && [...entry].length > 0,
  );
}

/** `2`, `true`, `required` or a date, which says something of a list and names no entry. */
export const isLoneWord = (value: Value | Unknown | undefined): value is string =>
  typeof value === 'string' && /^[\w:.+-]+$/.test(value) && !isPlaceholder(value);

/** A map without any of `titleKeys` may only wrap the entries, as `{ count: 2, items: […] }` does. */
export function readEntries<T>(
  value: Value | Unknown | undefined,
  titleKeys: readonly string[],
  read: (entry: Value, title: string) => T,
): T[] | Unknown {
  if (isUnknown(value)) return value;
  const parts = isFields(value) && !titleKeys.some((key) => value.has(key)) ? [...value.values()] : [];
  const held = parts.filter((part) => typeof part !== 'string').flatMap(asEntries);
  return (held.length > 0 ? held : asEntries(value)).map((entry) => read(entry, titleOf(entry, titleKeys)));
}

export const fieldOf = (entry: Value | undefined, key: string): Value | undefined =>
  isFields(entry) ? entry.get(key) : undefined;

export function textOf(value: Value | Unknown | undefined): string | undefined {
  const parts = isUnknown(value) ? [] : isList(value) ? value : [value];
  const texts = parts.filter((part) => typeof part === 'string');
  return texts.join('; ').trim() || undefined;
}

/** The entry itself, its first key that is there, or else all that it says (`- Search: finds it` is a map). */
export function titleOf(entry: Value, keys: readonly string[]): string {
  if (!isFields(entry)) return textOf(entry) ?? 'An entry with no text';
  return (
    keys.map((key) => textOf(entry.get(key))).find(Boolean) ??
    [...entry].map(([key, value]) => [key, textOf(value)].filter(Boolean).join(': ')).join('; ')
  );
}

export function lineIn(text: string | undefined): number | undefined {
  return Number(/^[\s:`~L]*(\d{1,9})/.exec(text ?? '')?.[1]) || undefined;
}

/** A line number, or a note in brackets. In `art (old)/logo (1).svg` the brackets belong to the path. */
const END_OF_PATH = /(?::|#L)\d| \((?![^()]*\)(?:\/|\.\w))/;

/** `src/a.ts`, `src/a.ts:12-20`, `` `a.ts` (line 3) `` and `a.ts, b.ts`. Prose stays as it is. */
export function placesIn(text: string | undefined, line?: number): NamedFile[] {
  if (text === undefined || isPlaceholder(text.split(' (', 1)[0] ?? '')) return [];
  const quoted = [...text.matchAll(/`([^`]+)`/g)].map(([, name = '']) => name);
  return (quoted.length > 0 ? quoted : text.split(/, (?=\D)/)).map((name) => {
    const end = name.search(END_OF_PATH);
    const position = end < 0 ? undefined : name.slice(end).replace(/^#|^ \((?:lines? )?/i, '');
    return { file: normalizeFileName(end < 0 ? name : name.slice(0, end)), line: lineIn(position) ?? line };
  });
}

/** A word or two, such as `via: import`, would match every title that has them. */
const isSentence = (text: string | undefined): text is string => (text?.split(/\s+/, 3).length ?? 0) === 3;

/** The texts of `must_haves`, in a plan or a report. */
export function mustHavesOf(value: Value | undefined): string[] {
  const truths = asEntries(isFields(value) ? value.get('truths') : value);
  const parts = ['artifacts', 'key_links'].flatMap((key) => asEntries(fieldOf(value, key)));
  return [
    ...truths.map((truth) => titleOf(truth, ['truth', 'statement', 'criterion', 'text'])),
    ...parts.flatMap((part) => {
      const say = (...keys: string[]): string =>
        keys.flatMap((key) => textOf(fieldOf(part, key)) ?? []).join(' ');
      return isFields(part)
        ? [say('path', 'from', 'to'), ...[say('provides'), say('via')].filter(isSentence)]
        : (textOf(part) ?? []);
    }),
  ];
}
