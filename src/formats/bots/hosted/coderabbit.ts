import type { Bot, Statement } from '../bot.js';
import { gradeLabel, listsUnder, partsOf, says, unquoted } from '../markup.js';
import { remark, retainedConcerns, review } from './coderabbit-findings.js';

const REPLY = /<!-- This is an auto-generated reply by CodeRabbit/;
const NOTICE =
  /<!-- This is an auto-generated comment: (?<notice>rate limited|failure|skip review|review paused|review in progress) by coderabbit\.ai -->/;
const NOTICE_END = '<!-- end of auto-generated comment';
const FREE_PLAN =
  /(?:<summary>|^#{1,4} |^\*\*)[^\n]{0,40}Summarized by CodeRabbit Free|^Your organization is on the Free plan/m;
const CLEAN = /^[*_ ]{0,4}No actionable comments were generated/m;
const RESULT_START = /recent_review_start|actionable comments/i;
const COMMIT = /(?:between [0-9a-f]{7,40} and |change_assessment_commit:"|not reviewed: )([0-9a-f]{7,40})\b/;
/** The headings of its lists of skipped files. CodeRabbit has already reviewed a file that it skips as "similar to previous changes". */
const SKIPPED =
  /<summary>[^\n]{0,600}?\bFiles (?:ignored|skipped|not|with no|selected but)\b(?![^\n]{0,40}similar to previous).*/;

/** The walkthrough is edited in place, so a notice can appear above the result of an earlier review. */
function resultAndNotices(body: string): Statement[] {
  const notices = partsOf(body, NOTICE).map(({ groups: { notice = '' }, text }): Statement => {
    const commit = COMMIT.exec(text.split(NOTICE_END)[0] ?? '')?.[1];
    const state = notice === 'review in progress' ? 'running' : 'failed';
    return { state, cause: notice, commit, standing: true, lingers: /paused|skip/.test(notice) };
  });
  if (says(body, FREE_PLAN))
    return [{ state: 'failed', cause: 'its Free plan only summarises', standing: true }, ...notices];
  const result = review(body) ?? (says(body, CLEAN) ? { state: 'complete' } : undefined);
  if (!result) return notices;
  const belowNotices = body.slice(Math.max(0, body.search(RESULT_START)));
  const commit = COMMIT.exec(belowNotices)?.[1];
  const skipped = listsUnder(belowNotices, SKIPPED).map((item) => /^`(.+?)`/.exec(item)?.[1] ?? item.trim());
  const refutation = notices.find(
    (notice) => commit === undefined || (notice.commit === commit && !notice.lingers),
  );
  return refutation ? [{ ...result, ...refutation }] : [{ ...result, commit, skipped }, ...notices];
}

/** Retained concerns can appear beside "No actionable comments", and beside a notice about a later commit. */
function concerns(body: string): Statement[] {
  const findings = retainedConcerns(body);
  const commit = (/change_assessment_commit:"([0-9a-f]{7,40})/.exec(body) ?? COMMIT.exec(body))?.[1];
  return findings.length > 0 ? [{ state: 'complete', commit, findings, summary: true, partial: true }] : [];
}

export const coderabbit: Bot = {
  login: 'coderabbitai[bot]',
  howToAsk: 'mention coderabbitai in a comment, followed by the word "review"',
  nickname: /@coderabbit/i,
  closing: {
    addressed: /^✅ Addressed in commits? (?:[0-9a-f]{7,40} to )?([0-9a-f]{7,40})\b/gm,
    withdrawn: /<!-- <review_comment_withdrawn> -->/,
    acknowledged: /^(?:(?:Approve|Resolve) command performed|Comments resolved)\b/m,
  },
  blockingMark: gradeLabel('Critical|Major|High(?= ·)'),
  remark,
  read(quoted) {
    const body = unquoted(quoted);
    // A reply is never a result, since anyone can have CodeRabbit say anything there.
    if (says(body, REPLY)) return [];
    const statements = [...concerns(body), ...resultAndNotices(body)];
    if (statements.length > 0) return statements;
    // The review that it belongs to counts those comments.
    return says(body, /^Inline review comments failed to post/m) ? [] : undefined;
  },
  outage: /^(?:rate limit exceeded|reviews? (?:limit reached|rate limited|failed|skipped|paused))/im,
  check: {
    name: 'CodeRabbit',
    read: ({ outcome, text }) =>
      outcome === 'success' && /^Review (?:completed|approved)/.test(text)
        ? { state: 'complete' }
        : undefined,
  },
};
