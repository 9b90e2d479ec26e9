// The engine: facts and configuration in, a verdict and the next record out.
import type { Config } from '../model/config.js';
import type { Evidence } from '../model/evidence.js';
import type { GateRecord, RoundMemory } from '../model/record.js';
import type { Item, Outlook, Result } from '../model/result.js';
import { gravestFirst, verdictOf } from '../model/verdict.js';
import { judgeChecklist } from './checklist/judge.js';
import { judgeDebt } from './debt/judge.js';
import type { Facts } from './facts.js';
import { isClosed } from './findings/closing.js';
import { describeUntriedEvidence, evidenceWanted, judgeFindings, offersEvidence } from './findings/judge.js';
import { isGap, lastReport } from './findings/notes.js';
import { outlookOf } from './findings/outlook.js';
import { judgeGsd } from './gsd/judge.js';
import { judgeManualTests } from './manual/judge.js';
import { judgeClaims } from './panel/judge.js';
import { applyDecisions, type Decided } from './people/apply.js';
import { COMMANDS } from './people/command.js';
import { judgeOverride } from './people/override.js';
import { judgeChangeRequests } from './reviewers/change-requests.js';
import { judgeReviewers } from './reviewers/judge.js';
import { awaitProver } from './reviewers/prover.js';
import { judgeUnreadFindings } from './reviewers/unread.js';
import { openRound, trialsOf, type Draft, type Judgement, type Round } from './round.js';
import { AWAITING_RUN, judgeAnswerFiles, judgeConfig, judgeFailedRun, judgeMemory } from './self-checks.js';

export interface Evaluation {
  readonly result: Result;
  readonly record: GateRecord;
  readonly outlook: Outlook;
  /** The ids of bots' requests for changes that rest on nothing any more. */
  readonly dismissals: readonly string[];
}

export function evaluate(facts: Facts, config: Config): Evaluation {
  const round = openRoundWithThreads(facts, config);
  const { previous, timeline, decisions } = round;
  const { head, baseBranch } = facts.pull;
  const canJudge = facts.mode === 'full' || previous.full_run_on !== undefined;
  const { judgements, sources, checks } = canJudge
    ? judgeEverything(round)
    : {
        judgements: [{ items: [AWAITING_RUN] }, judgeConfig(round), judgeMemory(round)],
        sources: [],
        checks: [],
      };
  const remembered = judgements.reduce<GateRecord>(
    (record, { remember }) => ({ ...record, ...remember }),
    previous,
  );

  const drafts = judgements.flatMap(({ items }) => items);
  const decided = applyDecisions(drafts, round);
  const { items, unanswered, ...prover } = awaitProver(gravestFirst(decided.items), round);
  const changeRequests = judgeChangeRequests(items, round);
  const { override, ...overriding } = judgeOverride(items, round);
  const remarks = [
    overriding,
    prover,
    ...judgements,
    {
      unchecked: [
        ...drafts.flatMap(describeUntriedEvidence),
        ...waived(drafts, items),
        ...unreadCommands(facts),
      ],
    },
  ];
  const unchecked = [...new Set(remarks.flatMap((remark) => remark.unchecked ?? []))];
  const verdict = { ...verdictOf(override ? [] : items), degraded: unchecked.length > 0 };
  const rounds = canJudge ? timeline.closedWith(blockersOn(head, decided, remembered)) : [];
  const trend = trendOf(rounds);
  const record: GateRecord = {
    ...remembered,
    head,
    base_branch: baseBranch,
    full_run_on: facts.mode === 'full' ? head : previous.full_run_on,
    inputs: facts.inputs?.preset || facts.inputs?.settings ? facts.inputs : undefined,
    verdict,
    rounds,
    unanswered,
    decisions: decided.applied,
    refused: decided.refusedKeys,
    shown: previous.has_shed
      ? undefined
      : [...new Set([...(previous.shown ?? []), ...items.map(({ id }) => id)])],
  };

  return {
    outlook: outlookOf(record, round),
    dismissals: canJudge ? changeRequests.dismissals : [],
    result: {
      version: 1,
      ...verdict,
      head,
      round: trend.length,
      trend,
      items,
      sources,
      checks,
      unchecked,
      refusals: decided.refusals,
      ...(changeRequests.standing.length > 0 && { changes_requested: changeRequests.standing }),
      ...(override && { override }),
      ...(decisions.onCommit('help', head) && { help: Object.values(COMMANDS) }),
      notes: [facts, overriding, changeRequests, ...judgements].flatMap(({ notes = [] }) => notes),
    },
    record,
  };
}

/** What a run should try before it evaluates, the most important first. */
export function evidenceToTry(facts: Facts, config: Config): Evidence[] {
  const opened = openRound(facts, config);
  if (!offersEvidence(opened)) return [];
  // A full run tries everything afresh. A prover's run only adds to what this commit's record has.
  const untried = { ...opened.previous, evidence: [] };
  const round = facts.mode === 'full' ? { ...opened, trials: trialsOf(facts, untried, config) } : opened;
  return evidenceWanted(round, judgeGsd(round).reports);
}

/** A reply may be the first that the gate hears of its thread, whose finding has no id until it is judged. */
function openRoundWithThreads(facts: Facts, config: Config): Round {
  const round = openRound(facts, config);
  const lacksSubject = round.decisions.refused.some(
    ({ line, subject }) => line.place.kind === 'thread' && subject === undefined,
  );
  return lacksSubject ? openRound(facts, config, judgeFindings(round, []).remember?.findings) : round;
}

function judgeEverything(round: Round): Pick<Result, 'sources' | 'checks'> & { judgements: Judgement[] } {
  const gsd = judgeGsd(round);
  const findings = judgeFindings(round, gsd.reports);
  const reviewers = judgeReviewers(findings.remember?.sources ?? [], round);
  const checklist = judgeChecklist(round);
  return {
    sources: [...reviewers.sources, ...gsd.sources],
    checks: checklist.checks,
    judgements: [
      judgeConfig(round),
      checklist,
      judgeAnswerFiles(round),
      findings,
      gsd,
      reviewers,
      judgeUnreadFindings(round),
      judgeClaims(round),
      judgeDebt(round),
      judgeManualTests(round),
      judgeMemory(round),
      judgeFailedRun(round),
    ],
  };
}

/** Going on without a review does not make the code reviewed. */
function waived(drafts: readonly Draft[], items: readonly Item[]): string[] {
  const awaited = new Set(drafts.filter(({ rule }) => rule === 'awaiting_review').map(({ id }) => id));
  return items
    .filter(({ id, outcome }) => outcome === 'accepted' && awaited.has(id))
    .map(({ source }) => `${source} has not reviewed this commit; a person accepted that.`);
}

const unreadCommands = ({ partlyRead }: Facts): string[] =>
  partlyRead.map(
    (login) => `${login} wrote more commands than the gate reads, so their oldest do not count.`,
  );

/** What blocked that commit, even if it has since been accepted, or had its thread resolved, without a push. */
function blockersOn(commit: string, { items, released }: Decided, { findings }: GateRecord): number {
  const blocking = items.filter(({ outcome }) => outcome === 'blocking');
  const resolved = findings.filter(
    (finding) => lastReport(finding).commit === commit && isGap(finding) && isClosed(finding),
  );
  return new Set([...released, ...[...blocking, ...resolved].map(({ id }) => id)]).size;
}

/** A commit that became the head twice is one round. */
function trendOf(rounds: readonly RoundMemory[]): number[] {
  const latest = new Map(rounds.map((round) => [round.commit, round]));
  return rounds.filter((round) => latest.get(round.commit) === round).map(({ blocking }) => blocking);
}
