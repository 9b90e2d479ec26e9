import * as z from 'zod';
import { userPattern } from './patterns.js';
import { sourceKindSchema } from './review.js';

export const DEFAULT_CONFIG_PATH = '.github/convergence-gate.yml';

const text = z.string().min(1);
const texts = z.array(text).default([]);
const seconds = z.number().positive().max(86_400);
const pattern = text.refine((source) => {
  try {
    return Boolean(userPattern(source));
  } catch {
    return false;
  }
}, 'Expected a regular expression in RE2 syntax, which has no lookaround or backreferences');

const runnerSchema = z.enum(['jest', 'vitest', 'node', 'bun', 'pytest', 'go', 'cargo']);

const sourceSchema = z.strictObject({
  kind: sourceKindSchema.optional(),
  ignore: z.boolean().default(false),
  required: z.boolean().default(false),
  on_outage: z.enum(['wait', 'degrade']).default('wait'),
  skip_authors: texts,
});

const checkSchema = z.strictObject({
  name: text,
  run: text.optional(),
  job: text.optional(),
  expect: z.string().optional(),
  expect_from_plan: text.optional(),
  when: z.array(text).min(1).optional(),
  flaky: z.boolean().default(false),
  timeout: seconds.default(600),
});

export const configSchema = z.strictObject({
  regression: z
    .strictObject({
      scope: z.enum(['file', 'lines']).default('file'),
      budget: z.int().positive().nullable().default(null),
    })
    .prefault({}),
  sources: z.record(z.string(), sourceSchema).default({}),
  evidence: z
    .strictObject({
      runners: z.array(runnerSchema).default([]),
      custom_runners: z
        .record(z.string(), z.strictObject({ run: text, failed: pattern, passed: pattern }))
        .default({}),
      commands: texts,
      timeout: seconds.default(60),
      max: z.int().nonnegative().default(25),
    })
    .prefault({}),
  debt: z
    .strictObject({
      scope: z.enum(['files', 'added_lines', 'none']).default('files'),
      ignore: texts,
      references: z.array(pattern).default([]),
    })
    .prefault({}),
  manual: z
    .array(z.strictObject({ test: text, expected: text.optional(), covers: z.array(text).min(1).optional() }))
    .default([]),
  checks: z.array(checkSchema).default([]),
  plans: z.array(text).default(['.planning/**/*PLAN.md']),
  docs_only: z.array(text).default(['**/*.md', 'docs/**']),
  reports: z.strictObject({ stale: z.enum(['block', 'advise']).default('block') }).prefault({}),
  panel: z.strictObject({ lenses: texts, quorum: z.int().positive().default(2) }).prefault({}),
  humans: z
    .strictObject({
      allow: texts,
      allow_author: z.union([z.boolean(), z.array(text)]).default(false),
      trust_uat_files: z.boolean().default(true),
    })
    .prefault({}),
});

export type Config = z.infer<typeof configSchema>;
export type Runner = z.infer<typeof runnerSchema>;
export type SourceConfig = z.infer<typeof sourceSchema>;
export type CheckConfig = z.infer<typeof checkSchema>;

/** A source's settings, or the defaults. Logins are not case-sensitive. */
export function sourceConfig(config: Config, name: string): SourceConfig {
  const named = Object.entries(config.sources).find(([key]) => key.toLowerCase() === name.toLowerCase());
  return named?.[1] ?? sourceSchema.parse({});
}
