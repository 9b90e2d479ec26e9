// A UAT row's result, and the rows of a table. uat.ts reads the rows under headings. A result that is ambiguous is not a pass.
import type { UatRow } from '../../gate/gsd/documents.js';
import { plain, type Line } from './lines.js';
import { columnOf, type Table } from './tables.js';

/** A row, with what the writer needs in order to change it. */
export interface PlacedRow extends UatRow {
  readonly resultLines: readonly Line[];
  readonly reasonLines: readonly Line[];
  /** For a row of a table. */
  readonly resultColumns?: readonly number[];
}

/** A row that may have no number of its own. */
export type FoundRow = Omit<PlacedRow, 'number'> & { readonly label: string | undefined };

/** `result:`, `- result:`, `**Result:**` and `**Result**:`. */
export const FIELD =
  /^(?:[-*+]\s+)?[*_`]{0,2}(result|expected|retest_reason|source)[*_`]{0,2} ?:(?:\*\*|__|[*_`](?= ))?\s*/i;
/** `3.`, `3a.`, `T1:`, `Test 2 —` and `Test:`. */
export const LABEL =
  /^(?:(?:test|uat|tc|t)[ #-]{0,2})?(\d{1,9}(?:\.\d+)*[a-z]?)(?:[.:)](?!\d)|\s[—–-]|$)\s*|^test:\s*/i;
export const AUTOMATED = /^\W*automated\b/i;

type RowVerdict = UatRow['verdict'];

const PASS = /^pass(?:ed)?(?![\p{L}\p{N}]|[_-]\p{L})/iu;
const ISSUE = /^(?:issues?|fail(?:ed|s|ure)?)(?!\p{L})/iu;
const OPEN = /^(?:pending|skip(?:ped)?|blocked|partial)(?!\p{L})/iu;
/** The template's own `pass / fail`, or a pass in doubt. */
const UNDECIDED =
  /^pass(?:ed)?[\s*`\]]*(?:\?|(?:[/|,]|or\b)\P{L}*(?:fail|issue|pending|skip|blocked)\p{L}*\P{L}*(?:$|[/|]))/iu;
const LONE_TICK = /^[\s*`[]*[✅✓✔]\uFE0F?[\s*`\]]*$/u;
const TICK = /[✅✓✔]/u;
const CROSS = /[❌✗✘🚫]/u;
/** Marks before the word that take it back. */
const DOUBT = /~~|[?⏳⚠☐⬜]|\[ \]/u;
const BOX = /(\[[ x]\]|[☐⬜□☑☒✅✓✔]|(?<![\p{L}\p{N}])x(?= ))[\uFE0F *]{0,4}(\p{L}+)/giu;
const EMPTY_BOX = /\[ \]|[☐⬜□]/u;

export function verdictOfResult(result: string): RowVerdict {
  if (LONE_TICK.test(result)) return 'pass';
  const boxes = [...result.matchAll(BOX)].filter(([, , word = '']) => isVerdictWord(word));
  if (boxes.length > 1 || (boxes[0] && !/[\p{L}\p{N}]/u.test(result.slice(0, boxes[0].index)))) {
    const ticked = boxes.filter(([, box = '']) => !EMPTY_BOX.test(box));
    const verdicts = ticked.map(({ 0: option, 2: word = '', index }) =>
      plainVerdict(boxes.length > 1 ? word : result.slice(index + option.length - word.length)),
    );
    return agreed(verdicts);
  }
  return plainVerdict(result);
}

function plainVerdict(result: string): RowVerdict {
  const decoration = /^[^\p{L}\p{N}]*/u.exec(result)?.[0] ?? '';
  const words = result.slice(decoration.length);
  if (CROSS.test(decoration) && TICK.test(decoration)) return 'open';
  if (CROSS.test(decoration) || ISSUE.test(words)) return 'issue';
  return PASS.test(words) && !UNDECIDED.test(words) && !DOUBT.test(decoration) ? 'pass' : 'open';
}

const isVerdictWord = (word: string): boolean => PASS.test(word) || ISSUE.test(word) || OPEN.test(word);

/** Results that disagree are not a pass, and no failure among them is lost. */
export function agreed(verdicts: readonly RowVerdict[]): RowVerdict {
  if (verdicts.includes('issue')) return 'issue';
  return verdicts.length > 0 && verdicts.every((verdict) => verdict === 'pass') ? 'pass' : 'open';
}

/** Whether a table cell holds a result and little else. */
const looksLikeResult = (cell: string): boolean =>
  cell.length <= 24 &&
  (verdictOfResult(cell) !== 'open' || EMPTY_BOX.test(cell) || OPEN.test(cell.replace(/^\P{L}+/u, '')));

const RESULT =
  /^(?!.*(?:expect|esperad|actual))(?:.*(?:result|status|outcome|verdict|estado|statut|ergebnis|结果|結果)|pass)/;
const NUMBER = /^(?:#|id|no\.?|nº|test (?:#|id|no\.?))$/;
const NAME = /^gap$|test|name|scenario|description|check|cenário|item/;

/** The columns named as results, and those that hold nothing else: one for each browser, say. */
function resultColumnsOf({ header, rows }: Table, expected: number): number[] {
  const onlyResults = new Map<number, boolean>();
  for (const { cells } of rows) {
    for (const [place, cell] of cells.entries()) {
      if (cell !== '') onlyResults.set(place, onlyResults.get(place) !== false && looksLikeResult(cell));
    }
  }
  return header.flatMap((name, place) =>
    place !== expected && (RESULT.test(name) || onlyResults.get(place)) ? place : [],
  );
}

function numberColumnOf(table: Table): number {
  const startsWithNumbers = table.rows.every(({ cells }) => /^\D{0,4}\d+[a-z]?$/.test(cells[0] ?? ''));
  return startsWithNumbers ? 0 : columnOf(table, NUMBER);
}

export function rowsOfTable(table: Table): FoundRow[] {
  // A table that counts results lists no tests.
  if (columnOf(table, /^(?:count|total|amount)$/) >= 0) return [];
  const expected = columnOf(table, /expect|esperad/);
  const resultColumns = resultColumnsOf(table, expected);
  if (resultColumns.length === 0) return [];
  const number = numberColumnOf(table);
  const taken = new Set([number, ...resultColumns]);
  const others = [...table.header.keys()].filter((place) => !taken.has(place));
  const name = others.find((place) => NAME.test(table.header[place] ?? '')) ?? others[0] ?? number;

  return table.rows.map(({ cells, number: line }) => {
    const results = cells.filter((_, place) => place !== number && taken.has(place));
    if (results.length < resultColumns.length) results.push('');
    const label = plain(cells[number] ?? '');
    return {
      label: LABEL.exec(label)?.[1] ?? (label || undefined),
      name: plain(cells[name] ?? '') || `Row on line ${line}`,
      line,
      expected: cells[expected],
      result: results.filter(Boolean).join('; ') || 'missing',
      verdict: agreed(results.map(verdictOfResult)),
      retestReason: cells.findLast((cell) => /^retest_reason:/.test(cell))?.replace(FIELD, ''),
      isAutomated: AUTOMATED.test(cells[columnOf(table, /^source$/)] ?? ''),
      resultLines: [],
      reasonLines: [],
      resultColumns,
    };
  });
}
