// What the record keeps of GSD's reports. Their gaps are findings like any other.
import * as z from 'zod';

/** What a report's last verification that needed a person asked for. A squash can take that out of its history. */
export const reportTestsSchema = z.object({
  report: z.string(),
  verification: z.string(),
  tests: z.array(z.object({ name: z.string(), covers: z.array(z.string()).readonly() })),
});

export type ReportTests = z.infer<typeof reportTestsSchema>;

/** A file as it was in a tested commit. While the head has it otherwise, that commit need not be read again. */
export const testedFileSchema = z.object({
  commit: z.string(),
  path: z.string(),
  /** The start of its blob id. Absent when the file did not exist. */
  blob: z.string().optional(),
});

export type TestedFile = z.infer<typeof testedFileSchema>;
