import { clip } from '../../../text/wording.js';
import type { Bot, BotRemark, Statement } from '../bot.js';
import { badged, matchedPlace } from '../finding.js';
import {
  firstLine,
  gradeLabel,
  listsUnder,
  numberIn,
  partsOf,
  says,
  sumIn,
  visible,
  withoutCode,
  withoutEntities,
  type MarkedPart,
} from '../markup.js';

/** A section of the overview. A finding's own fold, which starts with its badge, is none. */
const SECTION =
  /(?:(?<fold><summary>)(?:<strong>|<b>)?|^#{2,4} |^\*\*)(?<name>(?:\d+ )?(?:Open|Resolved|Previously missed|Suppressed comments|Comments suppressed|What changed)\b[^<*\n]{0,60})(?=<\/|\*\*|$)/i;
const THREADLESS = /missed|suppressed/i;
const LISTED =
  /^ {0,4}(?:[-*]|\d{1,4}\.) (?<badge>[^[\n]{0,900})\[(?<title>[^\n]{1,400}?)\]\([^()\s]{0,300}#discussion_r(?<id>\d+)\)/;
const AT_PATH =
  /(?:<summary>(?<lead>[^\n]{1,1500}?)<\/summary>\s{1,9})?^(?:\*\*|`)(?<file>[^*`\n]{1,500}):(?<line>\d{1,9})(?:-(?<end>\d{1,9}))?(?:\*\*|`) *$(?:\n[*-] )?/;
const VERDICT =
  /^#{2,4} \W{0,4}(?:Approv|Changes recommended|Needs a closer look|(?:Not r|R)eady to approve)/m;
/** Any verdict that is no approval, also one that is not known. */
const OBJECTION =
  /^(?:#{2,4} (?:🟡|🔵|🟠|🔴|🟣|⚪|❌|⚠\uFE0F?) ?|(?:#{2,4} |\*\*)\W{0,4}(?=Changes recommended|Needs a closer|Not ready))(?<verdict>.{1,80}?)\**$/u;
const CLEAN = /generated no (?:new )?comments|^\*\*Findings:\*\* None|^\**(?:No|0) open (?:issues|findings)/m;
const NOT_REVIEWED = /(?:<summary>|^#{2,4} |^\*\*)(?:<\w+>)?Files not reviewed\b.*/;

interface OverviewSection {
  readonly name: string;
  readonly isFold: boolean;
  readonly count: number;
  readonly text: string;
}

/** Inline comments are plain prose: their titles and severities are in the overview. */
const remark = (text: string): BotRemark =>
  text.startsWith('[nitpick]') ? { labels: ['nitpick'], text: text.slice('[nitpick]'.length) } : badged(text);

/** The overview escapes its titles as HTML. */
const titled = (badge: string, title: string, text: string): BotRemark => ({
  ...badged(badge),
  title: withoutEntities(title),
  text,
  keyedAs: { title, text },
});

function threadless(section: OverviewSection): BotRemark[] {
  return partsOf(section.text, AT_PATH).map(({ groups, text }) => {
    const [prose = ''] = text.split(/^- \*\*Files reviewed/m);
    const own = groups.lead ? titled(groups.lead, visible(groups.lead), prose) : remark(prose);
    return { ...own, ...matchedPlace(groups) };
  });
}

/** The line adds up a number for each severity's badge. */
function findingsLine(body: string): number {
  const line = /^\*\*Findings:\*\*(.*)/m.exec(withoutCode(body))?.[1] ?? '';
  return sumIn(visible(line), /(\d+)/g);
}

/** The sentence under the verdict can name a defect that is listed nowhere. */
function concernOf({ groups: { verdict = '' }, text }: MarkedPart): string {
  const [sentence] = firstLine(visible(text));
  const words = /^(?:\*\*|$)/.test(sentence) ? verdict : `${verdict}: ${clip(sentence, 300)}`;
  return `it lists no finding, yet says "${words}"`;
}

const sectionsOf = (body: string): OverviewSection[] =>
  partsOf(body, SECTION).map(({ groups: { name = '', fold }, text }) => ({
    name,
    isFold: fold !== undefined,
    count: Number(/\d+/.exec(name)?.[0] ?? 0),
    text,
  }));

const isSuppressed = ({ name }: OverviewSection): boolean => /suppressed/i.test(name);

/** Copilot chose not to make the suppressed comments. A plain heading below theirs is a part of them. */
function withSuppressedAsInfo(sections: readonly OverviewSection[]): BotRemark[] {
  const first = sections.findIndex(isSuppressed);
  return sections.flatMap((section, at) => {
    const isInfo = isSuppressed(section) || (first >= 0 && at > first && !section.isFold);
    return threadless(section).map((each) => (isInfo ? { ...each, ungraded: 'info' as const } : each));
  });
}

/** A section with no text of its own wraps the next section, so its count includes that section's. */
const countIn = (sections: readonly OverviewSection[]): number =>
  sections.reduce((sum, { count, text }, at) => {
    const held = visible(text).length < 5 ? (sections[at + 1]?.count ?? 0) : 0;
    return sum + Math.max(0, count - held);
  }, 0);

function openThreads(body: string, sections: readonly OverviewSection[]): NonNullable<Statement['listed']> {
  const resolved = sections.flatMap(({ name, text }) => (/resolved/i.test(name) ? listedIn(text) : []));
  const ids = new Set(resolved.map(({ commentId }) => commentId));
  return listedIn(body).filter(({ commentId }) => !ids.has(commentId));
}

/** The item is `**path**: reason`. */
const fileIn = (item: string): string => (item.split(': ')[0] ?? '').replace(/^[*`]+|[*`]{1,3}$/g, '');

function read(body: string): Statement[] | undefined {
  const sections = sectionsOf(body);
  const generated = numberIn(body, /(?:\bgenerated|Comments generated:\*\*) (\d+) (?:new|comment)/);
  const open = Math.max(findingsLine(body), sections.find(({ name }) => /open/i.test(name))?.count ?? 0);
  const unthreaded = sections.filter(({ name }) => THREADLESS.test(name));
  const listed = openThreads(body, sections);
  const isReview = generated !== undefined || open > 0 || says(body, CLEAN) || says(body, VERDICT);
  if (!isReview && unthreaded.length + listed.length === 0) return undefined;

  const [objection] = partsOf(body, OBJECTION);
  const [first] = unthreaded;
  const showsFindings =
    open + listed.length + (generated ?? 0) > 0 || (first !== undefined && !isSuppressed(first));
  // Suppressed comments count when they are its only ground for recommending changes.
  const areGrounds =
    !showsFindings && first !== undefined && objection?.groups.verdict?.startsWith('Changes') === true;
  const findings = areGrounds ? unthreaded.flatMap(threadless) : withSuppressedAsInfo(unthreaded);
  const isExplained = showsFindings || areGrounds || findings.some(({ labels }) => labels.length > 0);
  return [
    {
      state: 'complete',
      findings,
      bodyCount: countIn(unthreaded),
      newCount: Math.max((generated ?? 0) + findings.length, open - listed.length),
      listed,
      openCount: open,
      skipped: listsUnder(body, NOT_REVIEWED).map(fileIn),
      concern: objection && !isExplained ? concernOf(objection) : undefined,
    },
  ];
}

const listedIn = (text: string): NonNullable<Statement['listed']> =>
  partsOf(text, LISTED).map(({ groups: { badge = '', title = '', id = '' } }) => ({
    ...titled(badge, title, badge),
    commentId: id,
  }));

export const copilot: Bot = {
  login: 'copilot-pull-request-reviewer[bot]',
  howToAsk: 'request its review under Reviewers',
  aliases: ['Copilot', 'Copilot[bot]'],
  hasOneBlockingGrade: true,
  blockingMark: gradeLabel('High|Critical severity'),
  retold: /resolved since last review[^]*?(?:<\/details>|\n#|$)/i,
  remark,
  read,
  outage: /unable to review|wasn.?t able to review|was not able to review|encountered an error/i,
};
