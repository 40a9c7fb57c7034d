import { findProgram } from '@plugboard/testkit';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startRadicale } from '../../test/dav-servers.ts';
import { forward, listen, makeCertificate, startProxy } from '../../test/loopback.ts';
import { MARCH, SAMPLE, withServer } from '../../test/serve.ts';
import { requireEncrypted } from './http.ts';

const PATH = '/private-5ec12e7/basic.ics';
const readAgenda = (args, env) =>
  withServer(args, { env }, async (server) => (await server.call('list_events', MARCH)).text);

test('a feed goes through HTTP_PROXY, unless NO_PROXY names it', async () => {
  const feed = await listen(() => ({ body: SAMPLE }));
  const proxy = await startProxy(feed.url);
  expect(await readAgenda([feed.url + PATH], { HTTP_PROXY: proxy.url, NO_PROXY: '127.0.0.1' })).toContain('Tide');
  expect(proxy.requests).toEqual([]);
  expect(await readAgenda([feed.url + PATH], { HTTP_PROXY: proxy.url })).toContain('Tide');
  expect(proxy.requests.map(({ url }) => url)).toEqual([feed.url + PATH]);
});

test("a proxy's refusal is named, and the feed's address is not", async () => {
  const [feed, proxy] = [await listen(() => ({})), await listen(() => ({ status: 407 }))];
  const text = await readAgenda([feed.url + PATH], { HTTP_PROXY: proxy.url });
  expect(text).toMatch(/^feed 1 was not read.*the proxy .* answered 407/);
  expect(text).not.toContain('private');
});

test.skipIf(!['openssl', 'radicale'].every(findProgram))(
  'CalDAV reads and writes through HTTPS_PROXY, which never sees the password (needs openssl and radicale)',
  async () => {
    const radicale = await startRadicale();
    onTestFinished(radicale.stop);
    const tls = makeCertificate();
    const account = await listen((request) => forward(radicale.url, request), tls);
    const proxy = await startProxy(account.url);
    const env = { ...radicale.env, HTTPS_PROXY: proxy.url, NODE_EXTRA_CA_CERTS: tls.path };
    await withServer(['--caldav', account.url], { env }, async (server) => {
      await server.text('create_event', { title: 'Tides', ...MARCH });
      expect(await server.agenda()).toEqual(['03-01 Tides']);
    });
    expect(proxy.requests[0]).toMatchObject({ method: 'CONNECT', url: new URL(account.url).host });
    expect(JSON.stringify(proxy.requests)).not.toMatch(/authorization/i);
  },
);

test('plain http never leaves the machine by way of a proxy', () => {
  onTestFinished(() => vi.unstubAllEnvs());
  for (const name of ['no_proxy', 'NO_PROXY']) vi.stubEnv(name, '');
  vi.stubEnv('http_proxy', 'http://proxy.example:3128');
  expect(() => requireEncrypted(new URL('http://127.0.0.1:5232/'))).toThrow('Add its host to NO_PROXY');
});
