// The implementer's word is not a result, so the gate looks at the state itself. See docs/checklist.md
import type { History } from '../../history/history.js';
import type { CheckConfig, Config } from '../../model/config.js';
import { itemId } from '../../model/ids.js';
import type { CheckAttempt } from '../../model/probes.js';
import type { CheckRun } from '../../model/pull-request.js';
import type { GateRecord } from '../../model/record.js';
import type { CheckResult } from '../../model/result.js';
import { isUnknown } from '../../model/unknown.js';
import { pathsMatching } from '../../text/globs.js';
import type { Draft, Judgement } from '../round.js';
import { judgeJob, judgeRun } from './checks.js';
import { judgeExpectedFiles, type Plan } from './plans.js';
import { finalResult, settled, withFinalResults, type CheckRuling } from './results.js';

/** The part of a round that the checklist reads. The CLI's `verify` has no more than this. */
export interface ChecklistRound {
  readonly config: Pick<Config, 'checks' | 'plans'>;
  readonly history: History;
  readonly previous: Pick<GateRecord, 'checks'>;
  readonly facts: {
    readonly plans: readonly Plan[];
    readonly probes: { readonly checks: readonly CheckAttempt[] };
    readonly pull: { readonly conversation: { readonly checkRuns: readonly CheckRun[] } };
  };
}

const OUTCOMES = { pass: 'ok', fail: 'blocking', pending: 'pending' } as const;

/** A pull request that changes nothing has earned no exemption. */
export const isOnlyDocs = ({ files, isDocs }: History): boolean =>
  files.length > 0 && files.every(({ path }) => isDocs(path));

export function applies({ when }: CheckConfig, history: History): boolean {
  if (!when) return !isOnlyDocs(history);
  const isWatched = pathsMatching(when);
  return history.files.some(({ path }) => isWatched(path));
}

export function judgeChecklist(round: ChecklistRound): Judgement & { checks: CheckResult[] } {
  const { config, history, previous, facts } = round;
  const configured = config.checks.map((check) => rulingOn(check, round));
  const files = judgeExpectedFiles(facts.plans, history, pathsMatching(config.plans));
  const rulings = files ? [...configured, files] : configured;
  const results = configured.map(({ result }) => result);
  const items = rulings.flatMap(({ result: { name, status }, why, step }): Draft | [] => {
    if (status === 'skipped') return [];
    const item = { id: itemId('check', name), kind: 'check', source: 'checklist', title: name } as const;
    const acceptanceHolds: Draft['acceptanceHolds'] = ({ givenOn }) => givenOn === history.commit;
    return { ...item, outcome: OUTCOMES[status], rule: 'check', why, step, acceptanceHolds };
  });
  return {
    items,
    checks: rulings.map(({ result }) => result),
    unchecked: facts.plans.flatMap(({ path, values }) =>
      isUnknown(values) ? `The plan ${path} was not read: ${values.unknown}.` : [],
    ),
    // The list of files needs no memory: on one commit it comes out the same each time.
    remember: { checks: withFinalResults(previous.checks, results, history.commit) },
  };
}

function rulingOn(check: CheckConfig, { history, previous, facts }: ChecklistRound): CheckRuling {
  if (!applies(check, history))
    return { result: { name: check.name, status: 'skipped', attempts: 0 }, why: 'The check does not apply.' };
  const final = finalResult(previous.checks, check.name, history.commit);
  if (final) return settled(final);
  return check.job === undefined
    ? judgeRun(check, facts.plans, facts.probes.checks)
    : judgeJob(check, check.job, facts.pull.conversation.checkRuns);
}
