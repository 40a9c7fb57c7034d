import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import * as http from 'node:http';
import * as https from 'node:https';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { eventually, findProgram, freePort, scratchDir, stop } from '@plugboard/testkit';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openLab } from '../../test/lab.ts';
import { sendRequest } from './client.ts';
import { chooseProxy } from './proxy.ts';

async function listen(handler, tls) {
  const server = (tls ? https.createServer(tls, handler) : http.createServer(handler)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return new URL(`${tls ? 'https' : 'http'}://127.0.0.1:${server.address().port}/`);
}

const echo = async (request, response) =>
  response.end(`${request.method} ${request.headers.authorization} ${request.headers.cookie} ${await text(request)}`);
const redirectTo = (location) => (_request, response) => response.writeHead(307, { location: String(location) }).end();

test('a redirect keeps the method and body, and carries no credential to another origin', async () => {
  const other = await listen(echo);
  const home = await listen((request, response) =>
    (request.url === '/end' ? echo : redirectTo(request.url === '/away' ? other : '/end'))(request, response),
  );
  const options = { method: 'PUT', body: 'x', headers: { authorization: 'a', cookie: 'c' }, redirects: 2 };
  expect(String((await sendRequest(home, options)).body)).toBe('PUT a c x');
  expect(String((await sendRequest(new URL('/away', home), options)).body)).toBe('PUT undefined undefined x');
  expect((await sendRequest(home)).status).toBe(307);
});

test.each([
  ['goes in a circle', redirectTo('/'), 'redirects more than 3 times'],
  ['points at a file', redirectTo('file:///etc/passwd'), 'not https'],
  ['never answers', () => {}, 'no answer in 1 s'],
  ['stops halfway', (_, response) => response.writeHead(200).write('half'), 'no answer in 1 s'],
  ['is cut off', (_, response) => response.writeHead(200).write('half', () => response.destroy()), 'ECONNRESET'],
  [
    'unzips to too much',
    (_, response) => response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(Buffer.alloc(2 ** 21))),
    'over 1 MiB',
  ],
])('a server that %s is a failure', async (_name, handler, message) => {
  const timeoutSeconds = message.includes('no answer') ? 1 : undefined;
  const sending = sendRequest(await listen(handler), { redirects: 3, timeoutSeconds, mostBytes: 2 ** 20 });
  await expect(sending).rejects.toThrow(message);
});

test('a failure says whether the request may have arrived, and never names the path', async () => {
  const closed = new URL(`http://127.0.0.1:${await freePort()}/private-feed`);
  const refused = await sendRequest(closed).catch((error) => error);
  expect([refused.mayHaveArrived, refused.reason, refused.message.includes('private')]).toEqual([
    false,
    'ECONNREFUSED',
    false,
  ]);
  const silent = sendRequest(await listen(() => {}), { silenceSeconds: 0.2 });
  await expect(silent).rejects.toMatchObject({ mayHaveArrived: true, isTimeout: true });
});

test.each([
  ['https://a.example', { HTTPS_PROXY: 'proxy:3128' }, 'http://proxy:3128/'],
  ['https://a.example', { https_proxy: 'http://lower', HTTPS_PROXY: 'http://upper' }, 'http://lower/'],
  ['https://a.example', { HTTP_PROXY: 'proxy' }, undefined],
  ['http://a.example', { HTTP_PROXY: 'proxy', NO_PROXY: 'other, .example' }, undefined],
  ['http://badexample', { HTTP_PROXY: 'proxy', NO_PROXY: 'example' }, 'http://proxy/'],
  ['http://a.example', { HTTP_PROXY: 'proxy', no_proxy: '*' }, undefined],
  ['http://a.example:81', { HTTP_PROXY: 'proxy', NO_PROXY: 'a.example:80' }, 'http://proxy/'],
  ['http://10.1.2.3', { HTTP_PROXY: 'proxy', NO_PROXY: 'localhost,10.0.0.0/8' }, undefined],
  ['http://11.1.2.3', { HTTP_PROXY: 'proxy', NO_PROXY: '10.0.0.0/8,1.2.3' }, 'http://proxy/'],
  ['http://[::1]:8080', { HTTP_PROXY: 'proxy', NO_PROXY: '::1' }, undefined],
])('%s under %j goes through %s', (url, env, proxy) => {
  expect(chooseProxy(new URL(url), env)?.href).toBe(proxy);
});

describe.skipIf(!findProgram('tinyproxy') || !findProgram('openssl'))(
  'behind a proxy (needs tinyproxy and openssl)',
  () => {
    async function company() {
      const port = await freePort();
      const folder = scratchDir({
        conf: `Listen 127.0.0.1\nPort ${port}\nBasicAuth mina open-sesame\nLogLevel Connect\n`,
      });
      const proxy = spawn(findProgram('tinyproxy'), ['-d', '-c', join(folder, 'conf')]);
      onTestFinished(() => stop(proxy, 'SIGKILL'));
      let log = '';
      proxy.stdout.on('data', (chunk) => (log += chunk));
      await eventually(() => once(connect(port, '127.0.0.1').end(), 'connect'));
      const subject = ['-subj', '/CN=test', '-addext', 'subjectAltName=IP:127.0.0.1'];
      execFileSync(
        'openssl',
        ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-keyout', 'key', '-out', 'cert', ...subject],
        { cwd: folder, stdio: 'ignore' },
      );
      const [key, cert] = ['key', 'cert'].map((name) => readFileSync(join(folder, name)));
      const address = `http://mina:open-sesame@127.0.0.1:${port}`;
      const env = { HTTP_PROXY: address, HTTPS_PROXY: address, NODE_EXTRA_CA_CERTS: join(folder, 'cert') };
      return { env, port, log: () => log, urls: [await listen(echo), await listen(echo, { key, cert })].map(String) };
    }

    test("requests go through it, with its login and the company's authority, unless NO_PROXY says not", async () => {
      const { env, urls, log } = await company();
      const direct = await openLab({ env: { ...env, NO_PROXY: '127.0.0.0/8' } });
      for (const url of urls) expect(await direct.text('fetch', { url })).toMatch(/^GET/);
      expect(log()).not.toMatch(/GET|CONNECT 127/);
      const { text } = await openLab({ env });
      for (const url of [...urls, ...urls]) expect(await text('fetch', { url })).toMatch(/^GET/);
      await expect.poll(log).toMatch(/GET http:\/\/127[^]*CONNECT 127/);
    });

    test('a missing login, an unknown authority and a SOCKS proxy each name their remedy', async () => {
      const { env, urls, port } = await company();
      const anonymous = await openLab({ env: { HTTP_PROXY: `127.0.0.1:${port}`, HTTPS_PROXY: `127.0.0.1:${port}` } });
      for (const url of urls) expect(await anonymous.error('fetch', { url })).toContain('answered 407; put its login');
      const distrusting = await openLab({ env: { HTTPS_PROXY: env.HTTPS_PROXY } });
      expect(await distrusting.error('fetch', { url: urls[1] })).toContain('NODE_EXTRA_CA_CERTS');
      const socks = await openLab({ env: { HTTPS_PROXY: `socks5://127.0.0.1:${port}` } });
      expect(await socks.error('fetch', { url: urls[1] })).toContain('HTTPS_PROXY must be an http://');
    });
  },
);
