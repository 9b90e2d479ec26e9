// From a bot's remark to a finding: the part that is the same for every bot.
import { itemId } from '../../model/ids.js';
import type { Comment } from '../../model/pull-request.js';
import type { Finding, Severity } from '../../model/review.js';
import { clip } from '../../text/wording.js';
import { percentDecoded, placeOf, type FileLines } from '../file-name.js';
import { gravestOf, isTopGrade, severityOf } from '../severity.js';
import { isAltered, type Bot, type BotRemark } from './bot.js';
import { badgesIn, firstLine, visible, withoutMarkers, type MarkedPart } from './markup.js';
import { firstPhrase, plainTitle, saysNothing, titleAndReason } from './title.js';

const TITLE_LENGTH = 200;
const FOOTER =
  /^(?:Useful\? React with|\*Was this helpful\? React|✅ Addressed in |Reviewed by \[?Cursor|\[Open the source location\]|-{3,}$)/;
const PERMALINK =
  /https?:\/\/\S{1,300}?\/blob\/[^/\s]{1,64}\/(?<file>[^#?\s]{1,900})(?:\?plain=1)?#L(?<line>\d{1,9})(?:-L(?<end>\d{1,9}))?/g;
/** `[P2] …`, `**Minor (style):** …`, `🟡 Medium severity: …`, `Severity: low`. A word that only starts a sentence is no label. */
const LABEL =
  /^[^\w`]{0,8}(?:severity[*: ]{1,6}(\w{1,9})\**|([\w-]{1,12})(?: severity| issue)?(?: \(([^()\n]{1,40})\))?(?:\*\*:?|\]\**:?|:\**|(?=\n| [—–-] )))(?: [—–-](?= ))?/i;

/** For a remark that may lead with its grade in words. */
export function labelled(text: string): BotRemark | undefined {
  const prose = visible(text);
  const [label = '', named, bare, aside = ''] = LABEL.exec(prose) ?? [];
  const word = named ?? bare ?? '';
  // "Note: this deletes the table" grades nothing.
  const isGraded = severityOf(word) !== undefined && !/^not/i.test(word);
  return isGraded ? { labels: [word, aside], text: prose.slice(label.length) } : undefined;
}

/** For the bots that lead with images, such as `![P1 Badge](…)` and `<img alt="High severity">`. */
export function badged(text: string): BotRemark {
  const [line] = firstLine(withoutMarkers(text));
  return { labels: badgesIn(line).flatMap((badge) => badge.split(/[ -]/)), text };
}

/** The groups `file`, `line` and `end` of a finding's opening. */
export const matchedPlace = ({ file, line, end }: MarkedPart['groups']): FileLines =>
  placeOf(file, Number(line), Number(end));

/** The place that the last link to lines of a file names. An earlier link may cite a guideline. */
export function linkedPlace(text: string): FileLines {
  const { file, line, end } = [...text.matchAll(PERMALINK)].at(-1)?.groups ?? {};
  return matchedPlace({ file: file && percentDecoded(file), line, end });
}

const worstOf = (labels: readonly string[]): Severity | undefined => gravestOf(labels.map(severityOf));

const proseOf = (text: string): string =>
  visible(text)
    .split('\n')
    .filter((line) => !FOOTER.test(line))
    .join('\n');

const shortTitle = (title: string): string => clip(plainTitle(title), TITLE_LENGTH);
const commentOn = (file = 'the pull request'): string => `Comment on ${file}`;
export const hasOwnTitle = ({ title }: Finding): boolean => !title.startsWith(commentOn(''));

export function findingOf(remark: BotRemark): Finding {
  const { labels, title, ungraded = 'blocker', duplicate, praise, file, line, end_line } = remark;
  const prose = proseOf(remark.text);
  const [ownTitle, rest] = title === undefined || saysNothing(title) ? titleAndReason(prose) : [title, prose];
  const reason = rest.replace(/\n{3,}/g, '\n\n').trim();
  const isSecurity = labels.some((label) => /^security\b/i.test(label));
  const isCritical = isSecurity || labels.some(isTopGrade);
  return {
    // By its line, so that two findings without words do not pass for one.
    title: shortTitle(ownTitle) || commentOn(line === undefined ? file : `line ${line}`),
    ...(file !== undefined && { file }),
    ...(line !== undefined && { line }),
    ...(end_line !== undefined && { end_line }),
    severity: praise ? 'info' : (worstOf(labels) ?? ungraded),
    category: isSecurity ? 'security' : 'other',
    ...(reason !== '' && { reason }),
    ...(isCritical && !praise && { critical: true }),
    ...(duplicate && { duplicate }),
    ...(praise && { praise }),
  };
}

/** A finding that somebody else edited gets the highest grade, since the edit may have lowered the bot's. */
export function postedFinding(remark: BotRemark, bot: Bot, post: Comment): Finding {
  const finding = findingOf(remark);
  if (isAltered(bot, post)) return { ...finding, severity: 'blocker', critical: true, praise: undefined };
  const isSoleGrade = bot.hasOneBlockingGrade && worstOf(remark.labels) === 'blocker' && !finding.critical;
  return isSoleGrade ? { ...finding, sole_grade: true } : finding;
}

/**
 * Tells a remark from the others in its body. Records store this digest, so it is made from the bot's own grade and
 * first phrase, and not the severity and title that the gate makes of them.
 */
export function digestOf(remark: BotRemark, commit: string): string {
  const { labels, file, title, text } = { ...remark, ...remark.keyedAs };
  const phrase = shortTitle(title ?? firstPhrase(proseOf(text)).phrase) || commentOn(file);
  return itemId(commit.slice(0, 7), worstOf(labels) ?? 'blocker', file ?? '', phrase);
}
