// The published JSON Schemas, made from the validators that the gate itself uses.
import * as z from 'zod';
import { findingsFileSchema, proofsFileSchema } from '../src/formats/findings/native-schema.js';
import { configSchema } from '../src/model/config.js';
import { replaySchema } from '../src/model/replay.js';
import { resultSchema } from '../src/model/result.js';

/** zod bounds every integer by what JavaScript can hold. That is noise, and models' strict modes refuse it. */
function dropSafeBounds({ jsonSchema }) {
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
}

/** A key that has a default may be left out or left empty. */
function relaxDefaults(schema) {
  if (typeof schema !== 'object' || schema === null) return;
  Object.values(schema).forEach(relaxDefaults);
  if (Array.isArray(schema.required))
    schema.required = schema.required.filter((key) => !('default' in schema.properties[key]));
  if (schema.required?.length === 0) delete schema.required;
  if ('default' in schema && schema.default !== null) {
    schema.type &&= [schema.type, 'null'].flat();
    schema.enum &&= [...schema.enum, null];
    schema.anyOf &&= [...schema.anyOf, { type: 'null' }];
  }
}

const convert = (title, validator, io) => {
  const options = { io, target: 'draft-7', override: dropSafeBounds };
  const { $schema, ...schema } = JSON.parse(JSON.stringify(z.toJSONSchema(validator, options)));
  return { $schema, title, ...schema };
};

/** Some models' strict modes refuse `$schema`, and the keywords used here mean the same in every draft. */
function forModels(title, validator) {
  const schema = convert(title, validator, 'output');
  delete schema.$schema;
  return schema;
}

/** Still in the strict form, and it also takes every file of the first release: more nulls, and no later keys. */
function withFirstRelease(strict) {
  const schema = structuredClone(strict);
  const allowNull = ({ properties }, ...keys) => {
    for (const key of keys) {
      const { description, ...rest } = properties[key];
      properties[key] = { description, anyOf: [rest, { type: 'null' }] };
    }
  };
  const without = (object, ...keys) => {
    const required = object.required.filter((key) => !keys.includes(key));
    return {
      ...object,
      properties: Object.fromEntries(required.map((key) => [key, object.properties[key]])),
      required,
    };
  };
  const { findings, manual, nodes } = schema.properties;
  const offers = findings.items.properties.evidence.anyOf;
  offers.push(
    without(
      offers.find(({ properties }) => properties?.source),
      'source',
      'fix',
    ),
  );
  allowNull(findings.items, 'severity', 'category');
  findings.items = { anyOf: [findings.items, without(findings.items, 'id')] };
  allowNull(manual.items, 'covers');
  allowNull(nodes.items.properties.findings.items, 'structural');
  allowNull(nodes.items, 'provenance', 'findings', 'errored_lenses');
  allowNull(schema, 'status', 'manual', 'nodes');
  return schema;
}

export function jsonSchemas() {
  const config = convert('Convergence Gate configuration', configSchema, 'output');
  relaxDefaults(config);
  const findings = forModels('Convergence Gate findings', findingsFileSchema);
  return {
    findings: withFirstRelease(findings),
    'findings-output': findings,
    proofs: forModels('Convergence Gate proofs', proofsFileSchema),
    config,
    // As an input, an object is open: a later release may add keys within the same version.
    result: convert('Convergence Gate result', resultSchema, 'input'),
    replay: convert('Convergence Gate replay', replaySchema, 'input'),
  };
}
