import type { Bot, BotRemark } from '../bot.js';
import { matchedPlace } from '../finding.js';
import {
  firstLine,
  gradeLabel,
  partsOf,
  says,
  sumIn,
  unquoted,
  visible,
  withoutEntities,
  withoutMarkers,
} from '../markup.js';

const GRADES = new Map([
  ['action required', 'high'],
  ['remediation recommended', 'medium'],
  ['review recommended', 'medium'],
  ['informational', 'low'],
  ['advisory comments', 'low'],
  ['optional', 'low'],
]);
const HEADING = /^(?:<h\d>|#{1,4} )Code Review by Qodo/m;
const BUSY = /^(?:<h\d>|#{1,4} )(?:Qodo is busy working|Looking for bugs\?)/m;
const BADGE = /(?<badge><img [^<>\n]{0,300}alt="(?!Grey Divider|Qodo)[^"\n]{1,40}"[^<>\n]{0,300}>)/;
const ENTRY = /<summary> {0,4}(?<heading>\d{1,4}\. [^\n]{1,1500}?)<\/summary>/;
const CODE_LINK = /<code>\[(?<file>[^\n]{1,500}?)\[[RL]?(?<line>\d{1,9})(?:-[RL]?(?<end>\d{1,9}))?\]\]\(/;
const TALLY = /<code>[^<>\n]{1,40} \((\d+)\)<\/code>/g;
const TAG = /<code>([^<>\w]{1,4} [^<>\n]{1,40})<\/code>/g;
const COMMIT = /(?:<!-- |until commit )https?:\/\/\S{1,300}?\/commit\/([0-9a-f]{40})/;

/** Qodo writes HTML, with code in bold italics. */
const markdown = (html: string): string => withoutEntities(html.replace(/<b><i>|<\/i><\/b>/g, '`'));

/** The heading is `1\. Title <code>🐞 Bug</code> <code>⛨ Security</code>`, and the reason is in a `<pre>`. */
function remarkOf(badge: string, heading: string, rest: string): BotRemark {
  const grade = GRADES.get(/alt="([^"]{1,40})"/.exec(badge)?.[1]?.toLowerCase() ?? '') ?? '';
  const tags = Array.from(heading.matchAll(TAG), ([, tag = '']) => tag.replace(/^\W+/, ''));
  const [, reason = rest] = rest.split(/<\/?pre>/, 2);
  const topGrade = badge.includes('/badge/Critical') ? 'critical' : '';
  return {
    labels: [grade, topGrade, ...tags.filter((tag) => tag.startsWith('Security'))],
    title: visible(markdown(heading.replace(TAG, ''))).replace(/^\d+\\?\. +/, ''),
    text: markdown(reason),
  };
}

function remark(body: string): BotRemark {
  const [badge, below] = firstLine(withoutMarkers(body));
  return says(badge, BADGE) ? remarkOf(badge, ...firstLine(below)) : { labels: [], text: body };
}

/** The summary lists findings with and without a thread under the badge of their grade, and strikes out the fixed. */
function openEntries(summary: string): BotRemark[] {
  return partsOf(`<img alt="No grade">${summary}`, BADGE).flatMap(({ groups: { badge = '' }, text: group }) =>
    partsOf(group, ENTRY)
      .filter(({ groups: { heading = '' } }) => !/^\d+\. +(?:<s>|~~)/.test(heading))
      .map(({ groups: { heading = '' }, text }) => ({
        ...remarkOf(badge, heading, text),
        ...matchedPlace(CODE_LINK.exec(text)?.groups ?? {}),
      })),
  );
}

export const qodo: Bot = {
  login: 'qodo-code-review[bot]',
  onlyWhenNamed: true,
  hasOneBlockingGrade: true,
  blockingMark: gradeLabel('Action required'),
  retold: /Previous review results[^]*/,
  remark,
  read(body) {
    if (says(body, BUSY)) return [{ state: 'running' }];
    if (says(body, /^(?:<h\d>|#{1,4} )(?:PR|Review) Summary by Qodo/m)) return [];
    if (!says(body, HEADING)) return undefined;
    const [summary = ''] = unquoted(body).split(/^.{0,40}Previous review results/m);
    const [header = ''] = summary.split('<details');
    const isKnown = [ENTRY, new RegExp(TALLY, ''), /no issues found|no open findings/i].some((shape) =>
      says(summary, shape),
    );
    if (!isKnown && says(summary, qodo.outage)) return undefined;
    const concern = isKnown ? undefined : 'its format is not one that the gate knows';
    const commit = COMMIT.exec(body)?.[1];
    return [
      { state: 'complete', commit, recap: openEntries(summary), openCount: sumIn(header, TALLY), concern },
    ];
  },
  outage: /reviews are paused|review limit|went wrong|not reviewed/i,
};
