// On node:http, because loading `fetch` would be the largest cost of the first answer.
import { type IncomingHttpHeaders, request as plainRequest } from 'node:http';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { codeOf, messageOf, Unavailable } from '@plugboard/core';

const LONGEST_SILENCE_MS = 30_000;

export interface Outgoing {
  method?: string;
  headers?: Record<string, string>;
  body?: string;
  signal?: AbortSignal;
}

interface Incoming {
  status: number;
  headers: IncomingHttpHeaders;
  /** Throws if the reply is cut off. */
  chunks: AsyncIterable<Buffer>;
}

export function brokenOff(url: URL, error: unknown): Unavailable {
  return new Unavailable(
    `No whole reply came from ${url.host} (${messageOf(error) || codeOf(error)}). Check the network, then try again.`,
  );
}

/** Sends one request, once, and follows no redirect. */
export async function exchange(url: URL, { method, headers, body, signal }: Outgoing): Promise<Incoming> {
  const request = url.protocol === 'https:' ? (await import('node:https')).request : plainRequest;
  const length = body === undefined ? {} : { 'content-length': Buffer.byteLength(body) };
  return new Promise((resolve, reject) => {
    const outgoing = request(url, {
      method,
      signal,
      timeout: LONGEST_SILENCE_MS,
      headers: { 'accept-encoding': 'gzip', ...length, ...headers },
    });
    outgoing.on('timeout', () => outgoing.destroy(Object.assign(new Error('silent for 30 s'), { code: 'SILENT' })));
    outgoing.on('error', reject).end(body);
    outgoing.on('response', (response) => {
      const isZipped = response.headers['content-encoding'] === 'gzip' && response.statusCode !== 304;
      const chunks = isZipped ? pipeline(response, createGunzip(), () => {}) : response;
      resolve({ status: response.statusCode ?? 0, headers: response.headers, chunks });
    });
  });
}
