// The parts of SARIF 2.1.0 that the gate reads.
import * as z from 'zod';
import { entries, lineNumber, optionalText } from './fields.js';

/** SARIF writes -1 for no index, which finds nothing in any list. */
const index = z.int().nullish();
const list = <T>(entry: z.ZodType<T>): z.ZodType<T[]> => z.preprocess((value) => value ?? [], z.array(entry));

const message = z.object({
  text: optionalText,
  markdown: optionalText,
  id: optionalText,
  arguments: list(z.coerce.string()),
});
const configuration = z.object({ level: optionalText }).nullish();
const properties = z
  .object({ tags: entries.nullish(), 'security-severity': z.unknown().optional() })
  .nullish();

const ruleReference = z.object({
  id: optionalText,
  index,
  toolComponent: z.object({ index }).nullish(),
});

const rule = z.object({
  id: optionalText,
  shortDescription: z.object({ text: optionalText }).nullish(),
  defaultConfiguration: configuration,
  messageStrings: z.record(z.string(), z.object({ text: optionalText })).nullish(),
  properties,
});

const component = z.object({ name: optionalText, rules: list(rule) });
const artifactLocation = z.object({ uri: optionalText, uriBaseId: optionalText, index });
const notification = z.object({ level: optionalText, message: message.nullish() });

const invocation = z.object({
  executionSuccessful: z.boolean().nullish(),
  toolExecutionNotifications: list(notification),
  toolConfigurationNotifications: list(notification),
  ruleConfigurationOverrides: list(z.object({ descriptor: ruleReference, configuration })),
});

export const sarifLog = z.object({
  version: optionalText.refine((version) => version === null || version.startsWith('2.1'), 'must be 2.1.0'),
  runs: entries.nullish(),
});

export const sarifRun = z.object({
  tool: z.object({ driver: component.nullish(), extensions: list(component) }).nullish(),
  invocations: list(invocation),
  originalUriBaseIds: z.record(z.string(), artifactLocation).nullish(),
  artifacts: list(z.object({ location: artifactLocation.nullish() })),
  externalPropertyFileReferences: z.object({ results: entries.nullish() }).nullish(),
  results: entries.nullish(),
});

const physicalLocation = z.object({
  artifactLocation: artifactLocation.nullish(),
  region: z.object({ startLine: lineNumber, endLine: lineNumber }).nullish(),
});

export const sarifResult = z.object({
  // SARIF requires it, but tools leave it out of results that passed.
  message: z.preprocess((value) => value ?? {}, message),
  kind: optionalText,
  level: optionalText,
  ruleId: optionalText,
  ruleIndex: index,
  rule: ruleReference.nullish(),
  locations: list(z.object({ physicalLocation: physicalLocation.nullish() })),
  analysisTarget: artifactLocation.nullish(),
  suppressions: list(z.object({ status: optionalText })),
  baselineState: optionalText,
  properties,
});

export type SarifRun = z.infer<typeof sarifRun>;
export type SarifResult = z.infer<typeof sarifResult>;
export type SarifRule = z.infer<typeof rule>;
export type RuleReference = z.infer<typeof ruleReference>;
export type ArtifactLocation = z.infer<typeof artifactLocation>;
