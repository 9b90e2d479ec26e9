// The gate's own files of findings and of answers. Each field first brings what people and models write into one
// strict shape. That shape, with these descriptions, is published in schemas/ for a model to fill in.
// Claude allows 16 nullable keys in one schema, so a list is empty and a choice is spelt out, rather than null.
import * as z from 'zod';
import { asBoolean, glob } from '../../model/config-values.js';
import {
  answerKindSchema,
  categorySchema,
  nodeSchema,
  severitySchema,
  type Category,
} from '../../model/review.js';
import { normalizeFileName } from '../file-name.js';
import { asText, entries, filledText, isBlank, lineNumber, optionalText, orNull } from './fields.js';

/** The value that a key gets when it is left out, null or blank. */
const orElse = <T>(schema: z.ZodType<T>, fallback: unknown): z.ZodType<T> =>
  z.preprocess((value) => (isBlank(value) ? fallback : value), schema);

/** One of the schema's words, in any letter case and with spaces or hyphens for underscores. */
const word = <T>(schema: z.ZodType<T>): z.ZodType<T> =>
  z.preprocess(
    (value) => (typeof value === 'string' ? value.trim().toLowerCase().replace(/[ -]/g, '_') : value),
    schema,
  );

const MOST_NAMES = 1000;

/** A lone value is read as a list of one, and blank entries are dropped. */
const names = (name: z.ZodType<string>): z.ZodType<string[]> =>
  z
    .preprocess(
      (value) => [value].flat().filter((entry) => !isBlank(entry)),
      entries.max(MOST_NAMES, `must have at most ${MOST_NAMES} entries`),
    )
    .pipe(z.array(name));

/** A backslash before a closing bracket is a glob's escape, not a Windows separator. */
const asGlob = (written: string): string => (/\\[\])]/.test(written) ? written : normalizeFileName(written));

const coveredFiles = names(filledText.transform(asGlob).pipe(glob));

function categoryOf(written: unknown): Category {
  if (typeof written !== 'string') return 'other';
  if (/secur|vulnerab/i.test(written)) return 'security';
  return /architect/i.test(written) ? 'architectural' : 'other';
}

/** Not trimmed: white space is part of code and of output. */
const exactText = z.preprocess(asText, z.string());

export const commandEvidence = z.object({
  command: filledText.describe('Started with no shell. The repository must allow its leading arguments.'),
  expect: exactText.describe('Text that the output holds only while the defect is there.'),
});

const edit = z.object({
  file: filledText.describe('A file other than the test, from the root of the repository.'),
  find: exactText.describe('Text that occurs exactly once in that file.'),
  replace: exactText.describe('What takes its place.'),
});

export const testEvidence = z.object({
  test: filledText.describe('The exact name of a test that fails because of the defect.'),
  runner: optionalText.describe(
    'The test runner, such as jest or pytest. With null, test reports are searched.',
  ),
  file: optionalText.describe(
    'The file that holds the test. For a new test, a path that does not exist yet.',
  ),
  source: orNull(exactText).describe('The whole file of a new test. null for a test that is already there.'),
  fix: orNull(z.array(edit)).describe(
    'For a new test, the smallest edits to the product that make it pass. They are thrown away afterwards.',
  ),
});

const evidence = z
  .union([commandEvidence, testEvidence, z.null()])
  .describe('What the gate can run to see the defect for itself. null if there is nothing; never invent it.');

export const findingEntry = z.object({
  id: optionalText.describe("The gate's id for this defect, if you were given one. null for a new finding."),
  title: filledText.describe('The defect in one line. Use the same words each time that you report it.'),
  file: optionalText.describe("The file's path from the root of the repository."),
  line: lineNumber.describe('The first line, counted from 1.'),
  end_line: lineNumber.describe('The last line.'),
  severity: z
    .enum(['critical', ...severitySchema.options])
    .describe('Only critical and blocker can hold the merge. Keep critical for the gravest harm.'),
  category: z.preprocess(categoryOf, categorySchema).describe('other, unless one of the rest fits.'),
  reason: optionalText.describe('The argument and the proposed fix.'),
  evidence,
});

export const manualEntry = z.object({
  test: filledText.describe('What a person should try.'),
  expected: optionalText.describe('What they should see.'),
  covers: coveredFiles.describe(
    'Paths or globs of the code under the test. A change there asks for it again. Empty means all code.',
  ),
  why_human: optionalText.describe('Why no automatic test can tell.'),
});

export const voteEntry = z.object({
  lens: filledText.describe('The name of the reviewer that votes.'),
  verdict: word(nodeSchema.shape.findings.element.shape.verdict).describe(
    'Whether the attempt to refute the claim succeeded.',
  ),
  structural: orElse(z.preprocess(asBoolean, z.boolean()), false).describe(
    'True when a refutation points at code that contradicts the claim.',
  ),
  reason: optionalText.describe('The argument.'),
});

export const nodeEntry = z.object({
  id: filledText.describe('The same in every file and round that speaks of this claim.'),
  claim: optionalText.describe('What is claimed.'),
  file: optionalText.describe('The file that the claim is about.'),
  provenance: orElse(word(nodeSchema.shape.provenance), 'extracted').describe(
    'authored if a person wrote the claim. Otherwise extracted.',
  ),
  findings: z.array(voteEntry).describe('The votes, one for each lens.'),
  errored_lenses: names(filledText).describe('The lenses that could not vote.'),
});

export const findingsFileSchema = z.object({
  status: orElse(word(z.enum(['complete', 'error'])), 'complete').describe(
    'error if the review could not be finished.',
  ),
  reason: optionalText.describe('With status error, what went wrong.'),
  findings: z.array(findingEntry).describe('The defects. Empty when there are none.'),
  manual: z.array(manualEntry).describe('Tests that only a person can do. Usually empty.'),
  nodes: z
    .array(nodeEntry)
    .describe('Claims and the votes on them. Empty unless you were asked to vote on a panel.'),
});

export const answerEntry = z.object({
  id: filledText.describe("The finding's id, as you were given it."),
  answer: word(answerKindSchema).describe(
    'proven: your evidence shows the harm. refuted: the code behaves correctly. no_harm: nobody would be harmed. could_not_run: something kept you from finding out.',
  ),
  reason: filledText.describe(
    'The trigger and the harm, or why there is none, or what was in the way. An answer without it does not count.',
  ),
  evidence: evidence.describe(
    'With proven, what shows the harm. With refuted, a test that passes, or null. Otherwise null.',
  ),
});

export const proofsFileSchema = z.object({
  proofs: z.array(answerEntry).describe('One answer for each finding that you were given.'),
});
