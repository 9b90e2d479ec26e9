// `/gate dispute` puts a gap before a prover, and releases nothing itself. See docs/commands.md#disputing-a-gap
import { anchorAt } from '../../history/flagged-code.js';
import type { History } from '../../history/history.js';
import { decisionKey } from '../../model/decision.js';
import type { FindingMemory, NoteOf, SourceMemory } from '../../model/finding-memory.js';
import { usageFor, type Objection } from '../people/command.js';
import { REFUSED_BEFORE, type Decision } from '../people/decisions.js';
import { acceptanceOf, isBlockedByPerson } from './acceptance.js';
import { decidingProofs, isOpen } from './closing.js';
import type { FindingsRound } from './context.js';
import { codeChangeSince } from './following.js';
import { assessmentOf, lastNote, withNote } from './notes.js';
import { rulingOn } from './rulings.js';

/** The last dispute, unless the flagged code has changed since. */
export function standingDispute(finding: FindingMemory, history: History): NoteOf<'dispute'> | undefined {
  const dispute = lastNote(finding, 'dispute');
  return dispute && codeChangeSince(dispute.anchor, history) === undefined ? dispute : undefined;
}

/** Whether the finding is an open gap that is disputed, and that no proof decides. */
export const isDisputed = (finding: FindingMemory, history: History): boolean =>
  standingDispute(finding, history) !== undefined &&
  assessmentOf(finding).outcome === 'blocking' &&
  isOpen(finding) &&
  !hasProof(finding);

const hasProof = (finding: FindingMemory): boolean =>
  finding.lost_test === true || decidingProofs(finding).length > 0;

/** Notes the first new dispute that the finding can take. */
export function noteDispute(
  finding: FindingMemory,
  source: SourceMemory,
  round: FindingsRound,
): FindingMemory {
  const { decisions, history } = round;
  if (!decisions.concern(finding.id)) return finding;
  const dispute = decisions
    .disputesOf(finding.id)
    .find((each) => !wasApplied(each, finding, round) && !objectToDispute(each, finding, source, round));
  if (!dispute) return finding;
  return withNote(finding, {
    commit: history.commit,
    saw: 'dispute',
    command: decisionKey(dispute),
    by: dispute.by,
    reason: dispute.reason,
    anchor: anchorAt(finding, history),
  });
}

function wasApplied(dispute: Decision, finding: FindingMemory, { previous }: FindingsRound): boolean {
  const key = decisionKey(dispute);
  return (
    lastNote(finding, 'dispute')?.command === key ||
    previous.decisions.some((earlier) => decisionKey(earlier) === key)
  );
}

/** Why the dispute cannot apply, with the way out. */
export function objectToDispute(
  dispute: Decision,
  finding: FindingMemory,
  source: SourceMemory,
  round: FindingsRound,
): Objection | undefined {
  if (wasApplied(dispute, finding, round)) return undefined;
  const wasRefused = round.previous.refused?.includes(decisionKey(dispute));
  return obstacleToDispute(finding, source, round) ?? (wasRefused ? REFUSED_BEFORE : undefined);
}

export function obstacleToDispute(
  finding: FindingMemory,
  source: SourceMemory,
  round: FindingsRound,
): Objection | undefined {
  const { id } = finding;
  const { outcome, rule } = assessmentOf(finding);
  const refuse = (cause: string, wayOut: string): Objection => ({
    why: `${id} ${cause}. ${wayOut}, or ask a maintainer to accept it.`,
    instead: usageFor('accept', [id]),
  });
  if (isBlockedByPerson(finding, round))
    return refuse('was blocked by a person, whom no prover overrules', 'Do what the block asks');
  if (!isOpen(finding) || acceptanceOf(finding, round) || rulingOn(finding, round))
    return { why: `${id} does not hold the merge, so there is nothing to dispute.` };
  if (source.kind === 'tool')
    return refuse("is a linter's error, which is its own evidence", 'Fix it or suppress it in the linter');
  if (rule === 'contract') return refuse('is a must-have that failed', 'Meet it and verify again');
  if (rule === 'record_full') return refuse('stands for gaps that the record had no room for', 'Fix those');
  if (hasProof(finding)) return refuse('has a proof, which decides it', 'Make its test pass');
  if (outcome !== 'blocking') return refuse('is no gap: it already waits for a prover or a person', 'Wait');
  const earlier = standingDispute(finding, round.history);
  return (
    earlier && refuse(`was disputed by ${earlier.by}, and its flagged code has not changed since`, 'Fix it')
  );
}
