import type { Bot, BotRemark, Statement } from '../bot.js';
import { matchedPlace } from '../finding.js';
import { gradeLabel, numberIn, says, visible, withoutMarkers } from '../markup.js';

const PRIORITY = /^\**(P\d)\**:\** */;
const FOUND = /^\W{0,2}(?:\d+ existing issues? remains? and )?(\d+) (?:new )?issues? found\b/m;
const CLEAN =
  /^\W{0,2}(?:(?:\d+ existing issues? remains? and )?No (?:new )?issues found|All reported issues were addressed)/im;
const VIOLATION =
  /^<violation [^<>\n]{0,40}location="(?<file>[^"\n]{1,500}):(?<line>\d{1,9})">\n(?<text>[^]{1,4000}?)<\/violation>/gm;

function remark(body: string): BotRemark {
  const text = visible(body);
  const [lead = '', priority = ''] = PRIORITY.exec(text) ?? [];
  return { labels: [priority], text: text.slice(lead.length) };
}

function verdictIn(text: string): Statement | undefined {
  const newCount = numberIn(text, FOUND);
  return newCount !== undefined || says(text, CLEAN) ? { state: 'complete', newCount } : undefined;
}

export const cubic: Bot = {
  login: 'cubic-dev-ai[bot]',
  onlyWhenNamed: true,
  blockingMark: gradeLabel('P[01]'),
  remark,
  read(marked) {
    const body = withoutMarkers(marked);
    const verdict = verdictIn(body);
    const openCount = numberIn(body, /^\W{0,2}(\d+) existing issues? remain/m);
    if (!openCount) return verdict && [verdict];
    // Only its folded prompt says which issues remain.
    const recap = Array.from(body.matchAll(VIOLATION), ({ groups = {} }) => ({
      ...remark(groups.text ?? ''),
      ...matchedPlace(groups),
    }));
    return [{ state: 'complete', ...verdict, openCount, recap }];
  },
  outage:
    /allowed lines of code|review limit|review (?:was )?(?:failed|skipped|cancell?ed|not started)|(?:could(?:n.t| not)|unable to) (?:complete|review)/i,
  check: {
    name: 'cubic · AI code reviewer',
    read: ({ outcome, text }) => (outcome === 'success' ? verdictIn(text.replaceAll('. ', '\n')) : undefined),
  },
};
