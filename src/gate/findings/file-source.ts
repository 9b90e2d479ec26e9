// A findings file speaks of the whole pull request each time, so what it leaves out is news too.
import { sourceConfig } from '../../model/config.js';
import type { FindingMemory, SourceMemory } from '../../model/finding-memory.js';
import type { Review } from '../../model/review.js';
import type { Round } from '../round.js';
import { countReview } from './budget.js';
import { decideFinding } from './closing.js';
import type { Source } from './context.js';
import { codeChangeOf, resolveFile } from './following.js';
import { assessmentOf, isGap, lastReport, lastSaidOn } from './notes.js';
import { stateOfReview } from './parts.js';
import { applyReview } from './review.js';
import { judgeBlocker } from './admission.js';

/** `review` is undefined when this run read no such file. */
export function judgeFileSource(before: Source, review: Review | undefined, round: Round): Source {
  const { history, previous } = round;
  const { baseline, earlier_baseline, reviews } = before.memory;
  const memory = stateNow(before.memory, review, round);
  const isComplete = review !== undefined && memory.state === 'complete';
  const noted = applyReview(
    { ...before, memory },
    {
      history,
      findings:
        review?.findings.map((finding) => resolveFile(finding, history)) ??
        before.findings.filter((finding) => waitsToBeTried(finding, round)),
      others: previous.findings.filter(({ source }) => source !== memory.name),
      precedes: () => false,
      isNewSince: (commit) => commit === history.commit,
      // Evidence that comes out otherwise on a re-run is judged as it would have been the first time.
      judge: (finding, terms, isRerun) =>
        judgeBlocker(
          finding,
          {
            baseline: isRerun && baseline === history.commit ? (earlier_baseline ?? baseline) : baseline,
            reviews,
            ...terms,
          },
          round,
        ),
      covers: () => isComplete,
    },
    round,
  );
  if (!isComplete) return { memory, findings: noted };

  const findings = noted.filter((finding) => isWorthKeeping(finding, round));
  const parts = review.parts.length > 1 ? [...review.parts] : undefined;
  return {
    memory: { ...countReview({ memory, findings }, history.commit, history, round), parts },
    findings,
  };
}

/** This commit's review is in the record, but a later run may be able to try the evidence that it offered. */
function waitsToBeTried(finding: FindingMemory, { history, trials }: Round): boolean {
  return (
    lastSaidOn(finding) === history.commit &&
    assessmentOf(finding).rule === 'evidence_not_run' &&
    trials.turnedOutOtherwise(finding.evidence, finding.evidence)
  );
}

/** A minor finding is about the commit that it was given on, and advice lasts until its lines change. */
function isWorthKeeping(finding: FindingMemory, { decisions, history }: Round): boolean {
  if (lastReport(finding).commit === history.commit || decideFinding(finding).state !== 'free') return true;
  if (isGap(finding) || finding.proofs || decisions.concern(finding.id)) return true;
  return assessmentOf(finding).outcome === 'advisory' && codeChangeOf(finding, history) !== 'lines';
}

function stateNow(source: SourceMemory, review: Review | undefined, round: Round): SourceMemory {
  const { facts, config, previous } = round;
  const detected = review?.state === 'complete' || review?.findings.length ? review.kind : source.kind;
  const kind = sourceConfig(config, source.name).kind ?? detected;
  if (review) return { ...source, kind, ...stateOfReview(review, round) };
  if (previous.full_run_on === facts.pull.head) return { ...source, kind };
  const unread = { ...source, kind, missing_parts: undefined };
  return facts.mode === 'recheck'
    ? {
        ...unread,
        state: 'running',
        problem: `The workflow has not yet handed in the findings of ${source.name} for this commit.`,
      }
    : { ...unread, state: 'missing', problem: undefined };
}
