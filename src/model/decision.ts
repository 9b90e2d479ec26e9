// A person's decision, as the record keeps it.
import * as z from 'zod';
import { itemSchema } from './result.js';

/** A command that a run has applied, once for each item that it names. */
export const decisionMemorySchema = z.object({
  id: z.string().optional(),
  verb: z.enum(['accept', 'block', 'dispute', 'pass', 'fail', 'override', 'recheck', 'help']),
  comment: z.string(),
  /** Its line among the comment's commands. */
  position: z.int(),
  by: z.string(),
  at: z.string(),
  reason: z.string(),
  /** A run after the comment saw that its writer had no part in the pull request. */
  independent: z.literal(true).optional(),
  /** The commit that an override passes, or whose report lists the commands. */
  commit: z.string().optional(),
  /** For a block: what to show should its source stop listing the item. */
  item: itemSchema.pick({ kind: true, source: true, title: true, file: true, line: true }).optional(),
});

export type DecisionMemory = z.infer<typeof decisionMemorySchema>;
export type Verb = DecisionMemory['verb'];

export const decisionKey = ({ comment, position, verb, id }: DecisionMemory): string =>
  [comment, position, verb, id].join();
