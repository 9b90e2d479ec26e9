// A remembered finding as an item of the result, with what clears it.
import { decisionKey } from '../../model/decision.js';
import { isNewTest, isRed, withNewTest } from '../../model/evidence.js';
import type { FindingMemory, SourceMemory } from '../../model/finding-memory.js';
import type { Step } from '../../model/step.js';
import type { Draft } from '../round.js';
import { acceptanceOf, acceptanceReaches, isBlockedByPerson } from './acceptance.js';
import { isUnproven, standingAnswer } from './answers.js';
import { decideFinding, type Closing } from './closing.js';
import type { FindingsRound, Source } from './context.js';
import { isDisputed, objectToDispute, obstacleToDispute, standingDispute } from './disputes.js';
import { doubtAbout, explainFinding, type Explanation } from './explanation.js';
import { findFix, reachOf } from './fixes.js';
import { codeChangeOf } from './following.js';
import { assessmentOf, isGap, lastReport, lastSaidOn, sinceReport } from './notes.js';
import { mayBeRuled, rulingOn } from './rulings.js';
import { traceOf } from './trace.js';
import type { Tried } from './trials.js';

export function itemsOf({ memory, findings }: Source, round: FindingsRound): Draft[] {
  return findings
    .filter((finding) => isShown(finding, memory, round))
    .map((finding) => itemOf(finding, memory, round));
}

/** A minor finding from a file is about the commit that it was given on. A bot's stays, as its thread does. */
export function isShown(finding: FindingMemory, { origin }: SourceMemory, round: FindingsRound): boolean {
  const { state } = decideFinding(finding);
  const { outcome, rule } = assessmentOf(finding);
  if (rule === 'record_full') return state === 'open';
  if (state !== 'free' || finding.proofs || isBlockedByPerson(finding, round)) return true;
  if (isGap(finding) && acceptanceOf(finding, round)) return true;
  const isCurrent =
    origin === 'file'
      ? lastReport(finding).commit === round.history.commit
      : !sinceReport(finding, 'silence');
  if (outcome === 'advisory') return isCurrent || codeChangeOf(finding, round.history) !== 'lines';
  return isCurrent && origin !== 'report';
}

function itemOf(finding: FindingMemory, source: SourceMemory, round: FindingsRound): Draft {
  const { id, title, file, line, end_line, category, critical, rule_id } = finding;
  const closing = decideFinding(finding);
  const proof = finding.proofs && round.trials.ofProofs(finding.proofs);
  const tried = shownTrial(finding, closing, proof, round);
  const { outcome, rule, why } =
    explainUntriedTest(finding, closing, proof, round) ?? explainFinding(finding, closing, source, round);
  const dispute = standingDispute(finding, round.history);
  const answer = standingAnswer(finding, round.history);
  const assessed = assessmentOf(finding).rule;
  const item: Draft = {
    id,
    kind: assessed === 'record_full' ? 'record' : assessed === 'contract' ? 'contract' : 'finding',
    source: source.name,
    origin: source.origin,
    title,
    file,
    line,
    end_line,
    category,
    critical,
    rule_id,
    outcome,
    rule,
    why,
    step: outcome === 'ok' ? undefined : stepFor(finding, closing, source, proof, round),
    reason: outcome === 'ok' ? undefined : finding.reason,
    evidence: tried && withNewTest(tried.result, tried.evidence),
    disputed: dispute && { by: dispute.by, reason: dispute.reason },
    unproven:
      (source.kind === 'opinion' && rule !== 'earlier_advice' && isUnproven(finding, round)) || undefined,
    answer: answer && { answer: answer.answer, reason: answer.reason },
    trace: traceOf(finding, closing, round.history.commit),
    acceptanceHolds: (acceptance) => acceptanceReaches(finding, acceptance),
    isDisputable: outcome === 'blocking' && !obstacleToDispute(finding, source, round),
    objectToDispute: (command) => objectToDispute(command, finding, source, round),
  };
  return item.kind === 'finding' ? applyRulings(item, finding, round) : item;
}

/** People's decisions are applied after this, so a `block` outranks a ruling. */
function applyRulings(item: Draft, finding: FindingMemory, round: FindingsRound): Draft {
  const ruling = item.outcome === 'ok' ? undefined : rulingOn(finding, round);
  if (ruling)
    return {
      ...item,
      outcome: 'accepted',
      rule: 'standing_ruling',
      why: `A standing ruling accepts it${ruling.until ? ` until ${ruling.until}` : ''}: ${ruling.reason}`,
      step: undefined,
      unproven: undefined,
      trace: item.trace?.with(-1, { commit: round.history.commit, event: 'standing_ruling' }),
    };
  const { file, rule_id, title } = finding;
  const lapsed = round.rulings.find(({ hasLapsed, covers }) => hasLapsed && covers(finding));
  if (lapsed)
    return { ...item, why: `${item.why} The standing ruling on it lapsed after ${lapsed.until ?? ''}.` };
  if (file === undefined || !mayBeRuled(finding)) return item;
  return Object.assign(item, {
    suggestRuling: (reason: string) => ({ finding: rule_id ?? title, files: [file], reason }),
  });
}

/** That evidence was not tried is worth saying only where the verdict waits for it. */
function shownTrial(
  finding: FindingMemory,
  { state }: Closing,
  proof: Tried | undefined,
  { trials, history }: FindingsRound,
): Tried | undefined {
  const isSaidNow = lastSaidOn(finding) === history.commit;
  const offer = trials.of(standingAnswer(finding, history)?.evidence ?? finding.evidence);
  // Two findings may share a test but not its throw-away fix. The offer's trial has this finding's own fix.
  if (isRed(offer?.result) && offer?.result.state === proof?.result.state) return offer;
  if (proof && (isRed(proof.result) || !isSaidNow || !finding.evidence)) return proof;
  return offer?.result.state !== 'not_run' || (state === 'open' && (isSaidNow || !isGap(finding)))
    ? offer
    : undefined;
}

/** A proof that has not passed on this commit may be red on it. No note says so, since the next run may try the proof. */
function explainUntriedTest(
  finding: FindingMemory,
  { state, row }: Closing,
  proof: Tried | undefined,
  { trials, history }: FindingsRound,
): Explanation | undefined {
  if (row === 'released') return undefined;
  const result = proof?.result.state;
  const isUntried = result === 'not_run' && state !== 'open';
  const rule = 'evidence_not_run';
  if (isUntried && trials.areAwaited)
    return { outcome: 'pending', rule, why: 'Its proof has not yet been tried on this commit.' };
  if (finding.lost_test && assessmentOf(finding).outcome !== 'blocking')
    return {
      outcome: 'human',
      rule,
      why: 'The record had no room to keep the test that proved it, so that is no longer run.',
    };
  const isReportedNow =
    assessmentOf(finding).outcome === 'blocking' && lastSaidOn(finding) === history.commit;
  if (!isNewTest(proof?.evidence) || isReportedNow || !(isUntried || result === 'inconclusive'))
    return undefined;
  const lack = isUntried ? 'could not be run on this commit' : 'no longer fits the code, so it shows nothing';
  return { outcome: 'human', rule, why: `The test that the gate keeps for it ${lack}.` };
}

/** Without a step, the way out is to fix the finding. */
function stepFor(
  finding: FindingMemory,
  { state, row }: Closing,
  source: SourceMemory,
  proof: Tried | undefined,
  round: FindingsRound,
): Step | undefined {
  if (state === 'free' && !proof) return undefined;
  const { history } = round;
  const { name, origin } = source;
  const awaitsFix = (): boolean =>
    state === 'open' &&
    !sinceReport(finding, 'change') &&
    !findFix(finding, proof || source.kind === 'tool' ? 'code' : reachOf(finding, source), history);
  if (finding.lost_test) return { action: 'replace_proof' };
  if (proof?.result.no_longer_fits) return { action: 'adapt_proof' };
  if (proof?.result.state === 'inconclusive' && !awaitsFix()) return { action: 'restore_proof' };
  if (proof?.result.state === 'not_run' && !awaitsFix())
    return { action: 'run_proof', awaitsFix: state === 'open' && !codeChangeOf(finding, history) };
  if (state !== 'open') return undefined;
  if (isDisputed(finding, history)) return stepForDispute(finding, round);
  if (row === 'no_change' && doubtAbout(finding, round) !== undefined) return { action: 'confirm_fix' };
  if (assessmentOf(finding).outcome === 'blocking' && origin === 'file' && source.state !== 'complete')
    return {
      action: 'restore_source',
      source: name,
      awaitsFix: proof ? isRed(proof.result) || awaitsFix() : codeChangeOf(finding, history) !== 'lines',
    };
  return row === 'awaits_reviewer' && origin === 'bot' ? { action: 'await_bot', source: name } : undefined;
}

function stepForDispute(finding: FindingMemory, { history, decisions }: FindingsRound): Step {
  const answer = standingAnswer(finding, history);
  if (answer) return { action: answer.evidence && !finding.proofs ? 'run_proof' : 'decide_dispute' };
  const { commit, command } = standingDispute(finding, history) ?? {};
  const given = decisions.disputesOf(finding.id).find((dispute) => decisionKey(dispute) === command);
  return {
    action: 'answer_dispute',
    startsLater: commit === history.commit && given?.line?.place.kind !== 'thread',
  };
}
