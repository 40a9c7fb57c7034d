import { Conflict } from '../errors.ts';
import { poll } from '../poll.ts';
import type { Lock, Store } from '../store/store.ts';

export interface Turn {
  take(...keys: string[]): Promise<void>;
  /** Just before a change is applied: throws if the store is down, or the turn was lost. */
  confirm(): Promise<void>;
  end(): void;
}

/** Makes changes to the same keys take turns: in order within this process, then by the store's locks among processes. */
export class Turns {
  readonly #store: Store;
  readonly #lastInLine = new Map<string, Promise<void>>();

  constructor(store: Store) {
    this.#store = store;
  }

  begin(signal: AbortSignal): Turn {
    const locks: Lock[] = [];
    let leaveLine: (() => void) | undefined;
    return {
      take: async (...keys) => {
        // Joining every line in one step, and locking in one order, is what rules out deadlock.
        if (leaveLine) throw new Error('takeTurn can be called once in a plan. Pass all the keys together.');
        const { ahead, leave } = this.#joinLines(keys);
        leaveLine = leave;
        await ahead;
        for (const key of [...new Set(keys)].sort()) locks.push(await this.#lock(key, signal));
      },
      confirm: async () => {
        if (locks.length === 0) return this.#store.ping();
        const held = await Promise.all(locks.map((lock) => lock.isHeld()));
        if (held.includes(false)) throw new Conflict("Nothing was changed: the store lost this call's lock. Retry.");
      },
      end() {
        for (const lock of locks) lock.release();
        leaveLine?.();
      },
    };
  }

  #joinLines(keys: string[]): { ahead: Promise<unknown>; leave(): void } {
    const ahead = Promise.all(keys.map((key) => this.#lastInLine.get(key)));
    let wakeNext: () => void;
    const mine = new Promise<void>((resolve) => (wakeNext = resolve));
    for (const key of keys) this.#lastInLine.set(key, mine);
    const leave = (): void => {
      for (const key of keys) if (this.#lastInLine.get(key) === mine) this.#lastInLine.delete(key);
      wakeNext();
    };
    return { ahead, leave };
  }

  /** Whoever waits holds the place of next in line, so a busy process cannot take the lock back again and again. */
  async #lock(key: string, signal: AbortSignal): Promise<Lock> {
    const next = await poll(() => this.#store.tryLock(`next ${key}`), signal);
    return poll(() => this.#store.tryLock(`turn ${key}`), signal).finally(next.release);
  }
}
