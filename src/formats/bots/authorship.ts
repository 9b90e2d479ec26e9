// Whose words a post holds.
import { sameLogin, type Comment } from '../../model/pull-request.js';
import type { Bot } from './bot.js';

export const isBy = (bot: Bot, login: string): boolean =>
  [bot.login, ...(bot.aliases ?? [])].some((name) => sameLogin(name, login));

/** True if somebody else made the last edit. Anyone with write access can edit a bot's words. */
export const isAltered = (bot: Bot, { edit }: Comment): boolean => edit !== undefined && !isBy(bot, edit.by);

export const isOwnWord = (bot: Bot, post: Comment): boolean =>
  isBy(bot, post.author) && !isAltered(bot, post);

export const lastWrittenAt = ({ edit, createdAt }: Comment): string => edit?.at ?? createdAt;
