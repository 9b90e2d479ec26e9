// The three things that every rendering leads with: the verdict, the progress and the next step.
import type { Item, Outcome, Result } from '../model/result.js';
import { holdsMerge } from '../model/verdict.js';
import { clip, listed, shortSha } from '../text/wording.js';
import { awaitsProver, partiesClearing, whoClears } from './steps.js';
import { step, tryAgain, type Voice } from './way-out.js';

const ROUNDS_IN_TREND = 8;
const TITLE_LENGTH = 100;
const STEP_LENGTH = 400;

export const ON_TRIAL =
  'This is a trial (enforce: false): the gate holds nothing, and reports what it would have done.';

export const withOutcome = (result: Result, outcome: Outcome): Item[] =>
  result.items.filter((item) => item.outcome === outcome);

/** Items are sorted, so this is the gravest. */
export const firstHolding = ({ items }: Result): Item | undefined =>
  items.find(({ outcome }) => holdsMerge(outcome));

/** The `human` items, by whom they wait for. */
export function undecidedIn(result: Result): Record<'forPerson' | 'forProver', Item[]> {
  const items = withOutcome(result, 'human');
  return { forPerson: items.filter((item) => !awaitsProver(item)), forProver: items.filter(awaitsProver) };
}

/** "gaps found, degraded (2 blocking, 1 advisory)". */
export function verdictWords(result: Result): string {
  const { forPerson, forProver } = undecidedIn(result);
  const groups: [Item[], string][] = [
    [withOutcome(result, 'blocking'), 'blocking'],
    [withOutcome(result, 'stale'), 'to verify again'],
    [forPerson, 'for a person'],
    [forProver, 'for the prover'],
    [withOutcome(result, 'pending'), 'waiting'],
    [withOutcome(result, 'advisory'), 'advisory'],
  ];
  const counts = groups.flatMap(([{ length }, label]) => (length > 0 ? `${length} ${label}` : []));
  const words = result.override ? 'passed by override, but degraded' : statusWords(result);
  return counts.length > 0 ? `${words} (${counts.join(', ')})` : words;
}

function statusWords(result: Result): string {
  const { status, degraded, items } = result;
  const needsNobodyYet = status === 'human_needed' && undecidedIn(result).forPerson.length === 0;
  const words = [
    !needsNobodyYet && status.replace('_', ' '),
    items.some(awaitsProver) && 'waiting for the prover',
    degraded && (status === 'passed' ? 'but degraded' : 'degraded'),
  ];
  return words.filter(Boolean).join(', ');
}

/** "Round 3 · blockers 5 → 2 → 0 · commit 1a2b3c4". */
export function progress({ round, trend, head }: Result): string {
  if (round === 0) return `No round yet · commit ${shortSha(head)}`;
  const steps = trend.length > ROUNDS_IN_TREND ? ['…', ...trend.slice(-ROUNDS_IN_TREND)] : trend;
  const blockers = steps.length > 1 ? [`blockers ${steps.join(' → ')}`] : [];
  return [`Round ${round}`, ...blockers, `commit ${shortSha(head)}`].join(' · ');
}

/** Who overrode the gate, for which commit, and why. */
export function overrideWords({ override, head }: Result, voice: Voice): string | undefined {
  if (!override) return undefined;
  const by = `${voice.text(clip(override.by, TITLE_LENGTH))}${override.self_attested ? ' (self-attested)' : ''}`;
  return `Overridden by ${by}, for commit ${shortSha(head)} only: “${voice.text(clip(override.reason, STEP_LENGTH))}”`;
}

export function nextStep(result: Result, voice: Voice, isTrial = false): string {
  const gravest = firstHolding(result);
  if (!gravest) return afterPass(result, voice);
  if (result.override)
    return 'This commit can merge. The override settles nothing below, so a further push is held again.';
  const alike = withOutcome(result, gravest.outcome);
  const named = ({ title }: Item): string => `“${voice.text(clip(title, TITLE_LENGTH))}”`;
  if (alike.length === 1)
    return `${named(gravest)} ${isTrial ? 'would hold' : 'holds'} the merge. ${step(gravest, voice, STEP_LENGTH)}`;

  switch (gravest.outcome) {
    case 'blocking':
      return forBlockers(alike, voice);
    case 'stale':
      return `Bring the ${alike.length} stale reports up to date.`;
    case 'human':
      return `${alike.length} items wait for ${partiesClearing(alike)}. ${EACH_SAYS}`;
    default: {
      if (!voice.command) return `${alike.length} items are waiting. ${EACH_SAYS}`;
      const others = alike.length > 2 ? [`${alike.length - 2} more`] : [];
      return `Wait for ${listed([...alike.slice(0, 2).map(named), ...others])}.`;
    }
  }
}

const EACH_SAYS = 'Each says what clears it.';

function forBlockers(blockers: readonly Item[], voice: Voice): string {
  const rest = blockers.filter((item) => whoClears(item) !== 'author');
  const own = blockers.length - rest.length;
  if (rest.length === 0) return `Fix the ${own} blocking items and ${tryAgain(voice)}.`;
  const parties = partiesClearing(rest);
  if (own === 0) return `The ${rest.length} blocking items wait for ${parties}. ${EACH_SAYS}`;
  return `Fix ${own} of the ${blockers.length} blocking items and ${tryAgain(voice)}. What is left waits for ${parties}.`;
}

export function changeRequestWords({ changes_requested = [] }: Result, voice: Voice): string | undefined {
  if (changes_requested.length === 0) return undefined;
  const names = listed(changes_requested.map(({ by }) => voice.text(by)));
  return `GitHub can hold the merge for the changes requested by ${names}.`;
}

function afterPass(result: Result, voice: Voice): string {
  const changeRequest = changeRequestWords(result, voice);
  if (changeRequest) return `The gate has passed. ${changeRequest}`;
  if (result.degraded)
    return 'Nothing holds the merge, but not everything was checked. Read what was missed before you merge.';
  if (result.sources.length === 0) return 'Nothing holds the merge. The gate has seen no review of it.';
  const hasAdvice = result.items.some(({ outcome }) => outcome === 'advisory');
  return `Nothing holds the merge.${hasAdvice ? ' The advice is yours to take or leave.' : ''}`;
}
