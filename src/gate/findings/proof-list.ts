// A finding's proofs as a list in which each test stands once.
import { evidenceKey, isNewTest, type Evidence } from '../../model/evidence.js';
import type { Proof } from '../../model/finding-memory.js';
import { isConfirmed } from './closing.js';

const isSameTest = (a: Evidence, b: Evidence): boolean =>
  isNewTest(a) && isNewTest(b)
    ? a.file === b.file && a.source === b.source
    : evidenceKey(a) === evidenceKey(b);

/**
 * A test that is offered again is tried as the kept one, since the author may have committed it by now.
 * Only an offer with a fix can still confirm a test that is unconfirmed.
 */
export function offerBeside(
  offered: Evidence | undefined,
  proofs: readonly Proof[] = [],
): Evidence | undefined {
  if (!isNewTest(offered)) return offered;
  const kept = proofs.find(({ evidence }) => isSameTest(evidence, offered));
  return kept && (isConfirmed(kept) || !offered.fix?.length) ? kept.evidence : offered;
}

/** The proofs of two records of one finding. */
export function unitedProofs(
  ours: readonly Proof[] = [],
  theirs: readonly Proof[] = [],
): Proof[] | undefined {
  const proofs = theirs.reduce((known, proof) => withProof(known, proof), [...ours]);
  return proofs.length > 0 ? proofs : undefined;
}

function withProof(proofs: readonly Proof[], proof: Proof): Proof[] {
  const known = proofs.find(({ evidence }) => isSameTest(evidence, proof.evidence));
  if (!known) return [...proofs, proof];
  const { evidence } = isConfirmed(known) || !isConfirmed(proof) ? known : proof;
  const red_on = [...known.red_on.filter((commit) => !proof.red_on.includes(commit)), ...proof.red_on];
  return proofs.map((each) => (each === known ? { evidence, red_on } : each));
}
