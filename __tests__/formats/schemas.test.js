import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import fc from 'fast-check';
import { parse } from 'yaml';
import { jsonSchemas } from '../../scripts/json-schemas.js';
import { findingsFileSchema } from '../../src/formats/findings/native-schema.js';
import { reviewOf } from './findings/review-of.js';

const published = (name) =>
  JSON.parse(readFileSync(new URL(`../../schemas/${name}.schema.json`, import.meta.url), 'utf8'));
const validatorOf = (name) => new Ajv({ strict: true, allowUnionTypes: true }).compile(published(name));

function* partsOf(schema) {
  yield schema;
  for (const part of [Object.values(schema.properties ?? {}), schema.anyOf ?? [], schema.items ?? []].flat())
    yield* partsOf(part);
}

test.each(Object.entries(jsonSchemas()))(
  'schemas/%s is current (if not: npm run schemas)',
  (name, schema) => {
    expect(published(name)).toEqual(schema);
    expect(validatorOf(name)('text')).toBe(false);
  },
);

describe('the findings schema', () => {
  const schema = published('findings');

  test("fits a model's strict output format", () => {
    const supported =
      'title description type enum anyOf items properties required additionalProperties'.split(' ');
    const parts = [...partsOf(schema)];
    expect(schema.type).toBe('object');
    expect(parts.flatMap(Object.keys).filter((keyword) => !supported.includes(keyword))).toEqual([]);
    for (const { properties, required, additionalProperties } of parts.filter(
      ({ type }) => type === 'object',
    ))
      expect([required, additionalProperties]).toEqual([Object.keys(properties), false]);
  });

  test('without nodes, has at most the 16 unions that Claude allows in a strict format', () => {
    const parts = partsOf({ ...schema, properties: { ...schema.properties, nodes: {} } });
    const unions = [...parts].filter(({ anyOf, type }) => anyOf ?? Array.isArray(type));
    expect(unions.length).toBeLessThanOrEqual(16);
  });

  test('takes null for every value that may be absent', () => {
    const nulls = (keys) => Object.fromEntries(keys.split(' ').map((key) => [key, null]));
    const vote = { lens: 'l', verdict: 'refuted', ...nulls('structural reason') };
    const node = { id: 'a', ...nulls('claim file provenance findings errored_lenses') };
    const file = {
      ...nulls('status reason'),
      findings: [{ title: 't', ...nulls('file line end_line severity category reason evidence') }],
      manual: [{ test: 't', ...nulls('expected covers why_human') }],
      nodes: [node, { ...node, id: 'b', findings: [vote] }],
    };
    expect([validatorOf('findings')(file), reviewOf(file).state]).toEqual([true, 'complete']);
  });

  const SCALARS = {
    // Strict formats cannot forbid a blank text or an unusable glob. The reader reports those.
    string: fc.stringMatching(/^[a-z][\w *]{0,8}$/),
    integer: fc.oneof(fc.integer({ min: -1, max: 99 }), fc.constant(1e21)),
    boolean: fc.boolean(),
    null: fc.constant(null),
  };

  function instancesOf({ anyOf, enum: words, type, items, properties }) {
    if (anyOf) return fc.oneof(...anyOf.map(instancesOf));
    if (words) return fc.constantFrom(...words);
    if (items) return fc.array(instancesOf(items), { maxLength: 3 });
    if (!properties) return fc.oneof(...[type].flat().map((name) => SCALARS[name]));
    return fc.record(
      Object.fromEntries(Object.entries(properties).map(([key, part]) => [key, instancesOf(part)])),
    );
  }

  test('whatever it accepts, the reader reads whole', () => {
    const accepts = validatorOf('findings');
    const titles = (findings) => findings.map(({ title, evidence }) => [title.trim(), Boolean(evidence)]);
    const property = fc.property(instancesOf(schema), (file) => {
      expect([accepts(file), findingsFileSchema.safeParse(file).success]).toEqual([true, true]);
      const { state, findings, manual, nodes } = reviewOf(file);
      expect(state).toBe(file.status === 'error' ? 'failed' : 'complete');
      expect(titles(findings)).toEqual(titles(file.findings));
      expect(manual).toHaveLength(file.manual?.length ?? 0);
      expect(nodes.map((node) => node.findings.length)).toEqual(
        (file.nodes ?? []).map((node) => node.findings?.length ?? 0),
      );
    });
    fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 200) });
  });
});

describe('the configuration schema', () => {
  const accepts = validatorOf('config');

  test('describes every key', () => {
    const undescribed = ({ properties = {}, items, additionalProperties: other }) => [
      ...Object.keys(properties).filter((key) => !properties[key].description),
      ...[...Object.values(properties), items, other].filter(Boolean).flatMap(undescribed),
    ];
    expect(undescribed(published('config'))).toEqual([]);
  });

  test.each([
    ['{}', true],
    ['debt:\nsources: { lint: }', true],
    ['checks: [{ name: a, run: b, expect: 7 }]', true],
    ['humans: { allow_author: [author] }', true],
    ['regresion: {}', false],
    ['regression: { budget: 0 }', false],
    ['checks: [{ run: b }]', false],
  ])('%j is valid: %s', (text, valid) => {
    expect(accepts(parse(text))).toBe(valid);
  });
});
