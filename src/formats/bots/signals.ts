// What a bot's check run, commit status and reactions say, each taken alone.
import { oldestFirst } from '../../history/timeline.js';
import { sameLogin, type Comment, type Conversation } from '../../model/pull-request.js';
import type { Bot, FinishedCheck, Statement } from './bot.js';
import { firstLine, normalized } from './markup.js';
import { contentsOf, openingLine, outageIn, Threads, type Message } from './messages.js';

const FAILURES = ['failure', 'error', 'cancelled', 'timed_out', 'skipped'];

function statementOfCheck(bot: Bot, check: FinishedCheck): Statement | undefined {
  if (check.outcome === 'pending') return { state: 'running' };
  const [title] = firstLine(check.text);
  if (openingLine(title, bot.notice) !== undefined) return undefined;
  const said = outageIn(bot, title) ?? bot.check?.read(check) ?? outageIn(bot, check.text);
  if (said || !FAILURES.includes(check.outcome)) return said;
  return { state: 'failed', cause: `its check ended as ${check.outcome}` };
}

/** The bot's last check run or status, as a post. Anyone with write access can post a status under any name. */
export function lastCheck(
  bot: Bot,
  { checkRuns, statuses }: Conversation,
): (Comment & { outcome: string }) | undefined {
  const runs = checkRuns
    .filter(({ name, app }) => name === bot.check?.name && sameLogin(`${app}[bot]`, bot.login))
    .map(({ conclusion: outcome = 'pending', title, text, url = '', at }) => {
      const body = normalized([title, text].filter(Boolean).join('\n'));
      return { outcome, body, url, createdAt: at };
    });
  const posted = statuses
    .filter(({ context, creator }) => context === bot.check?.name && sameLogin(creator, bot.login))
    .map(({ state, description = '', at }) => ({
      outcome: state,
      body: description,
      url: '',
      createdAt: at,
    }));
  const last = [...runs, ...posted].sort((a, b) => oldestFirst(a.createdAt, b.createdAt)).at(-1);
  return last && { ...last, id: 'check', author: bot.login };
}

function checkMessages(bot: Bot, conversation: Conversation, commit: string): Message[] {
  const post = lastCheck(bot, conversation);
  const says = post && statementOfCheck(bot, { outcome: post.outcome, text: post.body });
  if (!says) return [];
  const { findings } = contentsOf([says], { bot, post, threads: new Threads(bot, [], []), commit });
  return [{ from: 'signal', says, commit, at: post.createdAt, findings }];
}

function reactionMessages(bot: Bot, { reactions, comments }: Conversation): Message[] {
  const meanings = bot.reactions;
  if (!meanings) return [];
  if (comments.some(({ author, body }) => sameLogin(author, bot.login) && body.includes(meanings.unless)))
    return [];
  return reactions.flatMap(({ by, content, at }): Message[] => {
    const state = (['running', 'complete'] as const).find((each) => meanings[each] === content);
    return state && sameLogin(by, bot.login) ? [{ from: 'signal', says: { state }, at, findings: [] }] : [];
  });
}

export const signalMessages = (bot: Bot, conversation: Conversation, head: string): Message[] => [
  ...checkMessages(bot, conversation, head),
  ...reactionMessages(bot, conversation),
];
