// Finds `/gate` lines in comments, as GitHub shows them: what is quoted, in code or hidden was not said.
import type { CommandLine } from '../gate/facts.js';
import { oldestFirst } from '../history/timeline.js';
import { isBot, sameLogin, type Comment, type PullRequest } from '../model/pull-request.js';

const COMMAND = /^[^\S\r\n]*\/gate(?:[^\S\r\n]+|$)/im;
/** As GitHub pastes it. To a parser it opens a block of HTML, which takes in the visible lines below it. */
const SCREENSHOT = /^<img\b[^>\r\n]*>/gm;

/** The characters of comments that are read for commands. See docs/commands.md#limits */
const READ_OF_EACH_DECIDER = 300_000;
const READ_OF_ALL_OTHERS = 50_000;

export async function commandsIn(body: string): Promise<string[]> {
  if (!COMMAND.test(body)) return [];
  // Most runs meet no command, and need not pay for loading the parser.
  const { default: MarkdownIt } = await import('markdown-it');
  const lines = body.split(/\r\n?|\n/);
  const commands: string[] = [];
  const tokens = new MarkdownIt({ html: true }).parse(body.replace(SCREENSHOT, 'image'), {});
  let quoteDepth = 0;
  for (const { type, map, children } of tokens) {
    if (type === 'blockquote_open') quoteDepth++;
    if (type === 'blockquote_close') quoteDepth--;
    if (type !== 'inline' || quoteDepth > 0 || !map) continue;
    // A code span or an HTML comment may run over several lines of a paragraph.
    const hidden = (children ?? [])
      .filter((child) => /^(?:code|html)_inline$/.test(child.type))
      .map(({ content }) => content)
      .join('\0');
    for (const line of lines.slice(...map)) {
      if (line.search(COMMAND) === 0 && !isWithin(hidden, line))
        commands.push(line.replace(COMMAND, '').trim());
    }
  }
  return commands;
}

export const holdsCommand = async (body: string): Promise<boolean> => (await commandsIn(body)).length > 0;

const isWithin = (hidden: string, line: string): boolean =>
  hidden.includes(
    line
      .trim()
      .replace(/(?:`|-->).*/, '')
      .trim(),
  );

export type PlacedComment = Pick<CommandLine, 'comment' | 'place'>;

/** The comments in which a line starts with `/gate`, oldest first. What a review bot writes in its reviews is no command. */
export function commandComments({
  conversation,
  author,
}: Pick<PullRequest, 'conversation' | 'author'>): PlacedComment[] {
  const { comments, reviews, threads } = conversation;
  const placed = (list: readonly Comment[], place: CommandLine['place']): PlacedComment[] =>
    list.filter(({ body }) => COMMAND.test(body)).map((comment) => ({ comment, place }));
  const inReviews = [
    ...placed([...reviews, ...threads.map(({ opening }) => opening)], { kind: 'review' }),
    ...threads.flatMap(({ id, replies }) => placed(replies, { kind: 'thread', id })),
  ];
  return [
    ...placed(comments, { kind: 'comment' }),
    ...inReviews.filter(({ comment }) => !isBot(comment.author) || sameLogin(comment.author, author)),
  ].sort((a, b) => oldestFirst(a.comment.createdAt, b.comment.createdAt));
}

/** Who seems to have given one of these commands. This is told without parsing, so quoting one is enough. */
export function whoWrote(verbs: readonly string[], comments: readonly PlacedComment[]): string[] {
  const command = new RegExp(String.raw`/gate\s+(?:${verbs.join('|')})\b`, 'i');
  return comments.flatMap(({ comment }) => (command.test(comment.body) ? comment.author : []));
}

/**
 * Reads the latest comments, within the limits. Each person who may decide has an allowance of their own, so
 * nobody else's comments can crowd theirs out. `unread` names those of them who went over it.
 */
export async function commandLines(
  comments: readonly PlacedComment[],
  mayDecide: (login: string) => boolean,
): Promise<{ lines: CommandLine[]; unread: string[] }> {
  const spent = new Map<string | undefined, number>();
  const unread = new Set<string>();
  const read: CommandLine[][] = [];
  for (const { comment, place } of comments.toReversed()) {
    const decider = mayDecide(comment.author) ? comment.author : undefined;
    const soFar = spent.get(decider) ?? 0;
    spent.set(decider, soFar + comment.body.length);
    if (soFar < (decider === undefined ? READ_OF_ALL_OTHERS : READ_OF_EACH_DECIDER)) {
      const texts = await commandsIn(comment.body);
      read.push(texts.map((text, position) => ({ comment, position, place, ...splitCommand(text) })));
    } else if (decider !== undefined) unread.add(decider);
  }
  return { lines: read.reverse().flat(), unread: [...unread] };
}

function splitCommand(text: string): Pick<CommandLine, 'text' | 'verb' | 'rest'> {
  const [word = ''] = text.split(/\s/, 1);
  return { text, verb: word.toLowerCase(), rest: text.slice(word.length).trim() };
}
