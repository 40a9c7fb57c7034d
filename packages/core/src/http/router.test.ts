import { join } from 'node:path';
import { connectTo, READ_TOKEN, scratchDir, TOKEN } from '@plugboard/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { callOver, initialize, listenLab, modern, post, rpc } from '../../test/lab.ts';

const reader = { authorization: `Bearer ${READ_TOKEN}` };
const discover = modern('server/discover');
const statusOf = async (...args) => (await post(...args)).status;
const openSession = async (url, headers) => ({
  ...headers,
  'mcp-session-id': (await post(url, initialize(), headers)).headers['mcp-session-id'],
});

test('with no token set, it makes one, prints it and needs it', async () => {
  const { url, stderr } = await listenLab({ env: { PLUGBOARD_TOKEN: '', PLUGBOARD_READ_TOKEN: '' } });
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(await statusOf(url, discover, { authorization: undefined })).toBe(401);
  expect(await statusOf(url, discover, { authorization: /Bearer \S+/.exec(stderr())[0] })).toBe(200);
});

test('a token can come from a file, and a near miss is refused', async () => {
  const env = { PLUGBOARD_TOKEN: '', PLUGBOARD_TOKEN_FILE: join(scratchDir({ token: `\uFEFF${TOKEN}\r\n` }), 'token') };
  const { url, stderr } = await listenLab({ env });
  expect(await statusOf(url, discover)).toBe(200);
  const { status, headers } = await post(url, discover, { authorization: `Bearer ${TOKEN}x` });
  expect([status, headers['www-authenticate']]).toEqual([401, expect.stringContaining('error="invalid_token"')]);
  for (const near of [TOKEN.slice(0, -1), `${TOKEN.slice(0, -1)}x`, TOKEN + TOKEN])
    expect(await statusOf(url, discover, { authorization: `Bearer ${near}` })).toBe(401);
  expect(stderr()).not.toContain(TOKEN);
});

test('Host and Origin are checked, even with --no-auth', async () => {
  const { url } = await listenLab({ args: ['--no-auth'] });
  expect(await statusOf(url, discover, { authorization: undefined, origin: 'http://localhost:5173' })).toBe(200);
  for (const headers of [{ host: 'rebound.invalid' }, { origin: 'https://other.invalid' }, { origin: 'null' }]) {
    expect(await statusOf(url, discover, headers)).toBe(403);
  }
});

test('--public-url lets its name in', async () => {
  const { url } = await listenLab({ args: ['--public-url', 'https://mcp.invalid'] });
  expect(await statusOf(url, discover, { host: 'mcp.invalid', origin: 'https://mcp.invalid' })).toBe(200);
});

test.each(['legacy', 'modern'])('a read-only token sees and calls only reading tools (%s)', async (era) => {
  const { url } = await listenLab({ args: ['--approve', 'none'] });
  const { client, call, text, close } = await connectTo(url, { era, token: READ_TOKEN });
  onTestFinished(close);
  expect((await client.listTools()).tools.map(({ name }) => name)).not.toContain('nudge');
  await expect(call('nudge', { amount: 1 })).rejects.toThrow(/scope/);
  expect(await text('counter')).toBe('at 0');
});

test("a caller can neither use nor end another's session", async () => {
  const { url } = await listenLab();
  const session = await openSession(url);
  expect(await statusOf(url, rpc('ping'), { ...session, ...reader })).toBe(404);
  expect((await fetch(url, { method: 'DELETE', headers: { ...session, ...reader } })).status).toBe(404);
  expect(await statusOf(url, rpc('ping'), session)).toBe(200);
});

test('at the session limit, the caller with the most loses its stalest', async () => {
  const { url } = await listenLab({ args: ['--max-sessions', '3'] });
  const sessions = [await openSession(url)];
  for (let count = 0; count < 3; count++) sessions.push(await openSession(url, reader));
  expect(await Promise.all(sessions.map((session) => statusOf(url, rpc('ping'), session)))).toEqual([
    200, 404, 200, 200,
  ]);
});

test('at the session limit with all in use, a new one is refused', async () => {
  const { url } = await listenLab({ args: ['--max-sessions', '1'] });
  const stream = await fetch(url, { headers: { ...(await openSession(url)), authorization: `Bearer ${TOKEN}` } });
  expect(await post(url, initialize())).toMatchObject({
    status: 503,
    body: expect.stringContaining('limit of 1 sessions'),
  });
  await stream.body.cancel();
  await expect.poll(() => statusOf(url, initialize())).toBe(200);
});

test('an idle session ends and frees its watches', async () => {
  const { url } = await listenLab({ args: ['--session-idle', '1'] });
  const session = await openSession(url);
  await post(url, rpc('resources/subscribe', { uri: 'lab://a' }), session);
  await expect.poll(async () => (await callOver(url, 'events')).text).toBe('watching a,unwatching a');
  expect(await statusOf(url, rpc('ping'), session)).toBe(404);
});

test('a 2025-03-26 batch is answered whole', async () => {
  const { url } = await listenLab();
  const { body } = await post(
    url,
    [rpc('ping', {}, 1), rpc('tools/call', { name: 'counter' }, 2)],
    await openSession(url),
  );
  expect(body).toMatch(/"id":1[^]*at 0/);
});

test('--stateless gives no session, serves reads and cannot ask', async () => {
  const { url } = await listenLab({ args: ['--stateless'] });
  expect((await post(url, initialize())).headers).not.toHaveProperty('mcp-session-id');
  const { text, error, close } = await connectTo(url, { approve: true });
  onTestFinished(close);
  expect(await text('counter')).toBe('at 0');
  expect(await error('add', { amount: 1 })).toContain('cannot ask');
});

test('the old transport and bad bodies get clear refusals', async () => {
  const { url } = await listenLab();
  expect(await post(new URL('/sse', url), discover)).toMatchObject({
    status: 404,
    body: expect.stringContaining('HTTP+SSE'),
  });
  expect(await post(url, '{')).toMatchObject({ status: 400, json: { error: { code: -32_700 } } });
  expect(await statusOf(url, discover, { 'content-type': 'text/plain' })).toBe(415);
  expect(await statusOf(url, rpc('ping'))).toBe(400);
});
