// The three things that every rendering leads with: the verdict, the progress and the next step.
import type { Item, Outcome, Result, Status } from '../gate/result.js';
import { holdsMerge } from '../gate/verdict.js';
import { clip, count, shortSha } from '../gate/wording.js';
import type { Voice } from './voice.js';
import { wayOut } from './way-out.js';

const ROUNDS_IN_TREND = 8;
const STEP_LENGTH = 400;

const STATUS_WORDS: Record<Status, string> = {
  passed: 'passed',
  gaps_found: 'gaps found',
  stale: 'stale',
  human_needed: 'human needed',
  pending: 'pending',
};

export const withOutcome = (result: Result, outcome: Outcome): Item[] =>
  result.items.filter((item) => item.outcome === outcome);

/** Items are sorted, so this is the gravest. */
export const firstHolding = ({ items }: Result): Item | undefined =>
  items.find(({ outcome }) => holdsMerge(outcome));

/** "gaps found, degraded (2 blocking, 1 advisory)". */
export function verdictWords(result: Result): string {
  const labels: [Outcome, string][] = [
    ['blocking', 'blocking'],
    ['stale', 'to verify again'],
    ['human', 'for a person'],
    ['pending', 'waiting'],
    ['advisory', 'advisory'],
  ];
  const counts = labels.flatMap(([outcome, label]) => {
    const amount = withOutcome(result, outcome).length;
    return amount > 0 ? [`${amount} ${label}`] : [];
  });
  const words = statusWords(result);
  return counts.length > 0 ? `${words} (${counts.join(', ')})` : words;
}

export function statusWords({ status, degraded }: Pick<Result, 'status' | 'degraded'>): string {
  if (!degraded) return STATUS_WORDS[status];
  return `${STATUS_WORDS[status]}, ${status === 'passed' ? 'but degraded' : 'degraded'}`;
}

/** "Round 3 · blockers 5 → 2 → 0 · commit 1a2b3c4". */
export function progress({ round, trend, head }: Result): string {
  const steps = trend.length > ROUNDS_IN_TREND ? ['…', ...trend.slice(-ROUNDS_IN_TREND)] : trend;
  const blockers = steps.length > 1 ? [`blockers ${steps.join(' → ')}`] : [];
  return [`Round ${round}`, ...blockers, `commit ${shortSha(head)}`].join(' · ');
}

export function nextStep(result: Result, voice: Voice): string {
  if (result.status === 'passed') return afterPass(result);
  const gravest = firstHolding(result);
  const alike = gravest ? withOutcome(result, gravest.outcome) : [];
  if (gravest && alike.length === 1) {
    const named = `“${voice.text(clip(gravest.title, 100))}”`;
    return `${LEAD_INS[result.status]} ${named}. ${wayOut(gravest, voice, STEP_LENGTH)}`;
  }
  const items = count(alike.length, 'item');
  switch (result.status) {
    case 'gaps_found':
      return `Fix the ${count(alike.length, 'blocking item')} and ${voice.command ? 'push' : 'run the gate again'}.`;
    case 'stale':
      return `Bring the ${count(alike.length, 'stale report')} up to date.`;
    case 'human_needed':
      return `Ask a person to settle the ${items} that the gate cannot.`;
    case 'pending':
      return `Wait for ${items}; each says what ends the wait.`;
  }
}

const LEAD_INS = {
  gaps_found: 'One item blocks:',
  stale: 'One report is stale:',
  human_needed: 'One item needs a person:',
  pending: 'The gate is waiting for',
};

function afterPass(result: Result): string {
  if (result.degraded)
    return 'Nothing holds the merge, but not everything was checked. Read what was missed before you merge.';
  const hasAdvice = result.items.some(({ outcome }) => outcome === 'advisory');
  return `Nothing holds the merge.${hasAdvice ? ' The advice is yours to take or leave.' : ''}`;
}
