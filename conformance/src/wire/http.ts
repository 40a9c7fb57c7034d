import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { createParser } from 'eventsource-parser';
import type { HttpTarget } from '../config.ts';
import { excerpt } from '../json.ts';
import type { Exchange } from '../transcript.ts';
import type { Receiver, Wire } from './wire.ts';

const USUAL_HEADERS = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };

async function read(response: IncomingMessage, exchange: Exchange, receiver: Receiver): Promise<void> {
  const type = response.headers['content-type'] ?? '';
  const reply: Exchange['http'] = { status: response.statusCode ?? 0, headers: response.headers };
  exchange.http = reply;
  // An event with no data only primes the client to reconnect.
  const events =
    type.startsWith('text/event-stream') &&
    createParser({ onEvent: ({ data }) => data && receiver.text(data, exchange) });
  let body = '';
  for await (const chunk of response.setEncoding('utf8')) {
    if (!receiver.admit(chunk.length)) return;
    if (events) events.feed(chunk);
    else body += chunk;
  }
  if (body) reply.body = excerpt(body);
  if (body && type.startsWith('application/json')) receiver.text(body, exchange);
}

export function openHttp({ url, headers: given = {} }: HttpTarget, receiver: Receiver): Wire {
  const client = url.startsWith('https:') ? https : http;
  const agent = new client.Agent({ keepAlive: true });
  const own = Object.fromEntries(Object.entries(given).map(([name, value]) => [name.toLowerCase(), value]));
  return {
    async send({ text, headers, httpMethod = 'POST', path }, exchange, signal) {
      const kept = Object.entries({ ...USUAL_HEADERS, ...own, ...headers }).filter(([, value]) => value !== undefined);
      const response = await new Promise<IncomingMessage>((resolve, reject) => {
        const request = client.request(
          new URL(path ?? url, url),
          { method: httpMethod, headers: Object.fromEntries(kept), agent },
          resolve,
        );
        const drop = (): void => void request.destroy();
        signal.addEventListener('abort', drop);
        request.on('close', () => signal.removeEventListener('abort', drop));
        request.on('error', reject).end(text);
      });
      if (!exchange) return void response.on('error', () => {}).resume();
      // A GET stream has no end; its headers are the answer.
      if (httpMethod === 'GET') {
        exchange.http = { status: response.statusCode ?? 0, headers: response.headers };
        return void response.destroy();
      }
      await read(response, exchange, receiver);
    },
    close: async () => void agent.destroy(),
  };
}
