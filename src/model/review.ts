// What a reviewer hands to the gate, whatever format it came in.
import * as z from 'zod';
import { evidenceSchema, type Evidence } from './evidence.js';

export const severitySchema = z.enum(['blocker', 'warning', 'info']);
export const categorySchema = z.enum(['other', 'architectural', 'security']);

export const findingSchema = z.object({
  title: z.string(),
  /** As the reviewer wrote it, with forward slashes: it may be bare or absolute. */
  file: z.string().optional(),
  line: z.number().optional(),
  end_line: z.number().optional(),
  severity: severitySchema,
  category: categorySchema,
  reason: z.string().optional(),
  evidence: evidenceSchema.optional(),
  /** The `id` that the reviewer wrote. It may name an earlier item, or nothing. */
  given_id: z.string().optional(),
  /** The reviewer gave it the top grade, or its category is security. */
  critical: z.literal(true).optional(),
  /** It has the only blocking grade that its bot gives, such as Claude's Important, so it may be of any gravity. */
  sole_grade: z.literal(true).optional(),
  /** The tool's rule that reported it. */
  rule_id: z.string().optional(),
  /** The reviewer marks it as said before. */
  duplicate: z.literal(true).optional(),
  /** A compliment. Its severity is `info`, and it repeats no gap. */
  praise: z.literal(true).optional(),
});

export const manualTestSchema = z.object({
  test: z.string(),
  expected: z.string().optional(),
  /** Paths or globs. */
  covers: z.array(z.string()).optional(),
  why_human: z.string().optional(),
});

/** A claim and the panel's votes on it. A vote that could not be read is listed in `errored_lenses`. */
export const nodeSchema = z.object({
  id: z.string(),
  claim: z.string(),
  file: z.string().optional(),
  provenance: z.enum(['extracted', 'authored']),
  findings: z.array(
    z.object({
      lens: z.string(),
      verdict: z.enum(['refuted', 'survived', 'not_applicable']),
      structural: z.boolean(),
      reason: z.string().optional(),
    }),
  ),
  errored_lenses: z.array(z.string()),
});

export const sourceKindSchema = z.enum(['opinion', 'tool']);

export type Severity = z.infer<typeof severitySchema>;
export type Category = z.infer<typeof categorySchema>;
export type Finding = z.infer<typeof findingSchema>;
export type ManualTest = z.infer<typeof manualTestSchema>;
export type PanelNode = z.infer<typeof nodeSchema>;
export type SourceKind = z.infer<typeof sourceKindSchema>;

/** The findings files of one source. What an incomplete review did report is still judged. */
export interface Review {
  readonly source: string;
  /** The format's default; the configuration may override it. */
  readonly kind: SourceKind;
  /** `failed` is a reviewer that says so itself. */
  readonly state: 'complete' | 'failed' | 'missing' | 'unreadable';
  /** Unless it is complete: a sentence with the file, the cause and the remedy. */
  readonly problem?: string;
  /** The paths of its files that exist, whether or not they could be read. */
  readonly parts: readonly string[];
  readonly findings: readonly Finding[];
  readonly manual: readonly ManualTest[];
  readonly nodes: readonly PanelNode[];
}

export const answerKindSchema = z.enum(['proven', 'refuted', 'no_harm', 'could_not_run']);

/** What a prover says about the finding with this id. */
export interface Answer {
  readonly id: string;
  readonly answer: z.infer<typeof answerKindSchema>;
  readonly reason?: string;
  readonly evidence?: Evidence;
}

/** One file of the `proofs` input. A file that cannot be read whole has no answers. */
export interface AnswerFile {
  readonly path: string;
  /** In the order of the file. */
  readonly answers: readonly Answer[];
  /** Sentences with the file, the cause and the remedy. */
  readonly problems: readonly string[];
}

/** What a hosted review bot has said on the pull request. */
export interface BotActivity {
  /** With its `[bot]` suffix. */
  readonly login: string;
  /** Oldest first. Talk that is no review, such as a reply in a thread, is not listed. */
  readonly reviews: readonly BotReview[];
  /** When somebody last told it by name, anywhere on the pull request, to resolve its threads or to approve. */
  readonly toldToResolveAt?: string;
  readonly marks: readonly BlockingMark[];
}

/** A place where a bot names a blocking grade, such as "🔴 Critical". */
export interface BlockingMark {
  /** A digest of its post's id and its words. */
  readonly key: string;
  /** Of its post. A commit status has none. */
  readonly url: string;
  readonly words: string;
  /** Whether a finding accounts for it. */
  readonly isRead: boolean;
}

export interface BotReview {
  /** `failed` covers rate limits, skips, errors, and output that could not be read whole. */
  readonly state: 'complete' | 'running' | 'failed';
  readonly problem?: string;
  /** Possibly abbreviated. Without one, the review is taken to be of the head at that time. */
  readonly commit?: string;
  readonly at: string;
  readonly findings: readonly BotFinding[];
  /** The keys of threads that it lists as still open. */
  readonly stillOpen?: readonly string[];
  /** The files that it says it did not review. */
  readonly skipped?: readonly string[];
}

export interface BotFinding extends Finding {
  /** The same in every run, and unique on the pull request: a thread's id, or a body's id and a position. */
  readonly key: string;
  readonly thread?: {
    readonly id: string;
    /** Of its first comment. */
    readonly url: string;
    readonly resolved: boolean;
    readonly resolvedBy?: string;
    /** When somebody last told the bot, in a reply there, to resolve the thread or to approve. */
    readonly toldToResolveAt?: string;
    /** The commit, possibly abbreviated, in which the bot says that it was addressed. Nobody else edited that post. */
    readonly addressedIn?: string;
    /** When the bot withdrew the finding, in a reply that nobody else edited. */
    readonly withdrawnAt?: string;
  };
}
