import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { text } from 'node:stream/consumers';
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
  return { url: `http${tls ? 's' : ''}://127.0.0.1:${server.address().port}`, requests, close };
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
