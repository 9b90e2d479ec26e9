// GitHub's published description of its REST API. It is 13 MB, so only the parts that are needed are parsed.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const validators = new Map();
const sharedSchemas = new Set();
let published;
let ajv;

function load() {
  const Ajv = require('ajv');
  ajv = new Ajv({
    strict: false,
    validateFormats: false,
    validateSchema: false,
    meta: false,
    inlineRefs: false,
  });
  const paths = readFileSync(require.resolve('@octokit/openapi/generated/api.github.com.json'));
  published = { paths, schemas: paths.subarray(paths.indexOf('\n    "schemas": {')) };
}

/** The object under a key, which is found by its indentation. */
function section(text, indentation, key) {
  const margin = `\n${' '.repeat(indentation)}`;
  const start = text.indexOf(`${margin}"${key}": {`);
  if (start < 0) throw new Error(`GitHub does not publish ${key}.`);
  const end = text.indexOf(`${margin}}`, start) + margin.length + 1;
  return JSON.parse(`{${text.toString('utf8', start, end)}}`)[key];
}

function reference(name) {
  if (!sharedSchemas.has(name)) {
    sharedSchemas.add(name);
    ajv.addSchema(toJsonSchema(section(published.schemas, 6, name)), name);
  }
  return { $ref: name };
}

/** OpenAPI 3.0 lets `nullable` stand where JSON Schema validators do not: without a type, or beside an enum. */
function toJsonSchema(node) {
  if (Array.isArray(node)) return node.map(toJsonSchema);
  if (typeof node !== 'object' || node === null) return node;
  if (node.$ref) return reference(node.$ref.split('/').at(-1));
  const keywords = Object.entries(node).filter(([key]) => !['nullable', 'discriminator'].includes(key));
  const schema = Object.fromEntries(keywords.map(([key, value]) => [key, toJsonSchema(value)]));
  return node.nullable ? { anyOf: [schema, { type: 'null' }] } : schema;
}

function problemsOf(route, part, value) {
  const key = `${route} ${part}`;
  if (!validators.has(key)) {
    if (!published) load();
    const [method, path] = route.split(' ');
    const operation = section(published.paths, 4, path)[method.toLowerCase()];
    const { content } = part === 'request' ? operation.requestBody : operation.responses[part];
    validators.set(key, ajv.compile(toJsonSchema(content['application/json'].schema)));
  }
  const validate = validators.get(key);
  return validate(value) ? undefined : ajv.errorsText(validate.errors);
}

/** What is wrong with a request's body, if anything. `route` is as published: `POST /repos/{owner}/{repo}/check-runs`. */
export const requestProblems = (route, body) => problemsOf(route, 'request', body);

export const replyProblems = (route, status, body) => problemsOf(route, status, body);
