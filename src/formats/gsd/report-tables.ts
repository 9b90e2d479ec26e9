// The tables in a report's body. Headers vary and get translated, so columns are found by name, then by content.
import type { Remark, Report } from '../../gate/gsd/documents.js';
import { isPlaceholder, lineIn, placesIn } from './entries.js';
import { enclosing, plain, splitAtHeadings, visibleLines } from './lines.js';
import { columnOf, tablesIn, type Table } from './tables.js';

const SEVERITY = /sever|sévér|gravi|schwere|严重|重大|重要度|심각|серь|критичн/;
const FILE = /file|path|location|arquivo|archivo|fichier|datei|文件|ファイル|파일|файл/;
const LINE = /^(?:lines?|line\(s\)|linhas?|líneas?|lignes?|zeilen?|строка)$|^行/;
const PATTERN = /pattern|padrão|patrón|motif|muster|模式|パターン|패턴|паттерн/;
const FINDING = /finding|issue|problem|description|achado|marcador|hallazgo|问题/;
const IMPACT = /impa[ck]t|note|nota|auswirkung|影响|影響|영향|влияние/;
const STATUS = /status|estado|statut|verdict|状态|状態|상태|статус/;
const TRUTH = /truth|must.have|crit[eé]ri|verdade?/;

const BLOCKER =
  /^\P{L}*(?:block(?:er|ing)\b|critical|bloque|bloquant|阻塞|阻断|ブロッカー|блокер)|^🛑\P{L}*$/iu;
const OTHER_SEVERITY = /^\P{L}*(?:warn|info|none)/iu;
const FAILED = /^\P{L}*(?:fail(?:ed)?|missing|stub|not[ _-]wired)(?!\p{L})|^[\s*]*[✗✘❌]/iu;
/** Where no column is known to hold the status, only a cell that looks like one counts. */
const FAILED_MARK = /^\P{L}*(?:FAILED|MISSING|STUB|NOT[ _]WIRED)(?![\p{L}_])|^[\s*]*[✗✘❌]/u;

export function readReportTables(
  body: string,
): Pick<Report, 'mustHaves' | 'hasFailedMustHave' | 'blockerRows'> {
  const { lines, unclosed } = visibleLines(body);
  const tables = splitAtHeadings(lines).flatMap((section) => {
    const isAnnounced = enclosing(section).some(({ title }) => /^.{0,40}anti.?p[aá][dt]/i.test(title));
    return tablesIn(section.lines).map((table) => {
      const severity = severityColumn(table);
      return { table, severity, listsPatterns: severity >= 0 && (isAnnounced || looksLikePatterns(table)) };
    });
  });
  const others = tables.filter(({ listsPatterns }) => !listsPatterns).map(({ table }) => table);
  return {
    mustHaves: others.flatMap(truthsIn),
    // What is hidden may have failed.
    hasFailedMustHave: unclosed !== undefined || others.some(hasFailedRow),
    blockerRows: tables.flatMap(({ table, severity, listsPatterns }) =>
      listsPatterns ? blockersIn(table, severity) : [],
    ),
  };
}

function severityColumn(table: Table): number {
  const named = columnOf(table, SEVERITY);
  if (named >= 0) return named;
  const marked = table.rows.map(({ cells }) =>
    cells.findIndex((cell) => /^\P{L}*(?:🛑|blocker\P{L}*$)/iu.test(cell)),
  );
  return marked.find((place) => place >= 0) ?? -1;
}

const looksLikePatterns = (table: Table): boolean =>
  columnOf(table, STATUS, TRUTH) < 0 && (columnOf(table, FILE) >= 0 || columnOf(table, SEVERITY) < 0);

function blockersIn(table: Table, severity: number): Remark[] {
  // In a language that is not known, the template's order is assumed: file, line, pattern, severity, impact.
  const orElse = (column: number, usual: number): number =>
    column < 0 && usual !== severity ? usual : column;
  const file = orElse(columnOf(table, FILE), 0);
  const line = orElse(columnOf(table, LINE), severity === 3 ? 1 : -1);
  const pattern = orElse(columnOf(table, PATTERN, FINDING), severity - 1);
  const impact = orElse(columnOf(table, IMPACT), severity + 1);
  return table.rows.flatMap(({ cells }): Remark[] => {
    const [title = '', reason = ''] = [cells[pattern], cells[impact]].map((cell) => plain(cell ?? ''));
    const places = placesIn(plain(cells[file] ?? ''), lineIn(cells[line]));
    if (!isBlocker(cells[severity] ?? '') || (places.length === 0 && isPlaceholder(title))) return [];
    return [
      { title: title || reason || 'Anti-pattern', reason: reason || undefined, category: 'other', places },
    ];
  });
}

const isBlocker = (cell: string): boolean =>
  BLOCKER.test(cell) || (cell.includes('🛑') && !OTHER_SEVERITY.test(cell));

function truthsIn(table: Table): string[] {
  const column = columnOf(table, TRUTH);
  return table.rows.map(({ cells }) => plain(cells[column] ?? '')).filter((truth) => !isPlaceholder(truth));
}

function hasFailedRow(table: Table): boolean {
  const status = columnOf(table, STATUS);
  return table.rows.some(({ cells }) =>
    status < 0 ? cells.some((cell) => FAILED_MARK.test(cell)) : FAILED.test(cells[status] ?? ''),
  );
}
