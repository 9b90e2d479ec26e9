/** An answer with which GitHub turns a request down. `type` is what GraphQL calls it. */
export class Refusal extends Error {
  constructor(status, message, { type, headers } = {}) {
    super(message);
    Object.assign(this, { status, type, headers });
  }
}

/** Something that GitHub would answer and the local GitHub cannot. It fails the test that asked. */
export class NotModelled extends Refusal {
  constructor(what) {
    super(501, `The local GitHub does not model ${what}.`);
  }
}

export function refuseIf(isInvalid, message) {
  if (isInvalid) throw new Refusal(422, message);
}

export function found(value, message = 'Not Found') {
  if (!value) throw new Refusal(404, message, { type: 'NOT_FOUND' });
  return value;
}

export const notAccessible = (headers) =>
  new Refusal(403, 'Resource not accessible by integration', { type: 'FORBIDDEN', headers });

/** `need` is written as in a workflow: `checks: write`. */
export function demand({ permissions }, need) {
  const [scope, level] = need.split(': ');
  if (scope === 'metadata' || [level, 'write'].includes(permissions[scope])) return;
  throw notAccessible({ 'x-accepted-github-permissions': `${scope.replace('-', '_')}=${level}` });
}

export function noOtherArguments(others) {
  const names = Object.keys(others);
  if (names.length > 0) throw new NotModelled(`the argument ${names.join(', ')}`);
}
