import type { Bot } from '../bot.js';
import { badged, matchedPlace } from '../finding.js';
import { partsOf, says, withoutCode } from '../markup.js';

const AT_PATH = /^### `?(?<file>[^`\n]{1,500})`? \((?<line>\d{1,9})(?:-(?<end>\d{1,9}))?\) *$/;
const BADGE_LINE = /^!\[[\w-]{1,30}\]\([^()\s]{0,80}\/codereviewagent\//gm;

export const gemini: Bot = {
  login: 'gemini-code-assist[bot]',
  blockingMark: /\[(?:security-)?(?:critical|high)(?: \w+)?\]/i,
  howToAsk: 'comment with a slash and "gemini", followed by the word "review"',
  remark: badged,
  read(body) {
    if (says(body, /^## Summary of Changes/m)) return [];
    const findings = partsOf(body, AT_PATH).map(({ groups, text }) => ({
      ...badged(text),
      ...matchedPlace(groups),
    }));
    const isReview =
      says(body, /^## Code Review *$/m) &&
      !says(body, /unable to generate a review|reached your daily quota/);
    if (findings.length === 0 && !isReview) return undefined;
    return [{ state: 'complete', findings, bodyCount: withoutCode(body).match(BADGE_LINE)?.length }];
  },
  outage: /daily quota limit|unable to (?:generate|create) (?:a|the) review|has been sunset/i,
};
