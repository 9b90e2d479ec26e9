// What each reviewer's state means for the verdict. See docs/waiting.md
import { sourceConfig } from '../../model/config.js';
import { newSource, type SourceMemory } from '../../model/finding-memory.js';
import { itemId } from '../../model/ids.js';
import { sameLogin } from '../../model/pull-request.js';
import type { SourceResult } from '../../model/result.js';
import { isUnknown } from '../../model/unknown.js';
import { shortSha, toTheMinute } from '../../text/wording.js';
import { missingPart } from '../findings/parts.js';
import { hasReviewedOwnChange } from '../findings/budget.js';
import type { Draft, Judgement, Round } from '../round.js';
import { expectationOf, silentSince, skipsAuthor, type Expectation } from './expected.js';

interface SourceRuling extends Judgement {
  readonly result: SourceResult;
  /** When the bot let its time pass. */
  readonly silentSince?: string | undefined;
}

/** `remembered` are the sources that have spoken or are required, with their state on the head. */
export function judgeReviewers(
  remembered: readonly SourceMemory[],
  round: Round,
): Judgement & { sources: SourceResult[] } {
  const rulings = [...remembered, ...absentBots(remembered, round)]
    .filter(({ name, origin }) => origin !== 'report' && !sourceConfig(round.config, name).ignore)
    .map((source) => judgeSource(source, round));
  const silent = rulings.flatMap(({ result: { name }, silentSince: since }) =>
    since ? { name, since } : [],
  );
  return {
    items: rulings.flatMap(({ items }) => items),
    sources: rulings.map(({ result }) => result),
    unchecked: [...rulings.flatMap(({ unchecked = [] }) => unchecked), ...unknownReviewers(round)],
    remember: { silent_bots: silent.length > 0 ? silent : undefined },
  };
}

/** The bots that are or were expected, and have yet to say anything on this pull request. */
const absentBots = (remembered: readonly SourceMemory[], round: Round): SourceMemory[] =>
  round.facts.knownBots
    .filter(({ login }) => !remembered.some(({ name }) => sameLogin(name, login)))
    .map(({ login }) => newSource(login, 'bot'))
    .filter((source) => expectationOf(source, round) ?? silentSince(source.name, round));

function unknownReviewers({ facts, config }: Round): string[] {
  const { recentReviewers, isDraft } = facts.pull.prospects ?? {};
  return isUnknown(recentReviewers) && !isDraft && config.review_timeout > 0
    ? [`The gate could not learn which bots usually review here, since ${recentReviewers.unknown}.`]
    : [];
}

function judgeSource(source: SourceMemory, round: Round): SourceRuling {
  const { name, origin, state } = source;
  const { head } = round.facts.pull;
  const baseline = (source.baseline === head ? source.earlier_baseline : source.baseline) ?? null;
  const parts = (source.missing_parts ?? []).map((path) => missingPart(name, path));
  if (state === 'complete') return { items: parts, result: { name, state, baseline } };

  const expected = expectationOf(source, round);
  const since = expected?.isOverdue ? expected.due : silentSince(name, round);
  const hold = holdFor(source, expected, round);
  const problem = source.problem ?? describeSilence(source, hold ? undefined : since);
  const unchecked = [problem.includes(name) ? problem : `${name}: ${problem}`];
  if (!hold)
    return {
      items: parts,
      unchecked,
      result: { name, state: 'degraded', baseline, problem },
      silentSince: since,
    };

  const awaited: Draft = {
    id: itemId('source', name.toLowerCase()),
    kind: 'source',
    source: name,
    origin,
    title: `Review by ${name}`,
    outcome: 'pending',
    rule: 'awaiting_review',
    why: [problem, hold.why ?? []].flat().join(' '),
    step: hold.step,
    acceptanceHolds: ({ givenOn }) => givenOn === head,
  };
  return {
    items: [awaited, ...parts],
    // Waiting is no outage: it becomes one only if a person accepts going on without the review.
    unchecked: state !== 'running' && source.problem !== undefined ? unchecked : [],
    result: { name, state: 'pending', baseline, problem },
  };
}

/** Why a source that has not completed its review holds the merge, and what ends that. Undefined if it holds nothing. */
function holdFor(
  source: SourceMemory,
  expected: Expectation | undefined,
  round: Round,
): Partial<Pick<Draft, 'why' | 'step'>> | undefined {
  const { name, origin, state } = source;
  const { config, facts, history } = round;
  // The panel's quorum is what makes up for a lens that is down.
  if (state === 'unreadable' && !config.panel.lenses.some((lens) => sameLogin(lens, name)))
    return { why: 'What could not be read may be a blocker.', step: { action: 'mend_findings' } };

  const { required, on_outage } = sourceConfig(config, name);
  const isSkipped = skipsAuthor(name, round);
  const isRequired = required && !isSkipped && !hasReviewedOwnChange(source, history);
  const endsOnOutage = !isRequired || on_outage === 'degrade';
  const isWorking = state === 'running' && !(origin === 'bot' && isSkipped);
  const isDown = state === 'failed' || expected?.isOverdue;
  if (isDown ? endsOnOutage : !(isRequired || isWorking || expected)) return undefined;

  const why = isRequired ? 'This reviewer is required.' : expected?.why;
  if (origin !== 'bot') return { why };
  const howToAsk = facts.knownBots.find(({ login }) => sameLogin(login, name))?.howToAsk;
  return { why, step: { action: 'await_review', howToAsk, due: expected?.due, endsWhenDue: endsOnOutage } };
}

function describeSilence(
  { name, state, baseline, void_until }: SourceMemory,
  since: string | undefined,
): string {
  const lapse = since ? ` The gate stopped waiting for it at ${toTheMinute(since)}.` : '';
  if (state === 'running') return `${name} is still reviewing this commit.${lapse}`;
  if (state !== 'missing') return `${name} did not complete its review.`;
  if (baseline !== undefined) return `${name} reviewed ${shortSha(baseline)}, but not this commit.${lapse}`;
  return `${name} has not reviewed this commit${void_until === undefined ? '' : ' against its new base branch'}.${lapse}`;
}
