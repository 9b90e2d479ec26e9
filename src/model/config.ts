// The configuration file. The descriptions are what an editor shows, through schemas/config.schema.json.
import * as z from 'zod';
import {
  asBoolean,
  commandPrefix,
  flag,
  glob,
  login,
  pattern,
  runnerCommand,
  seconds,
  text,
  wholeNumber,
  withDefault,
} from './config-values.js';
import { sourceKindSchema, type Finding } from './review.js';

export const DEFAULT_GATE_NAME = 'Convergence Gate';
export const DEFAULT_CONFIG_PATH = '.github/convergence-gate.yml';

const listOf = <T>(entry: z.ZodType<T>, initial: string[] = []): z.ZodType<T[]> =>
  withDefault(z.array(entry), initial);
const section = <T>(schema: z.ZodType<T>): z.ZodType<T> => withDefault(schema, {});
const globs = z.array(glob).min(1, 'must list at least one path or glob, or be left out');

/** Refuses each name that an earlier one has, whatever its letter case. */
function refuseRepeats(names: [name: string, path: PropertyKey[]][], context: z.RefinementCtx): void {
  const seen = new Set<string>();
  for (const [name, path] of names) {
    if (seen.has(name.toLowerCase()))
      context.addIssue({ code: 'custom', path, message: 'must have a name that no earlier entry has' });
    seen.add(name.toLowerCase());
  }
}

const regressionSchema = z.strictObject({
  scope: withDefault(z.enum(['file', 'lines']), 'file').describe(
    'A new finding is a regression if its file changed since the last review, or only if lines near it did.',
  ),
  budget: withDefault(wholeNumber(1).nullable(), null).describe(
    'After this many completed reviews, a source opens no new gap without evidence. null is no limit.',
  ),
  counts: withDefault(z.enum(['reviews', 'blocking_reviews']), 'reviews').describe(
    'Which reviews of new work spend the budget: all of them, or only those that opened a gap.',
  ),
});

const sourceSchema = z
  .strictObject({
    kind: sourceKindSchema
      .optional()
      .describe(
        "A tool's errors are their own evidence. SARIF and rdjson are tools unless this says otherwise.",
      ),
    blocks_from: withDefault(z.enum(['blocker', 'warning']), 'blocker').describe(
      "The mildest grade that counts as a blocker. With warning, such findings as Codex's P2 can block.",
    ),
    ignore: withDefault(flag, false).describe('Leave this source out altogether.'),
    required: withDefault(flag, false).describe('Hold the merge until it has reviewed the commit.'),
    on_outage: withDefault(z.enum(['wait', 'degrade']), 'wait').describe(
      'When a required source says that it failed: keep waiting, or go on and mark the result degraded.',
    ),
    skip_authors: listOf(login).describe(
      'It is neither required nor awaited on pull requests by these logins.',
    ),
  })
  .refine(({ ignore, required }) => !(ignore && required), 'cannot be both ignored and required');

const sourcesSchema = z.record(z.string(), section(sourceSchema)).superRefine((sources, context) => {
  refuseRepeats(
    Object.keys(sources).map((name) => [name, [name]]),
    context,
  );
});

const runnerSchema = z.enum(['jest', 'vitest', 'mocha', 'node', 'bun', 'pytest', 'go', 'cargo']);

const customRunnerSchema = z.strictObject({
  run: runnerCommand.describe('Runs one test, with no shell. {test} and {file} come from the finding.'),
  failed: pattern.describe('An RE2 pattern in the output which shows that a test ran and failed.'),
  passed: pattern.describe('An RE2 pattern in the output which shows that a test ran and passed.'),
});

const evidenceSchema = z.strictObject({
  runners: listOf(runnerSchema).describe('The built-in test runners that findings may name.'),
  custom_runners: section(z.record(z.string(), customRunnerSchema)).describe(
    'Further runners, by the name that findings use. Defining one allows it.',
  ),
  commands: listOf(commandPrefix).describe("The leading arguments that a finding's command may have."),
  timeout: withDefault(seconds, 60).describe('Seconds for each command.'),
  max: withDefault(wholeNumber(0), 25).describe(
    'Commands in one run. Those that decide an outcome go first.',
  ),
  new_tests: withDefault(flag, false).describe(
    'Whether evidence may bring its own test, which is foreign code.',
  ),
  env: listOf(z.string().regex(/^[A-Za-z_]\w*$/, "must be a variable's name, with no value")).describe(
    "The variables that a new test gets besides its toolchain's. Their values are masked in the output.",
  ),
  budget: withDefault(wholeNumber(0), 3).describe(
    'After this many rounds in which new tests opened gaps, a person decides on further ones.',
  ),
  ask: withDefault(z.enum(['none', 'critical', 'all']), 'none').describe(
    'Which blockers wait for a prover or a person, where they would have become advice.',
  ),
  prover: withDefault(flag, false).describe(
    'Whether a prover answers in the workflow, so that it is awaited and not a person.',
  ),
});

const debtSchema = z.strictObject({
  scope: withDefault(z.enum(['files', 'added_lines', 'none']), 'files').describe(
    'Scan the whole of each changed file, only the added lines, or nothing.',
  ),
  ignore: listOf(glob).describe('Paths or globs that are not scanned.'),
  references: listOf(pattern).describe('Further RE2 patterns that count as a reference to follow-up work.'),
});

const manualTestSchema = z.strictObject({
  test: text.describe('What a person should try.'),
  expected: text.optional().describe('What they should see.'),
  covers: globs.optional().describe('It is asked when one of these changes. By default, any code.'),
});

const manualSchema = listOf(manualTestSchema).superRefine((tests, context) => {
  refuseRepeats(
    tests.map(({ test }, place) => [test, [place, 'test']]),
    context,
  );
});

const checkSchema = z
  .strictObject({
    name: text
      .refine((name) => name !== 'expected_files', 'must be another name: the gate has a check of that name')
      .describe('Unique among the checks.'),
    run: text.optional().describe('A shell command, which passes on exit 0.'),
    job: text.optional().describe("The name of another job's check run on the same commit."),
    expect: z
      .string()
      .trim()
      .optional()
      .meta({
        description: 'What `run` must print, as it is written here.',
        type: ['string', 'number', 'boolean'],
      }),
    expect_from_plan: text.optional().describe('The key in the plans whose value `run` must print.'),
    when: globs.optional().describe('It applies when one of these changes. By default, unless only docs do.'),
    flaky: withDefault(flag, false).describe('Allow one more attempt.'),
    timeout: withDefault(seconds, 600).describe('Seconds for each attempt at `run`.'),
  })
  .superRefine((check, context) => {
    const refuse = (message: string): void => {
      context.addIssue({ code: 'custom', message });
    };
    const expectations = [check.expect, check.expect_from_plan].filter((value) => value !== undefined);
    if ((check.run === undefined) === (check.job === undefined))
      refuse('must have exactly one of run and job');
    else if (expectations.length > 1) refuse('may have expect or expect_from_plan, not both');
    else if (expectations.length > 0 && check.job !== undefined)
      refuse('may have expect or expect_from_plan only with run: a job prints nothing to compare');
  });

const checksSchema = listOf(checkSchema).superRefine((checks, context) => {
  refuseRepeats(
    checks.map(({ name }, place) => [name, [place, 'name']]),
    context,
  );
});

const reportsSchema = z.strictObject({
  stale: withDefault(z.enum(['block', 'advise']), 'block').describe(
    'What follows when files that a report covers have changed since it was written.',
  ),
});

const panelSchema = z.strictObject({
  lenses: listOf(text).describe('A lens named here that is silent on a claim has errored on it.'),
  quorum: withDefault(wholeNumber(1), 2).describe('How many lenses must refute a claim to dispute it.'),
});

const humansSchema = z.strictObject({
  allow: listOf(login).describe('Logins that may decide, besides those with write permission.'),
  allow_author: withDefault(
    z.preprocess(
      asBoolean,
      z.union([z.boolean(), z.array(login)], 'must be true, false or a list of logins'),
    ),
    false,
  ).describe(
    'Whether authors may accept, pass and override on their own pull request: all, none, or these logins.',
  ),
  trust_uat_files: withDefault(flag, true).describe('Whether a passing row in a UAT file counts as a pass.'),
});

const rulingSchema = z.strictObject({
  finding: text.describe("The finding's title, or a tool's rule id."),
  files: z.array(glob).min(1, 'must list at least one path or glob').describe('Where the ruling applies.'),
  reason: text.describe('Why the point does not hold here. The report and the briefs show it.'),
  until: z.iso
    .date('must be a date, such as 2027-06-01')
    .meta({ format: undefined })
    .optional()
    .describe('Its last day, in UTC.'),
});

/** What each preset sets, as it would be written in the file. */
export const PRESETS = {
  none: {},
  recommended: {
    regression: { scope: 'file', budget: 4, counts: 'blocking_reviews' },
    debt: { scope: 'added_lines' },
    evidence: { ask: 'critical' },
  },
};

export const presetSchema = z.enum(['none', 'recommended']);
export const DEFAULT_PRESET = 'recommended';

export const configSchema = z.strictObject({
  preset: withDefault(presetSchema, DEFAULT_PRESET).describe(
    "Settings to start from. Each key that is given lies over them. none is GSD's evidence gate to the letter.",
  ),
  regression: section(regressionSchema).describe('When a change lets a new finding block without evidence.'),
  sources: section(sourcesSchema).describe(
    "Settings for each reviewer, by a bot's login or a findings file's name without folder and extension.",
  ),
  review_timeout: withDefault(wholeNumber(0), 600).describe(
    'Seconds from a push for which an expected review bot is awaited. With 0, no silent bot is.',
  ),
  rulings: listOf(rulingSchema).describe('Points that maintainers have overruled for every pull request.'),
  evidence: section(evidenceSchema).describe('What the gate may run to reproduce a finding.'),
  debt: section(debtSchema).describe('Debt markers that refer to no follow-up work.'),
  manual: manualSchema.describe('Tests that only a person can do.'),
  checks: checksSchema.describe('State that the gate checks for itself.'),
  plans: listOf(glob, ['.planning/**/*PLAN.md']).describe(
    'Where plans are, for the values that checks expect.',
  ),
  docs_only: listOf(glob, ['**/*.md', 'docs/**']).describe('Files that are documentation and not code.'),
  reports: section(reportsSchema).describe('GSD verification reports.'),
  panel: section(panelSchema).describe('Reviewers that vote on claims.'),
  humans: section(humansSchema).describe('Who may decide.'),
  threads: withDefault(z.enum(['leave', 'reply', 'resolve']), 'leave').describe(
    "What the gate does in a bot's thread whose finding it has made advice or closed.",
  ),
  follow_up: withDefault(z.enum(['none', 'issue']), 'none').describe(
    'Whether blockers that merge as advice, or under an override, go into an issue.',
  ),
});

export type Config = z.infer<typeof configSchema>;
export type Runner = z.infer<typeof runnerSchema>;
export type SourceConfig = z.infer<typeof sourceSchema>;
export type Ruling = z.infer<typeof rulingSchema>;
export type CheckConfig = z.infer<typeof checkSchema>;

/** The workflow's inputs that lie beneath the repository's file. */
export interface ConfigInputs {
  readonly preset?: string;
  /** Configuration, as YAML. */
  readonly settings?: string;
}

let defaultSource: SourceConfig | undefined;

/** A source's settings, or the defaults. Logins are not case-sensitive. */
export function sourceConfig(config: Config, name: string): SourceConfig {
  const named = Object.entries(config.sources).find(([key]) => key.toLowerCase() === name.toLowerCase());
  return named?.[1] ?? (defaultSource ??= sourceSchema.parse({}));
}

export const countsAsBlocker = (
  { severity }: Pick<Finding, 'severity'>,
  source: string,
  config: Config,
): boolean =>
  severity === 'blocker' ||
  (severity === 'warning' && sourceConfig(config, source).blocks_from === 'warning');
