// What each reviewer's state means for the verdict. See docs/rules.md#source-states
import { sourceConfig } from '../../model/config.js';
import type { SourceMemory } from '../../model/finding-memory.js';
import { itemId } from '../../model/ids.js';
import { sameLogin } from '../../model/pull-request.js';
import type { SourceResult } from '../../model/result.js';
import { shortSha } from '../../text/wording.js';
import { missingPart } from '../findings/parts.js';
import { hasReviewedOwnChange } from '../findings/budget.js';
import type { Draft, Judgement, Round } from '../round.js';

/** `sources` are those that this round remembers, with their state on the head. */
export function judgeReviewers(
  sources: readonly SourceMemory[],
  round: Round,
): Judgement & { sources: SourceResult[] } {
  const states = sources
    .filter(({ name, origin }) => origin !== 'report' && !sourceConfig(round.config, name).ignore)
    .map((source) => judgeSource(source, round));
  return {
    items: states.flatMap(({ items }) => items),
    sources: states.map(({ result }) => result),
    unchecked: states.flatMap(({ unchecked = [] }) => unchecked),
  };
}

function judgeSource(
  source: SourceMemory,
  { config, facts, history }: Round,
): Judgement & { result: SourceResult } {
  const { name, origin, state } = source;
  const { head, author } = facts.pull;
  const { required, on_outage, skip_authors } = sourceConfig(config, name);
  const baseline = (source.baseline === head ? source.earlier_baseline : source.baseline) ?? null;
  const parts = (source.missing_parts ?? []).map((path) => missingPart(name, path));
  if (state === 'complete') return { items: parts, result: { name, state, baseline } };

  const isExcused =
    skip_authors.some((login) => sameLogin(login, author)) || hasReviewedOwnChange(source, history);
  const isAwaited =
    state === 'running' || (required && !isExcused && !(on_outage === 'degrade' && state === 'failed'));
  const problem = source.problem ?? silence(source);
  const awaited: Draft = {
    id: itemId('source', name.toLowerCase()),
    kind: 'source',
    source: name,
    origin,
    title: `Review by ${name}`,
    outcome: 'pending',
    rule: 'awaiting_review',
    why: state === 'running' ? problem : `This reviewer is required. ${problem}`,
    acceptanceHolds: ({ givenOn }) => givenOn === head,
  };
  // Waiting is no outage: it becomes one only if a person accepts going on without the review.
  const isOutage = !isAwaited || (state !== 'running' && source.problem !== undefined);
  return {
    items: isAwaited ? [awaited, ...parts] : parts,
    unchecked: isOutage ? [problem.includes(name) ? problem : `${name}: ${problem}`] : [],
    result: { name, state: isAwaited ? 'pending' : 'degraded', baseline, problem },
  };
}

function silence({ name, state, baseline, void_until }: SourceMemory): string {
  if (state === 'running') return `${name} is still reviewing this commit.`;
  if (state !== 'missing') return `${name} did not complete its review.`;
  if (baseline !== undefined) return `${name} reviewed ${shortSha(baseline)}, but not this commit.`;
  return `${name} has not reviewed this commit${void_until === undefined ? '' : ' against its new base branch'}.`;
}
