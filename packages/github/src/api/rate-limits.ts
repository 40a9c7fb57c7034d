import type { IncomingHttpHeaders } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { LimitExceeded } from '@plugboard/core';

const LONGEST_WAIT_MS = 3000;
const DEFAULT_WAIT_MS = 60_000;

interface Refusal {
  status: number;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

/** When a refused request may be sent again, or undefined if the refusal is not a rate limit. */
function findResetTime({ status, headers, body }: Refusal): number | undefined {
  if (status !== 403 && status !== 429) return undefined;
  const retryAfter = Number(headers['retry-after']);
  if (retryAfter >= 0) return Date.now() + retryAfter * 1000;
  const isSpent = headers['x-ratelimit-remaining'] === '0';
  const reset = Number(headers['x-ratelimit-reset']);
  if (isSpent && reset > 0) return reset * 1000;
  const isLimit = isSpent || status === 429 || /rate limit/i.test(body.toString());
  return isLimit ? Date.now() + DEFAULT_WAIT_MS : undefined;
}

/** GitHub counts code search, other searches and everything else apart. */
function nameQuota({ pathname }: URL): string {
  if (/\/repos(?:itories)?\/./.test(pathname) || !pathname.includes('/search/')) return 'core';
  return pathname.endsWith('/code') ? 'code search' : 'search';
}

/** Remembers GitHub's refusals, since a client that keeps asking while limited can be banned. */
export class RateLimits {
  readonly #resetTimes = new Map<string, number>();
  readonly #advice: string;

  constructor(hasToken: boolean) {
    this.#advice = hasToken ? '' : ' Set GITHUB_TOKEN for a higher limit.';
  }

  /** Waits out a short limit, and reports a long one at once. */
  async waitUntilOpen(url: URL, signal: AbortSignal): Promise<void> {
    const wait = (this.#resetTimes.get(nameQuota(url)) ?? 0) - Date.now();
    if (wait > LONGEST_WAIT_MS) throw this.explain(url);
    if (wait > 0) await sleep(wait, undefined, { signal });
  }

  /** Returns whether this response is a rate limit. */
  noteIfLimited(url: URL, response: Refusal): boolean {
    const resetTime = findResetTime(response);
    if (resetTime !== undefined) this.#resetTimes.set(nameQuota(url), resetTime);
    return resetTime !== undefined;
  }

  explain(url: URL): LimitExceeded {
    const resetTime = Math.max(this.#resetTimes.get(nameQuota(url)) ?? 0, Date.now());
    const time = new Date(resetTime).toISOString().replace(/\.\d+/, '');
    const seconds = Math.ceil((resetTime - Date.now()) / 1000);
    return new LimitExceeded(
      `GitHub's ${nameQuota(url)} rate limit is reached. Try again at ${time}, in ${seconds} s.${this.#advice}`,
    );
  }
}
