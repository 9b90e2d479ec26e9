// Every kind of item that holds the merge: who clears it, and what its reader is told in each place.
import { ruleSchema } from '../../src/model/result.js';
import { authorCanFix } from '../../src/render/steps.js';
import { renderReport } from '../../src/render/report.js';
import { whoClears, withNextSteps } from '../../src/render/steps.js';
import { renderTerminal } from '../../src/render/terminal.js';
import { nextStep } from '../../src/render/verdict.js';
import { plainVoice, wayOut } from '../../src/render/way-out.js';
import { advice, BOT, HOSTED, item, LOCAL, manualTest, PROOF, resultOf, THREAD } from './results.js';

const shownIn = (venue, items) => withNextSteps(resultOf(items), venue);
const wayIn = (venue, one) => wayOut(shownIn(venue, [one]).items[0], plainVoice(venue === HOSTED));

const step = (action, fields) => ({ step: { action, ...fields } });
const gap = (fields) => item({ origin: 'file', rule: 'carried_forward', ...fields });
const human = (rule, fields) => gap({ outcome: 'human', rule, ...fields });
const waiting = (kind, rule, fields) => item({ outcome: 'pending', kind, rule, ...fields });
const check = (fields) => item({ kind: 'check', rule: 'check', ...fields });
const phase = { phase: '03-search' };
const row = { file: '03-UAT.md', number: 2 };

const MISSING_PART = item({
  kind: 'source',
  outcome: 'info',
  rule: 'missing_part',
  ...step('restore_part', { path: 'b/lint.sarif' }),
});

/** By who clears them. */
const HELD = {
  author: {
    'a first pass': gap({ rule: 'first_pass' }),
    'a regression': gap({ rule: 'regression' }),
    'a finding whose history is unknown': gap({ rule: 'unknown_history' }),
    'a proven finding': gap({ rule: 'evidence', evidence: PROOF }),
    'a proof that no longer runs': gap(step('restore_proof')),
    "a bot's gap in a thread": gap({ ...BOT, ...THREAD, isDisputable: true }),
    'a gap whose code cannot be compared': gap(step('confirm_fix')),
    "a bot's gap without a thread": gap(BOT),
    "a bot's proven gap": gap({ ...BOT, ...THREAD, rule: 'evidence', evidence: PROOF }),
    'a debt marker': item({ kind: 'debt', rule: 'debt_marker', ...step('settle_marker') }),
    'a disputed claim': item({ kind: 'claim', id: 'a b', rule: 'panel', ...step('settle_dispute') }),
    'a failed check': check(step('commit_fix')),
    'a change that is not as planned': check(step('align_plan')),
    'a failed manual test': manualTest({ outcome: 'blocking', rule: 'human_block' }),
    'a broken contract': item({ kind: 'contract', rule: 'contract', ...step('fix_and_verify', phase) }),
    'a stale report': item({
      kind: 'report',
      outcome: 'stale',
      rule: 'stale_report',
      ...step('verify_again', phase),
    }),
    'a new configuration that is invalid': item({
      kind: 'config',
      rule: 'invalid_config',
      ...step('mend_config'),
    }),
    'a full record': item({ kind: 'record', origin: 'file', rule: 'record_full' }),
  },
  reviewer: {
    'a fixed gap whose source is gone': gap(step('restore_source', { source: 'review' })),
    'a fix that the bot has not seen': gap({ ...BOT, ...THREAD, ...step('await_bot', BOT) }),
    'a required file': waiting('source', 'awaiting_review', { origin: 'file' }),
    'a required bot': waiting('source', 'awaiting_review', BOT),
  },
  prover: {
    'a finding that needs proof': human('needs_proof', { unproven: true }),
    'a disputed gap': gap({ unproven: true, ...step('answer_dispute') }),
    'a kept test that no longer fits': human('evidence_not_run', { unproven: true, ...step('adapt_proof') }),
    'a finding past the budget': human('over_budget', { unproven: true }),
  },
  person: {
    'a blocker that could not be read': human('unread_finding', { kind: 'source', ...step('read_post') }),
    'a block': gap({ rule: 'human_block' }),
    'a critical finding that the prover let go': human('needs_proof', { critical: true }),
    'a test that was never green': human('evidence_unconfirmed'),
    'evidence that was not tried': human('evidence_not_run'),
    'a kept test that no longer loads': human('evidence_not_run', step('restore_proof')),
    'a test that could not be kept': human('evidence_not_run', step('replace_proof')),
    'a dispute that the prover left': gap(step('decide_dispute')),
    'a manual test': manualTest(),
    'a manual test to repeat': manualTest({
      rule: 'retest',
      ...step('record_uat', { row, hasIssue: false }),
    }),
    'a waived must-have': human('override', { kind: 'contract', ...step('settle_override') }),
    'a mended configuration': human('invalid_config', { kind: 'config' }),
    'a lost record': human('record_lost', { kind: 'record', ...step('accept_loss') }),
  },
  workflow: {
    'a fix whose proof was not tried': gap(step('run_proof')),
    'a missing part': MISSING_PART,
    "a bot's proof before the full run": waiting('finding', 'evidence_not_run', {
      ...BOT,
      ...step('run_proof'),
    }),
    'a running job': check({ outcome: 'pending' }),
    'a cancelled job': check({ outcome: 'pending', ...step('rerun_job') }),
    'a run that is still to come': waiting('source', 'awaiting_run', step('await_run')),
  },
};
const CASES = Object.entries(HELD).flatMap(([party, items]) =>
  Object.entries(items).map(([name, one]) => [name, party, one]),
);

test('the cases cover every rule that can hold the merge', () => {
  const covered = new Set(CASES.map(([, , { rule }]) => rule));
  expect(ruleSchema.options.filter((rule) => !covered.has(rule)).sort()).toEqual([
    'closed',
    'deferred',
    'earlier_advice',
    'human_accept',
    'human_verified',
    'minor',
    'no_evidence',
    'outside_change',
    'reverify',
    'set_aside',
    'standing_ruling',
    'verified',
  ]);
});

test('the ways out read well', () => {
  const told = CASES.map(([name, , one]) =>
    [name, ...wayIn(HOSTED, one).map((line) => `  GitHub: ${line}`), `  Local:  ${wayIn(LOCAL, one)}`].join(
      '\n',
    ),
  );
  expect(told.join('\n')).toMatchSnapshot();
});

test.each(CASES)('%s is cleared by the %s', (_, party, one) => {
  expect([whoClears(one), authorCanFix(one)]).toEqual([party, party === 'author']);
  const [hosted, local] = [HOSTED, LOCAL].map((venue) => wayIn(venue, one).join('\n'));
  expect(local).not.toContain('/gate');
  expect(hosted.includes('/gate accept') || hosted.includes('/gate pass')).toBe(one.rule !== 'awaiting_run');
  if (!one.thread) expect(hosted).not.toContain('thread');
  if (party !== 'author') {
    const twice = renderReport(shownIn(HOSTED, [one, { ...one, id: 'z9y8x7' }]), HOSTED);
    expect(twice).not.toMatch(/Fix (it|the \d+ blocking items) and push/);
  }
});

test('an unfixed gap whose source is gone waits for an edit, though no push alone clears it', () => {
  const one = gap(step('restore_source', { source: 'review', awaitsFix: true }));
  expect([authorCanFix(one), whoClears(one)]).toEqual([true, 'reviewer']);
  expect(wayIn(HOSTED, one)[0]).toMatch(/^Fix it if you have not, then have "review" review it again/);
});

test('a missing part is shown unfolded, with the command that retires it', () => {
  const result = shownIn(HOSTED, [MISSING_PART]);
  expect(renderReport(result, HOSTED)).toMatch(/### Missing parts\n[^]*To retire it: `\/gate accept k3f9a2/);
  expect(renderTerminal(result, { colour: false })).toContain('→ Hand in b/lint.sarif again.');
});

test('what holds nothing is nothing to fix', () => {
  const stale = advice({ rule: 'stale_report', ...step('verify_again', phase) });
  expect([advice(), stale, item({ outcome: 'accepted' })].some(authorCanFix)).toBe(false);
});

const { author, reviewer, prover, person, workflow } = HELD;
test.each([
  [[author['a regression'], author['a debt marker']], 'Fix the 2 blocking items and push.'],
  [
    [author['a regression'], person['a block'], workflow['a fix whose proof was not tried']],
    'Fix 1 of the 3 blocking items and push. What is left waits for a person and the workflow.',
  ],
  [
    [reviewer['a fixed gap whose source is gone'], reviewer['a fix that the bot has not seen']],
    'The 2 blocking items wait for a reviewer. Each says what clears it.',
  ],
  [
    [prover['a finding that needs proof'], person['a manual test']],
    '2 items wait for a prover or a person. Each says what clears it.',
  ],
])('the next step for several items, case %#', (items, next) => {
  expect(nextStep(shownIn(HOSTED, items), plainVoice(true))).toBe(next);
});

test("a terminal gives a pull request's commands only for a pull request", () => {
  const shown = (venue) => renderTerminal(shownIn(venue, [gap()]), { colour: false, venue });
  expect(shown(HOSTED)).toContain(
    '→ Fix it and push.\n      To overrule, as a maintainer: "/gate accept k3f9a2 <reason>"',
  );
  expect(shown(LOCAL)).not.toMatch(/push|\/gate/);
});
