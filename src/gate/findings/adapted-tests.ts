// A kept test that no longer fits the code goes back to the prover, whose adapted test takes its place.
// See docs/evidence.md#kept-tests
import { isNewTest, keptCopy, type Evidence, type NewTest } from '../../model/evidence.js';
import type { FindingMemory, Proof } from '../../model/finding-memory.js';
import type { Answer } from '../../model/review.js';
import { anchorAt } from '../../history/flagged-code.js';
import { decideFinding } from './closing.js';
import type { FindingsRound } from './context.js';
import { lastNote, withNote } from './notes.js';

const isMisfit = (proof: Proof, { trials }: FindingsRound): boolean =>
  trials.ofProofs([proof])?.result.no_longer_fits === true;

/** Whether a prover has yet to answer, on this commit, for a kept test that no longer fits. */
export function awaitsAdaptedTest(finding: FindingMemory, round: FindingsRound): boolean {
  const last = lastNote(finding, 'answer');
  return (
    finding.proofs?.some((proof) => isMisfit(proof, round)) === true &&
    decideFinding(finding).row !== 'released' &&
    (last?.commit !== round.history.commit || last.answer === 'could_not_run')
  );
}

/** An adapted test is run as a kept one: with no fix, and three times if it is green. */
function adaptedTestIn({ evidence }: Answer, { proofs = [] }: FindingMemory): NewTest | undefined {
  const state = proofs.map((proof) => proof.evidence).find(isNewTest)?.kept?.state;
  return state && isNewTest(evidence) ? { ...evidence, fix: undefined, kept: { state } } : undefined;
}

/** A full run chooses what to try before it knows whether the kept test still fits. */
export function adaptedTestsToTry(finding: FindingMemory, round: FindingsRound): Evidence[] {
  const mayBeNeeded =
    awaitsAdaptedTest(finding, round) || round.trials.ofProofs(finding.proofs)?.result.state === 'not_run';
  const answers = mayBeNeeded ? (round.answers.get(finding.id) ?? []) : [];
  return answers.flatMap((answer) => adaptedTestIn(answer, finding) ?? []);
}

/** Swaps the tests. proofs.ts then notes the green or the red, as for any kept test. */
export function applyAdaptedTest(finding: FindingMemory, round: FindingsRound): FindingMemory {
  const given = round.answers.get(finding.id)?.at(-1);
  if (!given || !awaitsAdaptedTest(finding, round)) return finding;
  const { history, trials } = round;
  const { evidence, result } = trials.of(adaptedTestIn(given, finding)) ?? {};
  const isGreen = result?.state === 'not_reproduced' && ['refuted', 'no_harm'].includes(given.answer);
  const note = { commit: history.commit, saw: 'answer', anchor: anchorAt(finding, history) } as const;
  if (!evidence || !result || !(isGreen || result.state === 'reproduced')) {
    const reason = `No adapted test bore out its answer. ${result?.detail ?? ''} ${given.reason ?? ''}`;
    return withNote(finding, { ...note, answer: 'could_not_run', overruled: true, reason });
  }
  const [misfits, others] = [true, false].map((wanted) =>
    (finding.proofs ?? []).filter((proof) => isMisfit(proof, round) === wanted),
  );
  const adapted = { evidence: keptCopy(evidence, result), red_on: misfits?.[0]?.red_on ?? [] };
  return withNote(
    { ...finding, proofs: [...(others ?? []), adapted] },
    { ...note, answer: isGreen ? 'refuted' : 'proven', reason: given.reason },
  );
}
