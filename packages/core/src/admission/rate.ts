import { LimitExceeded } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import type { SharedStore } from '../store/shared-store.ts';
import type { Count } from '../store/store.ts';
import { callerKey, type Exchange, InputNeeded } from '../exchange.ts';

const MINUTE_SECONDS = 60;

/** Counts each caller's calls by the minute. A call that asks a question has paid for the round that answers it. */
export class Rate {
  readonly #callsPerMinute: number;
  readonly #replicas?: SharedStore;
  /** This process's own counts, oldest first. They decide where there are no replicas, or their store is down. */
  readonly #ownCounts = new Map<string, { value: number; expires: number }>();

  constructor(callsPerMinute: number, replicas?: SharedStore) {
    this.#callsPerMinute = callsPerMinute;
    this.#replicas = replicas;
  }

  /** Runs the call, or throws past the limit. */
  async charge<Result>({ caller, answers }: Exchange, run: () => Promise<Result>): Promise<Result> {
    const key = callerKey(caller);
    const addPrepaid = (amount: number): Promise<Count> =>
      this.#count(`prepaid ${key}`, amount, LIMITS.approvalSeconds);
    if (answers) {
      if ((await addPrepaid(-1)).value >= 0) return run();
      await addPrepaid(1);
    }
    const { value, msLeft } = await this.#count(`calls ${key}`, 1, MINUTE_SECONDS);
    if (value > this.#callsPerMinute) {
      throw new LimitExceeded(
        `You have reached the limit of ${this.#callsPerMinute} calls a minute (--rate). Retry in ${Math.ceil(msLeft / 1000)} s.`,
      );
    }
    try {
      return await run();
    } catch (error) {
      if (error instanceof InputNeeded) await addPrepaid(1);
      throw error;
    }
  }

  async #count(key: string, amount: number, seconds: number): Promise<Count> {
    const own = this.#countHere(key, amount, seconds);
    if (!this.#replicas || this.#replicas.hasJustFailed) return own;
    return this.#replicas.count(key, amount, seconds).catch(() => own);
  }

  #countHere(key: string, amount: number, seconds: number): Count {
    const now = Date.now();
    for (const [oldest, { expires }] of this.#ownCounts) {
      if (expires > now) break;
      this.#ownCounts.delete(oldest);
    }
    let count = this.#ownCounts.get(key);
    if (!count || count.expires <= now) {
      count = { value: 0, expires: now + seconds * 1000 };
      this.#ownCounts.delete(key);
      this.#ownCounts.set(key, count);
    }
    count.value += amount;
    return { value: count.value, msLeft: count.expires - now };
  }
}
