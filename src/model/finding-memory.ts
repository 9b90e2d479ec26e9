// What the record keeps of sources and their findings.
import * as z from 'zod';
import { evidenceSchema } from './evidence.js';
import { originSchema, outcomeSchema, ruleSchema } from './result.js';
import { reportCauseSchema } from './trace.js';
import { answerKindSchema, findingSchema, sourceKindSchema } from './review.js';

export const sourceMemorySchema = z.object({
  name: z.string(),
  origin: originSchema,
  kind: sourceKindSchema,
  /** The source's state on the record's head. */
  state: z.enum(['complete', 'running', 'failed', 'missing', 'unreadable']),
  problem: z.string().optional(),
  /** The commit of its last completed review, and of the one before. */
  baseline: z.string().optional(),
  earlier_baseline: z.string().optional(),
  /** A digest of the pull request's files at its last completed review. */
  content: z.string().optional(),
  /** How many reviews have spent budget. */
  reviews: z.int(),
  /** The last review was of new work and opened no gap, so it still spends budget if it adds one. */
  unspent: z.literal(true).optional(),
  /** For a source of several findings files: the files of its last completed review, and which of those are missing now. */
  parts: z.array(z.string()).optional(),
  missing_parts: z.array(z.string()).optional(),
  /** Bots only: each commit that it has reviewed to the end, oldest first, with `content` and `reviews` after it. */
  reviewed: z
    .array(
      z.object({
        commit: z.string(),
        merge_base: z.string().optional(),
        content: z.string().optional(),
        reviews: z.int(),
        dropped: z.boolean().optional(),
        /** The files that the review said it had left out. */
        skipped: z.array(z.string()).optional(),
      }),
    )
    .optional(),
  /** Bots only: the time of its last review against an earlier base branch. */
  void_until: z.string().optional(),
  /** Bots only: when somebody last told it to resolve its threads. That comment may be deleted later. */
  told_at: z.string().optional(),
  /** GSD's reports only: the verifications that have been judged. */
  verifications: z.array(z.string()).optional(),
});

/** Evidence that was red once, and the commits on which it was. */
export const proofSchema = z.object({ evidence: evidenceSchema, red_on: z.array(z.string()) });

/** A finding's place on one commit. Changes are measured from here. */
const anchorSchema = z.object({
  commit: z.string(),
  merge_base: z.string().optional(),
  file: z.string().optional(),
  line: z.number().optional(),
  end_line: z.number().optional(),
  /** The file's version. Absent if the commit has no such file. */
  blob: z.string().optional(),
  /** Of the finding's lines, and of those with their neighbours. */
  digests: z.object({ lines: z.string(), around: z.string() }).optional(),
});

/** Which part of the flagged code has changed: the finding's own lines, or only their neighbours. */
const codeChangeSchema = z.enum(['lines', 'nearby']);

/** What the gate made of a report or an answer, before any person had a say. */
const assessmentSchema = z.object({
  outcome: outcomeSchema,
  rule: ruleSchema,
  why: z.string().optional(),
  /** The finding needs a person, and `evidence.ask` wants it examined. */
  asked: z.literal(true).optional(),
});

const note = z.object({
  /** Rises with each note of a finding, so that two records can be put in order. */
  seq: z.int(),
  commit: z.string(),
});

/** The finding was said to be there. No earlier change, review or resolution counts after this, bar a person's. */
const reportNoteSchema = note.extend({
  saw: z.literal('report'),
  cause: reportCauseSchema,
  assessed: assessmentSchema,
  /** Only the last report keeps these. */
  anchor: anchorSchema.optional(),
  /** A digest of the pull request's files, and the same for each earlier report that held the merge. */
  content: z.string().optional(),
  earlier_contents: z.array(z.string()).optional(),
  /** The digest of each earlier version of the flagged code in which the finding held the merge. */
  earlier_code: z.array(z.string()).optional(),
});

/** Code has changed where the fix may lie. The finding is reported again if that change is undone. */
const changeNoteSchema = note.extend({
  saw: z.literal('change'),
  /** Present if the change is to the flagged code. */
  flagged: codeChangeSchema.optional(),
  /** The changed files, as they were on the commit `since`. No blob means that the file did not exist. */
  files: z.array(z.object({ path: z.string(), blob: z.string().optional() })),
  since: anchorSchema.pick({ commit: true, merge_base: true }),
});

/** The state in which a run first saw a review thread. Without a `resolver`, the thread was opened again. */
const threadNoteSchema = note.extend({
  saw: z.literal('thread'),
  thread: z.string(),
  /** A `person` may accept the finding. The `reviewer` is its bot, with nobody having told it to resolve. */
  resolver: z.enum(['person', 'reviewer', 'anyone']).optional(),
  by: z.string().optional(),
});

const answerNoteSchema = note.extend({
  saw: z.literal('answer'),
  answer: answerKindSchema,
  reason: z.string().optional(),
  /** The prover's evidence, until it has been tried. */
  evidence: evidenceSchema.optional(),
  /** The prover gave another answer, which its evidence did not bear out. */
  overruled: z.literal(true).optional(),
  /** The answer stands until this code changes. */
  anchor: anchorSchema,
  /** Absent if the answer changed nothing. */
  assessed: assessmentSchema.optional(),
});

const disputeNoteSchema = note.extend({
  saw: z.literal('dispute'),
  /** The `decisionKey` of the command. */
  command: z.string(),
  by: z.string(),
  reason: z.string(),
  /** The finding takes no other dispute until this code changes. */
  anchor: anchorSchema,
});

/** One thing that a run saw. A finding's state is derived from its notes, in gate/findings/closing.ts. */
const noteSchema = z.discriminatedUnion('saw', [
  reportNoteSchema,
  changeNoteSchema,
  threadNoteSchema,
  disputeNoteSchema,
  answerNoteSchema,
  /** The reviewer completed a review of the changed code, and left the finding out. */
  note.extend({ saw: z.literal('silence'), why: z.string().optional() }),
  /** The bot's own word. `addressed` has the commit that the bot named. */
  note.extend({ saw: z.enum(['addressed', 'withdrawn']), thread: z.string() }),
  /** The finding's proofs passed after a change. With `edited`, an existing test's own file had changed too. */
  note.extend({ saw: z.literal('green'), edited: z.literal(true).optional() }),
  /** The commit of the last report is gone, so changes are measured from this one on. */
  note.extend({ saw: z.literal('doubt'), why: z.string(), anchor: anchorSchema }),
  /** The finding was reported graver, or on other code, than people had released. `at` is the last such acceptance. */
  note.extend({ saw: z.literal('lapse'), at: z.string().optional() }),
]);

/** `file`, `line` and `end_line` are where the finding lies now. */
export const findingMemorySchema = findingSchema.extend({
  id: z.string(),
  source: z.string(),
  /** Stands in for the title's words when the title had to be cut short. */
  words_digest: z.string().optional(),
  /** The threads, review bodies or verifications that raised the finding. Its thread, if it has one, is last. */
  keys: z.array(z.string()).optional(),
  /** The ids of the open findings that this one says again in other words. */
  repeats: z.array(z.string()).optional(),
  /** What came of following the flagged code to this version of its file. Absent while the file is as reported. */
  followed: z
    .object({
      blob: z.string().optional(),
      change: codeChangeSchema.optional(),
      /** The lines are gone, and nothing stands in their place. */
      removed: z.literal(true).optional(),
      /** Why it cannot be told whether the flagged code has changed. */
      doubt: z.string().optional(),
    })
    .optional(),
  proofs: z.array(proofSchema).optional(),
  /** A new test was among the proofs, and the record had no room for it. */
  lost_test: z.literal(true).optional(),
  /** Oldest first. */
  notes: z.array(noteSchema).refine((notes) => notes.some((each) => each.saw === 'report' && each.anchor)),
});

export type SourceMemory = z.infer<typeof sourceMemorySchema>;
export type FindingMemory = z.infer<typeof findingMemorySchema>;
export type Proof = z.infer<typeof proofSchema>;
export type Anchor = z.infer<typeof anchorSchema>;
export type CodeChange = z.infer<typeof codeChangeSchema>;
export type Assessment = z.infer<typeof assessmentSchema>;
export type Note = z.infer<typeof noteSchema>;
export type NoteOf<Kind extends Note['saw']> = Note & { saw: Kind };

export const newSource = (name: string, origin: SourceMemory['origin']): SourceMemory => ({
  name,
  origin,
  kind: 'opinion',
  state: 'missing',
  reviews: 0,
});
