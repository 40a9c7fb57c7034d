import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { INTERNAL_ERROR, INVALID_REQUEST } from '@modelcontextprotocol/server';
import { errorResponse } from '../protocol/message.ts';

/** A request that is turned away before it reaches the protocol. */
export class HttpRefusal extends Error {
  readonly status: number;
  readonly headers: OutgoingHttpHeaders;
  readonly body: object;

  constructor(status: number, message: string, headers: OutgoingHttpHeaders = {}, body?: object) {
    super(message);
    this.status = status;
    this.headers = headers;
    this.body = body ?? errorResponse(status < 500 ? INVALID_REQUEST : INTERNAL_ERROR, message);
  }
}

export function sendJson(response: ServerResponse, status: number, body: unknown, headers?: OutgoingHttpHeaders): void {
  const text = JSON.stringify(body);
  response.writeHead(status, {
    'content-type': 'application/json',
    'content-length': Buffer.byteLength(text),
    ...headers,
  });
  response.end(text);
}

export function openEventStream(response: ServerResponse): void {
  if (response.headersSent) return;
  response.writeHead(200, {
    'content-type': 'text/event-stream',
    'cache-control': 'no-cache, no-transform',
    'x-accel-buffering': 'no',
  });
  response.flushHeaders();
}

export function sendEvent(response: ServerResponse, message: unknown): void {
  openEventStream(response);
  response.write(`event: message\ndata: ${JSON.stringify(message)}\n\n`);
}
