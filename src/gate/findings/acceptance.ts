// How far a person's acceptance reaches: the code that the person saw, at the grade that they saw.
// See docs/rules.md#which-finding-is-which
import { anchorAt, followCode } from '../../history/flagged-code.js';
import type { History } from '../../history/history.js';
import { linesApart, overlapOf, type Overlap } from '../../history/places.js';
import { isBefore } from '../../history/timeline.js';
import type { FindingMemory } from '../../model/finding-memory.js';
import type { Finding } from '../../model/review.js';
import { isUnknown } from '../../model/unknown.js';
import { groupBy } from '../../text/group-by.js';
import type { Decision } from '../people/decisions.js';
import { resolutionByPerson } from './closing.js';
import { isEarlier, type FindingsRound } from './context.js';
import { anchorOf, lastNote, raisedOn, withNote } from './notes.js';

export function acceptanceReaches(finding: FindingMemory, { at }: Pick<Decision, 'at'>): boolean {
  const lapsedUpTo = lastNote(finding, 'lapse')?.at;
  return lapsedUpTo === undefined || isBefore(lapsedUpTo, at);
}

/** The newest acceptance that covers the finding. */
export const acceptanceOf = (finding: FindingMemory, { decisions }: FindingsRound): Decision | undefined =>
  decisions.concern(finding.id)
    ? decisions.on(finding.id, 'finding').releases.find((release) => acceptanceReaches(finding, release))
    : undefined;

export function isBlockedByPerson({ id }: FindingMemory, { decisions }: FindingsRound): boolean {
  if (!decisions.concern(id)) return false;
  const { hold, releases } = decisions.on(id, 'finding');
  return hold !== undefined && releases.length === 0;
}

/**
 * Notes that people's word on `prior` has lapsed, if the new report goes beyond what they saw. `isOnlyNamed` says that
 * nothing but the reviewer's use of the id makes the two one finding.
 */
export function noteLapse(
  prior: FindingMemory,
  report: Finding,
  { isOnlyNamed, history }: { isOnlyNamed: boolean; history: History },
  round: FindingsRound,
): FindingMemory {
  const [acceptance, resolution] = [acceptanceOf(prior, round), resolutionByPerson(prior)];
  if (!acceptance && !resolution) return prior;
  const seenOn = [acceptance && (acceptance.givenOn ?? anchorOf(prior).commit), resolution?.commit];
  const wasSeen = (commit: string | undefined): boolean =>
    commit !== undefined &&
    (linesStoodIn(commit, report, prior, history) || isEarlier(history.commit, commit, round));
  if (!isOnlyNamed && !isGraver(report, prior) && seenOn.some(wasSeen)) return prior;
  return withNote(prior, {
    commit: history.commit,
    saw: 'lapse',
    at: acceptance?.at ?? lastNote(prior, 'lapse')?.at,
  });
}

/** A bot's only blocking grade may be of any gravity, so nothing is graver than that. */
function isGraver(report: Finding, prior: FindingMemory): boolean {
  const wasBlocker = prior.severity === 'blocker' || raisedOn(prior) !== undefined;
  if (report.severity === 'blocker' && !wasBlocker) return true;
  return report.critical === true && !prior.critical && !prior.sole_grade;
}

/** Whether that commit had the lines that the report points at. A report without a line points at none, unless it is critical: then at its file. */
function linesStoodIn(commit: string, report: Finding, prior: FindingMemory, history: History): boolean {
  const { file, ...anchor } = anchorAt(report, history);
  if (file === undefined || anchor.blob === undefined || (report.line ?? report.critical) === undefined)
    return true;
  const isAsBefore =
    prior.followed?.change !== 'lines' &&
    prior.followed?.doubt === undefined &&
    overlapOf(report, prior) === 'whole';
  if (isAsBefore) return true;
  const then = history.asOf(commit);
  if (isUnknown(then)) return linesApart(report, prior) === 0 && prior.followed === undefined;
  const { change, doubt } = followCode({ ...anchor, file }, then);
  return change !== 'lines' && !doubt;
}

/** Tells how much of a new finding lies on the lines of an accepted one, while those lines are unchanged. */
export function acceptedLines(
  findings: readonly FindingMemory[],
  round: FindingsRound,
): (finding: Finding) => Overlap | undefined {
  const accepted = findings.filter(
    (each) =>
      each.line !== undefined &&
      acceptanceOf(each, round) &&
      each.followed?.change !== 'lines' &&
      !each.followed?.doubt,
  );
  const byFile = groupBy(accepted, ({ file }) => file);
  return (finding) => {
    const overlaps = byFile.get(finding.file)?.map((each) => overlapOf(finding, each)) ?? [];
    return overlaps.includes('whole') ? 'whole' : overlaps.find(Boolean);
  };
}
