// The last step for every source: its findings as they stand on the head, once code, provers and proofs have had their say.
import type { Evidence } from '../../model/evidence.js';
import type { FindingMemory } from '../../model/finding-memory.js';
import { applyAdaptedTest } from './adapted-tests.js';
import { applyAnswers, standingAnswer } from './answers.js';
import { decideFinding } from './closing.js';
import type { FindingsRound, Source } from './context.js';
import { noteDispute } from './disputes.js';
import { watchCode } from './fixes.js';
import { followFinding } from './following.js';
import { assessmentOf, lastSaidOn } from './notes.js';
import { applyProofs } from './proofs.js';

export function settleOnHead({ memory, findings }: Source, round: FindingsRound): Source {
  const { history } = round;
  return {
    memory,
    findings: findings.map((before) => {
      const watched = watchCode(followFinding(before, history), memory, history, round);
      if (memory.kind === 'tool') return watched;
      const answered = applyAdaptedTest(applyAnswers(noteDispute(watched, memory, round), round), round);
      return applyProofs(answered, offersOf(answered, round), memory, round);
    }),
  };
}

/** The evidence that could become a proof. A reviewer's offer is tried on its own commit, or while nothing else can decide. */
export function offersOf(finding: FindingMemory, { history }: FindingsRound): Evidence[] {
  const fromProver = finding.proofs ? undefined : standingAnswer(finding, history)?.evidence;
  if (!finding.evidence) return fromProver ? [fromProver] : [];
  const { outcome } = assessmentOf(finding);
  const isOffered =
    outcome !== 'info' &&
    decideFinding(finding).state !== 'closed' &&
    (lastSaidOn(finding) === history.commit || (outcome === 'human' && !finding.proofs));
  return [fromProver ?? [], isOffered ? finding.evidence : []].flat();
}
