// The failed entries under a UAT file's `## Gaps`. They are meant to be YAML and seldom are, so they are read by line.
import type { UatRow } from '../../gate/gsd/documents.js';
import { LIST_ITEM, plain, splitAtHeadings, visibleLines, type Line } from './lines.js';

export const UNRESOLVED =
  /^\P{L}*(?:fail(?:ed|ing)?|issue|(?:re)?open(?:ed)?|un(?:resolved|fixed)|not.(?:resolved|fixed)|partial|diagnosed|blocked|pending|in.progress)(?!\p{L})/iu;
const TITLE_KEYS = ['truth', 'title', 'gap', 'description', 'reason'];

interface GapEntry {
  /** Its heading, or else its first line. */
  readonly opening: string;
  readonly line: number;
  readonly lines: Line[];
}

/** `source` is the text under the heading, from line `firstNumber` on. */
export function failedGaps(source: readonly string[], firstNumber: number): UatRow[] {
  // Here a code block holds the entries themselves, and no example.
  const unfenced = source.map((line) => (/^\s*(?:```|~~~)/.test(line) ? '' : line)).join('\n');
  const entries = splitAtHeadings(visibleLines(unfenced, firstNumber).lines).flatMap(
    ({ title, number, lines }) => entriesIn(lines, { opening: title || 'Gap', line: number, lines: [] }),
  );
  return entries.flatMap(({ opening, line, lines }): UatRow[] => {
    const isGraded = ['truth', 'severity'].every((key) => valueIn(lines, key));
    const status =
      valueIn(lines, 'status') ?? valueIn(lines, 'resolution') ?? (isGraded ? 'open' : undefined);
    if (status === undefined || !UNRESOLVED.test(status)) return [];
    const name = TITLE_KEYS.map((key) => valueIn(lines, key)).find(Boolean) ?? plain(opening);
    const row = /^\d+[a-z]?$/.exec(valueIn(lines, 'test') ?? '')?.[0] ?? '';
    return [{ number: row, name, line, result: status, verdict: 'issue' }];
  });
}

/** An item of the outermost list starts an entry, unless it is one more field of the entry before it. */
function entriesIn(lines: readonly Line[], ofHeading: GapEntry): GapEntry[] {
  const entries = [ofHeading];
  let indent = Infinity;
  for (const line of lines) {
    const isItem = LIST_ITEM.test(line.text) && line.indent <= indent;
    const isField = valueIn([line], 'status') !== undefined && !line.text.includes('{');
    if (isItem && (!isField || valueIn(entries.at(-1)?.lines ?? [], 'status') !== undefined))
      entries.push({ opening: line.text.replace(LIST_ITEM, ''), line: line.number, lines: [] });
    if (isItem) indent = line.indent;
    entries.at(-1)?.lines.push(line);
  }
  return entries;
}

/** Of `key: value`, `- **Key:** value` or `{ key: value }`. The least indented one is the entry's own. */
function valueIn(lines: readonly Line[], key: string): string | undefined {
  const onItsLine = new RegExp(`^(?:[-*+] +)?${key}: *(.*)`, 'i');
  const inBraces = new RegExp(`[{,] *${key}: *("[^"]*"|[^,}]*)`, 'i');
  return lines
    .toSorted((a, b) => a.indent - b.indent)
    .map(({ text, block }) => {
      const value = (/^- +\{/.test(text) ? inBraces : onItsLine).exec(plain(text))?.[1];
      return value !== undefined && block.length > 0 ? block.join(' ') : value;
    })
    .find(Boolean)
    ?.trim()
    .replace(/^(["'])(.*)\1$/, '$2');
}
