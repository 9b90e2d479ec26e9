// The layouts in which CodeRabbit writes a finding. coderabbit.ts reads the state of its review.
import type { FileLines } from '../../file-name.js';
import { severityOf } from '../../severity.js';
import type { BotRemark, Statement } from '../bot.js';
import { linkedPlace, matchedPlace } from '../finding.js';
import {
  badgesIn,
  firstLine,
  listsUnder,
  numberIn,
  partsOf,
  says,
  visible,
  withoutCode,
  withoutMarkers,
} from '../markup.js';
import { firstPhrase, plainTitle } from '../title.js';

const SECTION =
  /^ {0,4}(?:<details>)?(?:<summary>|\*\*|#{2,4} )(?:[^\n]{0,600}?\b(?<name>[\w ]{1,30} comments|Comments failed to post)(?: \(|: )(?<count>\d+)\)?(?=<\/|\*\*|$)|\W{0,4}Follow-up [Cc]omments\W{0,20}$)/;
const FILE =
  /(?:<summary>|· <code>)(?<file>[^<\n]{1,500}?)(?:(?:-\d+-\d+)?(?: \(\d+\)|: \d+)|:\d+(?:-\d+)?<\/code>)<\/summary>/;
const FOLLOW_UP = /<summary>[^\n]{0,900}?\balt="(?<kind>[^"\n]{1,40})"[^\n]{0,900}?<\/summary>/;
const AT_LINES = /^`?(?<line>\d{1,9})(?:-(?<end>\d{1,9}))?(?:`:|:(?= [_*]))/;
const AT_PATH = /^`(?<file>[^`\n]{1,500}):(?<line>\d{1,9})(?:-(?<end>\d{1,9}))?` *$(?=\s{1,9}[_*<])/;
/** The bold lines above a title: a doubt, or a security finding's class and ratings. */
const PREAMBLE =
  /^(?:\*\*Unverified finding\*\*\s+)?(?:(?:\*\*.{1,200}\n\s*)?(?:(?:\*\*(?:Reachability|Exploitability|CWE):|\[View ).*\n\s*){1,6})?(?=\*\*(?![^\n*]{1,40}:\*\*))/;
const CONCERN = /^\*\*([^*\n]{1,80}?):?\*\*:? */;
const PRAISE = [
  /^\W{0,4}(?:good|great|nice(?:ly)?|excellent|thanks)\b|\bLGTM\b|\blooks? (?:good|great|correct|fine|solid)\b/i,
  /\bwell[- ](?:done|structured|designed|implemented|written|tested)\b/i,
  /\b(?:is|are) (?:now )?correct\b|\b(?:correctly|properly) \w+(?:(?<!e|emb)ed|(?<![su])s)\b/i,
  /\b(?:previous|past|earlier|concerns?|issues?|comments?|feedback|now)\b.{0,80}\b(?:addressed|resolved|fixed)\b/i,
];
const REQUEST =
  /\b(?:not|never|no longer|partial(?:ly)?|partly|in(?:correct|complete)ly|only|should|must|needs?|be|ensure|verify|confirm|check (?:that|if|whether)|make sure|consider|missing|if|when)\b|n.t\b/i;
const RESERVATION = /\b(?:but|however|still|yet|except|then|remains?|unresolved|unaddressed)\b/i;

function partedAtBoldLine(text: string): Pick<BotRemark, 'title' | 'text'> {
  const bold = /^\*\*(.+)\*\* *$/m.exec(withoutCode(text));
  if (!bold) return { title: undefined, text };
  const end = bold.index + bold[0].length;
  return { title: text.slice(bold.index, end), text: text.slice(0, bold.index) + text.slice(end) };
}

/** Line 1 is `_category_ | _severity_ | _effort_`, or the same in bold and parted by `·`. */
export function remark(body: string): BotRemark {
  const [line, rest] = firstLine(withoutMarkers(body));
  const parts = visible(line).split(/[|·]/);
  const labels = [...parts, ...badgesIn(line)].map((part) =>
    part.replace(/\([a-z]*\)|[^a-z &-]/gi, '').trim(),
  );
  const isEmphasised = parts.every((part) => /^[_*]/.test(part.trim()));
  const isHeader = labels.some(severityOf) || (isEmphasised && /^_|[|·]/.test(line));
  const text = visible(isHeader ? rest : body);
  const [preamble = ''] = PREAMBLE.exec(text) ?? [];
  return {
    labels: isHeader ? labels : [],
    ...partedAtBoldLine(
      preamble ? `${text.slice(preamble.length)}\n\n${preamble.replace(/\*\*/g, '')}` : text,
    ),
    keyedAs: partedAtBoldLine(text),
  };
}

/**
 * CodeRabbit files unlabelled praise among its duplicates. Praise with a reservation is a finding. In any other
 * section an unlabelled finding blocks, so there no sentence of the praise may ask for anything.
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

/** `section` is the name of its section, or of its badge. */
function findingIn(section: string, text: string, place: FileLines): BotRemark {
  const own = { ...remark(text), ...place };
  // "Nitpick comments" and "Minor comments" grade the findings that do not grade themselves.
  const labels = own.labels.some(severityOf) ? own.labels : [...own.labels, ...section.split(' ')];
  const isDuplicate = section.includes('Duplicate');
  if (!text.includes('```diff') && isPraise(own, isDuplicate)) return { ...own, labels, praise: true };
  // The thread that a duplicate repeats has the grade.
  return isDuplicate ? { ...own, labels, duplicate: true, ungraded: 'warning' } : { ...own, labels };
}

function findingsIn(section: string, name: string): BotRemark[] {
  const byFile = partsOf(section, FILE).flatMap((file) =>
    partsOf(file.text, AT_LINES).map(({ groups, text }) => ({ groups: { ...groups, ...file.groups }, text })),
  );
  return [...byFile, ...partsOf(section, AT_PATH)].map(({ groups, text }) =>
    findingIn(name, text, matchedPlace(groups)),
  );
}

/** Each follow-up comment is a fold under a badge, and only a link gives its file. */
const followUpsIn = (section: string): BotRemark[] =>
  partsOf(section, FOLLOW_UP).map(({ groups: { kind = '' }, text }) => {
    const opened = text.replace(/^(?:\s*<(?:blockquote|dl|dd|br)>)*\s*/, '').replace(AT_LINES, '');
    return findingIn(kind, opened, linkedPlace(visible(opened)));
  });

export function review(body: string): Statement | undefined {
  const posted = numberIn(body, /^\**Actionable comments posted: ?\**(\d+)/m);
  const sections = partsOf(body, SECTION).map(({ groups: { name, count = 0 }, text }) => {
    const findings = name === undefined ? followUpsIn(text) : findingsIn(text, name);
    if (name === undefined) return { name: 'Follow-up', findings, count: findings.length || 1 };
    return { name, findings, count: Number(count) };
  });
  if (posted === undefined && sections.length === 0) return undefined;
  const total = (some: typeof sections): number => some.reduce((sum, { count }) => sum + count, 0);
  // "Additional comments" are praise and context.
  const withFindings = sections.filter(({ name }) => !name.includes('Additional'));
  const maybePosted = sections.filter(({ name }) =>
    /failed to post|Critical|Major|Minor|Follow-up/.test(name),
  );
  const hasUnknownLayout = sections.length === 0 && says(body, /outside (?:the )?diff/i);
  return {
    state: 'complete',
    findings: withFindings.flatMap(({ findings }) => findings),
    bodyCount: hasUnknownLayout ? 1 : total(withFindings),
    newCount: (posted ?? 0) - total(maybePosted) + total(withFindings),
  };
}

/** The walkthrough's review of the architecture lists each as `**High · security · inferred:** text`, with no file. */
export const retainedConcerns = (body: string): BotRemark[] =>
  listsUnder(body, /^(?:\*\*|#{2,4} )Retained concerns\b.*/).flatMap((item) => {
    const [lead, labels = ''] = CONCERN.exec(item) ?? [];
    return lead ? { labels: labels.split(/ *· */), text: item.slice(lead.length) } : [];
  });
