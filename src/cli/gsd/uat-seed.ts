// What brings a phase's UAT files up to date with its report.
import { basename } from 'node:path/posix';
import type { ReportTest } from '../../gate/gsd/documents.js';
import type { Phase } from '../../gate/gsd/facts.js';
import { hasSuffix } from '../../gate/gsd/folders.js';
import type { Row } from '../../gate/gsd/uat/rows.js';
import { isUnknown, unknown, type Unknown } from '../../model/unknown.js';
import { listed } from '../../text/wording.js';
import { titleKey } from '../../text/words.js';
import type { PhaseOverview } from './overview.js';

interface Seeding {
  /** Where rows are appended. It may not exist yet. */
  readonly file: string;
  readonly report: string;
  readonly append: readonly ReportTest[];
  /** The passes that go back to pending, each with its reason. */
  readonly reopen: ReadonlyMap<Row, string>;
}

export function seedingFor(overview: PhaseOverview): Seeding | Unknown {
  const { phase, asks } = overview;
  const [report] = phase.folder.reports;
  if (report === undefined)
    return unknown(`${phase.folder.path} has no verification report. Verify the phase first`);
  if (phase.folder.kind === 'archived')
    return unknown(`${phase.folder.path} is archived, and the gate asks for none of its tests`);
  for (const [path, reading] of readingsOf(overview))
    if (isUnknown(reading)) return unknown(`${path} cannot be read: ${reading.unknown}. Mend it first`);

  const append = new Map<string, ReportTest>();
  const reopen = new Map<Row, string>();
  for (const test of asks.flatMap(({ tests }) => tests)) {
    const { row, retestReason = '' } = test;
    const lapse = row?.verdict === 'pass' && whyLapsed(row, overview);
    if (!row) append.set(titleKey(test.name), test);
    else if (lapse) reopen.set(row, `${retestReason} ${lapse}`.trim());
  }
  return { file: mainUat(phase, report), report, append: [...append.values()], reopen };
}

/** What seeding relies on in each file, which is unknown where it could not be read. */
function* readingsOf({ phase, asks }: PhaseOverview): Generator<[path: string, reading: unknown]> {
  for (const { path, content } of phase.reports) yield [path, isUnknown(content) ? content : content.status];
  for (const { path, problem } of asks) yield [path, problem];
  for (const { path, content } of phase.uats)
    yield [path, isUnknown(content) ? content : content.problem && unknown(content.problem)];
}

function mainUat({ folder }: Phase, report: string): string {
  const usual = `${folder.path}/${basename(report).replace(/VERIFICATION\.md$/, 'UAT.md')}`;
  return folder.uats.includes(usual) ? usual : (folder.uats.find((path) => !hasSuffix(path)) ?? usual);
}

/** Undefined while the pass still counts. The time makes each reason new, so the gate sees that the next pass is too. */
function whyLapsed(row: Row, { coverageOf }: PhaseOverview): string | undefined {
  const changed = coverageOf(row).changedSince(row.recorded?.sha);
  const pass = `the pass of ${row.recorded?.authoredAt ?? 'an unknown date'}`;
  if (isUnknown(changed)) return `It cannot be told what changed since ${pass}.`;
  return changed.length > 0 ? `${listed(changed)} changed since ${pass}.` : undefined;
}
