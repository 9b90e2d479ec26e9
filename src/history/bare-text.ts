// A file's text without what a formatter decides: white space, line ends, which quotation mark is used, the comma
// at the end of a list, and JavaScript's semicolons. Two versions with the same bare text are the same code.
import type { Unknown } from '../model/unknown.js';
import { changedLines, splitLines, type ChangedLines } from './line-changes.js';
import type { Objects } from './objects.js';
import type { Entry } from './tree.js';

/** By file name. JSON allows no comma at the end of a list, so removing one there is a fix. */
const OPTIONAL_MARKS: readonly [name: RegExp, marks: RegExp][] = [
  [/\.[cm]?[jt]sx?$/, /;|,(?=\s*[)\]}])/g],
  [/(?<!\.json)$/, /,(?=\s*[)\]}])/g],
];

export const bareLines = (text: string): string[] =>
  splitLines(text.replace(/[^\S\n]+/g, '').replace(/\\?['"`]/g, '"'));

export class BareText {
  /** One for each line of the file, so blank lines are empty. */
  readonly lines: readonly string[];
  /** The lines with nothing between them, so that it does not matter where a formatter breaks them. */
  readonly text: string;
  /** Where each line starts in `text`, and then where the last one ends. */
  readonly #starts: number[] = [0];

  constructor(lines: readonly string[]) {
    this.lines = lines;
    this.text = lines.join('');
    let offset = 0;
    for (const { length } of lines) this.#starts.push((offset += length));
  }

  /** The offset at which that line starts. A line outside the file stands for its start or its end. */
  startOf(line: number): number {
    return this.#starts[Math.max(line - 1, 0)] ?? this.text.length;
  }

  /** The line that holds the character at that offset. */
  lineAt(offset: number): number {
    let [low, high] = [1, this.lines.length];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (this.startOf(middle) <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  readonly #changes = new WeakMap<BareText, ChangedLines | Unknown>();

  changesFrom(older: BareText): ChangedLines | Unknown {
    const changes = this.#changes.get(older) ?? changedLines(older.lines, this.lines);
    this.#changes.set(older, changes);
    return changes;
  }
}

export const NO_TEXT = new BareText(['']);

/** An absent file is empty. Undefined for a file that is binary or too large. */
export function bareTextOf(file: Entry | undefined, path: string, objects: Objects): BareText | undefined {
  if (!file) return NO_TEXT;
  const optional = OPTIONAL_MARKS.find(([name]) => name.test(path))?.[1];
  return objects.memo(`bare ${file.blob} ${String(optional)}`, () => {
    const text = objects.text(file);
    if (text === undefined) return undefined;
    return new BareText(bareLines(optional ? text.replace(optional, '') : text));
  });
}
