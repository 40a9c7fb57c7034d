// The one way in which a server reaches another over HTTP: through the user's proxy, within limits, and with no
// credential carried away by a redirect. It never sends a request twice.
import type { IncomingHttpHeaders } from 'node:http';
import { LimitExceeded, Refused } from '../errors.ts';
import { RequestFailed } from './failure.ts';
import type { Arrival } from './send-once.ts';

const MEBIBYTE = 1024 * 1024;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const CREDENTIAL_HEADERS = new Set(['authorization', 'cookie']);

export interface RequestOptions {
  method?: string;
  /** With lower-case names. `authorization` and `cookie` go to the first origin only. */
  headers?: Record<string, string>;
  body?: string | Uint8Array;
  signal?: AbortSignal;
  /** For the whole exchange. Without it, only `silenceSeconds` applies. */
  timeoutSeconds?: number;
  /** How long nothing may arrive. The default is 30. */
  silenceSeconds?: number;
  /** For the unzipped body. The default is 100 MiB. */
  mostBytes?: number;
  /** How many to follow, with the same method and body. By default a redirect is returned as it is. */
  redirects?: number;
  /** Sees every address before it is asked. It throws to refuse one, and may return headers for that one alone. */
  guard?(url: URL): Record<string, string> | void;
}

export interface OutboundResponse {
  status: number;
  headers: IncomingHttpHeaders;
  /** Where it came from, after redirects. */
  url: URL;
}

async function* limitSize(chunks: AsyncIterable<Buffer>, mostBytes: number): AsyncGenerator<Buffer> {
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > mostBytes)
      throw new LimitExceeded(`The reply is over ${mostBytes / MEBIBYTE} MiB. Ask for a smaller part.`);
    yield chunk;
  }
}

function withDeadline({ signal, timeoutSeconds }: RequestOptions): AbortSignal | undefined {
  if (timeoutSeconds === undefined) return signal;
  const deadline = new AbortController();
  const expire = (): void => deadline.abort(new RequestFailed(`no answer in ${timeoutSeconds} s`, { isTimeout: true }));
  setTimeout(expire, timeoutSeconds * 1000).unref();
  return signal ? AbortSignal.any([signal, deadline.signal]) : deadline.signal;
}

function followRedirect(from: URL, location: string): URL {
  const to = URL.parse(location, from.href);
  if (to?.protocol === 'https:' || (to?.protocol === 'http:' && from.protocol === 'http:')) return to;
  throw new Refused('It redirects to an address that is not https, so it was not followed.');
}

/** The body comes as it arrives. Read it to its end, or `discard` it. */
export async function streamRequest(
  address: URL,
  options: RequestOptions = {},
): Promise<OutboundResponse & Pick<Arrival, 'chunks' | 'discard'>> {
  const { method = 'GET', body, silenceSeconds, redirects = 0, mostBytes = 100 * MEBIBYTE, guard } = options;
  const { sendOnce } = await import('./send-once.ts');
  const signal = withDeadline(options);
  let url = address;
  for (let followed = 0; ; followed++) {
    const allowed = Object.entries(options.headers ?? {}).filter(
      ([name]) => url.origin === address.origin || !CREDENTIAL_HEADERS.has(name.toLowerCase()),
    );
    const headers = { ...Object.fromEntries(allowed), ...guard?.(url) };
    const arrival = await sendOnce(url, { method, headers, body, signal, silenceSeconds });
    const location = redirects > 0 && REDIRECTS.has(arrival.status) ? arrival.headers.location : undefined;
    if (!location) return { ...arrival, url, chunks: limitSize(arrival.chunks, mostBytes) };
    arrival.discard();
    if (followed === redirects) throw new RequestFailed(`it redirects more than ${redirects} times`);
    url = followRedirect(url, location);
  }
}

/** Throws `RequestFailed` unless the whole reply arrives. */
export async function sendRequest(
  address: URL,
  options?: RequestOptions,
): Promise<OutboundResponse & { body: Buffer }> {
  const { status, headers, url, chunks } = await streamRequest(address, options);
  const parts: Buffer[] = [];
  for await (const chunk of chunks) parts.push(chunk);
  return { status, headers, url, body: Buffer.concat(parts) };
}
