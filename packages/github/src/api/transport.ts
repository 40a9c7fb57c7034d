import type { IncomingHttpHeaders } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { LimitExceeded, RequestFailed, sendRequest } from '@plugboard/core';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { nameSilentHost } from './failures.ts';
import { RateLimits } from './rate-limits.ts';

const RETRY_DELAYS_MS = [150, 600];
const MOST_IN_FLIGHT = 16;
const CACHE_BYTES = 32 * 1024 * 1024;
const BYTES_FOR_HEADERS = 4096;

export interface ApiRequest {
  url: URL;
  method: string;
  headers: Record<string, string>;
  body?: string;
}

export interface ApiResponse {
  status: number;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

/** HTTP to the API, shared by all calls. It follows no redirect, and retries only reads. */
export class Transport {
  readonly #headers: Record<string, string>;
  readonly #limits: RateLimits;
  readonly #writeGapMs: number;
  readonly #inFlight = pLimit(MOST_IN_FLIGHT);
  readonly #cache = new LRUCache<string, ApiResponse>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ body }) => body.length + BYTES_FOR_HEADERS,
  });
  #nextWriteTime = 0;

  constructor(token: string | undefined, writeGapMs: number) {
    this.#headers = { 'x-github-api-version': '2022-11-28', ...(token && { authorization: `Bearer ${token}` }) };
    this.#limits = new RateLimits(token !== undefined);
    this.#writeGapMs = writeGapMs;
  }

  /** Revalidates an earlier response by its ETag, which costs nothing of the rate limit. */
  async read(request: ApiRequest, signal: AbortSignal): Promise<ApiResponse> {
    const key = `${request.headers.accept} ${request.url}`;
    const cached = this.#cache.get(key);
    const etag = cached?.headers.etag;
    const headers = { ...request.headers, ...(etag && { 'if-none-match': etag }) };
    const response = await this.#sendWithRetries({ ...request, headers }, signal);
    if (response.status === 304 && cached) return cached;
    if (response.status === 200 && response.headers.etag) this.#cache.set(key, response);
    return response;
  }

  /** Sends once. Undefined means that the outcome is unknown. A cancelled call still waits to learn the outcome. */
  async write(request: ApiRequest, signal: AbortSignal): Promise<ApiResponse | undefined> {
    await this.#limits.waitUntilOpen(request.url, signal);
    const response = await this.#send(request).catch((error: unknown) => {
      const mayHaveArrived = error instanceof RequestFailed ? error.mayHaveArrived : error instanceof LimitExceeded;
      if (!mayHaveArrived) throw nameSilentHost(error, request.url);
    });
    if (!response || response.status >= 500) return undefined;
    if (this.#limits.noteIfLimited(request.url, response)) throw this.#limits.explain(request.url);
    return response;
  }

  /** GitHub asks for a pause between bulk writes. Calls that overlap share the pace. */
  async waitToWrite(signal: AbortSignal): Promise<void> {
    const wait = Math.max(0, this.#nextWriteTime - Date.now());
    this.#nextWriteTime = Date.now() + wait + this.#writeGapMs;
    if (wait > 0) await sleep(wait, undefined, { signal }).catch(() => {});
    signal.throwIfAborted();
  }

  async #sendWithRetries(request: ApiRequest, signal: AbortSignal): Promise<ApiResponse> {
    const { url } = request;
    for (let attempt = 0; ; attempt++) {
      const isLast = attempt === RETRY_DELAYS_MS.length;
      await this.#limits.waitUntilOpen(url, signal);
      const response = await this.#send(request, signal).catch((error: unknown) => {
        const isWorthRetrying = error instanceof RequestFailed && !error.isTimeout;
        if (isLast || !isWorthRetrying) throw nameSilentHost(error, url);
      });
      if (response && this.#limits.noteIfLimited(url, response)) {
        if (isLast) throw this.#limits.explain(url);
      } else if (response && (response.status < 500 || isLast)) {
        return response;
      }
      await sleep(RETRY_DELAYS_MS[attempt], undefined, { signal });
    }
  }

  #send({ url, method, headers, body }: ApiRequest, signal?: AbortSignal): Promise<ApiResponse> {
    return this.#inFlight(() => sendRequest(url, { method, headers: { ...headers, ...this.#headers }, body, signal }));
  }
}
