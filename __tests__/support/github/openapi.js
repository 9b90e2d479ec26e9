// GitHub's published description of its REST API. It is 13 MB, so it is read at first need.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const validators = new Map();
let description;
let ajv;

/** OpenAPI 3.0 lets `nullable` stand where JSON Schema validators do not: without a type, or beside an enum. */
function toJsonSchema(node) {
  if (Array.isArray(node)) return node.map(toJsonSchema);
  if (typeof node !== 'object' || node === null) return node;
  if (typeof node.$ref === 'string')
    return toJsonSchema(description.components.schemas[node.$ref.split('/').at(-1)]);
  const { nullable, discriminator, example, examples, ...rest } = node;
  const schema = Object.fromEntries(Object.entries(rest).map(([key, value]) => [key, toJsonSchema(value)]));
  return nullable === true ? { anyOf: [schema, { type: 'null' }] } : schema;
}

function problemsOf(route, part, value) {
  const key = `${route} ${part}`;
  if (!validators.has(key)) {
    const file = require.resolve('@octokit/openapi/generated/api.github.com.json');
    description ??= JSON.parse(readFileSync(file, 'utf8'));
    ajv ??= new (require('ajv'))({
      strict: false,
      validateFormats: false,
      validateSchema: false,
      meta: false,
    });
    const [method, path] = route.split(' ');
    const operation = description.paths[path][method.toLowerCase()];
    const { content } = part === 'request' ? operation.requestBody : operation.responses[part];
    validators.set(key, ajv.compile(toJsonSchema(content['application/json'].schema)));
  }
  const validate = validators.get(key);
  return validate(value) ? undefined : ajv.errorsText(validate.errors);
}

/** What is wrong with a request's body, if anything. `route` is as published: `POST /repos/{owner}/{repo}/check-runs`. */
export const requestProblems = (route, body) => problemsOf(route, 'request', body);

export const replyProblems = (route, status, body) => problemsOf(route, status, body);
