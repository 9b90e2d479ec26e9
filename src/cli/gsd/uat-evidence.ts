// What a phase's UAT files show, and what has changed since. This is published JSON, so its keys are snake_case.
import type { GsdRound } from '../../gate/gsd/context.js';
import { rowsOf } from '../../gate/gsd/uat/rows.js';
import { NamedFiles } from '../../gate/manual/coverage.js';
import { isUnknown } from '../../model/unknown.js';
import { clip } from '../../text/wording.js';
import type { PhaseOverview } from './overview.js';

interface UatEvidence {
  /** The first, when there are several. */
  readonly uat_file: string | null;
  readonly rows: readonly {
    readonly test: number | string;
    readonly name: string;
    readonly result: string;
    readonly passing: boolean;
    readonly expected: string | null;
    readonly recorded_at: string | null;
    readonly file: string;
  }[];
  /** Of the latest result. */
  readonly recorded_at: string | null;
  readonly changed_since_uat: readonly string[];
}

/** `files` are looked at in place of those that the tests cover. */
export function uatEvidence(
  { phase, rows, coverageOf }: PhaseOverview,
  files: readonly string[],
  { history }: GsdRound,
): UatEvidence {
  const named = new NamedFiles(files, history);
  const passes = rows.filter(({ verdict }) => verdict === 'pass');
  const changed = (passes.length > 0 ? passes : rows).flatMap((row) => {
    const commit = row.recorded?.sha;
    const paths =
      files.length > 0 && commit ? named.changedSince(commit) : coverageOf(row).changedSince(commit);
    // What cannot be told is never shown as unchanged.
    return isUnknown(paths) ? [`unknown: ${paths.unknown}`] : paths;
  });

  const all = rowsOf(phase).map(({ number, name, result, verdict, expected, recorded, file }) => ({
    test: number,
    name,
    result,
    passing: verdict === 'pass',
    expected: expected ?? null,
    recorded_at: recorded?.authoredAt ?? null,
    file,
  }));
  const times = all.flatMap(({ recorded_at }) => recorded_at ?? []);
  return {
    uat_file: phase.folder.uats[0] ?? null,
    rows: all,
    recorded_at: times.sort().at(-1) ?? null,
    changed_since_uat: [...new Set(changed)].sort(),
  };
}

export function linesOfEvidence({ uat_file, rows, changed_since_uat: changed }: UatEvidence): string[] {
  if (uat_file === null) return ['The phase has no UAT file.'];
  if (rows.length === 0) return [`${uat_file} has no row of a manual test that can be read.`];
  const since =
    changed.length > 0 ? `Changed since: ${changed.join(', ')}.` : 'No file under them has changed since.';
  return [
    ...rows.map(
      (row) => `Row ${row.test}, ${row.name}: ${clip(row.result, 60)} (${row.recorded_at ?? 'unknown'})`,
    ),
    `Rows that pass: ${rows.filter(({ passing }) => passing).length} of ${rows.length}. ${since}`,
  ];
}
