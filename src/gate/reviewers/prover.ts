// Whether the workflow's prover is still to answer, and what the report says when it failed.
// See docs/waiting.md#the-prover
import type { GateRecord } from '../../model/record.js';
import type { Item } from '../../model/result.js';
import { holdsMerge } from '../../model/verdict.js';
import type { Round } from '../round.js';

/** Keeps the record small. Any further item is said to await the prover until the next push. */
const MOST_REMEMBERED = 200;

const FAILED =
  'The prover failed: it handed in no answers that could be read, so nothing was released. Its job has the cause. Run that job again, or have a maintainer decide.';

interface ProverRuling {
  readonly items: Item[];
  readonly unchecked: readonly string[];
  readonly unanswered: GateRecord['unanswered'];
}

const awaitingStep = ({ step }: Item): Item['step'] => ({
  action: 'await_prover',
  startsLater: step?.action === 'answer_dispute' && step.startsLater,
});

/** Marks the items that the prover has yet to see as awaiting it. An item that it saw and left unanswered is for a person. */
export function awaitProver(items: readonly Item[], { facts, config, previous }: Round): ProverRuling {
  const { answers: files, pull } = facts;
  const open = items.filter(
    ({ unproven, outcome, answer }) => unproven && holdsMerge(outcome) && answer?.answer !== 'could_not_run',
  );
  const thisRun = files.length > 0 && {
    commit: pull.head,
    ids: open.slice(0, MOST_REMEMBERED).map(({ id }) => id),
    has_failed: files.every(({ problems }) => problems.length > 0),
  };
  const lastRun = thisRun || (previous.unanswered?.commit === pull.head ? previous.unanswered : undefined);
  const hasFailed = lastRun?.has_failed === true && items.some(({ unproven }) => unproven);
  const awaited = new Set(config.evidence.prover ? open.filter(({ id }) => !lastRun?.ids.includes(id)) : []);
  return {
    items: items.map((item) => (awaited.has(item) ? { ...item, step: awaitingStep(item) } : item)),
    unchecked: hasFailed ? [FAILED] : [],
    unanswered: hasFailed || lastRun?.ids.length ? lastRun : undefined,
  };
}
