import * as z from 'zod';
import { groupBy } from '../../../text/group-by.js';
import { jsonAs } from '../../../text/json.js';
import type { Bot, BotRemark, Statement } from '../bot.js';
import { badged, linkedPlace } from '../finding.js';
import { gradeLabel, partsOf, says, visible, withoutCode, withoutMarkers } from '../markup.js';

const SUMMARY = '<!-- codex-pull-request-review-summary -->';
const HEADING = /^#{1,4} \W{0,4}Codex Review *$/m;
const SECURITY_HEADING = /^#{1,4} \W{0,6}Codex Security Review\b.*/m;
const SECURITY_MARKER = /<!-- ?codex-security-review-finding/;
/** How the security review says that it found nothing, or did not run. Neither says anything about the code review. */
const SECURITY_NOTICE =
  /No security issues were found|usage limits (?:have been reached )?for security review|^\W{0,4}Codex Security Review\W{1,5}Something went wrong/im;
const CLEAN = /^\W{0,9}(?:Codex Review\W{1,5})?Didn.?t find any major issues/;
const COMMIT = /Reviewed commit:\**[ `]{1,3}([0-9a-f]{7,40})\b/;
const PERMALINK = /^(?<link>https?:\/\/\S{1,1300}#L\d{1,9}(?:-L\d{1,9})?) *$(?=\s{1,9}(?:\*\*|<!--|#))/;
const BADGE = /!\[P\d Badge\]/g;
const STATES: readonly [RegExp, Statement['state']][] = [
  [/running|queued|in.progress|pending/i, 'running'],
  [/failed|error|cancel|skipped/i, 'failed'],
  [/\bcompleted/i, 'complete'],
];

const partSchema = z
  .object({
    commit_sha: z.string().regex(/^[0-9a-f]{7,40}$/),
    status: z.string(),
    has_unresolved_findings: z.boolean().nullish(),
  })
  .optional()
  .catch(undefined);
const stateSchema = z.object({ code_review: partSchema, security_review: partSchema });

function summaryOfPart(embedded: z.infer<typeof partSchema>, rows: readonly string[]): Statement[] {
  const reported = embedded
    ? [{ status: embedded.status, commit: embedded.commit_sha }]
    : rows.map((row) => ({ status: row, commit: /[`| ]([0-9a-f]{7,40})[`| ]/.exec(row)?.[1] }));
  return reported.flatMap(({ status, commit }) => {
    const state = STATES.find(([words]) => words.test(status))?.[1];
    const openCount = Number(embedded?.has_unresolved_findings ?? false);
    return state ? { state, commit, openCount, cause: 'review failed', summary: true } : [];
  });
}

/** The summary is edited in place. It has a row for each kind of review, and may repeat them as JSON. */
function summary(body: string): Statement[] {
  const json = /^<!-- codex-review-state:v1 (.*)-->/m.exec(body)?.[1] ?? '{}';
  const { code_review, security_review } = jsonAs(stateSchema, json) ?? {};
  const rows = groupBy(body.match(/^\|.*/gm) ?? [], (row) => /security/i.test(row));
  // How the security review ended says nothing of the code review.
  const running = summaryOfPart(security_review, rows.get(true) ?? [])
    .filter(({ state }) => state === 'running')
    .map((statement) => ({ ...statement, partial: true }));
  return [...summaryOfPart(code_review, rows.get(false) ?? []), ...running];
}

/** Every security finding opens with the same heading, and its title with "Security:". */
function remark(
  body: string,
  isSecurity = says(body, SECURITY_MARKER) || says(body, SECURITY_HEADING),
): BotRemark {
  if (!isSecurity) return badged(body);
  const { labels, text } = badged(withoutMarkers(body).replace(SECURITY_HEADING, ''));
  return { labels: [...labels, 'security'], text: visible(text).replace(/^(\*\*)? *Security: /, '$1') };
}

function review(body: string): Statement[] | undefined {
  const commit = (COMMIT.exec(body) ?? /\/blob\/([0-9a-f]{40})\//.exec(body))?.[1];
  const isSecurity = says(body, SECURITY_HEADING) && !says(body, HEADING);
  const findings = partsOf(body, PERMALINK).map(({ groups, text }) => ({
    ...remark(text, isSecurity || undefined),
    ...linkedPlace(groups.link ?? ''),
  }));
  const bodyCount = withoutCode(body).match(BADGE)?.length ?? 0;
  const prose = visible(body)
    .replace(HEADING, '')
    .replace(/^\**Reviewed commit:.*/m, '')
    .trim();
  const isOutage = bodyCount === 0 && says(body, codex.outage);
  if (bodyCount === 0 && (says(prose, SECURITY_NOTICE) || (isSecurity && isOutage))) return [];
  const isClean = CLEAN.test(prose);
  if (!isSecurity && !says(body, HEADING)) return isClean ? [{ state: 'complete', commit }] : undefined;
  if (isOutage) return undefined;
  // Codex submits a review only when it has a finding, so one that is not clean counts at least one.
  const newCount = Number(prose !== '' && !isClean);
  return [
    { state: 'complete', commit, findings, bodyCount, newCount, summary: isSecurity, partial: isSecurity },
  ];
}

export const codex: Bot = {
  login: 'chatgpt-codex-connector[bot]',
  howToAsk: 'mention codex in a comment, followed by the word "review"',
  nickname: /@codex/i,
  blockingMark: gradeLabel('P[01]'),
  remark,
  read: (body) => (says(body, new RegExp(SUMMARY)) ? summary(body) : review(body)),
  // The same account sums up its coding tasks, and those may quote an error message.
  outage:
    /reached your Codex usage limits|Codex usage limits have been reached|^\W{0,9}(?:Codex [\w ]{0,9}Review\W{1,5})?Something went wrong|To use Codex here/m,
  reactions: { running: 'eyes', complete: '+1', unless: SUMMARY },
};
