import { severityOf } from '../../severity.js';
import type { Bot, BotRemark, FileLines, Statement } from '../bot.js';
import { placeOf } from '../finding.js';
import {
  badgesIn,
  firstLine,
  listsUnder,
  numberIn,
  partsOf,
  says,
  unquoted,
  visible,
  withoutCode,
  withoutMarkers,
} from '../markup.js';
import { firstPhrase, plainTitle } from '../title.js';

const REPLY = /<!-- This is an auto-generated reply by CodeRabbit/;
const NOTICE =
  /<!-- This is an auto-generated comment: (?<notice>rate limited|failure|skip review|review paused|review in progress) by coderabbit\.ai -->/;
const NOTICE_END = '<!-- end of auto-generated comment';
const FREE_PLAN =
  /(?:<summary>|^#{1,4} |^\*\*)[^\n]{0,40}Summarized by CodeRabbit Free|^Your organization is on the Free plan/m;
const CLEAN = /^[*_ ]{0,4}No actionable comments were generated/m;
const RESULT_START = /recent_review_start|actionable comments/i;
const COMMIT = /(?:between [0-9a-f]{7,40} and |change_assessment_commit:"|not reviewed: )([0-9a-f]{7,40})\b/;
const SECTION =
  /^ {0,4}(?:<details>)?(?:<summary>|\*\*|#{2,4} )[^\n]{0,600}?\b(?<name>[\w ]{1,30} comments|Comments failed to post) \((?<count>\d+)\)(?=<\/|\*\*|$)/;
const FILE = /<summary>(?<file>[^<\n]{1,500}?)(?:-\d+-\d+)? \(\d+\)<\/summary>/;
const AT_LINES = /^`?(?<line>\d{1,9})(?:-(?<end>\d{1,9}))?(?:`:|:(?= [_*]))/;
const AT_PATH = /^`(?<file>[^`\n]{1,500}):(?<line>\d{1,9})(?:-(?<end>\d{1,9}))?` *$(?=\s{1,9}[_*<])/;
/** It has reviewed a file that it skips as "similar to previous changes". */
const SKIPPED =
  /<summary>[^\n]{0,400}?\bFiles (?:ignored|skipped|not|with no|selected but)\b(?![^\n]{0,40}similar to previous).*/;
const PRAISE = [
  /^\W{0,4}(?:good|great|nice(?:ly)?|excellent|thanks)\b|\bLGTM\b|\blooks? (?:good|great|correct|fine|solid)\b/i,
  /\bwell[- ](?:done|structured|designed|implemented|written|tested)\b/i,
  /\b(?:is|are) (?:now )?correct\b|\b(?:correctly|properly) \w+(?:(?<!e|emb)ed|(?<![su])s)\b/i,
  /\b(?:previous|past|earlier|concerns?|issues?|comments?|feedback|now)\b.{0,80}\b(?:addressed|resolved|fixed)\b/i,
];
const REQUEST =
  /\b(?:not|never|no longer|partial(?:ly)?|partly|in(?:correct|complete)ly|only|should|must|needs?|be|ensure|verify|confirm|check (?:that|if|whether)|make sure|consider|missing|if|when)\b|n.t\b/i;
const RESERVATION = /\b(?:but|however|still|yet|except|then|remains?|unresolved|unaddressed)\b/i;

/** Line 1 is `_category_ | _severity_ | _effort_`, or the same in bold and parted by `·`. */
function remark(body: string): BotRemark {
  const [line, rest] = firstLine(withoutMarkers(body));
  const parts = visible(line).split(/[|·]/);
  const labels = [...parts, ...badgesIn(line)].map((part) =>
    part.replace(/\([a-z]*\)|[^a-z &-]/gi, '').trim(),
  );
  const isEmphasised = parts.every((part) => /^[_*]/.test(part.trim()));
  const isHeader = labels.some(severityOf) || (isEmphasised && /^_|[|·]/.test(line));
  const text = visible(isHeader ? rest : body);
  const bold = /^\*\*(.+)\*\* *$/m.exec(withoutCode(text));
  const end = bold ? bold.index + bold[0].length : 0;
  return {
    labels: isHeader ? labels : [],
    title: bold ? text.slice(bold.index, end) : undefined,
    text: text.slice(0, bold?.index ?? 0) + text.slice(end),
  };
}

/**
 * It files praise among its duplicates, with no label. Any reservation makes it a finding again. Elsewhere a
 * finding would block, so no sentence of the praise may ask for anything.
 */
function isPraise({ labels, title, text }: BotRemark, isDuplicate: boolean): boolean {
  const lead = plainTitle(title ?? firstPhrase(text).phrase).replace(/`[^`]*`/g, '');
  return (
    labels.length === 0 &&
    PRAISE.some((words) => words.test(lead)) &&
    !REQUEST.test(isDuplicate ? lead : `${lead}\n${text}`) &&
    !says(`${lead}\n${text}`, RESERVATION)
  );
}

function findingsIn(section: string, name: string): (BotRemark & FileLines)[] {
  const byFile = partsOf(section, FILE).flatMap((file) =>
    partsOf(file.text, AT_LINES).map(({ groups, text }) => ({ groups: { ...groups, ...file.groups }, text })),
  );
  return [...byFile, ...partsOf(section, AT_PATH)].map(({ groups, text }) => {
    const own = remark(text);
    // "Nitpick comments" and "Minor comments" grade the findings that do not grade themselves.
    const labels = own.labels.some(severityOf) ? own.labels : [...own.labels, ...name.split(' ')];
    const isDuplicate = name.includes('Duplicate');
    if (!text.includes('```diff') && isPraise(own, isDuplicate))
      return { ...own, labels, praise: true, ...placeOf(groups) };
    // The thread that a duplicate repeats has the grade.
    const repeat = isDuplicate && ({ duplicate: true, ungraded: 'warning' } as const);
    return { ...own, labels, ...repeat, ...placeOf(groups) };
  });
}

function review(body: string): Statement | undefined {
  const posted = numberIn(body, /^\**Actionable comments posted: ?\**(\d+)/m);
  const sections = partsOf(body, SECTION).map(({ groups: { name = '', count }, text }) => ({
    name,
    count: Number(count),
    text,
  }));
  if (posted === undefined && sections.length === 0) return undefined;
  const total = (some: typeof sections): number => some.reduce((sum, { count }) => sum + count, 0);
  // "Additional comments" are praise and context.
  const withFindings = sections.filter(({ name }) => !name.includes('Additional'));
  const displaced = sections.filter(({ name }) => /failed to post|Critical|Major|Minor/.test(name));
  const hasUnknownLayout = sections.length === 0 && says(body, /outside (?:the )?diff/i);
  return {
    state: 'complete',
    findings: withFindings.flatMap(({ name, text }) => findingsIn(text, name)),
    bodyCount: hasUnknownLayout ? 1 : total(withFindings),
    newCount: (posted ?? 0) - total(displaced) + total(withFindings),
  };
}

/** The walkthrough is edited in place, so a notice can stand above the result of an earlier review. */
function resultAndNotices(body: string): Statement[] {
  const notices = partsOf(body, NOTICE).map(({ groups: { notice = '' }, text }): Statement => {
    const commit = COMMIT.exec(text.split(NOTICE_END)[0] ?? '')?.[1];
    const state = notice === 'review in progress' ? 'running' : 'failed';
    return { state, cause: notice, commit, standing: true, lingers: /paused|skip/.test(notice) };
  });
  if (says(body, FREE_PLAN))
    return [{ state: 'failed', cause: 'its Free plan only summarises', standing: true }, ...notices];
  const result = review(body) ?? (says(body, CLEAN) ? { state: 'complete' } : undefined);
  if (!result) return notices;
  const belowNotices = body.slice(Math.max(0, body.search(RESULT_START)));
  const commit = COMMIT.exec(belowNotices)?.[1];
  const skipped = listsUnder(belowNotices, SKIPPED).map((item) => /^`(.+?)`/.exec(item)?.[1] ?? item.trim());
  const refutation = notices.find(
    (notice) => commit === undefined || (notice.commit === commit && !notice.lingers),
  );
  return refutation ? [{ ...result, ...refutation }] : [{ ...result, commit, skipped }, ...notices];
}

export const coderabbit: Bot = {
  login: 'coderabbitai[bot]',
  nickname: /@coderabbit/i,
  closing: {
    addressed: /^✅ Addressed in commits? (?:[0-9a-f]{7,40} to )?([0-9a-f]{7,40})\b/gm,
    withdrawn: /<!-- <review_comment_withdrawn> -->/,
    acknowledged: /^(?:(?:Approve|Resolve) command performed|Comments resolved)\b/m,
  },
  remark,
  read(quoted) {
    const body = unquoted(quoted);
    // Anyone can have it say anything in a reply.
    if (says(body, REPLY)) return [];
    const statements = resultAndNotices(body);
    if (statements.length > 0) return statements;
    // The review that it belongs to counts those comments.
    return says(body, /^Inline review comments failed to post/m) ? [] : undefined;
  },
  outage: /^(?:rate limit exceeded|reviews? (?:limit reached|rate limited|failed|skipped|paused))/im,
  check: {
    name: 'CodeRabbit',
    read: ({ outcome, text }) =>
      outcome === 'success' && /^Review (?:completed|approved)/.test(text)
        ? { state: 'complete' }
        : undefined,
  },
};
