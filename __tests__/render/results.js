// Results written out by hand, so that the renderers are tested apart from the rules.
import { configSchema } from '../../src/model/config.js';
import { gravestFirst, verdictOf } from '../../src/model/verdict.js';

export const HEAD = '1a2b3c4d5e6f708192a3b4c5d6e7f8091a2b3c4d';
export const HOSTED = { name: 'Convergence Gate', repositoryUrl: 'https://github.com/acme/shop' };
export const LOCAL = { name: 'Convergence Gate' };
export const ADVISORY = '### Advisory (New Scope, Unevidenced)';
export const REVIEWED = { name: 'review', state: 'complete', baseline: 'f'.repeat(40) };

export const item = (fields) => ({
  id: 'k3f9a2',
  kind: 'finding',
  source: 'review',
  title: 'Discount is applied twice',
  file: 'src/cart.ts',
  line: 40,
  category: 'other',
  outcome: 'blocking',
  rule: 'first_pass',
  why: "It was found on this reviewer's first pass, where every blocker counts.",
  ...fields,
});

export const advice = (fields) =>
  item({
    id: 'b7c1d4',
    title: 'Backoff looks fragile under load',
    file: 'src/retry.ts',
    line: 10,
    category: 'architectural',
    outcome: 'advisory',
    rule: 'no_evidence',
    why: 'A new point about code that the reviewer had already seen, with no evidence.',
    reason: 'Clients retry in step.\nConsider jitter.',
    ...fields,
  });

export const manualTest = (fields) => ({
  id: 'm2n4p6',
  kind: 'manual',
  source: 'configuration',
  title: 'Checkout works on a phone',
  expected: 'The order is placed',
  outcome: 'human',
  rule: 'untested',
  why: 'Nobody has passed this test yet.',
  ...fields,
});

export const RED_TEST = {
  state: 'reproduced',
  detail: 'The test failed.',
  command: 'npx jest test/cart.test.ts -t "applies it once"',
  exit_code: 1,
  output: 'Expected: 90\nReceived: 81\n',
};

export const PROOF = {
  state: 'reproduced',
  detail: 'The new test failed, and passed with the fix.',
  command: 'node --test test/once.test.js',
  exit_code: 1,
  output: 'Expected: 90\nReceived: 81\n',
  kept: 'reproduced',
  file: 'test/once.test.js',
  source: "test('applies it once', () => {\n  assert.equal(total(100), 90);\n});\n",
  fix: [
    {
      file: 'src/cart.ts',
      find: '{\n  return rebate(rebate(sum));\n}',
      replace: '{\n  return rebate(sum);\n}',
    },
  ],
};

export const BOT = { source: 'coderabbitai[bot]', origin: 'bot' };
export const THREAD = { thread: 'T1', thread_url: 'https://github.com/acme/shop/pull/1#discussion_r7' };
export const OVERRIDE = {
  by: 'maintainer',
  reason: 'the shop is down',
  url: 'https://github.com/acme/shop/pull/1#issuecomment-9',
};

/** What a run returns, as far as the briefs read it. */
export const briefingOf = (result, config = {}, outlook = {}) => ({
  result,
  config: configSchema.parse(config),
  record: { base_branch: 'main', rounds: [{ merge_base: 'e'.repeat(40) }] },
  outlook: { sources: [], testRoundsLeft: 3, hotSpots: [], rulings: [], ...outlook },
});

export function resultOf(items, fields = {}) {
  const blocking = items.filter(({ outcome }) => outcome === 'blocking').length;
  return {
    version: 1,
    ...verdictOf(items),
    degraded: (fields.unchecked ?? []).length > 0,
    head: HEAD,
    round: 3,
    trend: [5, 2, blocking],
    items: gravestFirst(items),
    sources: [],
    checks: [],
    unchecked: [],
    refusals: [],
    notes: [],
    ...fields,
  };
}

const unplaced = { file: undefined, line: undefined, category: undefined };
const job = { ...unplaced, id: 'j5k6m7', kind: 'check', source: 'checklist', title: 'tests', rule: 'check' };

/** One result for each status, which between them fill every section. */
export const EXAMPLES = {
  passed: resultOf(
    [
      advice(),
      item({
        outcome: 'ok',
        rule: 'closed',
        why: 'The reviewer no longer reports it, and its file src/cart.ts changed.',
      }),
      item({
        id: 'a1b2c3',
        title: 'Totals ignore tax',
        outcome: 'accepted',
        rule: 'human_accept',
        why: 'Accepted by author (self-attested): tax comes later',
        decided_by: 'author',
        self_attested: true,
      }),
      manualTest({
        outcome: 'ok',
        rule: 'human_verified',
        why: 'Passed in UAT row 3 on 2026-12-01T10:00:00Z (self-attested), and the code under it has not changed.',
        self_attested: true,
        uat_row: 3,
        recorded_at: '2026-12-01T10:00:00Z',
      }),
      item({
        id: 'd4e5f6',
        title: 'Prefer const',
        outcome: 'info',
        rule: 'minor',
        why: 'The reviewer rated it below a blocker.',
      }),
    ],
    { sources: [REVIEWED], checks: [{ name: 'tests', status: 'pass', attempts: 2 }] },
  ),
  degraded: resultOf([], {
    sources: [{ ...REVIEWED, state: 'degraded', problem: 'review.json does not exist.' }],
    unchecked: ['review.json does not exist.'],
  }),
  gaps_found: resultOf(
    [
      item({
        rule: 'evidence',
        why: 'The gate reproduced its evidence.',
        end_line: 42,
        reason: 'The coupon is taken off in two places.',
        evidence: RED_TEST,
      }),
      item({ ...job, title: 'schema', why: 'The check failed: expected 7, got 6.' }),
    ],
    {
      sources: [REVIEWED],
      checks: [{ name: 'schema', status: 'fail', expected: '7', actual: '6', attempts: 1, output: '6\n' }],
      refusals: [
        {
          by: 'maintainer',
          command: '/gate accept k3f9a2',
          why: 'It gives no reason.',
          instead: '/gate accept k3f9a2 <reason>',
          url: 'https://github.com/acme/shop/pull/1#issuecomment-7',
        },
      ],
      notes: ['The new configuration takes effect after the merge.'],
    },
  ),
  proven: resultOf([
    item({
      ...BOT,
      ...THREAD,
      rule: 'evidence',
      why: 'The gate reproduced its evidence.',
      evidence: PROOF,
      answer: { answer: 'proven', reason: 'A sale item costs 81, not 90.' },
    }),
    item({
      ...BOT,
      id: 'c3r5t7',
      title: 'The key is logged',
      critical: true,
      outcome: 'human',
      rule: 'needs_proof',
      why: 'It was examined, and not proven. Only a person releases a critical finding.',
      answer: { answer: 'refuted', reason: 'The logger masks it.' },
    }),
    advice({
      ...BOT,
      why: 'It was examined, and not proven.',
      answer: { answer: 'no_harm', reason: 'There is one client.' },
    }),
    advice({
      id: 'e2a4r6',
      title: 'Prefer a class',
      outcome: 'info',
      rule: 'earlier_advice',
      why: 'It was advice in an earlier round, and its lines have not changed since.',
    }),
  ]),
  overridden: resultOf([item()], {
    status: 'passed',
    gate: 'pass',
    override: OVERRIDE,
    unchecked: ['maintainer overrode the gate on this commit: the shop is down'],
  }),
  stale: resultOf([
    item({
      ...unplaced,
      kind: 'report',
      source: '03-search',
      title: 'Verification of 03-search',
      file: '.planning/phases/03-search/03-VERIFICATION.md',
      outcome: 'stale',
      rule: 'stale_report',
      why: 'src/search.ts changed since the phase was verified.',
      next: 'Verify phase 03-search again and commit its new report.',
      stale_reason: 'covered_changed',
      changed_files: ['src/search.ts'],
    }),
  ]),
  human_needed: resultOf([manualTest()]),
  pending: resultOf([item({ ...job, outcome: 'pending', why: 'The job test has not finished.' })]),
};
