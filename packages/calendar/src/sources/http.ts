// Errors from here never hold an address, since a feed's is its password.
import {
  chooseProxy,
  isLoopback,
  LimitExceeded,
  type OutboundResponse,
  Refused,
  RequestFailed,
  type RequestOptions,
  requireEncoding,
  sendRequest,
  Unavailable,
} from '@plugboard/core';
import { LIMITS, MOST_DOCUMENT_BYTES } from './limits.ts';

export type HttpRequest = Pick<RequestOptions, 'method' | 'headers' | 'body'>;
export type HttpResponse = OutboundResponse & { body: Buffer };

export function requireEncrypted(url: URL): void {
  if (url.protocol === 'https:') return;
  if (url.protocol !== 'http:' || !isLoopback(url.hostname))
    throw new Refused('its address is not https, so secrets would travel unencrypted. Use https');
  const proxy = chooseProxy(url);
  if (proxy && !isLoopback(proxy.hostname))
    throw new Refused(`its secrets would travel unencrypted to the proxy ${proxy.host}. Add its host to NO_PROXY`);
}

export function writeBasicAuth(user: string, password: string): { authorization: string } {
  return { authorization: `Basic ${Buffer.from(`${user}:${password}`).toString('base64')}` };
}

/** The encoding that a response declares, if it is a known one. */
export function readCharset({ headers }: HttpResponse): string | undefined {
  const label = /;\s*charset="?([\w.:-]+)/i.exec(headers['content-type'] ?? '')?.[1];
  try {
    return label && requireEncoding(label);
  } catch {
    return undefined;
  }
}

/** `guard` sees each address, redirects included. It throws to refuse one, and gives the login to send there. */
export async function send(url: URL, request: HttpRequest, guard: RequestOptions['guard']): Promise<HttpResponse> {
  try {
    return await sendRequest(url, {
      ...request,
      headers: { 'user-agent': 'plugboard-calendar', ...request.headers },
      redirects: LIMITS.redirects,
      mostBytes: MOST_DOCUMENT_BYTES,
      timeoutSeconds: LIMITS.requestSeconds,
      // A server may work on a large calendar for long before it sends a byte.
      silenceSeconds: LIMITS.requestSeconds,
      guard(next) {
        requireEncrypted(next);
        return guard?.(next);
      },
    });
  } catch (error) {
    if (error instanceof RequestFailed) throw new Unavailable(`its server cannot be reached (${error.reason})`);
    if (error instanceof LimitExceeded) throw new LimitExceeded(`its answer is over ${LIMITS.documentMegabytes} MB`);
    throw error;
  }
}

/** Calls that overlap share one run. */
export function shareRuns<Result>(work: () => Promise<Result>): () => Promise<Result> {
  let running: Promise<Result> | undefined;
  return () => {
    running ??= work().finally(() => (running = undefined));
    return running;
  };
}
