// Who may decide. Nobody certifies their own work. See docs/commands.md#who-may-decide
import type { Timeline } from '../../history/timeline.js';
import type { Config } from '../../model/config.js';
import { isBot, sameLogin, type PullRequest } from '../../model/pull-request.js';
import { isUnknown, type Unknown } from '../../model/unknown.js';
import type { Facts } from '../facts.js';
import type { Objection } from './command.js';

/** `selfAttested`: it is their own word for their own work. */
export type Authority = { readonly selfAttested: boolean } | Objection;

const isListed = (logins: readonly string[], login: string): boolean =>
  logins.some((listed) => sameLogin(listed.replace(/^@/, ''), login));

/** Why this person may not block an item or fail a test, if they may not. */
export function objectionToHolding(
  login: string,
  { writers }: Pick<Facts, 'writers'>,
  config: Config,
): Objection | undefined {
  if (isBot(login)) return { why: 'Only people can decide, never a bot.' };
  if (writers.has(login.toLowerCase()) || isListed(config.humans.allow, login)) return undefined;
  return {
    why: `${login} has no write permission and is not listed in humans.allow. Ask a maintainer to give the command.`,
  };
}

/** A dispute releases nothing, so authors may give one, and so may the coding agent that opened the pull request. */
export function objectionToDisputing(
  login: string,
  facts: Pick<Facts, 'pull' | 'writers'>,
  config: Config,
): Objection | undefined {
  if (!isBot(login)) return objectionToHolding(login, facts, config);
  return sameLogin(login, facts.pull.author)
    ? undefined
    : { why: 'A bot may dispute only on a pull request that it opened. Ask someone with write permission.' };
}

/** Whether this person may accept an item or pass a test. */
export function authorityToRelease(
  login: string,
  facts: Pick<Facts, 'pull' | 'writers' | 'brokenConfig'>,
  config: Config,
  authorship = isAuthor(login, facts.pull),
): Authority {
  return objectionToHolding(login, facts, config) ?? overOwnWork(login, authorship, facts, config);
}

export function authorityToOverride(
  login: string,
  facts: Pick<Facts, 'maintainers' | 'brokenConfig'>,
  config: Config,
  authorship: boolean | Unknown,
): Authority {
  if (!facts.maintainers.has(login.toLowerCase()))
    return { why: `${login} has neither the admin nor the maintain role. Ask someone who has one of them.` };
  return overOwnWork(login, authorship, facts, config);
}

function isAuthor(login: string, { author, commitAuthors }: PullRequest): boolean | Unknown {
  return (
    sameLogin(author, login) || (isUnknown(commitAuthors) ? commitAuthors : isListed(commitAuthors, login))
  );
}

/**
 * Whether this person may have had a part in the pull request at that time: they have one now, or a run has seen
 * them with one since the last report before it. Commits' dates are never asked, since their authors set them.
 */
export function wasAuthor(
  login: string,
  time: string,
  pull: PullRequest,
  timeline: Timeline,
): boolean | Unknown {
  const reported = timeline.lastReportBefore(time);
  const since = timeline.rounds.slice(reported ? timeline.rounds.indexOf(reported) : 0);
  return since.some(({ authors = [] }) => isListed(authors, login)) || isAuthor(login, pull);
}

function overOwnWork(
  login: string,
  authorship: boolean | Unknown,
  { brokenConfig }: Pick<Facts, 'brokenConfig'>,
  config: Config,
): Authority {
  if (authorship === false) return { selfAttested: false };
  // A typo elsewhere in the file must not lock out someone who works alone.
  const allowed = brokenConfig?.allowAuthor ?? config.humans.allow_author;
  if (Array.isArray(allowed) ? isListed(allowed, login) : allowed) return { selfAttested: true };
  const remedy = 'set humans.allow_author on the base branch';
  return {
    why: isUnknown(authorship)
      ? `It cannot be told whether ${login} wrote this work: ${authorship.unknown}. Squash the commits, or ${remedy}.`
      : `${login} wrote part of this pull request, and nobody certifies their own work. Ask another maintainer, or ${remedy}.`,
  };
}
