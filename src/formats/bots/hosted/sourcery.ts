import type { Bot, BotRemark } from '../bot.js';
import { firstLine, partsOf, says, sumIn, visible } from '../markup.js';

/** As in `**suggestion:**` and `**🚨 issue (security):**`. */
const LABEL = /^\*\*[^\w*]{0,4}([a-z]{1,12})(?: \(([^()\n]{1,200})\))?(?::\*\*|\*\*:) */i;
const MILD = /^(?:suggestion|nitpick|question|thought|note|typo)$/i;
const GREETING = /^(?:(?:Hey|Hi|Hello)\b.{0,60}?)?I.ve (?:reviewed|found|left)\b/;
const FEEDBACK = /^\*\*(?:General|Overall) (?:comments|suggestions)\b.*/im;
const ASSESSMENT = /^\*\*Needs a human reviewer/m;

function remark(body: string): BotRemark {
  const text = visible(body);
  const [lead = '', kind = '', topic = ''] = LABEL.exec(text) ?? [];
  return {
    labels: [kind === 'issue' ? 'high' : '', ...[kind, topic].filter((label) => label === 'security')],
    text: text.slice(lead.length),
    ...(MILD.test(kind) && { ungraded: 'info' }),
    ...(kind === 'praise' && { praise: true }),
  };
}

export const sourcery: Bot = {
  login: 'sourcery-ai[bot]',
  howToAsk: 'mention sourcery-ai in a comment, followed by the word "review"',
  onlyWhenNamed: true,
  hasOneBlockingGrade: true,
  blockingMark: /\*\*[^\w*]{0,4}(?:issue|security)(?: \([^()]{1,200}\))?:\*\*/,
  remark,
  read(body) {
    if (says(body, /start review_guide|^## Reviewer.s Guide/m)) return [];
    const [greeting, rest] = firstLine(visible(body));
    if (!GREETING.test(greeting)) return undefined;
    const newCount =
      sumIn(greeting, /\b(\d+) (?:\w{1,12} )?issues?\b/g) || Number(greeting.includes('some issues'));
    const hasFeedback = greeting.includes('feedback');
    if (newCount === 0 && !hasFeedback && !greeting.includes('look great')) return undefined;
    // A list under "Security issues" repeats threads. Sourcery's general feedback has no thread, file or grade.
    const general = rest.split(FEEDBACK)[1] ?? (hasFeedback && /^\s*- /.test(rest) ? rest : '');
    const [feedback = ''] = general.split(/^(?:\*\*\*|#{2,4} )/m);
    const findings = partsOf(feedback, /^- /).map(({ text }) => ({
      labels: [],
      text,
      ungraded: 'info' as const,
    }));
    const concern = says(rest, ASSESSMENT) ? 'it asks for a human reviewer' : undefined;
    return [{ state: 'complete', findings, newCount: newCount + findings.length, concern }];
  },
  outage: /^Sorry\b|does not have access to Sourcery|rate limit|review (?:limit|budget)/i,
  check: {
    name: 'Sourcery review',
    // Sourcery fails its check over a blocking finding, so a failure without one is not understood.
    read: ({ outcome }) => (outcome === 'failure' ? { state: 'complete', openCount: 1 } : undefined),
  },
};
