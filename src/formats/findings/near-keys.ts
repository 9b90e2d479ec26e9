// Keys that a format does not know. Most are harmless, but one that is near a known key must not be dropped:
// it is read if its meaning is sure, and is a fault otherwise.
import { hasKey, isMapping, meantWord, pathName, type KeyPath } from '../schema-faults.js';
import { isEmpty } from './fields.js';

/** Short keys are a slip away from honest words: `link` from `line`, `notes` from `nodes`. */
const slipsIn = (key: string): number => (key.length < 6 ? 0 : key.length < 8 ? 1 : 2);

const ENTRY_KEYS = ['title', 'message', 'description', 'severity', 'file', 'test', 'claim', 'verdict'];

interface WrittenKey {
  readonly key: string;
  /** In lower case, with underscores: `filePath` and `File-Path` are `file_path`. */
  readonly name: string;
  readonly value: unknown;
}

/** An entry whose keys are found in any letter case, and by their synonyms. Empty values count as absent. */
export class LooseEntry {
  readonly #keys: readonly WrittenKey[];

  constructor(written: unknown) {
    this.#keys = Object.entries(isMapping(written) ? written : {})
      .filter(([, value]) => !isEmpty(value))
      .map(([key, value]) => ({ key, name: nameOf(key), value }));
  }

  /** The value under the first of these names that the entry has. */
  get(names: readonly string[]): unknown {
    return names.flatMap((wanted) => this.#keys.filter(({ name }) => name === wanted))[0]?.value;
  }

  like(pattern: RegExp): WrittenKey[] {
    return this.#keys.filter(({ name }) => pattern.test(name));
  }
}

const nameOf = (key: string): string =>
  key
    .slice(0, 100)
    .replace(/(?<=[a-z])(?=[A-Z])|[\s-]/g, '_')
    .toLowerCase();

export const nearKeyFault = (place: KeyPath, key: string, meant: string): string =>
  `${pathName([...place, key])} is not a known key (did you mean "${meant}"?)`;

/** The fault for the first key that misspells a known key which has no value. */
export function misspeltKey(data: unknown, known: readonly string[], place: KeyPath): string | undefined {
  if (!isMapping(data)) return undefined;
  const absent = known.filter((key) => isEmpty(data[key]));
  for (const key of Object.keys(data).filter((each) => !known.includes(each) && !isEmpty(data[each]))) {
    const meant = meantWord(key, absent, slipsIn);
    if (meant) return nearKeyFault(place, key, meant);
  }
  return undefined;
}

/** The fault for the first unknown key that lists what look like findings, tests or votes. */
export function strayList(data: unknown, known: readonly string[], place: KeyPath): string | undefined {
  if (!isMapping(data)) return undefined;
  const stray = Object.keys(data).find((key) => {
    const value = data[key];
    return !known.includes(key) && Array.isArray(value) && value.some((each) => hasKey(each, ...ENTRY_KEYS));
  });
  return stray && `${pathName([...place, stray])} is not a known key, so its entries were not read`;
}
