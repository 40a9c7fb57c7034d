import assert from 'node:assert/strict';
import { TOKEN } from '@plugboard/testkit';
import autocannon from 'autocannon';
import { OPENING } from './peer.ts';

export type Era = 'legacy' | 'modern';

/** A request to send again and again, each time with a new id. */
export interface Repeated {
  headers: Record<string, string>;
  method: string;
  params: object;
  /** What every right answer holds. */
  expected: string;
}

// The peer takes the same secret in its own header, so both sides check one.
const HEADERS = {
  'content-type': 'application/json',
  accept: 'application/json, text/event-stream',
  authorization: `Bearer ${TOKEN}`,
  'x-api-key': TOKEN,
};
const ENVELOPE = {
  'io.modelcontextprotocol/protocolVersion': '2026-07-28',
  'io.modelcontextprotocol/clientCapabilities': {},
};

export const OPEN_SESSION: Repeated = {
  headers: HEADERS,
  method: 'initialize',
  params: OPENING,
  expected: 'serverInfo',
};

export async function repeatedCall(url: string, era: Era, call: { name: string }, expected: string): Promise<Repeated> {
  const method = 'tools/call';
  if (era === 'modern') {
    const headers = { ...HEADERS, 'mcp-protocol-version': '2026-07-28', 'mcp-method': method, 'mcp-name': call.name };
    return { headers, method, params: { ...call, _meta: ENVELOPE }, expected };
  }
  const post = (headers: Record<string, string>, message: object): Promise<Response> =>
    fetch(url, { method: 'POST', headers, body: JSON.stringify({ jsonrpc: '2.0', ...message }) });
  const opened = await post(HEADERS, { id: 0, method: 'initialize', params: OPENING });
  await opened.text();
  const headers = {
    ...HEADERS,
    'mcp-protocol-version': OPENING.protocolVersion,
    'mcp-session-id': String(opened.headers.get('mcp-session-id')),
  };
  await post(headers, { method: 'notifications/initialized' });
  return { headers, method, params: call, expected };
}

let lastId = 0;

/** Sends `amount` requests over 16 connections, checks every answer, and gives the requests a second. */
export async function load(
  url: string,
  { headers, method, params, expected }: Repeated,
  amount: number,
): Promise<number> {
  const tail = JSON.stringify({ jsonrpc: '2.0', method, params }).slice(1);
  const startedAt = performance.now();
  let lastAnswerAt = startedAt;
  let right = 0;
  await autocannon({
    url,
    connections: 16,
    amount,
    bailout: 10,
    sampleInt: 100,
    requests: [
      {
        method: 'POST',
        headers,
        setupRequest: (request) => ({ ...request, body: `{"id":${++lastId},${tail}` }),
        onResponse(_status, body) {
          if (body.includes(expected)) right += 1;
          lastAnswerAt = performance.now();
        },
      },
    ],
  } as autocannon.Options);
  assert.equal(right, amount, `${url} gave wrong answers.`);
  return amount / ((lastAnswerAt - startedAt) / 1000);
}
