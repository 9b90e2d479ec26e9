// The names in a finding's trace. They are published, and render/trace.ts has the words for each.
import * as z from 'zod';

/** The ways in which a finding is reported. */
export const reportCauseSchema = z.enum([
  'raised',
  'reported_again',
  'repeated',
  'listed_as_open',
  'fix_taken_back',
  'thread_opened_again',
  'proof_red',
  'reassessed',
]);

/** The rows of gate/findings/closing.ts. */
const rowNameSchema = z.enum([
  'never_held',
  'released',
  'proof_passes',
  'proof_holds',
  'reviewer_let_go',
  'set_aside',
  'no_change',
  'reviewed_without',
  'resolved_after_change',
  'awaits_reviewer',
]);

export const traceEventSchema = z.enum([
  ...reportCauseSchema.options,
  'code_changed',
  'left_out',
  'thread_resolved',
  'addressed',
  'withdrawn',
  'proof_green',
  'test_edited',
  'disputed',
  'answered',
  'commit_gone',
  'acceptance_lapsed',
  ...rowNameSchema.options,
  'standing_ruling',
  'blocked',
]);

export type ReportCause = z.infer<typeof reportCauseSchema>;
export type RowName = z.infer<typeof rowNameSchema>;
export type TraceEvent = z.infer<typeof traceEventSchema>;
