// Evidence that was red once decides its finding from then on. This notes each red and green.
// See docs/rules.md#proofs
import type { History } from '../../history/history.js';
import { versionOf } from '../../history/tree.js';
import { isNewTest, isRed, keptCopy, type Evidence } from '../../model/evidence.js';
import type { FindingMemory, Proof, SourceMemory } from '../../model/finding-memory.js';
import { isUnknown, type Unknown } from '../../model/unknown.js';
import { decideFinding, decidingProofs } from './closing.js';
import type { FindingsRound } from './context.js';
import { noteDoubt, noteFix, type Fix } from './fixes.js';
import { noteReport } from './following.js';
import { anchorOf, assessmentOf, isGap, lastReport, sinceReport, withNote } from './notes.js';
import { formerVersions } from './own-work.js';
import { unitedProofs } from './proof-list.js';
import { judgeByEvidence } from './admission.js';

/** Keeps whichever of the offers is red as a proof, and notes what the finding's proofs show on the head. */
export function applyProofs(
  before: FindingMemory,
  offers: readonly (Evidence | undefined)[],
  source: SourceMemory,
  round: FindingsRound,
): FindingMemory {
  const { trials, history } = round;
  const red = [...(before.proofs ?? []).map(({ evidence }) => evidence), ...offers].flatMap(
    (offer): Proof[] => {
      const result = trials.of(offer)?.result;
      return offer && result && isRed(result)
        ? [{ evidence: keptCopy(offer, result), red_on: [history.commit] }]
        : [];
    },
  );
  const proofs = unitedProofs(before.proofs, red);
  if (!proofs) return before;
  const isKeptAgain = proofs.length > (before.proofs?.length ?? 0);
  const finding = { ...before, proofs, lost_test: isKeptAgain ? undefined : before.lost_test };
  // A findings file must also have left the finding out.
  const mayClose = source.origin !== 'file' || source.state === 'complete';
  return noteRed(mayClose ? noteGreen(finding, round) : finding, round);
}

function noteRed(finding: FindingMemory, { trials, history }: FindingsRound): FindingMemory {
  const gravest = trials.ofProofs(finding.proofs);
  if (!gravest || !isRed(gravest.result)) return finding;
  const [last, { state, row }] = [assessmentOf(finding), decideFinding(finding)];
  const isBlocking = last.outcome === 'blocking' && (state === 'open' || row === 'released');
  if (isBlocking && gravest.result.state === 'unconfirmed') return finding;

  const why = isBlocking
    ? 'It is still open: the evidence that proved it still reproduces.'
    : 'The evidence that proved it is red again.';
  const assessed =
    isGap(finding) && gravest.result.state === 'reproduced'
      ? ({ outcome: 'blocking', rule: 'carried_forward', why } as const)
      : judgeByEvidence(gravest);
  const isNoted =
    lastReport(finding).commit === history.commit &&
    (isBlocking ||
      (state !== 'free' && last.rule === assessed.rule && lastReport(finding).assessed.why === assessed.why));
  return isNoted ? finding : noteReport(finding, 'proof_red', assessed, history);
}

/** A green run counts only after a change, since the last report and since the last red: a flaky run is no fix. */
function noteGreen(finding: FindingMemory, { trials, history }: FindingsRound): FindingMemory {
  const proofs = decidingProofs(finding);
  const isGreen = trials.ofProofs(proofs)?.result.state === 'not_reproduced';
  if (!isGreen || finding.lost_test || decideFinding(finding).row !== 'proof_holds') return finding;
  const fix = sinceReport(finding, 'change') ?? findAnyChange(finding, history);
  if (isUnknown(fix)) return noteDoubt(finding, fix, history);
  if (!fix) return finding;
  const green = { commit: history.commit, saw: 'green' } as const;
  return proofs.some((proof) => wasEdited(proof, finding, history))
    ? withNote(finding, { ...green, edited: true })
    : withNote(noteFix(finding, fix, history), green);
}

/** A test that passes needs no word on who mended the code, or how. The base branch is looked at last, as it may be large. */
function findAnyChange(finding: FindingMemory, history: History): Fix | Unknown | undefined {
  const { commit, merge_base, file, blob } = anchorOf(finding);
  if (file !== undefined && versionOf(history.tree.get(file)) !== blob)
    return { files: [{ path: file, blob }] };
  for (const changesSince of [
    () => history.ownChangesSince(commit, merge_base),
    () => history.changesWithModesSince(commit),
  ]) {
    const changes = changesSince();
    if (isUnknown(changes)) return changes;
    const code = changes.filter(
      ({ path, before, after }) => !history.isDocs(path) && versionOf(before) !== versionOf(after),
    );
    if (code.length > 0) return { files: formerVersions(code) };
  }
  return undefined;
}

/**
 * Whether an existing test's own file, or a command's script, has changed since it was red. A test that names no file
 * lives in whichever file held its title.
 */
function wasEdited({ evidence, red_on }: Proof, finding: FindingMemory, history: History): boolean {
  if (isNewTest(evidence)) return false;
  const redOn = red_on.at(-1) ?? anchorOf(finding).commit;
  const changes = history.changesSince(redOn);
  if (isUnknown(changes)) return true;
  const names = ('command' in evidence ? evidence.command : `${evidence.file ?? ''} ${evidence.test}`)
    .split(/[\s:"']+/)
    .map((word) => word.replace(/^\.\//, ''));
  const isNamed = (path: string): boolean =>
    path !== finding.file && names.some((name) => name.includes('.') && `/${path}`.endsWith(`/${name}`));
  if (changes.some(({ path }) => isNamed(path) || ('test' in evidence && path === evidence.file)))
    return true;
  if ('command' in evidence || evidence.file !== undefined) return false;

  const title = evidence.test.split(/ > |::|#/).at(-1) ?? '';
  const own = history.ownChangesSince(redOn);
  return (
    isUnknown(own) ||
    own.some(({ path, before }) => !history.isDocs(path) && history.objects.text(before)?.includes(title))
  );
}
