// When `human_needed` may be written over with `passed`.
import type { Row } from '../../gate/gsd/uat/rows.js';
import type { Config } from '../../model/config.js';
import { isUnknown } from '../../model/unknown.js';
import { holdsMerge } from '../../model/verdict.js';
import { stepText } from '../../render/steps.js';
import { clip, listed } from '../../text/wording.js';
import type { PhaseOverview } from './overview.js';

/** The paths of the reports that have that status. */
export const reportsSaying = (status: 'human_needed' | 'passed', { phase }: PhaseOverview): string[] =>
  phase.reports.flatMap(({ path, content }) =>
    !isUnknown(content) && content.status === status ? path : [],
  );

/** A sentence for each thing in the way, with what clears it. */
export function objectionsToPassing(overview: PhaseOverview, { humans }: Config): string[] {
  const { phase, items, rows } = overview;
  const { path } = phase.folder;
  if (phase.reports.length === 0) return [`${path} has no verification report. Verify the phase first.`];
  if (phase.folder.kind === 'archived')
    return [`${path} is archived, and the gate asks for none of its tests.`];

  // An override waits for a person on the pull request, whatever the status says.
  const open = items.filter(
    ({ outcome, rule }) => rule === 'stale_report' || (holdsMerge(outcome) && rule !== 'override'),
  );
  const ofItems = open.map(({ title, why, step }) =>
    `${clip(title, 120)}: ${why} ${(step && stepText(step)) ?? ''}`.trim(),
  );
  if (reportsSaying('passed', overview).length === phase.reports.length) return ofItems;
  if (reportsSaying('human_needed', overview).length === 0)
    return [
      `No report in ${path} says human_needed. Only a new verification changes another status.`,
      ...ofItems,
    ];

  if (!humans.trust_uat_files)
    return ['With humans.trust_uat_files: false, no UAT row counts. Pass the tests on the pull request.'];
  const named = new Set(open.map(({ file, line }) => `${file ?? ''}:${line ?? ''}`));
  return [
    ...(rows.length === 0 ? [`${path} has no UAT row. Run "convergence-gate uat seed ${path}".`] : []),
    ...ofItems,
    ...rows
      .filter(({ file, line }) => !named.has(`${file}:${line}`))
      .flatMap((row) => objectionTo(row, overview) ?? []),
  ];
}

function objectionTo(row: Row, { coverageOf }: PhaseOverview): string | undefined {
  const name = `Row ${row.number} of ${row.file}`;
  const orRemove = 'or remove the row if it no longer applies';
  if (row.verdict !== 'pass')
    return `${name} says "${clip(row.result, 80)}". Try it and record a pass, ${orRemove}.`;
  const changed = coverageOf(row).changedSince(row.recorded?.sha);
  if (!isUnknown(changed) && changed.length === 0) return undefined;
  const lapse = isUnknown(changed)
    ? `cannot be tied to the code: ${changed.unknown}`
    : `passed before ${listed(changed)} changed`;
  return `${name} ${lapse}. Try it again and add the date to its result, ${orRemove}.`;
}
