import { setTimeout as sleep } from 'node:timers/promises';
import { LimitExceeded } from '@plugboard/core';
import { type Answer, complaintIn } from './failures.ts';

const LONGEST_WAIT_MS = 3000;

/** When a refused request may be sent again, or undefined if the refusal is not a rate limit. */
function resetTime(answer: Answer): number | undefined {
  const { status, headers } = answer;
  if (status !== 403 && status !== 429) return undefined;
  const retryAfter = Number(headers['retry-after'] ?? Number.NaN);
  if (retryAfter >= 0) return Date.now() + retryAfter * 1000;
  const isSpent = headers['x-ratelimit-remaining'] === '0';
  const reset = Number(headers['x-ratelimit-reset']);
  if (isSpent && reset > 0) return reset * 1000;
  return isSpent || status === 429 || /rate limit/i.test(complaintIn(answer)) ? Date.now() + 60_000 : undefined;
}

/** GitHub counts code search, other searches and everything else apart. */
function allowanceOf({ pathname }: URL): string {
  if (/\/repos(?:itories)?\/./.test(pathname) || !pathname.includes('/search/')) return 'core';
  return pathname.endsWith('/code') ? 'code search' : 'search';
}

/** Remembers GitHub's refusals, since a client that keeps asking while limited can be banned. */
export class RateLimits {
  readonly #closedUntil = new Map<string, number>();
  readonly #advice: string;

  constructor(hasToken: boolean) {
    this.#advice = hasToken ? '' : ' Set GITHUB_TOKEN for a higher limit.';
  }

  /** Waits out a short limit, and reports a long one at once. */
  async admit(url: URL, signal: AbortSignal): Promise<void> {
    const wait = (this.#closedUntil.get(allowanceOf(url)) ?? 0) - Date.now();
    if (wait > LONGEST_WAIT_MS) throw this.refusal(url);
    if (wait > 0) await sleep(wait, undefined, { signal });
  }

  /** Whether this answer is a rate limit. */
  note(url: URL, answer: Answer): boolean {
    const until = resetTime(answer);
    if (until !== undefined) this.#closedUntil.set(allowanceOf(url), until);
    return until !== undefined;
  }

  refusal(url: URL): LimitExceeded {
    const until = Math.max(this.#closedUntil.get(allowanceOf(url)) ?? 0, Date.now());
    const when = `${new Date(until).toISOString().slice(0, 19)}Z, in ${Math.ceil((until - Date.now()) / 1000)} s`;
    return new LimitExceeded(
      `GitHub's ${allowanceOf(url)} rate limit is reached. Try again at ${when}.${this.#advice}`,
    );
  }
}
