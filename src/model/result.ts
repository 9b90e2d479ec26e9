// The verdict and its items. This is the published JSON, so its keys are snake_case.
import * as z from 'zod';
import type { Ruling } from './config.js';
import { evidenceResultSchema } from './evidence.js';
import { answerKindSchema, categorySchema } from './review.js';
import type { Step } from './step.js';
import { traceEventSchema } from './trace.js';
import type { Unknown } from './unknown.js';

export const statusSchema = z.enum(['passed', 'gaps_found', 'stale', 'human_needed', 'pending']);
export const outcomeSchema = z.enum([
  'blocking',
  'stale',
  'human',
  'pending',
  'advisory',
  'info',
  'accepted',
  'ok',
]);

export const ruleSchema = z.enum([
  // People
  'human_accept',
  'human_block',
  'standing_ruling',
  // Findings
  'minor',
  'first_pass',
  'carried_forward',
  'regression',
  'unknown_history',
  'evidence',
  'evidence_not_run',
  'evidence_unconfirmed',
  'needs_proof',
  'no_evidence',
  'earlier_advice',
  'set_aside',
  'over_budget',
  'outside_change',
  'closed',
  'debt_marker',
  // Manual tests
  'human_verified',
  'retest',
  'untested',
  // Verification reports
  'contract',
  'stale_report',
  'deferred',
  'override',
  'reverify',
  'verified',
  // The rest
  'panel',
  'check',
  'awaiting_review',
  'missing_part',
  'unread_finding',
  'awaiting_run',
  'invalid_config',
  'record_lost',
  'record_full',
]);

export const tierSchema = z.enum(['disputed', 'contested', 'degraded', 'corroborated', 'none']);

export const itemSchema = z.object({
  id: z.string(),
  kind: z.enum([
    'finding',
    'debt',
    'contract',
    'manual',
    'report',
    'claim',
    'check',
    'source',
    'config',
    'record',
  ]),
  source: z.string(),
  title: z.string().describe("The source's own words."),
  file: z.string().optional(),
  line: z.int().optional(),
  end_line: z.int().optional(),
  category: categorySchema.optional(),
  critical: z
    .literal(true)
    .optional()
    .describe('Its reviewer gave it the top grade, or it is about security.'),
  rule_id: z.string().optional().describe("The tool's rule that reported it."),
  thread_url: z
    .string()
    .optional()
    .describe('The review thread, or the other post of a bot, that raised it.'),
  outcome: outcomeSchema,
  rule: ruleSchema,
  why: z.string().describe('Why the item has this outcome, in one plain sentence.'),
  next: z.string().optional().describe('What clears the item, where its rule does not make that plain.'),
  reason: z.string().optional().describe("The reviewer's argument."),
  evidence: evidenceResultSchema.optional(),
  disputed: z
    .object({ by: z.string(), reason: z.string() })
    .optional()
    .describe('The `/gate dispute` that was given since its flagged code last changed.'),
  unproven: z.literal(true).optional().describe('A prover could answer it now.'),
  answer: z
    .object({ answer: answerKindSchema, reason: z.string().optional() })
    .optional()
    .describe('What a prover said of it.'),
  trace: z
    .array(
      z.object({
        commit: z.string(),
        event: traceEventSchema,
        rule: ruleSchema
          .optional()
          .describe('For a report or an answer: the rule that the finding got then.'),
        by: z.string().optional(),
      }),
    )
    .optional()
    .describe("A finding's life, oldest first. The last event is the row that decided."),
  decided_by: z.string().optional(),
  self_attested: z.boolean().optional(),
  tier: tierSchema.optional(),
  expected: z.string().optional(),
  why_human: z.string().optional(),
  uat_row: z.union([z.int(), z.string()]).optional(),
  recorded_at: z.string().optional(),
  retest_reason: z.string().optional(),
  stale_reason: z
    .enum([
      'missing',
      'covered_changed',
      'malformed_fingerprint',
      'uncovered_artifact',
      'unknown_status',
      'unreadable',
    ])
    .optional(),
  changed_files: z.array(z.string()).optional(),
});

export const checkResultSchema = z.object({
  name: z.string(),
  status: z.enum(['pass', 'fail', 'pending', 'skipped']),
  expected: z.string().optional(),
  actual: z.string().optional(),
  attempts: z.int(),
  output: z.string().optional().describe("The end of a failed command's output."),
});

const sourceResultSchema = z.object({
  name: z.string(),
  state: z.enum(['complete', 'pending', 'degraded']),
  baseline: z
    .string()
    .nullable()
    .describe('The commit that this review was compared with; null on a first pass.'),
  problem: z.string().optional(),
});

const refusalSchema = z.object({
  by: z.string(),
  command: z.string(),
  why: z.string(),
  instead: z.string().optional().describe('The command to type.'),
  url: z.string(),
});

export const resultSchema = z.object({
  version: z.literal(1),
  status: statusSchema,
  gate: z.string().describe('"pass", or "fail: " and the first item that holds the merge.'),
  degraded: z.boolean(),
  head: z.string(),
  round: z.int().describe('How many commits of this pull request the gate has judged.'),
  trend: z.array(z.int()).describe('The number of blocking items in each round, oldest first.'),
  items: z.array(itemSchema).describe('Sorted by outcome, the gravest first.'),
  sources: z.array(sourceResultSchema),
  checks: z.array(checkResultSchema),
  unchecked: z
    .array(z.string())
    .describe('What should have been looked at and was not. Any entry sets `degraded`.'),
  refusals: z.array(refusalSchema).describe('Commands that were not applied.'),
  changes_requested: z
    .array(z.object({ by: z.string(), url: z.string() }))
    .optional()
    .describe('Reviews that request changes. They are no items, but GitHub can hold the merge for them.'),
  override: z
    .object({ by: z.string(), reason: z.string(), url: z.string(), self_attested: z.boolean().optional() })
    .optional()
    .describe('The `/gate override` that passes this commit, whatever the outcomes of its items.'),
  help: z
    .array(z.object({ command: z.string(), effect: z.string() }))
    .optional()
    .describe('The commands, when someone has asked with `/gate help`.'),
  notes: z.array(z.string()),
});

/** `error` and `skipped` are outputs of a run that has no result. */
export type Status = z.infer<typeof statusSchema>;
export type Outcome = z.infer<typeof outcomeSchema>;
export type Tier = z.infer<typeof tierSchema>;

export type CheckResult = z.infer<typeof checkResultSchema>;
export type SourceResult = z.infer<typeof sourceResultSchema>;
export type Refusal = z.infer<typeof refusalSchema>;
export type PublishedResult = z.infer<typeof resultSchema>;

/** Where a source's findings come from. */
export const originSchema = z.enum(['file', 'bot', 'report']);
export type Origin = z.infer<typeof originSchema>;

/** With what only the renderers need. They fill `next` from `step`. */
export interface Item extends z.infer<typeof itemSchema> {
  readonly step?: Step | undefined;
  readonly origin?: Origin;
  /** The id of its review thread. */
  readonly thread?: string | undefined;
  /** Whether `/gate dispute` would apply to it now. */
  readonly isDisputable?: boolean;
  /** The standing ruling that would repeat a person's acceptance on later pull requests. */
  readonly suggestedRuling?: Ruling | undefined;
}

/** What a source's next review will be judged against. */
export interface SourceOutlook {
  readonly name: string;
  readonly origin: Origin;
  /** The commit of its last completed review. Without one, the next is a first pass. */
  readonly baseline: string | undefined;
  /** The files in which a new finding would be a regression. */
  readonly changed: readonly string[] | Unknown;
  /** Undefined when there is no budget. */
  readonly reviewsLeft: number | undefined;
}

/** Where the loop stands, for the briefs. */
export interface Outlook {
  readonly sources: readonly SourceOutlook[];
  /** In how many more rounds new tests may open gaps. */
  readonly testRoundsLeft: number;
  /** The standing rulings that have not lapsed. */
  readonly rulings: readonly Ruling[];
  /** A sentence for each place that keeps drawing blockers. They are among the notes too. */
  readonly hotSpots: readonly string[];
}

export interface Result extends PublishedResult {
  readonly items: Item[];
}

export const resultJson = (result: Result): PublishedResult => ({
  ...result,
  items: result.items.map(({ step, origin, thread, isDisputable, suggestedRuling, ...item }) => item),
});
