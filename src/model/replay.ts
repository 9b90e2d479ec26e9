// What a replay reports. This is the published JSON, so its keys are snake_case.
import * as z from 'zod';
import { outcomeSchema, statusSchema } from './result.js';

const roundSchema = z.object({
  commit: z.string(),
  status: statusSchema.describe('The last verdict on that commit.'),
  reviewed: z.boolean().describe('Whether a bot had completed a review of its own change.'),
  blocking: z.int(),
  human: z.int(),
  advisory: z.int(),
});

const blockerSchema = z.object({
  source: z.string(),
  title: z.string(),
  file: z.string().optional(),
  thread_url: z.string().optional(),
  critical: z.literal(true).optional(),
  commit: z.string().describe('The commit that it was raised on.'),
  outcome: outcomeSchema.describe('What the gate made of it, whether or not it closed later.'),
  late: z.boolean().describe("It came after its reviewer's first pass."),
  changed: z.boolean().describe('The author changed its flagged code before the merge.'),
});

const pullSchema = z.object({
  number: z.int(),
  title: z.string(),
  url: z.string(),
  status: statusSchema.describe('The verdict at the merge.'),
  rounds: z.array(roundSchema).describe('Each commit that a bot reviewed, and last the merged one.'),
  passed_in_round: z.int().nullable().describe('The first round that a bot reviewed and that passed.'),
  unreviewed: z.boolean().describe('No bot reviewed the own change that was merged.'),
  asked: z.int().describe('How many items needed a person at some time.'),
  advice_later_changed: z.int().describe('Advice whose flagged code the author went on to change.'),
  findings: z.array(blockerSchema).describe('All that a bot graded as a blocker.'),
});

export const replaySchema = z.object({
  version: z.literal(1),
  repository: z.string(),
  configuration: z.string().describe('Where the configuration came from.'),
  pulls: z.array(pullSchema),
  reviewers: z.array(z.object({ name: z.string(), blockers: z.int(), late: z.int(), changed: z.int() })),
  recurring: z
    .array(z.object({ title: z.string(), pulls: z.array(z.int()), ruling: z.string().optional() }))
    .describe('Findings that came up in several pull requests, with an entry for "rulings".'),
  skipped: z.array(z.object({ number: z.int(), why: z.string() })),
  stopped: z
    .object({ why: z.string(), remaining: z.array(z.int()) })
    .optional()
    .describe('Present if the replay ended early.'),
});

export type Replay = z.infer<typeof replaySchema>;
export type ReplayedPull = z.infer<typeof pullSchema>;
export type ReplayedRound = z.infer<typeof roundSchema>;
export type ReplayedFinding = z.infer<typeof blockerSchema>;
