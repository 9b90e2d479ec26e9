// The items that concern a report as a whole.
import { basename } from 'node:path/posix';
import { isPlanning, type History } from '../../../history/history.js';
import { itemId } from '../../../model/ids.js';
import type { Item } from '../../../model/result.js';
import type { Step } from '../../../model/step.js';
import { isUnknown, type Unknown } from '../../../model/unknown.js';
import { coverageOf, NamedFiles } from '../../manual/coverage.js';
import type { Draft } from '../../round.js';
import type { GsdRound } from '../context.js';
import type { Report } from '../documents.js';
import type { Phase } from '../facts.js';
import { plansAndSummaries } from '../folders.js';
import { coveredBy } from './covered.js';

export interface Staleness {
  readonly reason: NonNullable<Item['stale_reason']>;
  readonly why: string;
  readonly files: readonly string[];
  /** The next step, where verifying again would not help. */
  readonly step?: Step;
}

export const unreadable = (path: string, { unknown: cause }: Unknown): Staleness => ({
  reason: 'unreadable',
  why: `${path} cannot be read: ${cause}.`,
  files: [],
  step: { action: 'mend_file', path },
});

interface StaleFile {
  readonly phase: Phase;
  /** The report or UAT file; the phase's folder when there is none. */
  readonly path: string;
  readonly report?: Report;
}

export function reportItem(
  { phase: { folder }, path }: { phase: Pick<Phase, 'folder'>; path: string },
  ...idParts: string[]
): Pick<Draft, 'id' | 'kind' | 'source' | 'title' | 'file'> {
  return {
    id: itemId('report', folder.key, basename(path), ...idParts),
    kind: 'report',
    source: path,
    title: `Verification of ${folder.name}`,
    file: path === folder.path ? undefined : path,
  };
}

export function staleItem(
  { reason, why, files, step }: Staleness,
  file: StaleFile,
  { config, history }: GsdRound,
): Draft {
  const { folder } = file.phase;
  return {
    // The reason is part of the id, because accepting one kind of staleness says nothing of another.
    ...reportItem(file, reason, reason === 'unreadable' ? why : ''),
    outcome: reason === 'covered_changed' && config.reports.stale === 'advise' ? 'advisory' : 'stale',
    rule: 'stale_report',
    why,
    step: step ?? { action: reason === 'missing' ? 'verify' : 'verify_again', phase: folder.name },
    stale_reason: reason,
    changed_files: [...files],
    acceptanceHolds: ({ givenOn }) => givenOn !== undefined && isAsOn(givenOn, file, history),
  };
}

/** Whether the plans, summaries and covered files are as in that commit. With none covered, the pull request's code is. */
function isAsOn(commit: string, { phase, report }: StaleFile, history: History): boolean {
  const covered = coveredBy(phase, report, history);
  const coveredCode = covered.only((path) => !isPlanning(path));
  const watched = [
    new NamedFiles(plansAndSummaries(phase.folder), history),
    covered,
    coverageOf(coveredCode, history),
  ];
  return watched
    .map((files) => files.changedSince(commit))
    .every((changed) => !isUnknown(changed) && changed.length === 0);
}
