import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, Failure, readAtMost } from '@plugboard/core';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import manifest from '../../package.json' with { type: 'json' };
import type { Answer } from './failures.ts';
import { brokenOff, exchange, type Outgoing } from './http.ts';
import { RateLimits } from './rate-limits.ts';

export const JSON_TYPE = 'application/vnd.github+json';

const MEBIBYTE = 1024 * 1024;
const LARGEST_REPLY = 100 * MEBIBYTE;
const TOO_LARGE = "GitHub's reply is over 100 MiB. Ask for a smaller part.";
const RETRY_DELAYS_MS = [150, 600];
/** These fail before any byte of the request leaves. */
const NEVER_SENT = /^(?:ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UNABLE_TO_VERIFY_LEAF_SIGNATURE)$|CERT/;

/** HTTP to the API. It follows no redirect, retries only reads, and is shared by all calls. */
export class Transport {
  readonly hasToken: boolean;
  readonly #headers: Record<string, string>;
  readonly #limits: RateLimits;
  readonly #inFlight = pLimit(16);
  readonly #tagged = new LRUCache<string, Answer>({
    maxSize: 32 * MEBIBYTE,
    sizeCalculation: ({ body }) => body.length + 4096,
  });

  constructor(token: string | undefined) {
    this.hasToken = token !== undefined;
    this.#limits = new RateLimits(this.hasToken);
    this.#headers = {
      'user-agent': `plugboard-github/${manifest.version}`,
      'x-github-api-version': '2022-11-28',
      ...(token && { authorization: `Bearer ${token}` }),
    };
  }

  async read(url: URL, accept: string, signal: AbortSignal): Promise<Answer> {
    const key = `${accept} ${url}`;
    const known = this.#tagged.get(key);
    const etag = known?.headers.etag;
    const headers = { accept, ...(etag && { 'if-none-match': etag }) };
    for (let attempt = 0; ; attempt++) {
      const delay = RETRY_DELAYS_MS[attempt];
      await this.#limits.admit(url, signal);
      const answer = await this.#send(url, { headers, signal }).catch((error: unknown) => {
        signal.throwIfAborted();
        if (error instanceof Failure) throw error;
        if (delay === undefined || codeOf(error) === 'SILENT') throw brokenOff(url, error);
      });
      if (answer && this.#limits.note(url, answer)) {
        if (delay === undefined) throw this.#limits.refusal(url);
      } else if (answer && (answer.status < 500 || delay === undefined)) {
        if (answer.status === 304 && known) return known;
        if (answer.status === 200 && answer.headers.etag) this.#tagged.set(key, answer);
        return answer;
      }
      await sleep(delay, undefined, { signal });
    }
  }

  /** Sends once. Undefined means that it may have arrived. A cancelled call still waits to learn the outcome. */
  async write(method: string, url: URL, body: unknown, signal: AbortSignal): Promise<Answer | undefined> {
    await this.#limits.admit(url, signal);
    const headers = { accept: JSON_TYPE, 'content-type': 'application/json' };
    const answer = await this.#send(url, { method, headers, body: JSON.stringify(body) }).catch((error: unknown) => {
      if (NEVER_SENT.test(codeOf(error) ?? '')) throw brokenOff(url, error);
      return undefined;
    });
    if (answer && this.#limits.note(url, answer)) throw this.#limits.refusal(url);
    return answer && answer.status < 500 ? answer : undefined;
  }

  #send(url: URL, outgoing: Outgoing): Promise<Answer> {
    return this.#inFlight(async () => {
      const { chunks, ...rest } = await exchange(url, {
        ...outgoing,
        headers: { ...this.#headers, ...outgoing.headers },
      });
      return { ...rest, body: await readAtMost(chunks, LARGEST_REPLY, TOO_LARGE) };
    });
  }
}
