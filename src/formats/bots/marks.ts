// The guard against markup that drifts: a mark of a blocking grade that belongs to no finding may be a blocker that
// the readers missed. The guard knows each bot's word for the grade, and no layout. See docs/reviewers.md#unread-findings
import { itemId } from '../../model/ids.js';
import { sameLogin, type Comment, type Conversation } from '../../model/pull-request.js';
import type { BlockingMark, BotFinding } from '../../model/review.js';
import { clip } from '../../text/wording.js';
import { mostOf, sharedWords, wordsOf } from '../../text/words.js';
import { isBy, type Bot } from './bot.js';
import { hasOwnTitle } from './finding.js';
import { badgesIn, normalized, unquoted, withoutCode, withoutEntities } from './markup.js';
import { lastCheck } from './signals.js';

const QUOTATION = /(?:^ {0,3}>.*\n?)+/gm;
/** Bots also set their own findings as quotations, in an alert or a fold. */
const OWN_BLOCK = /\[![A-Z]+\]|<(?:details|summary|sub)>/;
const INLINE_CODE = /`[^`]+`|<(code|pre)>.{0,500}?<\/\1>/g;
const TAG = /<\/?[a-z][^<>]{0,900}>|!\[[^[\]]{0,60}\]\([^()\s]{0,900}\)/g;
/** As in "Merge risk: Critical" and the effort "5 (Critical)". */
const OTHER_SCALE = /(?:risk|confidence|impact|effort)\W{1,12}$|\d \($/i;
const COUNT_BEFORE = /(?<![\w:.-])(\d{1,4}) [*_[ ]*$/;
const COUNT_AFTER =
  /^(?:[\s*_\]|:(]{0,9}(?:critical|important|issues?|findings?|comments)\b){0,2}[\s*_\]|:(-]{0,9}(\d{1,4}(?!\.)|none)(?: (?:issues?|findings?|found|important)\b| ?[*_|),·.}\n]| ?$)/i;
const SETTLED = /<s>|~~|[✅✓]\W{0,4}(?:fixed|addressed|resolved)/i;
const SENTENCE = /\p{L} \p{Ll}+ \p{Ll}/u;

/** An image becomes its alternative text in brackets, and any other tag becomes emphasis. */
const withoutTags = (line: string): string =>
  withoutEntities(line.replace(TAG, (tag) => badgesIn(tag).map((text) => `[${text}]`)[0] ?? '*'));

interface Passage {
  /** From the line of a mark up to that of the next. */
  readonly lines: readonly string[];
  /** Of a mark that only counts findings, as in "🔴 Important: 2". */
  readonly count: number | undefined;
}

function passagesIn({ blockingMark, retold }: Bot, body: string): Passage[] {
  const own = normalized(body).replace(QUOTATION, (block) => (OWN_BLOCK.test(block) ? unquoted(block) : ''));
  const lines = withoutCode(own)
    .replace(retold ?? /^/, '')
    .split('\n');
  const prose = lines.map((line) => withoutTags(line.replace(INLINE_CODE, '``')));
  const marks = prose.flatMap((line, at) => {
    const mark = blockingMark.exec(line);
    if (!mark) return [];
    const before = line.slice(Math.max(0, mark.index - 40), mark.index);
    const after = [line.slice(mark.index + mark[0].length), ...prose.slice(at + 1, at + 3)].join('\n');
    const count = (COUNT_BEFORE.exec(before) ?? COUNT_AFTER.exec(after))?.[1];
    return OTHER_SCALE.test(before) ? [] : { at, count: count === undefined ? count : Number(count) || 0 };
  });
  return marks.map(({ at, count }, place) => ({ lines: lines.slice(at, marks[place + 1]?.at), count }));
}

function marksIn(bot: Bot, post: Comment, blockers: readonly BotFinding[]): BlockingMark[] {
  const passages = passagesIn(bot, post.body);
  const titles = passages.length > 0 ? blockers.map(({ title }) => wordsOf(title)) : [];
  const namesBlocker = (line: string): boolean => {
    const words = wordsOf(withoutTags(line));
    const link = /#discussion_r\d+/.exec(line)?.[0];
    if (link && blockers.some(({ thread }) => thread?.url.endsWith(link))) return true;
    return titles.some((title) => sharedWords(title, words) >= mostOf(title.size));
  };
  let untitled = blockers.filter((each) => each.key.startsWith(`${post.id}:`) && !hasOwnTitle(each)).length;

  return passages.map(({ lines, count }) => {
    // The key takes no more than the finding's opening, so that an acceptance outlasts an edit elsewhere in the post.
    const firstSentence = lines.findIndex((line) => SENTENCE.test(withoutTags(line)));
    const opening = firstSentence < 0 ? lines : lines.slice(0, firstSentence + 1);
    const words = withoutTags(opening.join(' '))
      .replace(/[\s*_|#]+/g, ' ')
      .trim();
    const isRead =
      count === undefined
        ? SETTLED.test(opening.join(' ')) || lines.some(namesBlocker) || untitled-- > 0
        : count <= blockers.length;
    return { key: itemId(post.id, words), url: post.url, words: clip(words, 160), isRead };
  });
}

/** The marks in all that the bot posted, given the findings that its readers made of it. */
export function blockingMarks(
  bot: Bot,
  conversation: Conversation,
  findings: readonly BotFinding[],
): BlockingMark[] {
  const blockers = findings.filter(({ severity }) => severity === 'blocker');
  const blockingThreads = new Set(blockers.map(({ thread }) => thread?.id));
  const inThreads = conversation.threads
    .filter(({ id }) => !blockingThreads.has(id))
    .flatMap(({ opening, replies }) => [opening, ...replies]);
  return [
    ...[...conversation.reviews, ...inThreads].filter(({ author }) => isBy(bot, author)),
    ...conversation.comments.filter(({ author }) => sameLogin(author, bot.login)),
    lastCheck(bot, conversation) ?? [],
  ]
    .flat()
    .flatMap((post) => marksIn(bot, post, blockers));
}
