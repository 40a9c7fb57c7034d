// The transports of the planted server, and the faults that belong to them.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { failure, fault, MODERN, newSession, parse, respond } from './planted-protocol.mjs';

const encoding = fault('latin-1') ? 'latin1' : 'utf8';
const isRequest = (message) => 'id' in message && 'method' in message;

function serveStdio() {
  const session = newSession();
  const send = (message) => process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`, encoding);
  if (fault('crashes at start')) throw new Error('Planted crash.');
  if (fault('banner on stdout')) console.log('Listening!');
  const child =
    fault('leaves a child') && spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60_000)'], { stdio: 'ignore' });
  const isFirstStart = fault('slow first start') && !existsSync(process.env.PID_FILE);
  if (process.env.PID_FILE) writeFileSync(process.env.PID_FILE, String((child || process).pid));

  const lines = createInterface({ input: process.stdin });
  lines.on('close', () => (fault('never exits') || fault('hangs') ? setInterval(() => {}, 1000) : process.exit(0)));
  lines.on('line', async (line) => {
    if (isFirstStart) return;
    const { message, refusal } = parse(line);
    if (refusal) return send(refusal);
    if (!isRequest(message)) {
      if (message.method && fault('answers notifications')) send(failure(null, -32_601));
      return session.absorb(message);
    }
    if (message.method === 'tools/list' && fault('crashes')) process.exit(3);
    if (message.method === 'tools/list' && fault('floods'))
      for (;;) send({ method: 'notifications/message', params: { level: 'info', data: 'x' } });
    if (message.method === 'tools/list' && fault('endless line')) for (;;) process.stdout.write('x'.repeat(65_536));
    if (message.method.endsWith('/list') && fault('hangs')) return;
    const response = await respond(message, { session, send, ask: session.ask(send) });
    if (response && !session.cancelled.has(message.id)) send(response);
    if (message.method === 'ping' && fault('answers twice')) send(response);
  });
}

const sessions = new Map();

function turnAway({ headers, url }) {
  if (url.endsWith('/')) return 307;
  if (url.endsWith('z')) return fault('no health') ? 404 : 200;
  if (headers.origin && !fault('any origin')) return 403;
  if (!headers.host.startsWith('127.0.0.1') && !fault('any host')) return 403;
  const isKnown = [process.env.PLUGBOARD_TOKEN, process.env.PLUGBOARD_READ_TOKEN].some(
    (token) => headers.authorization === `Bearer ${token}` || headers['x-api-key'] === token,
  );
  const isLogin = headers.authorization === `Basic ${btoa('me:hunter2')}`;
  if (!isKnown && !isLogin && !fault('no auth')) return fault('no challenge') ? 403 : 401;
}

function sessionStatus({ headers, method }) {
  const id = headers['mcp-session-id'];
  if (headers['mcp-protocol-version'] === '1999-01-01' && !fault('any version header')) return 400;
  if (!id) return fault('500 without session') ? 500 : 400;
  if (!sessions.has(id)) return fault('400 for ended session') ? 400 : 404;
  if (sessions.get(id).owner !== headers.authorization && !fault('shared sessions') && !fault('no auth')) return 404;
  if (method === 'GET') return fault('404 for GET') ? 404 : 405;
  if (method === 'DELETE') return sessions.delete(id) && 200;
}

async function handle(request, response) {
  const { headers, method } = request;
  const finish = (status, body) => {
    const type = fault('plain text type') && body?.result?.messages ? 'text/plain' : 'application/json';
    response
      .writeHead(status, {
        'content-type': type,
        'www-authenticate': 'Bearer',
        location: '/mcp',
        'set-cookie': 'id=hunter2',
      })
      .end(body && JSON.stringify(body), encoding);
  };
  const body = await text(request);
  if (turnAway(request)) return finish(turnAway(request));
  const { message = {}, refusal } = method === 'POST' ? parse(body) : {};
  if (refusal) return finish(400, refusal);
  const isReader = headers.authorization === `Bearer ${process.env.PLUGBOARD_READ_TOKEN}`;
  if (isReader && message.params?.name === 'bump') return finish(403);

  const isModern =
    body.includes('io.modelcontextprotocol/protocolVersion') || headers['mcp-protocol-version'] === MODERN;
  const session = sessions.get(headers['mcp-session-id']) ?? { ...newSession(), owner: headers.authorization };
  if (message.method === 'initialize') {
    const id = `${randomUUID()}${fault('space in session id') ? ' 1' : ''}`;
    sessions.set(id, session);
    response.setHeader('mcp-session-id', id);
  } else if (isModern) {
    if (isRequest(message) && headers['mcp-method'] !== message.method && !fault('headers unchecked'))
      return finish(400, failure(message.id, -32_020));
  } else {
    const status = sessionStatus(request);
    if (status) return finish(status);
  }
  if (!isRequest(message)) {
    session.absorb(message);
    return finish(fault('200 for notification') ? 200 : 202);
  }

  const send = (event) => {
    if (!response.headersSent) response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.write(`data: ${JSON.stringify({ jsonrpc: '2.0', ...event })}\n\n`);
  };
  const answer = await respond(message, { session, send, ask: session.ask(send), isReader, isHttp: true });
  if (!answer) return;
  const errorStatuses = isModern && !fault('200 for errors') ? { '-32601': 404, '-32022': 400 } : {};
  if (session.cancelled.has(message.id)) return finish(202);
  if (!response.headersSent) return finish(errorStatuses[answer.error?.code] ?? 200, answer);
  send(answer);
  response.end();
}

if (process.argv.includes('--http')) {
  const server = createServer((request, response) => handle(request, response).catch(() => response.destroy()));
  server.listen(0, '127.0.0.1', () => console.error(`listening on http://127.0.0.1:${server.address().port}/mcp`));
} else serveStdio();
