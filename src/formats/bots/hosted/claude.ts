import type { Bot, BotRemark, Statement } from '../bot.js';
import { placeOf } from '../finding.js';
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
  const [lead = '', mark = ''] = LEAD.exec(text) ?? [];
  return { labels: [MARKS.get(mark) ?? ''], text: text.slice(lead.length) };
}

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

/** What claude-code-action's comment says when it gives no verdict. It also answers questions and writes code. */
function progress(body: string): Statement[] | undefined {
  if (!CLOSING_LINE.test(body))
    return CHECKLIST.test(body) && says(body, /^[-*] \[ \] |\[View job/m)
      ? [{ state: 'running' }]
      : undefined;
  return says(body, /^(?:#{1,4} |\*\*).{0,80}\breview|^review:/im) ? [FREE_PROSE] : [];
}

export const claude: Bot = {
  login: 'claude[bot]',
  hasOneBlockingGrade: true,
  remark,
  read(body) {
    const ending = CLOSING_LINE.exec(body)?.[1];
    if (ending === 'encountered an error') return undefined;
    if (!ending && says(body, WORKING)) return [{ state: 'running' }];
    const [fresh = ''] = body.split('**Still open from earlier reviews**');
    const findings = partsOf(fresh, AT_PATH).map(({ groups, text }) => ({
      ...remark(`${groups.mark ?? ''}${text}`),
      ...placeOf(groups),
    }));
    const newCount = numberIn(body, /^\**Found (\d+) issues?\b/m);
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
    /Claude encountered an error|Code review (?:encountered an error|timed out|skipped|incomplete|not repeated)|spend(?:ing)? (?:cap|limit)|automated review is disabled/i,
  check: {
    name: 'Claude Code Review',
    read({ text }) {
      const tally = /bughunter-severity: \{([^{}]{0,200}\d[^{}\d]{0,9})\}/.exec(text)?.[1];
      if (tally) return { state: 'complete', newCount: sumIn(tally, /(\d+)/g) };
      return text.startsWith('Code review found no issues') ? { state: 'complete' } : undefined;
    },
  },
};
