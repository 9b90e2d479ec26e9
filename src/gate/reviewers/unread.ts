// A bot's mark of a blocker that the gate could read no finding for. See docs/reviewers.md#unread-findings
import { sourceConfig } from '../../model/config.js';
import { itemId } from '../../model/ids.js';
import type { UnreadMemory } from '../../model/record.js';
import type { BotActivity } from '../../model/review.js';
import { groupBy } from '../../text/group-by.js';
import type { Draft, Judgement, Round } from '../round.js';

/** Keeps the record small. The item sends a person to the whole post, however many marks that has. */
const MOST_MARKS = 50;

/**
 * The record keeps each item, since a push replaces a check run and a post can be rewritten or deleted. A mark
 * that is added to a post later gets an item of its own, which no earlier acceptance covers.
 */
export function judgeUnreadFindings({ facts, previous, config }: Round): Judgement {
  const read = new Set(
    facts.bots.flatMap(({ marks }) => marks.flatMap(({ key, isRead }) => (isRead ? key : []))),
  );
  const kept = (previous.unread ?? []).filter(({ keys }) => !keys.every((key) => read.has(key)));
  const known = new Set(kept.flatMap(({ keys }) => keys));
  const unread = [...kept, ...facts.bots.flatMap((bot) => newlyUnread(bot, known))];
  return {
    items: unread.filter(({ source }) => !sourceConfig(config, source).ignore).map(itemOf),
    remember: { unread: unread.length > 0 ? unread : undefined },
  };
}

function newlyUnread({ login, marks }: BotActivity, known: ReadonlySet<string>): UnreadMemory[] {
  const byPost = groupBy(
    marks.filter(({ isRead }) => !isRead),
    ({ url }) => url,
  );
  return [...byPost].flatMap(([url, inPost]) => {
    const added = inPost.slice(0, MOST_MARKS).filter(({ key }) => !known.has(key));
    const keys = added.map(({ key }) => key);
    return added[0] ? { source: login, url, words: added[0].words, keys } : [];
  });
}

const itemOf = ({ source, url, words, keys }: UnreadMemory): Draft => ({
  id: itemId('unread', source, ...keys),
  kind: 'source',
  origin: 'bot',
  source,
  title: `${source} marks a blocker that the gate could not read: ${words}`,
  thread_url: url || undefined,
  outcome: 'human',
  rule: 'unread_finding',
  why: 'Its post has the mark of a blocking grade in a layout that the gate does not know.',
  step: { action: 'read_post' },
});
