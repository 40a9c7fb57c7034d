import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { connect } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { text } from 'node:stream/consumers';
import { scratchDir } from '@plugboard/testkit';
import { onTestFinished } from 'vitest';

/** A web server for one test. `answer` gives `{ status, headers, body }`, and `requests` keeps what was asked. */
export async function listen(answer, tls?) {
  const requests = [];
  const handle = async (incoming, response) => {
    const request = {
      method: incoming.method,
      url: incoming.url,
      headers: incoming.headers,
      body: await text(incoming),
    };
    requests.push(request);
    const { status = 200, headers, body } = await answer(request);
    response.writeHead(status, headers).end(body);
  };
  const server = (tls ? createSecureServer(tls, handle) : createServer(handle)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  return { url: `http${tls ? 's' : ''}://127.0.0.1:${server.address().port}`, requests, close, server };
}

/** Passes a request on to the server at `origin`. */
export async function forward(origin, { method, url, headers, body }) {
  const { host: _host, connection: _connection, ...passed } = headers;
  const answer = await fetch(new URL(url, origin), {
    method,
    headers: passed,
    body: body || undefined,
    redirect: 'manual',
  });
  const kept = [...answer.headers].filter(([name]) => ['etag', 'location', 'content-type'].includes(name));
  return { status: answer.status, headers: Object.fromEntries(kept), body: await answer.text() };
}

/** A self-signed one for 127.0.0.1. It needs openssl. */
export function makeCertificate() {
  const [keyPath, path] = ['key.pem', 'cert.pem'].map((name) => join(scratchDir(), name));
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1'.split(' ');
  execFileSync('openssl', [...request, '-keyout', keyPath, '-out', path], { stdio: 'ignore' });
  return { key: readFileSync(keyPath), cert: readFileSync(path), path };
}

/** A proxy that reaches only the server at `origin`. `requests` keeps what it could read. */
export async function startProxy(origin) {
  const { port } = new URL(origin);
  const proxy = await listen((request) => forward(origin, { ...request, url: new URL(request.url).pathname }));
  proxy.server.on('connect', ({ method, url, headers }, socket) => {
    proxy.requests.push({ method, url, headers });
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    pipeline(socket, connect(port, '127.0.0.1'), socket, () => {});
  });
  return proxy;
}
