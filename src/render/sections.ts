// The sections of a report, in the order in which they are shown.
import type { Item, Result } from '../model/result.js';
import type { Detail } from './fit.js';
import * as rows from './rows.js';
import { undecidedIn, withOutcome } from './verdict.js';

export const ADVISORY_HEADING = 'Advisory (New Scope, Unevidenced)';
export const ADVISORY_COLUMNS = ['#', 'Finding', 'Category', 'Why Advisory'];

export interface Section {
  readonly heading: string;
  readonly size: number;
  readonly folded: boolean;
  /** Its first `shown` rows. */
  readonly lines: (shown: number, view: rows.View) => Iterable<string>;
}

type RenderRow<T> = (value: T, view: rows.View) => string;

interface Layout<T> {
  /** Without columns, it is a list. */
  readonly columns?: readonly string[];
  readonly row: RenderRow<T>;
  /** What is too wide for a cell goes below the table, folded. */
  readonly appendices?: readonly { readonly heading: string; readonly block: RenderRow<T> }[];
  readonly folded?: boolean;
}

function section<T>(heading: string, values: readonly T[], layout: Layout<T>): Section {
  const { columns, row, appendices = [], folded = false } = layout;
  // Finding how many rows fit asks for the same ones again and again.
  let known: { detail: Detail; rows: string[] } | undefined;
  function* lines(shown: number, view: rows.View): Generator<string> {
    if (shown === 0) return;
    const first = values.slice(0, shown);
    if (columns) yield rows.tableHead(columns);
    if (known?.detail !== view.detail) known = { detail: view.detail, rows: [] };
    for (const [place, value] of first.entries()) yield (known.rows[place] ??= row(value, view));
    yield '';
    for (const appendix of appendices) {
      const blocks = first.map((value) => appendix.block(value, view)).filter(Boolean);
      if (blocks.length > 0) yield* fold(appendix.heading, blocks);
    }
  }
  return { heading, size: values.length, folded, lines };
}

export function* fold(summary: string, lines: Iterable<string>): Generator<string> {
  yield `<details><summary>${summary}</summary>\n`;
  yield* lines;
  yield '</details>\n';
}

const EVIDENCE = { heading: 'Evidence', block: rows.evidenceBlock };
const RULINGS = { heading: 'Say it only once', block: rows.rulingBlock };
const bullet: RenderRow<string> = (text, view) => `- ${rows.prose(text, view)}`;

/** Whether the report has an advisory section, be it empty. */
export const showsAdvisory = ({ sources, items }: Result): boolean =>
  sources.some(({ baseline }) => baseline !== null) || items.some(({ outcome }) => outcome === 'advisory');

/** Items that the report and the terminal both show under one heading. Each uses the colour or the columns. */
type Group = [heading: string, items: Item[], colour: 'red' | 'yellow' | 'green' | 'dim', columns?: string[]];

/** `open` items are shown with their way out. A missing part holds nothing itself, but keeps its source's gaps open. */
export function groupsOf(result: Result): Record<'open' | 'settled', Group[]> {
  const { forPerson, forProver } = undecidedIn(result);
  const [ok, info] = [withOutcome(result, 'ok'), withOutcome(result, 'info')];
  const missingParts = info.filter(({ rule }) => rule === 'missing_part');
  const information = info.filter(({ rule }) => rule !== 'missing_part' && rule !== 'earlier_advice');
  return {
    open: [
      ['Blocking', withOutcome(result, 'blocking'), 'red', ['Finding', 'Why it blocks']],
      ['Stale', withOutcome(result, 'stale'), 'red', ['Report', 'Why it is stale']],
      ['Needs a person', forPerson, 'yellow', ['Item', 'Why a person']],
      ['Waiting for the prover', forProver, 'yellow', ['Finding', 'Why']],
      ['Waiting', withOutcome(result, 'pending'), 'yellow', ['For', 'Why']],
      ['Missing parts', missingParts, 'yellow', ['Part', 'Why it matters']],
    ],
    settled: [
      ['Earlier advice', info.filter(({ rule }) => rule === 'earlier_advice'), 'dim'],
      ['Closed', ok.filter(({ rule }) => rule === 'closed'), 'green'],
      ['Accepted', withOutcome(result, 'accepted'), 'green'],
      // The list of checks has those that passed.
      ['Checked', ok.filter(({ rule }) => rule !== 'closed' && rule !== 'check'), 'green'],
      ['For information', information, 'dim'],
    ],
  };
}

const openSection = ([heading, items, , columns = []]: Group): Section =>
  section(heading, items, { columns: ['#', ...columns], row: rows.holdingRow, appendices: [EVIDENCE] });

const settledSection = ([heading, items]: Group): Section =>
  section(heading, items, {
    columns: ['#', 'Item', 'Why'],
    row: rows.settledRow,
    appendices: [EVIDENCE, RULINGS],
    folded: true,
  });

export function sectionsOf(result: Result): Section[] {
  const { open, settled } = groupsOf(result);
  return [
    section('Commands', result.help ?? [], { columns: ['Command', 'Effect'], row: rows.helpRow }),
    ...open.map(openSection),
    section('Commands not applied', result.refusals, { columns: ['Command', 'Why'], row: rows.refusalRow }),
    section('Not checked', result.unchecked, { row: bullet }),
    section(ADVISORY_HEADING, withOutcome(result, 'advisory'), {
      columns: ADVISORY_COLUMNS,
      row: rows.advisoryRow,
      appendices: [EVIDENCE],
    }),
    section('Checks', result.checks, {
      columns: ['Check', 'Result', 'Expected', 'Actual'],
      row: rows.checkRow,
      appendices: [{ heading: 'Output', block: rows.checkOutput }],
      folded: result.checks.every(({ status }) => status !== 'fail'),
    }),
    section('Notes', result.notes, { row: bullet }),
    ...settled.map(settledSection),
    section('Sources', result.sources, {
      columns: ['Source', 'State', 'Compared with'],
      row: rows.sourceRow,
      folded: true,
    }),
  ].filter(({ heading, size }) => size > 0 || (heading === ADVISORY_HEADING && showsAdvisory(result)));
}
