// What one report of a finding amounts to, given the table for blockers and what the finding was before.
// See docs/rules.md#findings
import type { Assessment, FindingMemory } from '../../model/finding-memory.js';
import { holdsMerge } from '../../model/verdict.js';
import { clip } from '../../text/wording.js';
import { decideFinding } from './closing.js';
import { assessReturn } from './following.js';
import { assessmentOf, isGap, sinceReport } from './notes.js';
import type { Raised } from './recognise.js';
import type { Tried } from './trials.js';

export interface Sighting {
  readonly finding: Raised;
  /** The same finding, as it was remembered. */
  readonly prior: FindingMemory | undefined;
  /** Whether `prior` is open, or closed before its reviewer had spoken of the change. */
  readonly wasOpen: boolean;
  /** The open findings that this one says again in other words, nearest first. */
  readonly repeats: readonly FindingMemory[];
  readonly tried: Tried | undefined;
}

/** A blocker that repeats a gap is a gap itself. Any other repeat only keeps open what it repeats. */
export function assessRepeat({ finding, repeats }: Sighting): Assessment | undefined {
  const gap = repeats.find(isGap);
  if (!gap || finding.severity !== 'blocker') return undefined;
  const doubt =
    gap.followed?.doubt === undefined ? '' : ` Its lines could not be followed, since ${gap.followed.doubt}.`;
  const why = `It repeats the open gap ${gap.id} at the same place: "${clip(gap.title, 120)}".${doubt}`;
  return { outcome: 'blocking', rule: 'carried_forward', why };
}

/**
 * `fresh` is what the table says of the finding now. That may make a known finding graver, but only closing, or evidence
 * that was finally tried, lets go of the merge.
 */
export function assessAgainstPrior(
  fresh: Assessment,
  { finding, prior, wasOpen, tried }: Sighting,
): Assessment {
  if (!prior || fresh.rule === 'first_pass' || fresh.rule === 'contract') return fresh;
  const isBlocker = finding.severity === 'blocker';
  // A duplicate may have no grade of its own. It still says that the change which closed the gap was no fix.
  const isUnfixed = finding.duplicate === true && sinceReport(prior, 'change') !== undefined && !prior.proofs;
  if (isGap(prior) && (isBlocker || wasOpen || isUnfixed)) {
    const how = wasOpen ? `still reports it${isBlocker ? '' : ', if as minor'}` : 'reports it again';
    return {
      outcome: 'blocking',
      rule: 'carried_forward',
      why: `It blocked before, and the reviewer ${how}.`,
    };
  }

  const earlier = assessmentOf(prior);
  const neededPerson = earlier.outcome === 'human' && (wasOpen || isBlocker);
  const waitedForEvidence = prior.proofs !== undefined || earlier.rule === 'evidence_not_run';
  const isFinallyTried =
    isBlocker && waitedForEvidence && tried !== undefined && tried.result.state !== 'not_run';
  if (!neededPerson || holdsMerge(fresh.outcome) || isFinallyTried) return fresh;
  return decideFinding(prior).state === 'open'
    ? earlier
    : assessReturn(prior, 'It needed a person before, and the reviewer reports it again.');
}
