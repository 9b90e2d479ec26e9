// What a bot says to close a finding, and whether somebody told it to. A bot that resolves a thread on command has
// not judged the finding, so these readers err towards finding a command.
import { latestOf } from '../../history/timeline.js';
import { sameLogin, type Comment, type Conversation, type Thread } from '../../model/pull-request.js';
import type { BotFinding } from '../../model/review.js';
import { isOwnWord, lastWrittenAt, type Bot } from './bot.js';
import { normalized, withoutCode, withoutQuotations } from './markup.js';

const RESOLVING = /\b(?:resolv|approv|clos(?:e|ing)\b|dismiss)/i;
/** A bot reads every reply in its own thread, so a command there needs no mention. "Resolved in 1a2b3c4" is none. */
const UNADDRESSED_COMMAND = /\b(?:resolve|approve)\b|\b(?:mark|as)\b.{0,40}\b(?:resolved|approved)\b/i;

const ownProse = (body: string): string => withoutQuotations(withoutCode(normalized(body)));

function mentions({ login, nickname }: Bot, body: string): boolean {
  const [name] = login.split(/\W/);
  return new RegExp(`(?<!\\w)[@/]${name}`, 'i').test(body) || nickname?.test(body) === true;
}

/** The author can delete a command, so the bot's acknowledgement counts as the command does. */
const showsCommand = (bot: Bot, post: Comment): boolean =>
  isOwnWord(bot, post)
    ? bot.closing?.acknowledged.test(ownProse(post.body)) === true
    : RESOLVING.test(post.body) && mentions(bot, post.body);

/** When the bot was last told to resolve its threads or to approve, wherever on the pull request. */
export function lastToldToResolve(
  bot: Bot,
  { comments, reviews, threads, statuses }: Conversation,
): string | undefined {
  const posts = [
    ...comments,
    ...reviews,
    ...threads.flatMap(({ opening, replies }) => [opening, ...replies]),
  ];
  const acknowledgements = statuses.filter(
    ({ creator, description = '' }) =>
      sameLogin(creator, bot.login) && bot.closing?.acknowledged.test(description),
  );
  return latestOf([
    ...posts.filter((post) => showsCommand(bot, post)).map(lastWrittenAt),
    ...acknowledgements.map(({ at }) => at),
  ]);
}

export function closingWordsIn(
  bot: Bot,
  { opening, replies }: Thread,
): Pick<NonNullable<BotFinding['thread']>, 'addressedIn' | 'withdrawnAt' | 'toldToResolveAt'> {
  const said = (post: Comment): string => (isOwnWord(bot, post) ? ownProse(post.body) : '');
  const addressed = bot.closing ? [...said(opening).matchAll(bot.closing.addressed)] : [];
  const withdrawals = replies.filter((reply) => bot.closing?.withdrawn.test(said(reply)));
  const commands = replies.filter(
    (reply) => showsCommand(bot, reply) || (!isOwnWord(bot, reply) && UNADDRESSED_COMMAND.test(reply.body)),
  );
  return {
    addressedIn: addressed.at(-1)?.[1],
    withdrawnAt: latestOf(withdrawals.map(lastWrittenAt)),
    toldToResolveAt: latestOf(commands.map(lastWrittenAt)),
  };
}
