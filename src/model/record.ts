// What one run leaves for the next. Changing this shape needs a new version and a migration.
import * as z from 'zod';
import { decisionMemorySchema } from './decision.js';
import { findingMemorySchema, sourceMemorySchema } from './finding-memory.js';
import { triedEvidenceSchema } from './probes.js';
import { checkResultSchema, statusSchema } from './result.js';
import { manualTestSchema, nodeSchema } from './review.js';

/** One stay of a commit as the head. */
const roundSchema = z.object({
  commit: z.string(),
  merge_base: z.string(),
  /** When it was pushed, as nearly as is known. */
  since: z.string(),
  /** When the gate first reported on it. The host's clock decides, so the next run fills this in. */
  reported_at: z.string().optional(),
  /** Who had written the pull request's commits by then. */
  authors: z.array(z.string()).optional(),
  blocking: z.int(),
});

/** A debt marker, remembered so that it keeps its id. */
const markerMemorySchema = z.object({ id: z.string(), title: z.string(), file: z.string(), line: z.int() });

/** A manual test from a findings file. */
const manualMemorySchema = manualTestSchema.extend({
  id: z.string(),
  source: z.string(),
  /** The commit on which its source last asked for it. Absent once it is no longer asked for. */
  asked_on: z.string().optional(),
});

const claimMemorySchema = z.object({
  /** As merged from every file, on `voted_on`. */
  node: nodeSchema,
  sources: z.array(z.string()),
  voted_on: z.string(),
  /** The commit on which it was last disputed, while that dispute stands. */
  disputed_on: z.string().optional(),
});

/** The manual tests that a GSD report last asked for. A squash can take that verification out of its history. */
const reportTestsSchema = z.object({
  report: z.string(),
  verification: z.string(),
  tests: z.array(z.object({ name: z.string(), covers: z.array(z.string()).readonly() })),
});

/** The marks of a blocking grade in one post of a bot that no finding accounted for. `words` are the first one's. */
const unreadSchema = z.object({
  source: z.string(),
  url: z.string(),
  words: z.string(),
  keys: z.array(z.string()),
});

export const recordSchema = z.object({
  version: z.literal(3),
  head: z.string(),
  base_branch: z.string(),
  /** The latest commit on which findings files were read and commands run. */
  full_run_on: z.string().optional(),
  /** The commit whose last full run failed. */
  failed_on: z.string().optional(),
  verdict: z.object({ status: statusSchema, gate: z.string(), degraded: z.boolean() }),
  /** The commit on which an earlier record was found to be lost. */
  lost_on: z.string().optional(),
  /** Whether items that hold nothing were left out to make the record fit. */
  abridged: z.boolean().optional(),
  /** The id of each item that a report has shown, since people may name it after it has gone. */
  shown: z.array(z.string()).optional(),
  /** Whether any record so far has left out an item, whose id people may still name. */
  has_shed: z.literal(true).optional(),
  /** What bots said before this time has been judged, even where the record no longer lists it. */
  shed_until: z.string().optional(),
  /** The workflow's `preset` and `settings` inputs, for the command line to judge as the Action does. */
  inputs: z.object({ preset: z.string().optional(), settings: z.string().optional() }).optional(),
  rounds: z.array(roundSchema),
  sources: z.array(sourceMemorySchema),
  findings: z.array(findingMemorySchema),
  /** The commits on which new tests opened gaps, which `evidence.budget` counts. */
  test_rounds: z.array(z.string()),
  markers: z.array(markerMemorySchema),
  manual: z.array(manualMemorySchema),
  claims: z.array(claimMemorySchema),
  report_tests: z.array(reportTestsSchema),
  unread: z.array(unreadSchema).optional(),
  /** The bots that let their time pass, and when it did. */
  silent_bots: z.array(z.object({ name: z.string(), since: z.string() })).optional(),
  /** The items that the prover's last run left unanswered on that commit, and whether that run failed. */
  unanswered: z.object({ commit: z.string(), ids: z.array(z.string()), has_failed: z.boolean() }).optional(),
  decisions: z.array(decisionMemorySchema),
  /** The `decisionKey` of each command that a run has refused, and that therefore stays refused. */
  refused: z.array(z.string()).optional(),
  /** Results on the record's head. */
  evidence: z.array(triedEvidenceSchema),
  /** Final results, with the commit of each. */
  checks: z.array(checkResultSchema.extend({ commit: z.string() })),
});

export type GateRecord = z.infer<typeof recordSchema>;
export type RoundMemory = z.infer<typeof roundSchema>;
export type ManualMemory = z.infer<typeof manualMemorySchema>;
export type ClaimMemory = z.infer<typeof claimMemorySchema>;
export type ReportTests = z.infer<typeof reportTestsSchema>;
export type UnreadMemory = z.infer<typeof unreadSchema>;
export type CheckMemory = GateRecord['checks'][number];

/** What earlier runs left behind. */
export interface Memory {
  /** The records that no later one builds on, oldest first. There are several when runs overlapped. */
  readonly records: readonly { readonly record: GateRecord; readonly storedAt: string }[];
  /** Why the newest record cannot be had, although the gate has reported before. */
  readonly lost?: string;
  /** A full run on the head ended in an error, and no record has taken note of that. */
  readonly failedRun?: true;
}
