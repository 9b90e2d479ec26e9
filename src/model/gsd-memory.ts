// What the record keeps of GSD's reports. Their gaps are findings like any other.
import * as z from 'zod';

/** What a report's last verification that needed a person asked for. A squash can take that out of its history. */
export const reportTestsSchema = z.object({
  report: z.string(),
  verification: z.string(),
  tests: z.array(z.object({ name: z.string(), covers: z.array(z.string()).readonly() })),
});

export type ReportTests = z.infer<typeof reportTestsSchema>;
