// The proxy, the API and the log host are all on loopback.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { connect } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { findProgram, freePort, scratchDir } from '@plugboard/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { useShop } from '../../test/harness.ts';
import { TOKEN } from '../../test/mock.ts';

const { mock, another, writes } = await useShop();

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `127.0.0.1:${server.address().port}`;
}

function forward(url, incoming, outgoing) {
  const onward = request(url, { method: incoming.method, headers: incoming.headers }, (response) =>
    response.pipe(outgoing.writeHead(response.statusCode, response.headers)),
  );
  incoming.pipe(onward);
}

async function startProxy({ refusesWrites = false } = {}) {
  const seen = [];
  const server = createServer((incoming, outgoing) => {
    seen.push({ url: incoming.url, token: incoming.headers.authorization });
    if (refusesWrites && incoming.method !== 'GET') outgoing.writeHead(407).end();
    else forward(incoming.url, incoming, outgoing);
  });
  server.on('connect', ({ url }, client) => {
    seen.push({ tunnel: url });
    const target = connect(Number(url.split(':')[1]), '127.0.0.1');
    client.write('HTTP/1.1 200 OK\r\n\r\n');
    pipeline(client, target, client, () => {});
  });
  return { seen, url: `http://${await listen(server)}` };
}

const startServer = (env, ...args) =>
  another(['acme/shop', ...args], { env: { GITHUB_TOKEN: TOKEN, NO_PROXY: '', ...env } });

test('reads, writes and log downloads go through the proxy', async () => {
  const proxy = await startProxy();
  const github = await startServer({ HTTP_PROXY: proxy.url });
  expect(await github.text('create_issue', { title: 'Through' })).toContain('Created #5');
  expect(await github.text('get_job_log', { job: 7002 })).toContain('AssertionError');
  expect(proxy.seen.filter(({ url }) => url.startsWith(`${mock.url}/`))).toHaveLength(mock.seen.length);
  expect(proxy.seen.filter(({ url }) => url.includes('signature'))).toMatchObject([{ token: undefined }]);
});

test('NO_PROXY goes around it', async () => {
  const proxy = await startProxy();
  const github = await startServer({ HTTP_PROXY: proxy.url, NO_PROXY: '127.0.0.1' });
  expect(await github.text('list_issues')).toContain('3 issues');
  expect(proxy.seen).toEqual([]);
});

test('a proxy that is down is named, and nothing goes around it', async () => {
  const github = await startServer({ HTTP_PROXY: `http://127.0.0.1:${await freePort()}` });
  expect(await github.error('create_issue', { title: 'x' })).toContain('ECONNREFUSED, through the proxy');
  expect([mock.seen, writes()]).toEqual([[], []]);
});

test('a write that the proxy refuses is known not to have arrived', async () => {
  const proxy = await startProxy({ refusesWrites: true });
  const error = await (await startServer({ HTTP_PROXY: proxy.url })).error('create_issue', { title: 'x' });
  expect(error).toContain('answered 407');
  expect(error).not.toContain('outcome is unknown');
});

const openssl = findProgram('openssl');

test.skipIf(!openssl)(
  "https goes through a tunnel, and trusts a company's authority once told to (needs openssl)",
  async () => {
    const folder = scratchDir();
    const [key, cert] = [join(folder, 'key.pem'), join(folder, 'cert.pem')];
    const selfSigned = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
    execFileSync(openssl, [...selfSigned.split(' '), '-keyout', key, '-out', cert], { stdio: 'ignore' });
    const tls = { key: readFileSync(key), cert: readFileSync(cert) };
    const api = await listen(
      createTlsServer(tls, (incoming, outgoing) => forward(mock.url + incoming.url, incoming, outgoing)),
    );
    const proxy = await startProxy();
    const start = (env) => startServer({ HTTPS_PROXY: proxy.url, ...env }, '--api-url', `https://${api}`);
    expect(await (await start({})).error('list_issues')).toContain('NODE_EXTRA_CA_CERTS');
    expect(await (await start({ NODE_EXTRA_CA_CERTS: cert })).text('list_issues')).toContain('3 issues');
    expect(new Set(proxy.seen.map(({ tunnel }) => tunnel))).toEqual(new Set([api]));
  },
);
