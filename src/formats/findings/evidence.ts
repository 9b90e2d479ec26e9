// The evidence that a finding or a prover's answer offers. See docs/evidence.md
import * as z from 'zod';
import type { Evidence } from '../../model/evidence.js';
import { normalizeFileName } from '../file-name.js';
import { hasKey, isMapping, type KeyPath } from '../schema-faults.js';
import { isEmpty } from './fields.js';
import { commandEvidence, testEvidence } from './native-schema.js';
import { LooseEntry, misspeltKey, nearKeyFault } from './near-keys.js';
import type { Reading } from './reading.js';

const NEAR_EVIDENCE = /(?:^|_)(?:evidences?|proofs?|repro|reproduction|reproducer|poc|verification|tests?)$/;
/** A key of evidence that was written beside `evidence`, and not inside it. */
const OUT_OF_PLACE = /^(?:(?:failing_|repro_)?(?:test|test_name|command|cmd)|evidence_(?:test|command))$/;

/** For each key, the names that surely mean it and those that may. */
const NAMES: Record<string, { readonly sure: readonly string[]; readonly near: RegExp }> = {
  command: { sure: ['command', 'cmd'], near: /(?:^|_)(?:commands?|cmd|run|script|shell|exec|args|value)$/ },
  expect: {
    sure: ['expect', 'expects', 'expected', 'expected_output', 'expect_output'],
    near: /expect|output|stdout|stderr|print|contains|includes|match|pattern|assert|want|result|should|show|look|^(?:text|error)$/,
  },
  test: { sure: ['test', 'test_name', 'failing_test', 'test_case'], near: /test|^(?:name|title|spec|case)$/ },
  runner: { sure: ['runner', 'test_runner', 'framework'], near: /runner|framework|^tool$/ },
  file: { sure: ['file', 'path', 'test_file', 'file_path', 'filename'], near: /file|path/ },
  source: { sure: ['source', 'test_source', 'test_code'], near: /source|^(?:code|contents?|body)$/ },
  fix: { sure: ['fix', 'fixes', 'edits'], near: /fix|patch|diff|^(?:edit|changes)$/ },
};
const KEYS = Object.keys(NAMES);
const SURE_NAMES = Object.values(NAMES).flatMap(({ sure }) => sure);

/** A new test whose fix cannot be read is still run. If it fails, a person decides. */
const withoutFix = testEvidence.extend({ fix: z.unknown().transform(() => null) });

/** Prose, or a command that expects nothing, is no evidence. Of several offers, the first that is evidence counts. */
export function readEvidence(holder: LooseEntry, place: KeyPath, reading: Reading): Evidence | undefined {
  const keys = holder
    .like(NEAR_EVIDENCE)
    .sort((a, b) => Number(b.name === 'evidence') - Number(a.name === 'evidence'));
  for (const { key, value } of keys) {
    for (const offer of [value].flat().filter(isMapping)) {
      const evidence = readOffer(offer, [...place, key], reading);
      if (evidence) return evidence;
    }
  }
  // Evidence that went unread would let its finding pass as advice, so its shape under any other key is a fault.
  const stray =
    holder.like(OUT_OF_PLACE).find(({ value }) => typeof value === 'string') ??
    holder.like(/./).find(({ name, value }) => !NEAR_EVIDENCE.test(name) && couldBeRun(value));
  if (stray) reading.addFault(nearKeyFault(place, stray.key, 'evidence'));
  return undefined;
}

const couldBeRun = (value: unknown): boolean =>
  (hasKey(value, 'command') && hasKey(value, 'expect')) || (hasKey(value, 'test') && hasKey(value, 'runner'));

function readOffer(written: Record<string, unknown>, place: KeyPath, reading: Reading): Evidence | undefined {
  const loose = new LooseEntry(written);
  const fields = Object.fromEntries(Object.entries(NAMES).map(([key, { sure }]) => [key, loose.get(sure)]));
  const { command, expect, test, source, runner } = fields;
  if (command !== undefined && expect !== undefined) return reading.one(commandEvidence, fields, place);

  // Models also cite code, as `{ file, line, source }`, which offers nothing to run.
  const isTest = test !== undefined || (source !== undefined && runner !== undefined);
  const lacking = isTest ? lackedByTest(fields) : ['command', 'test', ...(command ? ['expect'] : [])];
  const unread = misspeltKey({ ...written, ...fields }, KEYS, place) ?? unreadKey(loose, lacking, place);
  if (unread) reading.addFault(unread);
  if (!isTest) return undefined;

  const fix = isMapping(fields.fix) ? [fields.fix] : fields.fix;
  const offered = { ...fields, fix: source === undefined ? null : fix };
  const entry = reading.one(testEvidence, offered, place) ?? withoutFix.safeParse(offered).data;
  if (!entry) return undefined;
  return {
    test: entry.test,
    ...(entry.runner && { runner: entry.runner }),
    ...(entry.file && { file: normalizeFileName(entry.file) }),
    ...(entry.source && { source: entry.source }),
    ...(entry.fix && { fix: entry.fix.map((edit) => ({ ...edit, file: normalizeFileName(edit.file) })) }),
  };
}

const lackedByTest = (fields: Record<string, unknown>): string[] =>
  ['runner', 'file', isEmpty(fields.source) ? 'source' : 'fix'].filter((key) => isEmpty(fields[key]));

/** The fault for an unknown key whose name is near one of the `lacking` keys. */
function unreadKey(loose: LooseEntry, lacking: readonly string[], place: KeyPath): string | undefined {
  for (const [meant, { near }] of Object.entries(NAMES).filter(([key]) => lacking.includes(key))) {
    const suspect = loose.like(near).find(({ name }) => !SURE_NAMES.includes(name));
    if (suspect) return nearKeyFault(place, suspect.key, meant);
  }
  return undefined;
}
