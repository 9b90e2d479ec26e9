// Which review bots the gate waits for on this commit, why, and until when. See docs/waiting.md
import { isBefore, later } from '../../history/timeline.js';
import { sourceConfig } from '../../model/config.js';
import type { SourceMemory } from '../../model/finding-memory.js';
import { sameLogin, type ReviewProspects } from '../../model/pull-request.js';
import type { BotReview } from '../../model/review.js';
import { isUnknown } from '../../model/unknown.js';
import type { Round } from '../round.js';

const WORKING_SECONDS = 3600;

export interface Expectation {
  /** A sentence for the report. */
  readonly why: string;
  readonly due: string;
  readonly isOverdue: boolean;
}

export const skipsAuthor = (name: string, { config, facts }: Round): boolean =>
  sourceConfig(config, name).skip_authors.some((login) => sameLogin(login, facts.pull.author));

export function expectationOf(source: SourceMemory, round: Round): Expectation | undefined {
  const { name, origin, state } = source;
  const { prospects, now } = round.facts.pull;
  if (!prospects || origin !== 'bot' || skipsAuthor(name, round)) return undefined;
  const expecting = (why: string, since: string, seconds: number): Expectation => {
    const due = new Date(Date.parse(since) + seconds * 1000).toISOString();
    return { why, due, isOverdue: !isBefore(now, due) };
  };

  const sign = reviewsBy(name, round).findLast((review) => review.state === 'running');
  if (state === 'running' && sign) return expecting('It is given an hour.', sign.at, WORKING_SECONDS);
  const { review_timeout: timeout } = round.config;
  const why = state === 'missing' && timeout > 0 && reasonToExpect(source, prospects, round);
  const start = [estimatePushTime(round), prospects.readySince, ...askedAt(name, prospects, round)].reduce(
    later,
  );
  return why ? expecting(why, start, timeout) : undefined;
}

/** When the bot let its time pass, unless it has shown a sign or been asked for a review since. */
export function silentSince(name: string, round: Round): string | undefined {
  const { prospects } = round.facts.pull;
  const since = round.previous.silent_bots?.find((bot) => sameLogin(bot.name, name))?.since;
  if (since === undefined || !prospects) return since;
  const signs = reviewsBy(name, round).map(({ at }) => at);
  const lastSign = [...signs, prospects.readySince, ...askedAt(name, prospects, round)].reduce(later);
  return isBefore(lastSign, since) ? since : undefined;
}

function reasonToExpect(source: SourceMemory, prospects: ReviewProspects, round: Round): string | undefined {
  const { name, baseline, void_until } = source;
  if (sourceConfig(round.config, name).required) return 'This reviewer is required.';
  if (silentSince(name, round) !== undefined) return undefined;
  const hasPostedHere = reviewsBy(name, round).some(
    ({ state, findings }) => state !== 'failed' || findings.length > 0,
  );
  if (hasPostedHere || (baseline ?? void_until) !== undefined)
    return 'It has reviewed this pull request before.';
  if (askedAt(name, prospects, round).length > 0) return 'Its review was requested.';

  const { isDraft, recentReviewers } = prospects;
  if (isDraft || isUnknown(recentReviewers)) return undefined;
  const { length } = recentReviewers.filter((logins) =>
    logins.some((login) => isLoginOf(name, login, round)),
  );
  return length > recentReviewers.length / 2
    ? `It reviewed ${length} of the last ${recentReviewers.length} merged pull requests.`
    : undefined;
}

/**
 * GitHub keeps no time of a push, and `headSince` may be the commit's own date. If that lies before the report on
 * the previous commit, or after the first report on this one, it cannot be the push, and that first report counts.
 */
function estimatePushTime({ facts: { pull }, timeline: { rounds } }: Round): string {
  const [previousReport, firstReport = pull.now] = [rounds.at(-2)?.reported_at, rounds.at(-1)?.reported_at];
  const isTooEarly = previousReport !== undefined && isBefore(pull.headSince, previousReport);
  return isTooEarly || isBefore(firstReport, pull.headSince) ? firstReport : pull.headSince;
}

const askedAt = (name: string, { requests }: ReviewProspects, round: Round): string[] =>
  requests.filter(({ reviewer }) => isLoginOf(name, reviewer, round)).map(({ at }) => at);

function isLoginOf(name: string, login: string, { facts }: Round): boolean {
  const aliases = facts.knownBots.find((bot) => sameLogin(bot.login, name))?.aliases ?? [];
  return [name, ...aliases].some((each) => sameLogin(each, login));
}

const reviewsBy = (name: string, { facts }: Round): readonly BotReview[] =>
  facts.bots.find(({ login }) => sameLogin(login, name))?.reviews ?? [];
