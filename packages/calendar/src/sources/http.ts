// Errors from here never hold an address, since a feed's is its password.
import { codeOf, Failure, isLoopback, readAtMost, Refused, Unavailable } from '@plugboard/core';
import { LIMITS } from '../limits.ts';

export interface Answer {
  status: number;
  headers: Headers;
  body: Buffer;
  /** Where it came from, after redirects. */
  url: URL;
}

export interface Request {
  method?: string;
  headers?: Record<string, string>;
  body?: string | Buffer;
  /** Throws if the request must not go to this address. It is asked again at each redirect. */
  guard(url: URL): void;
}

export const isLocal = (url: URL): boolean => isLoopback(url.hostname);

export function requireEncrypted(url: URL): void {
  if (url.protocol !== 'https:' && !(url.protocol === 'http:' && isLocal(url)))
    throw new Refused('its address is not https, so secrets would travel unencrypted. Use https');
}

export const basicAuth = (user: string, password: string): string =>
  `Basic ${Buffer.from(`${user}:${password}`).toString('base64')}`;

const bodyOf = ({ body }: Response): Promise<Buffer> =>
  readAtMost(body ?? [], LIMITS.documentBytes, `its answer is over ${LIMITS.documentBytes >> 20} MB`);

export async function send(address: URL, { guard, ...request }: Request): Promise<Answer> {
  const signal = AbortSignal.timeout(LIMITS.requestSeconds * 1000);
  const headers: Record<string, string> = { 'user-agent': 'plugboard-calendar', ...request.headers };
  try {
    for (let [url, hops] = [address, 0]; hops <= LIMITS.redirects; hops++) {
      guard(url);
      const response = await fetch(url, { ...request, headers, signal, redirect: 'manual' });
      const location = [301, 302, 303, 307, 308].includes(response.status) && response.headers.get('location');
      if (!location) return { status: response.status, headers: response.headers, body: await bodyOf(response), url };
      await response.body?.cancel();
      url = new URL(location, url);
    }
  } catch (error) {
    if (error instanceof Failure) throw error;
    const cause = signal.aborted ? `no answer in ${LIMITS.requestSeconds} s` : codeOf((error as Error).cause);
    throw new Unavailable(`its server cannot be reached (${cause ?? 'network error'})`);
  }
  throw new Unavailable(`it redirects more than ${LIMITS.redirects} times`);
}

/** Calls that overlap share one run. */
export function shared<Result>(work: () => Promise<Result>): () => Promise<Result> {
  let running: Promise<Result> | undefined;
  return () => (running ??= work().finally(() => (running = undefined)));
}
