import type { Bot } from '../bot.js';
import { numberIn, says } from '../markup.js';

const SEVERITY = /^(?:<!-- )?\*\*(\w+) Severity\*\*.*$/m;
const COMMIT = /\bfor commit ([0-9a-f]{7,40})\b/;

export const cursor: Bot = {
  login: 'cursor[bot]',
  nickname: /\bbugbot\b/i,
  remark(text) {
    const [described = ''] = text.split(/<!-- DESCRIPTION END|^<div>\s?<a /m);
    const [heading = ''] = described.split('<!-- DESCRIPTION START');
    const [line = '', severity] = SEVERITY.exec(heading) ?? [];
    return { labels: severity ? [severity] : [], text: described.replace(line, '') };
  },
  read(body) {
    // A later run overwrites the body, but the review and its threads did happen.
    if (says(body, /<!-- BUGBOT_REVIEW_STALE -->/)) return [{ state: 'complete', summary: true }];
    const found = numberIn(body, /\bfound (\d+) potential issue/);
    const isClean = says(body, /\bfound no (?:new )?(?:issues|bugs)/);
    // The same account posts for Cursor's coding agent.
    if (!/bugbot/i.test(body) || (found === undefined && !isClean)) return undefined;
    return [{ state: 'complete', commit: COMMIT.exec(body)?.[1], newCount: found }];
  },
  outage:
    /Bugbot could(?:n.?t| not) run|too large for Bugbot to review|Skipping Bugbot|run out of free Bugbot/i,
  check: {
    name: 'Cursor Bugbot',
    // Neutral stands for findings and for errors alike.
    read: ({ outcome }) => (outcome === 'success' ? { state: 'complete' } : undefined),
  },
};
