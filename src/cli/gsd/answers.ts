// What the commands `status` and `uat evidence` print.
import { logLine, markdownText } from '../../render/escape.js';
import { tableHead, tableRow } from '../../render/rows.js';
import { clip } from '../../text/wording.js';
import type { PhaseStatus } from './status.js';
import type { UatEvidence } from './uat-evidence.js';

const NO_PHASE = 'There is no active phase under .planning/.';

const stateOf = ({ status, stale_reason }: PhaseStatus): string =>
  stale_reason ? `${status} (${stale_reason})` : status;

const table = (header: readonly string[], rows: readonly (readonly string[])[]): string =>
  [tableHead(header), ...rows.map((cells) => tableRow(cells.map(markdownText)))].join('\n');

export function statusText(phases: readonly PhaseStatus[]): string {
  const blocks = phases.map((phase) => {
    const details = [phase.why ?? [], `Next: ${phase.next}`].flat().map((line) => `  ${logLine(line)}`);
    return [logLine(`${phase.phase}: ${stateOf(phase)}`), ...details].join('\n');
  });
  return blocks.join('\n\n') || NO_PHASE;
}

export function statusMarkdown(phases: readonly PhaseStatus[]): string {
  const rows = phases.map((phase) => [phase.phase, stateOf(phase), phase.why ?? '', phase.next]);
  return rows.length > 0 ? table(['Phase', 'Status', 'Why', 'Next'], rows) : NO_PHASE;
}

function conclusion({ uat_file, rows, changed_since_uat }: UatEvidence): string {
  if (uat_file === null) return 'The phase has no UAT file.';
  if (rows.length === 0) return `${uat_file} has no row of a manual test that can be read.`;
  const changed =
    changed_since_uat.length > 0
      ? `Changed since: ${changed_since_uat.join(', ')}.`
      : 'No file under them has changed since.';
  return `Rows that pass: ${rows.filter(({ passing }) => passing).length} of ${rows.length}. ${changed}`;
}

const cellsOf = ({ rows }: UatEvidence): string[][] =>
  rows.map(({ test, name, result, recorded_at }) => [
    String(test),
    name,
    clip(result, 60),
    recorded_at ?? 'unknown',
  ]);

export function evidenceText(evidence: UatEvidence): string {
  const rows = cellsOf(evidence).map(
    ([test = '', name = '', result = '', at = '']) => `${test}. ${name}: ${result} (${at})`,
  );
  return [...rows, conclusion(evidence)].map(logLine).join('\n');
}

export function evidenceMarkdown(evidence: UatEvidence): string {
  const rows =
    evidence.rows.length > 0 ? `${table(['#', 'Test', 'Result', 'Recorded'], cellsOf(evidence))}\n\n` : '';
  return rows + markdownText(conclusion(evidence));
}
