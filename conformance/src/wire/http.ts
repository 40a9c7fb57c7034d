import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { urlToHttpOptions } from 'node:url';
import { createParser } from 'eventsource-parser';
import type { HttpTarget } from '../config.ts';
import { excerpt } from '../json.ts';
import type { Exchange } from '../transcript.ts';
import { createDecoder } from './decoder.ts';
import { lowerCased, type Receiver, type Wire } from './wire.ts';

const USUAL_HEADERS = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };

function readHttpReply({ statusCode = 0, headers }: IncomingMessage): NonNullable<Exchange['http']> {
  const { 'set-cookie': _credential, ...kept } = headers;
  return { status: statusCode, headers: kept };
}

/** The headers that the user gave, with a login in the URL as one of them. */
function buildCredentials({ url, headers = {} }: HttpTarget): Record<string, string> {
  const { auth } = urlToHttpOptions(new URL(url));
  return {
    ...(auth && { authorization: `Basic ${Buffer.from(auth).toString('base64')}` }),
    ...lowerCased(headers),
  };
}

async function read(response: IncomingMessage, exchange: Exchange, receiver: Receiver): Promise<void> {
  const type = response.headers['content-type'] ?? '';
  const reply = (exchange.http = readHttpReply(response));
  // An event with no data only primes the client to reconnect.
  const events =
    type.startsWith('text/event-stream') &&
    createParser({ onEvent: ({ data }) => data && receiver.text(data, exchange) });
  let body = '';
  // An error page need not be UTF-8.
  const decode = reply.status < 300 ? createDecoder(receiver) : String;
  for await (const chunk of response) {
    if (!receiver.admit(chunk.length)) return;
    if (events) events.feed(decode(chunk));
    else body += decode(chunk);
  }
  if (body) reply.body = excerpt(body);
  if (body && type.startsWith('application/json')) receiver.text(body, exchange);
}

export function openHttp(target: HttpTarget, receiver: Receiver): Wire {
  const url = Object.assign(new URL(target.url), { username: '', password: '' });
  const client = url.protocol === 'https:' ? https : http;
  const agent = new client.Agent({ keepAlive: true });
  const credentials = buildCredentials(target);
  return {
    async send({ text, headers = {}, httpMethod = 'POST', path }, exchange, signal) {
      // To try other credentials on a server that takes, say, X-API-Key, those that were given must go.
      const own = 'authorization' in headers && !credentials.authorization ? {} : credentials;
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
        exchange.http = readHttpReply(response);
        return void response.destroy();
      }
      await read(response, exchange, receiver);
    },
    close: async () => void agent.destroy(),
  };
}
