import { generateKeyPairSync } from 'node:crypto';
import { ClientCredentialsProvider, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { connectOver, freePort, startHttp } from '@plugboard/testkit';
import { SignJWT, UnsecuredJWT } from 'jose';
import Provider from 'oidc-provider';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { bin, callOver, initialize, listenLab, modern, post, rpc, yesTo } from '../../test/lab.ts';

const newKey = () => generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey;
const key = newKey();
const port = await freePort();
const issuer = `http://127.0.0.1:${port}`;
const scope = 'mcp:read mcp:write';

const provider = new Provider(issuer, {
  jwks: { keys: [key.export({ format: 'jwk' })] },
  scopes: scope.split(' '),
  cookies: { keys: ['only-for-this-test'] },
  ttl: { ClientCredentials: 600 },
  clients: [
    {
      client_id: 'agent',
      client_secret: 'agent-secret',
      grant_types: ['client_credentials'],
      response_types: [],
      scope,
    },
  ],
  features: {
    devInteractions: { enabled: false },
    clientCredentials: { enabled: true },
    resourceIndicators: {
      getResourceServerInfo: (_context, audience) => ({ audience, scope, accessTokenFormat: 'jwt' }),
    },
  },
}).listen(port, '127.0.0.1');
const server = await startHttp({
  bin,
  args: ['--oauth-issuer', issuer],
  env: { PLUGBOARD_TOKEN: '', PLUGBOARD_READ_TOKEN: '' },
});
const { url } = server;
afterAll(() => Promise.all([server.stop(), provider.close()]));

const claims = (more) => ({
  iss: issuer,
  aud: url,
  sub: 'ada',
  scope,
  exp: Math.floor(Date.now() / 1000) + 60,
  ...more,
});
const bearer = async (more, signer = key) => ({
  authorization: `Bearer ${await new SignJWT(claims(more)).setProtectedHeader({ alg: 'RS256' }).sign(signer)}`,
});

test.each(['legacy', 'modern'])("the SDK's client finds the issuer, gets a token and reads (%s)", async (era) => {
  const authProvider = new ClientCredentialsProvider({
    clientId: 'agent',
    clientSecret: 'agent-secret',
    expectedIssuer: issuer,
  });
  const { client, text, close } = await connectOver(new StreamableHTTPClientTransport(new URL(url), { authProvider }), {
    era,
  });
  onTestFinished(close);
  expect(await text('echo', { text: 'in' })).toBe('in');
  expect((await client.listTools()).tools.map(({ name }) => name)).toContain('add');
});

test('a request with no token is pointed at the metadata', async () => {
  const { status, headers } = await post(url, initialize(), { authorization: undefined });
  const metadata = await fetch(/resource_metadata="([^"]+)"/.exec(headers['www-authenticate'])[1]);
  expect(status).toBe(401);
  expect(await metadata.json()).toMatchObject({ resource: url, authorization_servers: [issuer] });
});

test.each([
  ['a good token', () => bearer(), 200],
  ['scopes as a list in scp', () => bearer({ scope: undefined, scp: ['mcp:read'] }), 200],
  ['another audience', () => bearer({ aud: 'https://other.invalid/mcp' }), 401],
  ['another issuer', () => bearer({ iss: 'https://other.invalid' }), 401],
  ['an expired token', () => bearer({ exp: 1 }), 401],
  ['a token that never expires', () => bearer({ exp: undefined }), 401],
  ['another key', () => bearer({}, newKey()), 401],
  ['an unsigned token', () => ({ authorization: `Bearer ${new UnsecuredJWT(claims()).encode()}` }), 401],
  ['text that is no JWT', () => ({ authorization: 'Bearer hello' }), 401],
  ['none of our scopes', () => bearer({ scope: 'openid' }), 403],
])('%s', async (_case, headers, status) => {
  expect((await post(url, initialize(), await headers())).status).toBe(status);
});

test('a write with read scope gets the challenge that names the scope', async () => {
  const { status, headers } = await post(
    url,
    modern('tools/call', { name: 'nudge', arguments: { amount: 1 } }),
    await bearer({ scope: 'mcp:read' }),
  );
  expect([status, headers['www-authenticate']]).toEqual([
    403,
    expect.stringMatching(/error="insufficient_scope".*scope="mcp:read mcp:write"/),
  ]);
});

test("one user can use neither another's session nor their approval", async () => {
  const [ada, bob] = [await bearer(), await bearer({ sub: 'bob' })];
  const session = { 'mcp-session-id': (await post(url, initialize(), ada)).headers['mcp-session-id'] };
  expect((await post(url, rpc('ping'), { ...session, ...bob })).status).toBe(404);
  const asked = await callOver(url, 'add', { amount: 1 }, {}, ada);
  expect((await callOver(url, 'add', { amount: 1 }, yesTo(asked), bob)).resultType).toBe('input_required');
});

test('a session goes on when its user gets more scope, or less', async () => {
  const [reader, writer] = [await bearer({ scope: 'mcp:read' }), await bearer()];
  const session = { 'mcp-session-id': (await post(url, initialize(), reader)).headers['mcp-session-id'] };
  const names = async (headers) =>
    (await post(url, rpc('tools/list'), { ...session, ...headers })).json.result.tools.map(({ name }) => name);
  expect(await names(writer)).toContain('add');
  expect(await names(reader)).not.toContain('add');
});

test('an issuer that is down is a 503, not a bad token', async () => {
  const alone = await listenLab({ args: ['--oauth-issuer', `http://127.0.0.1:${await freePort()}`] });
  expect((await post(alone.url, initialize(), await bearer())).status).toBe(503);
});
