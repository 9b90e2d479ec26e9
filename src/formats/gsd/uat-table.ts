// UAT rows in a table.
import { plain } from './lines.js';
import { columnOf, type Table } from './tables.js';
import {
  agreed,
  AUTOMATED,
  FIELD,
  LABEL,
  looksLikeResult,
  verdictOfResult,
  type FoundRow,
} from './uat-row.js';

const RESULT =
  /^(?!.*(?:expect|esperad|actual))(?:.*(?:result|status|outcome|verdict|estado|statut|ergebnis|结果|結果)|pass)/;
const NUMBER = /^(?:#|id|no\.?|nº|test (?:#|id|no\.?))$/;
const NAME = /test|name|scenario|description|check|cenário|item/;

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
