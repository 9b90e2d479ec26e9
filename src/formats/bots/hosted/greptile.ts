import type { Bot, BotRemark } from '../bot.js';
import { badged, matchedPlace } from '../finding.js';
import { numberIn, partsOf, says, sumIn } from '../markup.js';

const OUTSIDE_DIFF =
  /<!-- greptile_(?:failed_comments|outside_diff) -->|Comments Outside Diff|Additional [Cc]omments(?= \(\d)/;
const COUNT = /(?:Comments Outside Diff|Additional [Cc]omments) \((\d+)\)/g;
const NUMBERED =
  /^\d{1,4}\. `(?<file>[^`\n]{1,500})`(?:, lines? (?<line>\d{1,9})(?:-(?<end>\d{1,9}))?)?(?: \(\[link\].*)?/;
const BULLET =
  /^- (?<lead>[^\n]{1,1500}?) `(?<file>[^`\n]{1,500}):(?<line>\d{1,9})(?:-(?<end>\d{1,9}))?`(?= <a| *$).*/;
const BOLD_PATH =
  /^(?<!`\*\* {0,2}\n)\*\*(?=`|[^\s*]{1,500}\.\w)`?(?<file>(?<=`)[^`\n]{1,500}?|[^\s*`]{1,500}?)(?:(?::|`?, lines? )(?<line>\d{1,9})(?:-(?<end>\d{1,9}))?)?`?\*\* *$/;
/** Under a bold path, only the folded prompt gives the lines. */
const PROMPT_LINES = /^Line: (?<line>\d{1,9})(?::(?<end>\d{1,9}))?$/m;
const LAST_REVIEWED =
  /Last reviewed commit:(?:[^]{0,400}?\/commit\/|[ `[*]{1,4})([0-9a-f]{7,40})(?![\w ]{2})/;
const COMMENTS = /\b\d{1,9} files? reviewed, (\d+|no) comments?/;
const OLD_PREFIX = /^\s*\**(logic|syntax|style):\**/;

function remark(text: string): BotRemark {
  const [prefix, kind] = OLD_PREFIX.exec(text) ?? [];
  return prefix ? { labels: kind === 'style' ? ['nit'] : [], text: text.slice(prefix.length) } : badged(text);
}

function outsideDiff(section: string): BotRemark[] {
  const listed = [...partsOf(section, NUMBERED), ...partsOf(section, BULLET)];
  return (listed.length > 0 ? listed : partsOf(section, BOLD_PATH)).map(({ groups, text }) => ({
    ...remark((groups.lead ?? '') + text.replace(/^ {2,3}/gm, '')),
    ...matchedPlace(groups.line ? groups : { ...groups, ...PROMPT_LINES.exec(text)?.groups }),
  }));
}

const commentCount = (text: string): number | undefined =>
  says(text, COMMENTS) ? numberIn(text, COMMENTS) || 0 : undefined;

export const greptile: Bot = {
  login: 'greptile-apps[bot]',
  // Only its badges: the prose of its summary names the grades of its threads, in other words.
  blockingMark: /\[P[01](?: \w+)?\]/,
  howToAsk: 'mention greptileai in a comment',
  remark,
  read(body) {
    const sections = partsOf(body, OUTSIDE_DIFF).map(({ text }) => text);
    const section = sections.join('');
    const findings = sections.flatMap(outsideDiff);
    const bodyCount = says(body, new RegExp(COUNT, ''))
      ? sumIn(body, COUNT)
      : (section.match(/^- /gm)?.length ?? 0);
    const newCount = commentCount(body);
    const isReview = newCount !== undefined || says(body, /Confidence Score:\W{0,4}\d/i);
    if (!isReview && findings.length + bodyCount === 0) return undefined;
    const commit = (LAST_REVIEWED.exec(body) ?? /\/blob\/([0-9a-f]{40})\//.exec(section))?.[1];
    return [{ state: 'complete', commit, findings, bodyCount, newCount, summary: newCount === undefined }];
  },
  outage:
    /Too many files changed|No reviewable files|Greptile encountered an error|trial has ended|has paused reviews|used all \d+ credits|reached the \d+-(?:credit|review) limit/i,
  check: {
    name: 'Greptile Review',
    read({ outcome, text }) {
      const newCount = commentCount(text);
      // A team can have the check fail below a score. The review has still happened.
      if (text.includes('confidence threshold') && outcome === 'failure' && !newCount)
        return { state: 'complete', concern: 'its score is too low, and it lists no finding' };
      return newCount === undefined ? undefined : { state: 'complete', newCount };
    },
  },
};
