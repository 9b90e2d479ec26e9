// Evidence that a finding offers, and what came of trying it. See docs/evidence.md
import { createHash } from 'node:crypto';
import * as z from 'zod';

const editSchema = z.object({ file: z.string(), find: z.string(), replace: z.string() });

/** How a new test came out when it was handed in. Only the gate sets it; a reviewer's file must not. */
const keptSchema = z.object({
  state: z.enum(['reproduced', 'unconfirmed']),
  fault: z.string().optional(),
});

/**
 * `{ test }` is looked up in JUnit reports, `{ test, runner }` is run, and so is `{ command, expect }`.
 * With `source` the test is a new one, which is run without and with its `fix`.
 */
export const evidenceSchema = z.union([
  z.object({ command: z.string(), expect: z.string() }),
  z.object({
    test: z.string(),
    runner: z.string().optional(),
    file: z.string().optional(),
    source: z.string().optional(),
    fix: z.array(editSchema).optional(),
    kept: keptSchema.optional(),
  }),
]);

export const evidenceResultSchema = z.object({
  state: z.enum(['reproduced', 'not_reproduced', 'unconfirmed', 'inconclusive', 'not_run']),
  detail: z.string().optional().describe('What was tried and what came of it, or why it could not be tried.'),
  command: z.string().optional(),
  exit_code: z.int().optional(),
  output: z.string().optional().describe('The end of the output.'),
  fault: z
    .string()
    .optional()
    .describe('How a new test failed: the error or kind of assertion, and where in the test.'),
  no_longer_fits: z
    .literal(true)
    .optional()
    .describe('A kept test failed in another way than when it reproduced. Its state is inconclusive.'),
  file: z.string().optional().describe('The path of a new test.'),
  source: z.string().optional().describe('The whole text of a new test.'),
  kept: keptSchema.shape.state
    .optional()
    .describe('The gate keeps this test. The value is how it first came out.'),
  fix: z.array(editSchema).optional().describe('The throw-away edits that turned a new test green.'),
});

export type Edit = z.infer<typeof editSchema>;
export type Evidence = z.infer<typeof evidenceSchema>;
export type NewTest = Extract<Evidence, { test: string }> & { source: string };
export type EvidenceResult = z.infer<typeof evidenceResultSchema>;

export const isNewTest = (evidence: Evidence | undefined): evidence is NewTest =>
  evidence !== undefined && 'test' in evidence && evidence.source !== undefined;

/** Equal for two offers of the same evidence. It is short, whatever the size of a new test. */
export function evidenceKey(evidence: Evidence): string {
  if ('command' in evidence) return JSON.stringify([evidence.command, evidence.expect]);
  const { runner, file, test, source, fix = [], kept } = evidence;
  if (source === undefined) return JSON.stringify([runner, file, test]);
  const trial = kept ? { fault: kept.fault } : fix.map(({ file, find, replace }) => [file, find, replace]);
  const digest = createHash('sha256')
    .update(JSON.stringify([source, trial]))
    .digest('base64url');
  return JSON.stringify([runner, file, test, digest]);
}

/**
 * What the gate stores of evidence that was red, to try it again on later commits. A new test is then run without
 * its fix and over whatever is at its path, and must fail in the same way. Any other evidence is kept as it is.
 */
export function keptCopy(offered: Evidence, { state, fault }: EvidenceResult): Evidence {
  if (!isNewTest(offered) || offered.kept?.fault !== undefined) return offered;
  const { fix, kept, ...test } = offered;
  const note = fault === undefined ? {} : { fault };
  if (kept) return { ...offered, kept: { ...kept, ...note } };
  return state === 'reproduced'
    ? { ...test, fix, kept: { state, ...note } }
    : { ...test, kept: { state: 'unconfirmed', ...note } };
}

/** The result as an item shows it. Stored results leave out the new test, since their evidence holds it. */
export function withNewTest(result: EvidenceResult, evidence: Evidence | undefined): EvidenceResult {
  if (!isNewTest(evidence)) return result;
  const { file, source, fix, kept } = evidence;
  const first = keptSchema.shape.state.safeParse((kept ?? result).state).data;
  return { ...result, file, source, ...(first && { kept: first }), ...(first === 'reproduced' && { fix }) };
}

export const isRed = (result: EvidenceResult | undefined): boolean =>
  result?.state === 'reproduced' || result?.state === 'unconfirmed';
