// Going through a proxy is tested end to end, with the Action's events.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { Api } from '../../src/github/api.js';
import { tokenClient } from '../../src/github/token-client.js';
import * as z from 'zod';

const servers = [];
afterEach(() => servers.splice(0).forEach((server) => server.close().closeAllConnections()));

async function serve(answer) {
  const seen = [];
  const server = createServer(async (request, reply) => {
    const { method, url, headers } = request;
    seen.push([method, url, headers.authorization, await text(request)]);
    answer(reply, request);
  });
  servers.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const apiUrl = `http://127.0.0.1:${server.address().port}`;
  const timing = { pausesMs: [], requestMs: 2000 };
  const api = new Api(tokenClient({ token: 'secret', apiUrl }), { owner: 'o', repo: 'r', timing });
  return { apiUrl, seen, post: () => api.rest('POST /a', { name: 'é' }, z.unknown()) };
}

const PACKED = { 'content-encoding': 'gzip', 'content-type': 'application/json' };

test.each([
  ['is not what it says', (reply) => reply.writeHead(200, PACKED).end('{}')],
  ['breaks off', (reply) => reply.writeHead(200, { 'content-length': 9 }).write('{}', () => reply.destroy())],
  ['never ends', (reply) => reply.writeHead(200, PACKED).write(gzipSync('{}').subarray(0, 12))],
  ['redirects for ever', (reply) => reply.writeHead(307, { location: '/again' }).end()],
])('an answer that %s is an error', async (_, answer) => {
  await expect((await serve(answer)).post()).rejects.toThrow('no usable answer');
});

test('a renamed repository is followed, with the same request', async () => {
  const { post, seen } = await serve((reply, { url }) =>
    url === '/moved' ? reply.end('1') : reply.writeHead(307, { location: '/moved' }).end(),
  );
  expect(await post()).toBe(1);
  expect(seen.at(-1)).toEqual(['POST', '/moved', 'token secret', '{"name":"é"}']);
});

test('a redirect does not take the token to another server', async () => {
  const other = await serve((reply) => reply.end('1'));
  const { post } = await serve((reply) => reply.writeHead(307, { location: other.apiUrl }).end());
  await post();
  expect(other.seen).toEqual([['POST', '/', undefined, '{"name":"é"}']]);
});
