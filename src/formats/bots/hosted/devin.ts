import type { Bot, BotRemark } from '../bot.js';
import { matchedPlace } from '../finding.js';
import { numberIn, partsOf, says, visible } from '../markup.js';

const MARKS = new Map([
  ['🔴', 'high'],
  ['🟡', 'medium'],
  ['🟨', 'medium'],
  ['⚠', 'medium'],
  ['🚩', 'low'],
  ['🔍', 'low'],
  ['📝', 'low'],
]);
const LEAD = /^(\p{Extended_Pictographic})\uFE0F? */u;
const SECURITY = /<!-- devin-review-comment [^>]{0,900}?(?:"SEC_|"kind": ?"security")/;
const OUTSIDE_DIFF = /\b(\d{1,9}) issues? in files not directly in the diff/;
const AT_PATH =
  /^### (?<lead>.{1,400}) \(`(?<file>[^`\n]{1,500}):(?<line>\d{1,9})(?:-(?<end>\d{1,9}))?`\) *$/;
/** Flags are notes for the reader, which it may keep on its own site. */
const NO_BUGS = /^\W{0,8}Devin Review\W{1,5}(?:No Issues Found|\d+ flags?\b)/im;

function remark(body: string): BotRemark {
  const text = visible(body);
  const [lead = '', mark = ''] = LEAD.exec(text) ?? [];
  const labels = [MARKS.get(mark) ?? '', SECURITY.test(body) ? 'security' : ''];
  return { labels, text: text.slice(lead.length) };
}

export const devin: Bot = {
  login: 'devin-ai-integration[bot]',
  onlyWhenNamed: true,
  hasOneBlockingGrade: true,
  blockingMark: /(?<![\p{L}"“] ?)🔴/u,
  remark,
  read(body) {
    const newCount = numberIn(body, /^\W{0,8}Devin Review\W{1,5}found (\d+) (?:new )?potential issue/m);
    if (newCount === undefined && !says(body, NO_BUGS)) return undefined;
    const findings = partsOf(body, AT_PATH).map(({ groups, text }) => {
      const { labels, text: title } = remark(groups.lead ?? '');
      return { labels, title, text, ...matchedPlace(groups) };
    });
    return [{ state: 'complete', findings, bodyCount: numberIn(body, OUTSIDE_DIFF), newCount }];
  },
  // The same account posts for its coding agent, whose errors are not those of a review.
  outage: /^Devin Review\b.{0,80}(?:failed|skipped|error|limit|unable|could not)|^Full review skipped/i,
  // Devin's status is green for a skipped review too. After a first clean review, Devin may post nothing else.
  check: {
    name: 'Devin Review',
    read: ({ outcome, text }) =>
      outcome === 'success' && text.startsWith('Completed analysis') ? { state: 'complete' } : undefined,
  },
};
