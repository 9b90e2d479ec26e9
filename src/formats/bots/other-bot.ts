// A bot that only the configuration names. Its formats are not known, so it is read by its threads.
import type { Bot } from './bot.js';
import { badged, labelled } from './finding.js';
import { gradeLabel, numberIn, visible } from './markup.js';

const CLEAN =
  /^\W{0,6}(?:LGTM|Looks good(?: to me)?|No (?:new )?(?:issues|findings|problems)(?: found)?)\W{0,6}$/i;

export const otherBot = (login: string): Bot => ({
  login,
  blockingMark: gradeLabel('Critical|Blocker|Major|High|P[01]'),
  remark: (text) => labelled(text) ?? badged(text),
  read(body) {
    const newCount = numberIn(body, /\bfound (\d+) (?:\w{1,20} )?(?:issue|finding|problem)/i);
    if (newCount) return [{ state: 'complete', newCount }];
    return CLEAN.test(visible(body)) ? [{ state: 'complete' }] : undefined;
  },
  outage:
    /rate.limit(?:ed| exceeded| reached)|(?:usage|review) limits? (?:exceeded|reached)|quota (?:exceeded|reached)|review (?:failed|skipped)|unable to review|encountered an error/i,
});
