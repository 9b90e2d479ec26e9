import type { Bot } from '../bot.js';
import { gradeLabel, numberIn, says } from '../markup.js';

const SEVERITY = /^(?:<!-- )?\*\*(\w+) Severity\*\*.*$/m;
const FOUND = /\bfound (\d+) (?:new )?potential issue/;
const COMMIT = /\bfor commit ([0-9a-f]{7,40})\b/;

export const cursor: Bot = {
  login: 'cursor[bot]',
  howToAsk: 'comment with its name, Bugbot, followed by the word "run"',
  nickname: /\bbugbot\b/i,
  blockingMark: gradeLabel('Critical|High'),
  remark(text) {
    const [described = ''] = text.split(/<!-- DESCRIPTION END|^<div>\s?<a /m);
    const [heading = ''] = described.split('<!-- DESCRIPTION START');
    const [line = '', severity] = SEVERITY.exec(heading) ?? [];
    return { labels: severity ? [severity] : [], text: described.replace(line, '') };
  },
  read(body) {
    // A later run overwrites the body, but the review and its threads did happen.
    if (says(body, /<!-- BUGBOT_REVIEW_STALE -->/)) return [{ state: 'complete', summary: true }];
    const found = numberIn(body, FOUND);
    const isClean = says(body, /\bfound no (?:new )?(?:issues|bugs)/);
    // The same account posts for Cursor's coding agent.
    if (!/bugbot/i.test(body) || (found === undefined && !isClean)) return undefined;
    return [{ state: 'complete', commit: COMMIT.exec(body)?.[1], newCount: found }];
  },
  outage:
    /Bugbot could(?:n.?t| not) run|too large for Bugbot to review|Skipping Bugbot|run out of free Bugbot/i,
  check: {
    name: 'Cursor Bugbot',
    // Bugbot's check is neutral after an error too, and while an earlier finding is unresolved, so only its words tell.
    read({ outcome, text }) {
      const newCount = numberIn(text, FOUND);
      const hasResult = newCount !== undefined || /\bcompleted review\b.{0,9}no (?:new )?issues/.test(text);
      const isComplete = outcome === 'success' || (outcome === 'neutral' && hasResult);
      return isComplete ? { state: 'complete', newCount } : undefined;
    },
  },
};
