// The HTTP side: tokens, rate limits, faults and the request log.
import { once, setMaxListeners } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { answerGraphql } from './graphql.js';
import { NotModelled, Refusal } from './refusal.js';
import { answerRest } from './rest.js';
import { ROUTES } from './routes.js';

function applies({ match }, request) {
  if (typeof match === 'function') return match(request);
  const line = `${request.method} ${request.path} ${request.graphql ?? ''}`.trim();
  return typeof match === 'string' ? line.includes(match) : (match?.test(line) ?? true);
}

function faultyReply({ status, headers, body, graphqlError }) {
  if (graphqlError) return { status: 200, headers, body: { errors: [graphqlError] } };
  return { status, headers, body: body ?? { message: 'Server Error' } };
}

function parseBody(json) {
  try {
    return json === '' ? undefined : JSON.parse(json);
  } catch {
    throw new Refusal(400, 'Problems parsing JSON');
  }
}

export class Server {
  requests = [];
  faults = [];
  hooks = [];
  /** The errors of the local GitHub itself, and whatever it was asked and does not model. */
  failures = [];
  latencyMs = 0;
  #inFlight = 0;
  #hourEnds;
  #closing = new AbortController();
  #http = createServer((incoming, outgoing) => this.#serve(incoming, outgoing));

  constructor(site, { enterprise, routes }) {
    this.site = site;
    this.#hourEnds = Date.parse(site.tick(0)) / 1000 + 3600;
    setMaxListeners(0, this.#closing.signal);
    this.routes = { ...ROUTES, ...routes };
    this.restPrefix = enterprise ? '/api/v3' : '';
    this.graphqlPath = enterprise ? '/api/graphql' : '/graphql';
  }

  async listen() {
    await once(this.#http.listen(0, '127.0.0.1'), 'listening');
    const origin = `http://127.0.0.1:${this.#http.address().port}`;
    this.site.apiUrl = origin + this.restPrefix;
    this.site.graphqlUrl = origin + this.graphqlPath;
  }

  async close() {
    this.#closing.abort();
    this.#http.close();
    this.#http.closeAllConnections();
    await once(this.#http, 'close');
  }

  requestsWith(token) {
    return this.requests.filter(({ headers }) => headers.authorization?.endsWith(token));
  }

  throwFailures() {
    const [first] = this.failures.splice(0);
    if (first) throw first;
  }

  async #serve(incoming, outgoing) {
    const { pathname, searchParams } = new URL(incoming.url, this.site.apiUrl);
    const isGraphql = incoming.method === 'POST' && pathname === this.graphqlPath;
    const request = {
      method: incoming.method,
      path: isGraphql ? '/graphql' : pathname.slice(this.restPrefix.length),
      query: Object.fromEntries(searchParams),
      headers: incoming.headers,
      isWrite: incoming.method !== 'GET' && !isGraphql,
      startedAt: performance.now(),
      status: 0,
    };
    this.requests.push(request);
    this.#inFlight++;
    const reply = await this.#reply(
      request,
      incoming,
      isGraphql || pathname.startsWith(`${this.restPrefix}/`),
    );
    this.#inFlight--;
    request.endedAt = performance.now();
    if (!reply) return incoming.socket.destroy();
    const payload = typeof reply.body === 'string' ? reply.body : JSON.stringify(reply.body);
    Object.assign(request, { status: reply.status, replyBytes: Buffer.byteLength(payload) });
    outgoing.writeHead(reply.status, {
      'content-type': 'application/json; charset=utf-8',
      date: new Date(this.site.tick(0)).toUTCString(),
      ...reply.headers,
    });
    outgoing.end(payload);
  }

  /** Nothing, when the connection is to be dropped. */
  async #reply(request, incoming, isApi) {
    try {
      request.body = parseBody(await text(incoming));
      if (request.path === '/graphql') request.graphql = request.body?.query ?? '';
      request.isWrite ||= request.graphql?.startsWith('mutation') ?? false;
      if (!isApi) throw new Refusal(404, 'Not Found');
      for (const hook of this.hooks) await hook(request);
      const fault = this.#takeFault(request) ?? {};
      const wait = this.latencyMs + (fault.delayMs ?? 0);
      if (wait > 0) await sleep(wait, undefined, { signal: this.#closing.signal });
      if (!(fault.status || fault.drop || fault.graphqlError)) return this.#answer(request);
      if (fault.afterWrite) this.#answer(request);
      return fault.drop ? undefined : faultyReply(fault);
    } catch (error) {
      if (this.#closing.signal.aborted || incoming.socket.destroyed) return undefined;
      if (error instanceof NotModelled || !(error instanceof Refusal)) this.failures.push(error);
      const { status = 500, headers, message } = error;
      return { status, headers, body: { message, status: String(status) } };
    }
  }

  #takeFault(request) {
    return this.faults.find((fault) => {
      if (fault.times <= 0 || !applies(fault, request) || fault.skip-- > 0) return false;
      fault.times--;
      return true;
    });
  }

  #answer(request) {
    const { site } = this;
    const caller = site.accounts.caller(request.headers.authorization);
    if (!caller) throw new Refusal(401, 'Bad credentials');
    if (this.#inFlight > site.limits.concurrentRequests) {
      throw new Refusal(403, 'You have exceeded a secondary rate limit.', {
        headers: { 'retry-after': '1' },
      });
    }
    const resource = request.graphql === undefined ? 'core' : 'graphql';
    const remaining = site.limits.requestsPerHour - ++caller.used[resource];
    const headers = {
      'x-ratelimit-resource': resource,
      'x-ratelimit-remaining': String(Math.max(remaining, 0)),
      'x-ratelimit-reset': String(this.#hourEnds),
    };
    if (remaining < 0) {
      const message = 'API rate limit exceeded for installation.';
      if (resource === 'core') throw new Refusal(403, message, { headers });
      return faultyReply({ headers, graphqlError: { type: 'RATE_LIMITED', message } });
    }
    const context = { site, caller, fail: (error) => this.failures.push(error) };
    const reply =
      resource === 'core' ? answerRest(this.routes, request, context) : answerGraphql(request.body, context);
    return { status: 200, ...reply, headers: { ...headers, ...reply.headers } };
  }
}
