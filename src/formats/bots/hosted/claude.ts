import type { Bot, BotRemark, Statement } from '../bot.js';
import { labelled, linkedPlace, matchedPlace } from '../finding.js';
import { firstLine, numberIn, partsOf, says, sumIn, visible } from '../markup.js';

const MARKS = new Map([
  ['🔴', 'important'],
  ['🟡', 'nit'],
  ['🟣', 'pre-existing'],
]);
const LEAD =
  /^\s*(🔴|🟡|🟣) {0,4}(?:\**(?:important|nit|pre-existing)(?: \(optional\))?(?:\*\*(?::| [—–-])?|:\**| [—–-]|(?=\n))|\(optional\))?/iu;
const AT_PATH =
  /^(?:[-*] )?(?<mark>🔴|🟡|🟣) `(?<file>[^`\n]{1,500}):(?<line>\d{1,9})(?:-(?<end>\d{1,9}))?`(?::| [—–-])?/u;
const TABLE_ROW =
  /^\|[ *]{0,9}(?<mark>🔴|🟡|🟣)[^|\n]{0,40}\| {0,9}`?(?<file>[^`|\n]{1,500}?)(?::(?<line>\d{1,9})(?:-(?<end>\d{1,9}))?)?`? {0,99}\|(?<cell>.{1,4000})\| *$/u;
const TALLY = /^<!-- bughunter-severity: \{([^{}]{0,200}\d[^{}\d]{0,9})\}/gm;
const OPEN_ITEM = /^r(?<id>\d+) (?:normal|nit|pre_existing) /;
const HOSTED_REVIEW = /<!-- (?:bhrv:|bughunter)|<summary>Extended reasoning/;
const CLEAN =
  /^\W{0,6}(?:(?:Verdict|Review)\W{1,8})?(?:No (?:new )?(?:blocking |significant )?(?:issues|bugs|findings)(?: (?:were )?found|(?=[.!*]|$))|(?:Code review|I reviewed this PR and|I) found no (?:issues|bugs)|Nothing blocking|No new blocking issues|LGTM|Looks good(?: to me)?(?=[.!*]|$))(?!.*\b(?:but|however|except)\b)(?! in (?!(?:this|these|the) (?:PR|pull request|change|diff|commit|review|code)))/i;
/** After a clean first line, a further heading or a reservation may name a defect. */
const GOES_ON =
  /^#{1,6} |^[^\w\n]{0,8}(?:but\b|however\b|(?:critical|major|important|blocker|bug)\**:(?![*_ ]*(?:none|0[*_. ]*$)))/im;

// claude-code-action keeps one comment: a greeting, then a checklist, then free prose under a closing line.
const WORKING =
  /^\W{0,4}(?:Claude (?:Code is )?working|Review in progress)|<img src="[^"\s]{0,80}5ac382c7-e004-429b-8e35-7feb3e8f9c6f/;
const CHECKLIST = /^\s*(?:[^\n]{1,200}\n+){0,3}[-*] \[[ x]\] /;
const CLOSING_LINE = /^\s*\*\*Claude (finished|encountered an error).*/;
/** The lines around a verdict that say nothing of the code. */
const FRAME =
  /^(?:-{3,}|[-*] \[[ xX]\] .*|(?:#{1,4} |\*\*)\W{0,4}(?:(?:Claude |Code |PR )*Review(?:ing)?(?: (?:complete|of|for|PR)\b.{0,80})?|To-?do(?: list)?|Tasks|Progress|Checklist|Summary|Verdict)\W{0,6})$/gim;

function remark(text: string): BotRemark {
  const [lead, mark = ''] = LEAD.exec(text) ?? [];
  if (lead === undefined) return labelled(text) ?? { labels: [], text };
  return { labels: [MARKS.get(mark) ?? ''], text: text.slice(lead.length) };
}

const markedFindings = (text: string, opening: RegExp): BotRemark[] =>
  partsOf(text, opening).map(({ groups, text: below }) => ({
    ...remark(`${groups.mark ?? ''} ${groups.cell?.trim().replaceAll('\\|', '|') ?? below}`),
    ...matchedPlace(groups),
  }));

/** Claude's review plugin numbers the findings, and puts a link to the lines under each. */
const numberedFindings = (body: string): BotRemark[] =>
  partsOf(body, /^(?:#{2,4} |(?<bold>\*\*))?\d{1,3}\. /)
    .map(({ groups: { bold = '' }, text }) => ({ ...remark(bold + text), ...linkedPlace(text) }))
    .filter(({ file }) => file !== undefined);

function verdictIn(body: string): 'clean' | 'goes on' | undefined {
  const [verdict, rest] = firstLine(visible(body).replace(CLOSING_LINE, '').replace(FRAME, ''));
  if (!CLEAN.test(verdict)) return undefined;
  return says(rest, GOES_ON) ? 'goes on' : 'clean';
}

const FREE_PROSE: Statement = {
  state: 'complete',
  summary: true,
  concern: 'it is free prose, with no verdict that the gate knows',
};

/** What claude-code-action's comment says when it gives no verdict. That action also answers questions and writes code. */
function progress(body: string): Statement[] | undefined {
  if (!CLOSING_LINE.test(body))
    return CHECKLIST.test(body) && says(body, /^[-*] \[ \] |\[View job/m)
      ? [{ state: 'running' }]
      : undefined;
  return says(body, /^(?:#{1,4} |\*\*).{0,80}\breview|^review:/im) ? [FREE_PROSE] : [];
}

export const claude: Bot = {
  login: 'claude[bot]',
  howToAsk: 'mention claude in a comment, followed by the word "review"',
  hasOneBlockingGrade: true,
  blockingMark:
    /(?:(?<![\p{L}"“] ?)🔴|🔴(?= Important))(?!.{0,80}🟡.{0,80}🟣)|(?<=bughunter-severity: .{0,60})"normal"/u,
  retold: /\*\*Still open from earlier reviews\*\*.*(?:\n+[-*] .*)*/,
  remark,
  read(body) {
    const ending = CLOSING_LINE.exec(body)?.[1];
    if (ending === 'encountered an error') return undefined;
    if (!ending && says(body, WORKING)) return [{ state: 'running' }];
    const [fresh = ''] = body.split('**Still open from earlier reviews**');
    const findings = markedFindings(fresh, AT_PATH);
    const newCount = numberIn(body, /^\**Found (\d+) issues?\b/m);
    if (newCount && findings.length === 0 && !says(body, HOSTED_REVIEW))
      return [{ state: 'complete', findings: numberedFindings(fresh), mayReword: true, newCount }];
    const verdict = verdictIn(body);
    if (verdict !== 'clean' && !newCount && findings.length === 0 && !says(body, HOSTED_REVIEW))
      return progress(body) ?? (verdict === 'goes on' ? [FREE_PROSE] : undefined);
    const openCount = visible(fresh).match(/^(?:[-*] )?🔴/gmu)?.length;
    const listed = partsOf(body, OPEN_ITEM).map(({ groups: { id = '' } }) => ({
      commentId: id,
      labels: [],
      text: '',
    }));
    return [{ state: 'complete', findings, listed, newCount, openCount }];
  },
  outage:
    /Claude encountered an error|Code review (?:encountered an error|timed out|skipped|incomplete|failed|declined|not run)|spend(?:ing)? (?:cap|limit)|automated review is disabled/i,
  notice:
    /^Code review (?:not repeated|skipped\W{1,5}no new changes)|is configured for manual code reviews|^No review was started/i,
  check: {
    name: 'Claude Code Review',
    // The table has the findings that GitHub refused inline too. The tally includes earlier ones that are open.
    read({ text }) {
      const findings = markedFindings(text, TABLE_ROW);
      const tally = [...text.matchAll(TALLY)].at(-1)?.[1];
      const found = /^Code review found (no|\d+) issue/.exec(text)?.[1];
      if (tally === undefined && found === undefined && findings.length === 0) return undefined;
      const openCount = sumIn(tally ?? '', /(\d+)/g);
      return { state: 'complete', findings, mayReword: true, newCount: Number(found) || 0, openCount };
    },
  },
};
