// One request and its reply, on node:http. Loading fetch or undici would be most of the time to a first answer.
import * as http from 'node:http';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { Failure } from '../errors.ts';
import { explainNetworkError, explainProxyRefusal, RequestFailed } from './failure.ts';
import { chooseProxy } from './proxy.ts';

const LONGEST_SILENCE_SECONDS = 30;

export interface Attempt {
  method: string;
  headers: Record<string, string>;
  body?: string | Uint8Array;
  /** Its reason is what the request fails with. */
  signal?: AbortSignal;
  silenceSeconds?: number;
}

export interface Arrival {
  status: number;
  headers: http.IncomingHttpHeaders;
  /** Unzipped. It throws if the reply is cut off. */
  chunks: AsyncIterable<Buffer>;
  /** Drops a body that is not wanted. */
  discard(): void;
}

const proxyAgents = new Map<string, Promise<http.Agent>>();

function openProxyAgent(proxy: URL, isSecure: boolean): Promise<http.Agent> {
  const key = `${isSecure} ${proxy.href}`;
  const options = { keepAlive: true };
  const agent =
    proxyAgents.get(key) ??
    (isSecure
      ? import('https-proxy-agent').then(({ HttpsProxyAgent }) => new HttpsProxyAgent(proxy, options))
      : // This agent rewrites a request for the proxy only when it opens a connection, so none may be reused.
        import('http-proxy-agent').then(({ HttpProxyAgent }) => new HttpProxyAgent(proxy)));
  proxyAgents.set(key, agent);
  return agent;
}

function unzip(response: http.IncomingMessage, method: string): AsyncIterable<Buffer> {
  const hasBody = method !== 'HEAD' && response.statusCode !== 204 && response.statusCode !== 304;
  const isZipped = hasBody && response.headers['content-encoding'] === 'gzip';
  return isZipped ? pipeline(response, createGunzip(), () => {}) : response;
}

export async function sendOnce(url: URL, attempt: Attempt): Promise<Arrival> {
  const { method, body, signal, silenceSeconds = LONGEST_SILENCE_SECONDS } = attempt;
  const isSecure = url.protocol === 'https:';
  const proxy = chooseProxy(url);
  const agent = proxy && (await openProxyAgent(proxy, isSecure));
  const { request } = isSecure ? await import('node:https') : http;
  const length = body === undefined ? {} : { 'content-length': Buffer.byteLength(body) };
  const headers = { 'accept-encoding': 'gzip', ...length, ...attempt.headers };
  signal?.throwIfAborted();

  // A login in the address is never sent unasked.
  const outgoing = request(url, { method, headers, agent, auth: null });
  let stopReason: unknown;
  const explain = (error: unknown): unknown =>
    stopReason ?? (error instanceof Failure ? error : explainNetworkError(error, proxy));

  return new Promise((resolve, reject) => {
    // It rejects by itself, because a request that still waits for a proxy's tunnel reports nothing when destroyed.
    const stop = (reason: unknown): void => {
      stopReason ??= reason;
      outgoing.destroy();
      reject(reason);
    };
    const onAbort = (): void => stop(signal?.reason);
    const silence = setTimeout(
      () => stop(new RequestFailed(`silent for ${silenceSeconds} s`, { isTimeout: true })),
      silenceSeconds * 1000,
    ).unref();
    signal?.addEventListener('abort', onAbort);
    outgoing.on('close', () => {
      clearTimeout(silence);
      signal?.removeEventListener('abort', onAbort);
    });
    outgoing.on('error', (error) => reject(explain(error)));
    outgoing.on('proxyConnect', ({ statusCode }) => {
      if (proxy && isSecure && statusCode !== 200) stop(explainProxyRefusal(proxy, statusCode));
    });
    outgoing.on('response', (response) => {
      if (proxy && response.statusCode === 407) return stop(explainProxyRefusal(proxy, 407));
      async function* readChunks(): AsyncGenerator<Buffer> {
        try {
          for await (const chunk of unzip(response, method)) {
            silence.refresh();
            yield chunk;
          }
        } catch (error) {
          throw explain(error);
        }
      }
      const discard = (): void => void (response.complete ? response.resume() : response.destroy());
      resolve({ status: response.statusCode ?? 0, headers: response.headers, chunks: readChunks(), discard });
    });
    outgoing.end(body);
  });
}
