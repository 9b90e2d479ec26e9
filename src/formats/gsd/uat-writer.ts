// Changes to a UAT file. Each touches only its own lines, and the file's line ends and BOM stay.
import { basename, dirname } from 'node:path/posix';
import type { ReportTest } from '../../gate/gsd/documents.js';
import { unknown, type Unknown } from '../../model/unknown.js';
import { lineEndOf } from '../front-matter.js';
import type { DocumentSection, Line } from './lines.js';
import { splitAtPipes } from './tables.js';
import { FIELD, type PlacedRow } from './uat-row.js';
import { isTestsSection, readUat, type PlacedUat } from './uat.js';

const PENDING = '[pending]';

/** A report's text must not start a row, a result, a block or a comment of its own. */
const inert = (text: string): string =>
  text
    .replace(/[\s\0]+/g, ' ')
    .replaceAll('<!--', '<! --')
    .trim()
    .replace(/^[|>][+-]?$/, '"$&"');

/** A UAT file without rows, for the report at that path and in its line ends. */
export function newUat(report: string, reportText: string): string {
  const [phase, source] = [dirname(report), report].map((path) => JSON.stringify(basename(path)));
  const matter = ['status: testing', `phase: ${phase ?? ''}`, `source: [${source ?? ''}]`];
  return ['---', ...matter, '---', '', '## Tests', '', '## Gaps', ''].join(lineEndOf(reportText));
}

/** `reasons` names the rows to reopen by their line. The outcome is read back, and refused unless it is as meant. */
export function seededUat(
  text: string,
  tests: readonly ReportTest[],
  reasons: ReadonlyMap<number, string>,
): string | Unknown {
  const seeded = appendRows(reopenRows(text, reasons), tests);
  const meant = [
    ...readUat(text).rows.map(({ line, verdict }) => (reasons.has(line) ? 'open' : verdict)),
    ...tests.map(() => 'open'),
  ];
  const { rows, problem } = readUat(seeded);
  const isAsMeant = problem === undefined && rows.map(({ verdict }) => verdict).join() === meant.join();
  return isAsMeant ? seeded : unknown('its layout leaves no safe place for the change, so make it by hand');
}

/** Appends a pending row for each test, numbered on from the highest. */
function appendRows(text: string, tests: readonly ReportTest[]): string {
  if (tests.length === 0) return text;
  const uat = readUat(text);
  const numbers = uat.rows.map(({ number }) => Number.parseInt(String(number)) || 0);
  const highest = numbers.reduce((a, b) => Math.max(a, b), 0);
  const level = Math.max(2, uat.sections.find(({ number }) => number === uat.rows.at(-1)?.line)?.level ?? 3);
  const rows = tests.flatMap(({ name, steps, expected }, place) => [
    `${'#'.repeat(level)} ${highest + place + 1}. ${inert(name.replace(/\*{2,}/g, ' '))}`,
    ...(steps === undefined ? [] : [`test: ${inert(steps)}`]),
    ...(expected === undefined ? [] : [`expected: ${inert(expected)}`]),
    `result: ${PENDING}`,
    '',
  ]);

  const lineEnd = lineEndOf(text);
  const lines = text.split(/(?<=\n)/);
  const end = (sectionAfterRows(uat)?.number ?? Infinity) - 1;
  const [before, after] = [lines.slice(0, end), lines.slice(end)];
  const last = before.at(-1) ?? '';
  const gap = (last.endsWith('\n') || last === '' ? '' : lineEnd) + (last.trim() === '' ? '' : lineEnd);
  const heading = uat.rows.length > 0 || uat.sections.some(isTestsSection) ? [] : ['## Tests', ''];
  const added = [...heading, ...rows].join(lineEnd) + (after.length > 0 ? lineEnd : '');
  return before.join('') + gap + added + after.join('');
}

/** The first of the file's main sections after all its rows. Before a lesser heading, new rows would adopt it. */
function sectionAfterRows({ rows, sections }: PlacedUat): DocumentSection | undefined {
  const lastLine = Math.max(rows.at(-1)?.line ?? 0, sections.find(isTestsSection)?.number ?? 0);
  return lastLine === 0 ? undefined : sections.find(({ number, level }) => number > lastLine && level <= 2);
}

/** Sets rows, named by their line, back to pending, and writes the reason into each. */
function reopenRows(text: string, reasons: ReadonlyMap<number, string>): string {
  const lines = text.split(/(?<=\n)/);
  for (const row of readUat(text).rows) {
    const reason = reasons.get(row.line);
    if (reason === undefined) continue;
    const field = `retest_reason: ${inert(reason)}`;
    if (row.resultColumns)
      lines[row.line - 1] = reopenedInTable(lines[row.line - 1] ?? '', row.resultColumns, field);
    else reopenUnderHeading(lines, row, field, lineEndOf(text));
  }
  return lines.join('');
}

/** Lines are emptied or lengthened in place, so that the numbers of later ones stay true. */
function reopenUnderHeading(lines: string[], row: PlacedRow, field: string, lineEnd: string): void {
  const dropBlock = ({ number, block }: Line): void => {
    lines.fill('', number, number + block.findLastIndex(Boolean) + 1);
  };
  for (const line of row.reasonLines) {
    lines[line.number - 1] = '';
    dropBlock(line);
  }
  for (const line of row.resultLines) {
    const raw = lines[line.number - 1] ?? '';
    const indent = raw.slice(0, raw.length - raw.trimStart().length);
    const label = FIELD.exec(line.text)?.[0].trimEnd() ?? '';
    const bullet = /^[-*+]\s+/.exec(label)?.[0] ?? '';
    const reason = line === row.resultLines.at(-1) ? lineEnd + indent + bullet + field : '';
    lines[line.number - 1] = `${indent}${label} ${PENDING}${reason}${/\r?\n$/.exec(raw)?.[0] ?? ''}`;
    dropBlock(line);
  }
}

/** The reason gets a cell of its own at the end, where it outlasts the tester's next result. */
function reopenedInTable(raw: string, resultColumns: readonly number[], field: string): string {
  const content = raw.trimEnd();
  const parts = splitAtPipes(content).filter((part) => !part.startsWith(' retest_reason:'));
  const first = parts[0]?.trim() === '' ? 1 : 0;
  for (const column of resultColumns) parts[first + column] = ` ${PENDING} `;
  if (parts.at(-1) === '') parts.pop();
  return `${parts.join('|')}| ${field.replace(/[`|\\]/g, ' ')} |${raw.slice(content.length)}`;
}
