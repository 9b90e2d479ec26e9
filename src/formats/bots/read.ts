import { isBot, NO_CONVERSATION, sameLogin, type Conversation } from '../../model/pull-request.js';
import type { BotActivity } from '../../model/review.js';
import { groupBy } from '../../text/group-by.js';
import { count } from '../../text/wording.js';
import { isBy, type Bot } from './bot.js';
import { lastToldToResolve } from './closing-words.js';
import { HOSTED_BOTS } from './hosted/index.js';
import { blockingMarks } from './marks.js';
import { postMessages } from './messages.js';
import { otherBot } from './other-bot.js';
import { settle, withoutRewordings } from './settle.js';
import { signalMessages } from './signals.js';

/** Whether the gate knows this account as a review bot. The Action asks this of an event, before it has read the configuration. */
export const isHostedBot = (login: string): boolean =>
  HOSTED_BOTS.some((bot) => !bot.onlyWhenNamed && isBy(bot, login));

const isNamed = (bot: Bot, named: readonly string[]): boolean => named.some((login) => isBy(bot, login));

export function botsToRead(named: readonly string[]): Bot[] {
  const bots = HOSTED_BOTS.filter((bot) => !bot.onlyWhenNamed || isNamed(bot, named));
  for (const login of named.filter(isBot))
    if (!bots.some((bot) => isBy(bot, login))) bots.push(otherBot(login));
  return bots;
}

/**
 * What each review bot has said on a pull request. A check run, status or reaction alone is enough for a bot to
 * be listed. Without `headSince`, the time at which the head was pushed, any outage may be about the head.
 */
export function readBots(
  conversation: Conversation,
  head: string,
  named: readonly string[],
  headSince = '',
): BotActivity[] {
  return botsToRead(named).flatMap((bot) => {
    const messages = [...postMessages(bot, conversation), ...signalMessages(bot, conversation, head)];
    const findings = messages.flatMap((message) => message.findings);
    const marks = blockingMarks(bot, conversation, findings);
    const isPresent =
      messages.length > 0 ||
      marks.some(({ isRead }) => !isRead) ||
      conversation.comments.some(({ author }) => sameLogin(author, bot.login));
    if (!isPresent) return [];
    return {
      login: bot.login,
      reviews: settle(bot.login, withoutRewordings(messages), { commit: head, since: headSince }),
      toldToResolveAt: lastToldToResolve(bot, conversation),
      marks,
    };
  });
}

/** Whether that comment would tell the gate anything, should the bot be read at all. */
export function speaksOfReview(login: string, body: string): boolean {
  const comments = [{ id: '', url: '', author: login, body, createdAt: '' }];
  return readBots({ ...NO_CONVERSATION, comments }, '', [login]).some(
    ({ reviews, marks, toldToResolveAt }) =>
      reviews.length + marks.length > 0 || toldToResolveAt !== undefined,
  );
}

/** A note for the report on each bot that opened review threads and is not read. */
export function notesOnUnnamedBots({ threads }: Conversation, named: readonly string[]): string[] {
  const bots = botsToRead(named);
  const unread = threads
    .map(({ opening }) => opening.author)
    .filter((login) => isBot(login) && !bots.some((bot) => isBy(bot, login)));
  return Array.from(
    groupBy(unread, (login) => login),
    ([login, { length }]) =>
      `${login} opened ${count(length, 'review thread')} that the gate does not count. To count its findings, add this line under "sources" in the configuration: '${login}': {}`,
  );
}
