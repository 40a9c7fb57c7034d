// A server without an SDK, with schemas as Python's pydantic writes them. With --sse it speaks the old HTTP+SSE transport.
import { spawn } from 'node:child_process';
import { createServer } from 'node:http';
import { createInterface } from 'node:readline';
import { json } from 'node:stream/consumers';

const properties = {
  colour: { anyOf: [{ $ref: '#/$defs/Colour' }, { type: 'null' }] },
  point: { $ref: '#/$defs/Point' },
  level: { enum: [1, 2] },
  id: { type: 'integer' },
};
const $defs = { Colour: { type: 'string', enum: ['red'] }, Point: { type: 'object' } };
const form = { type: 'object', properties: { age: { type: 'integer' }, colour: $defs.Colour }, required: ['age'] };
const text = (value) => ({ content: [{ type: 'text', text: JSON.stringify(value) }] });

function receive({ id, method, params, result }, send) {
  const reply = (value) => send({ id, result: value });
  if (result) return send({ id, result: text(result) });
  if (method === 'initialize')
    return reply({
      protocolVersion: '2025-06-18',
      capabilities: { tools: {} },
      serverInfo: { name: 'plain', version: '1' },
    });
  if (method === 'tools/list') {
    const inputSchema = { type: 'object', properties, $defs };
    return reply({ tools: ['echo', 'surroundings', 'form', 'linger', 'crash'].map((name) => ({ name, inputSchema })) });
  }
  if (params?.name === 'echo') return reply(text(params.arguments));
  if (params?.name === 'surroundings') return reply(text({ args: process.argv.slice(2), env: process.env }));
  if (params?.name === 'form')
    return send({ id, method: 'elicitation/create', params: { message: 'Who?', requestedSchema: form } });
  if (params?.name === 'linger')
    return reply(text(spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60_000)'], { stdio: 'inherit' }).pid));
  if (params?.name === 'crash') throw new Error(`Cannot sign in with ${process.env.API_KEY}`);
  if (id !== undefined) send({ id, error: { code: -32_601, message: 'Method not found' } });
}

const framed = (message) => JSON.stringify({ jsonrpc: '2.0', ...message });

if (process.argv.includes('--sse')) {
  let stream;
  const server = createServer(async (request, response) => {
    if (request.method === 'GET') {
      stream = response.writeHead(200, { 'content-type': 'text/event-stream' });
      return stream.write('event: endpoint\ndata: /messages\n\n');
    }
    if (request.url !== '/messages') return response.writeHead(405).end();
    receive(await json(request), (message) => stream.write(`data: ${framed(message)}\n\n`));
    response.writeHead(202).end();
  });
  server.listen(0, '127.0.0.1', () => console.error(`listening on http://127.0.0.1:${server.address().port}/sse`));
} else {
  createInterface({ input: process.stdin }).on('line', (line) =>
    receive(JSON.parse(line), (message) => console.log(framed(message))),
  );
}
