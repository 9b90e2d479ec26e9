// A UAT file. Only its rows and failed gaps count, never its own status or summary.
import type { Uat } from '../../gate/gsd/documents.js';
import { isUnknown } from '../../model/unknown.js';
import { readFrontMatter } from '../front-matter.js';
import {
  enclosing,
  LIST_ITEM,
  plain,
  splitAtHeadings,
  visibleLines,
  type DocumentSection,
  type Line,
} from './lines.js';
import { tablesIn } from './tables.js';
import { failedGaps, UNRESOLVED } from './uat-gaps.js';
import {
  agreed,
  AUTOMATED,
  FIELD,
  LABEL,
  rowsOfTable,
  verdictOfResult,
  type FoundRow,
  type PlacedRow,
} from './uat-row.js';

export interface PlacedUat extends Uat {
  readonly rows: readonly PlacedRow[];
  readonly sections: readonly DocumentSection[];
}

const TESTS = /^\P{L}*(?:tests|testes|test cases|pruebas)\P{L}*$/iu;
/** The template's other sections. What they say of passing is a summary of rows, not a row. */
const ASIDE = /^\P{L}*(?:summary|gaps|current test|overall|results?|sign.?off|resumo|resumen)\P{L}*$/iu;

const SUMMARY = /^\P{L}*summary\P{L}*$/iu;
const PAST = String.raw`(?:resolved|closed|fixed|addressed|previous|prior|earlier)\b`;
/** `Gaps`, `Known gaps` or `Gaps: round 2`. Under `Resolved gaps`, entries may keep the status that they had. */
const GAPS = new RegExp(
  String.raw`^\P{L}*(?:(?!${PAST})\p{L}+ (?:and |& )?)?gaps\b(?![ :—–-]+${PAST})`,
  'iu',
);

/** A row's earlier attempts are listed under a key with no value, or under a subheading. */
const HISTORY_KEY =
  /^(?:[-*+] +)?(?=[\w ()]{1,40}:$).*(?:histor|previous|earlier|prior|original|initial|first|superseded|\bpast[ _:]|attempt(?:s|.?\d)|rounds|runs|\blog\b)/i;
const HISTORY_HEADING =
  /^\P{L}*(?:(?:test|result|retest) )?(?:histor|previous|earlier|prior|superseded|attempts)/iu;

const isLabelled = ({ title }: DocumentSection): boolean => LABEL.test(plain(title));

/** `### 3. Summary` is a test of that name. */
const isCalled = (name: RegExp, section: DocumentSection): boolean =>
  name.test(section.title) &&
  !(isLabelled(section) && (section.level > 2 || fieldsIn(section.lines, 'result').length > 0));

export const isTestsSection = (section: DocumentSection): boolean => isCalled(TESTS, section);

export function readUat(text: string): PlacedUat {
  const matter = readFrontMatter(text);
  const body = isUnknown(matter) ? text : matter.body;
  const { lines, unclosed } = visibleLines(body, text.slice(0, text.length - body.length).split('\n').length);
  const sections = splitAtHeadings(withoutHistory(lines));
  const found = [...headingRows(sections), ...sections.flatMap(tableRows)].sort((a, b) => a.line - b.line);
  const rows = found.map(({ label, ...row }, place) => ({
    ...row,
    number: label === undefined ? place + 1 : /^\d+$/.test(label) ? Number(label) : label,
  }));
  return { rows, gaps: gapsIn(sections, text.split('\n')), sections, problem: unclosed };
}

function gapsIn(sections: readonly DocumentSection[], source: readonly string[]): Uat['gaps'] {
  const headings = new Set(sections.filter((section) => isCalled(GAPS, section)));
  return sections.flatMap((section, place) => {
    if (enclosing(section).findLast((around) => headings.has(around)) !== section) return [];
    const next = sections.find((other, at) => at > place && other.level <= section.level);
    return failedGaps(source.slice(section.number, next && next.number - 1), section.number + 1);
  });
}

/** Leaves out the earlier attempts of each row that has a result of its own. An earlier pass never counts. */
function withoutHistory(lines: readonly Line[]): Line[] {
  const history = new Set<Line>();
  const withOwnResult = new Set<DocumentSection | undefined>();
  for (const section of splitAtHeadings(lines)) {
    const isHistory = enclosing(section).some(
      (around) =>
        HISTORY_HEADING.test(around.title) && !isLabelled(around) && withOwnResult.has(around.parent),
    );
    const earlier = new Set(isHistory ? section.lines : linesUnderHistoryKeys(section.lines));
    const hasOwnResult = fieldsIn(section.lines, 'result').some((line) => !earlier.has(line));
    if (hasOwnResult && section.level > 1) withOwnResult.add(section);
    const passes = fieldsIn([...earlier], 'result').filter(
      (line) => verdictOfResult(valueOf(line)) === 'pass',
    );
    for (const line of hasOwnResult || isHistory ? earlier : passes) history.add(line);
  }
  return lines.filter((line) => !history.has(line));
}

function linesUnderHistoryKeys(lines: readonly Line[]): Line[] {
  let key: Line | undefined;
  return lines.filter((line) => {
    // A list or a table may have the same indentation as its key.
    const mayBeLevel =
      key && !LIST_ITEM.test(key.text) && (LIST_ITEM.test(line.text) || line.text.startsWith('|'));
    if (key && line.indent > key.indent - Number(mayBeLevel)) return true;
    key = HISTORY_KEY.test(plain(line.text)) ? line : undefined;
    return false;
  });
}

const fieldsIn = (lines: readonly Line[], name: string): Line[] =>
  lines.filter(({ text }) => FIELD.exec(text)?.[1]?.toLowerCase() === name);

const valueOf = ({ text, block }: Line): string =>
  block.length > 0 ? block.join('\n').trim() : text.replace(FIELD, '');

function headingRows(sections: readonly DocumentSection[]): FoundRow[] {
  // The subheadings of a numbered test (`#### Steps`) are part of it.
  const owners = new Map<DocumentSection, Line[]>();
  const groups = new Set<DocumentSection | undefined>();
  const labelled = new Set(sections.filter(isLabelled));
  for (const section of sections) {
    const owner = enclosing(section).find((around) => around.level > 1 && labelled.has(around)) ?? section;
    const lines = owners.get(owner) ?? [];
    for (const line of section.lines) lines.push(line);
    owners.set(owner, lines);
    if (isLabelled(section)) groups.add(section.parent);
    if (tableRows(section).length > 0) groups.add(owner);
  }

  const testsSections = new Set(sections.filter(isTestsSection));
  return [...owners].flatMap(([section, lines]): FoundRow | [] => {
    const resultLines = fieldsIn(lines, 'result');
    const reasonLines = fieldsIn(lines, 'retest_reason');
    const [expected] = fieldsIn(lines, 'expected').map(valueOf);
    const results = resultLines.map(valueOf);
    const verdict = agreed(results.map(verdictOfResult));
    const isAside = section.level === 0 || isTestsSection(section) || isCalled(ASIDE, section);
    const isAmongTests = enclosing(section).some((around) => testsSections.has(around));
    const signs = [isLabelled(section), isAmongTests, expected !== undefined].filter(Boolean);
    const isRow = results.length > 0 || (signs.length >= 2 && !groups.has(section));
    if (!isRow || (isAside && verdict !== 'issue')) return [];

    const title = plain(section.title);
    const label = LABEL.exec(title);
    return {
      label: label?.[1],
      name: title.slice(label?.[0].length) || title || 'Result',
      line: section.number,
      expected,
      result: results.filter(Boolean).join('; ') || 'missing',
      verdict,
      retestReason: reasonLines.map(valueOf).at(-1),
      isAutomated: fieldsIn(lines, 'source').some((line) => AUTOMATED.test(valueOf(line))),
      resultLines,
      reasonLines,
    };
  });
}

function tableRows(section: DocumentSection): FoundRow[] {
  const rows = tablesIn(section.lines).flatMap(rowsOfTable);
  if (rows.length === 0) return [];
  if (isCalled(GAPS, section)) {
    const open = rows.filter(({ verdict, result }) => verdict === 'issue' || UNRESOLVED.test(result));
    return open.map((row) => ({ ...row, verdict: 'issue' }));
  }
  // Beside a result of its own, or in a summary, a table is detail. A failure in it still counts.
  const isDetail = isCalled(SUMMARY, section) || fieldsIn(section.lines, 'result').length > 0;
  return rows.filter(({ verdict }) => !isDetail || verdict === 'issue');
}
