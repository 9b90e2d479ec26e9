// Which findings wait for a prover, and what its answers make of them. See docs/evidence.md#asking-for-proof
import { anchorAt } from '../../history/flagged-code.js';
import type { History } from '../../history/history.js';
import { evidenceKey, isRed } from '../../model/evidence.js';
import type { Assessment, FindingMemory, NoteOf } from '../../model/finding-memory.js';
import type { Answer } from '../../model/review.js';
import { clip, listed } from '../../text/wording.js';
import { acceptanceOf } from './acceptance.js';
import { awaitsAdaptedTest } from './adapted-tests.js';
import { decideFinding, isSetAside } from './closing.js';
import type { FindingsRound } from './context.js';
import { isDisputed } from './disputes.js';
import { findFix, noteFix } from './fixes.js';
import { codeChangeOf, codeChangeSince, noteReport } from './following.js';
import { assessmentOf, isGap, lastNote, sinceReport, withNote } from './notes.js';
import { isAskedFor, judgeByEvidence, NEEDS_PROOF } from './admission.js';

const REASON_LENGTH = 2000;

type Answered = Pick<NoteOf<'answer'>, 'answer' | 'reason' | 'evidence' | 'overruled' | 'anchor'>;

/** The report shows the prover's answer and reason beside these. */
const UNPROVEN = 'It was examined, and not proven.';
const SET_ASIDE: Assessment = {
  outcome: 'advisory',
  rule: 'set_aside',
  why: 'It was disputed, and a prover set it aside.',
};
const UNEXAMINED = 'It could not be examined, so a person decides.';

/** The prover's last answer, unless the flagged code has changed, a dispute has asked anew, or the gap has come back. */
export function standingAnswer(finding: FindingMemory, history: History): NoteOf<'answer'> | undefined {
  const answer = lastNote(finding, 'answer');
  if (!answer || answer.seq < (lastNote(finding, 'dispute')?.seq ?? 0)) return undefined;
  if (answer.assessed?.rule === 'set_aside' && isGap(finding)) return undefined;
  return codeChangeSince(answer.anchor, history) === undefined ? answer : undefined;
}

function waitsForAnswer(finding: FindingMemory): boolean {
  const { outcome, rule } = assessmentOf(finding);
  return (
    outcome === 'human' &&
    (rule === 'needs_proof' || rule === 'over_budget') &&
    decideFinding(finding).state === 'open'
  );
}

const isAdvisory = (finding: FindingMemory): boolean =>
  assessmentOf(finding).outcome === 'advisory' && !isSetAside(finding);

/** The first answer stands. Only "could not run" may be followed by another. */
const takesAnswer = (finding: FindingMemory, last: Answered | undefined, history: History): boolean =>
  !finding.proofs &&
  !finding.lost_test &&
  (isGap(finding) ? isDisputed(finding, history) : isAdvisory(finding) || waitsForAnswer(finding)) &&
  (last?.answer ?? 'could_not_run') === 'could_not_run';

/** Whether the finding is worth a prover's time now. Advice whose lines have changed speaks of code that is gone. */
export function isUnproven(finding: FindingMemory, round: FindingsRound): boolean {
  const { history, decisions, config } = round;
  const { id } = finding;
  if (decisions.concern(id) && (acceptanceOf(finding, round) ?? decisions.on(id, 'finding').hold))
    return false;
  if (awaitsAdaptedTest(finding, round)) return true;
  const answer = standingAnswer(finding, history);
  if (!takesAnswer(finding, answer, history)) return false;
  // A dispute that the prover could not settle is left to a person.
  if (isGap(finding)) return answer === undefined;
  // GSD's verifier lists advice of its own. That is no blocker, so `evidence.ask` spends no prover's time on it.
  if (finding.severity !== 'blocker' && isAdvisory(finding) && isAskedFor(finding, config)) return false;
  return (
    waitsForAnswer(finding) ||
    (!sinceReport(finding, 'silence') && codeChangeOf(finding, history) !== 'lines')
  );
}

/** Notes the answer that stands for the finding, once its evidence has been tried, with what it makes of the finding. */
export function applyAnswers(finding: FindingMemory, round: FindingsRound): FindingMemory {
  const { history } = round;
  const noted = standingAnswer(finding, history);
  const answer = (round.answers.get(finding.id) ?? []).reduce<Answered | undefined>(
    (last, given) =>
      takesAnswer(finding, last, history)
        ? verifyAnswer({ ...given, anchor: anchorAt(finding, history) }, round)
        : last,
    noted && verifyAnswer(noted, round),
  );
  if (!answer || finding.proofs) return askForProof(finding, round);

  const assessed = isGap(finding)
    ? assessDispute(finding, answer, history)
    : assessAnswer(finding, answer, round);
  const current = assessmentOf(finding);
  const differsFromNote =
    noted?.answer !== answer.answer ||
    noted.reason !== answer.reason ||
    Boolean(noted.evidence) !== Boolean(answer.evidence) ||
    (assessed !== undefined &&
      (assessed.outcome !== current.outcome ||
        assessed.rule !== current.rule ||
        assessed.why !== current.why));
  if (!differsFromNote) return finding;
  // The defect may have been refuted because of a fix elsewhere. With that change noted, taking it back is a new report.
  const fix = assessed === SET_ASIDE && answer.answer === 'refuted' && findFix(finding, 'code', history);
  const answered = fix ? noteFix(finding, fix, history) : finding;
  return withNote(answered, { commit: history.commit, saw: 'answer', ...answer, assessed });
}

/** Only a person releases a critical gap. An answer that still has its evidence waits for that to be tried. */
function assessDispute(
  finding: FindingMemory,
  { answer, evidence }: Answered,
  history: History,
): Assessment | undefined {
  const clearsIt = (answer === 'refuted' || answer === 'no_harm') && !evidence;
  return clearsIt && !finding.critical && isDisputed(finding, history) ? SET_ASIDE : undefined;
}

/** Advice can be older than the setting that asks for it to be examined. */
function askForProof(finding: FindingMemory, { config, history }: FindingsRound): FindingMemory {
  const mustWait =
    finding.severity === 'blocker' &&
    isAdvisory(finding) &&
    isAskedFor(finding, config) &&
    (finding.critical === true || !finding.proofs) &&
    codeChangeOf(finding, history) !== 'lines' &&
    !sinceReport(finding, 'answer');
  return mustWait ? noteReport(finding, 'reassessed', NEEDS_PROOF, history) : finding;
}

/** An answer with evidence is only a claim until that has been tried: red for "proven", and green for "refuted". */
function verifyAnswer(
  { answer, reason: given, evidence, overruled, anchor }: Answered,
  { trials }: FindingsRound,
): Answered {
  const reason = given && clip(given, REASON_LENGTH);
  const result = trials.of(evidence)?.result;
  const standsAsGiven =
    answer === 'refuted' ? !result || result.state === 'not_reproduced' : answer !== 'proven';
  if (standsAsGiven) return { answer, reason, overruled, anchor };
  if (result?.state === 'not_run' || (answer === 'proven' && isRed(result)))
    return { answer, reason, evidence, anchor };
  const lack = result?.detail ?? 'It gave no evidence.';
  return {
    answer: 'could_not_run',
    overruled: true,
    reason:
      `It called the finding ${answer}, but the gate could not confirm that. ${lack} ${reason ?? ''}`.trim(),
    anchor,
  };
}

/** Undefined if the answer leaves the finding as it is. A red test is noted by proofs.ts. */
function assessAnswer(
  finding: FindingMemory,
  { answer, evidence }: Answered,
  round: FindingsRound,
): Assessment | undefined {
  const { outcome, rule } = assessmentOf(finding);
  const waitsForItsTest =
    rule === 'evidence_not_run' && !finding.evidence && decideFinding(finding).state === 'open';
  if (finding.lost_test || !(isAdvisory(finding) || waitsForAnswer(finding) || waitsForItsTest))
    return undefined;

  const tried = round.trials.of(evidence);
  if (evidence) return isRed(tried?.result) ? undefined : judgeByEvidence(tried);
  if (answer === 'could_not_run') return { outcome: 'human', rule: 'needs_proof', why: UNEXAMINED };
  const kept = rule === 'over_budget' ? rule : undefined;
  return finding.critical && (outcome === 'human' || isAskedFor(finding, round.config))
    ? {
        outcome: 'human',
        rule: kept ?? 'needs_proof',
        why: `${UNPROVEN} Only a person releases a critical finding.`,
      }
    : { outcome: 'advisory', rule: kept ?? 'no_evidence', why: UNPROVEN };
}

/** A sentence on the answers whose id is unknown, and one on those that came too late to change anything. */
export function describeUnusedAnswers(
  findings: readonly FindingMemory[],
  { answers, trials }: FindingsRound,
): string[] {
  if (answers.size === 0) return [];
  const byId = new Map(findings.map((finding) => [finding.id, finding]));
  const named = (ids: readonly string[]): string =>
    listed(
      ids.map((id) => `"${clip(id, 40)}"`),
      10,
    );
  const wasUsed = ({ answer, evidence }: Answer, finding: FindingMemory): boolean => {
    const kept = lastNote(finding, 'answer');
    // A second test for a finding that has its answer is never run.
    if (answer === 'proven' && evidence && !finding.proofs && !trials.wasTried(evidence))
      return kept?.evidence !== undefined && evidenceKey(kept.evidence) === evidenceKey(evidence);
    return (
      kept?.answer === answer ||
      kept?.overruled === true ||
      (answer === 'proven' && finding.proofs !== undefined)
    );
  };
  const unknown = [...answers.keys()].filter((id) => !byId.has(id));
  const unused = [...answers].flatMap(([id, given]) => {
    const finding = byId.get(id);
    return finding && !given.slice(-1).every((answer) => wasUsed(answer, finding)) ? id : [];
  });
  return [
    ...(unknown.length > 0
      ? [`A prover answered for ${named(unknown)}, but no finding has that id. Copy the ids from its brief.`]
      : []),
    ...(unused.length > 0
      ? [
          `A prover's answer changes nothing for ${named(unused)}: only advice, disputed gaps and what waits for proof take one, and the first stands.`,
        ]
      : []),
  ];
}
