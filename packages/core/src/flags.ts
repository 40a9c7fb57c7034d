import type { Caller, CallerFlags } from './define/context.ts';
import type { SharedStore } from './store/shared-store.ts';
import { callerKey } from './exchange.ts';

const KEPT_SECONDS = 7 * 86_400;
const SAVE_AGAIN_MS = 60_000;
const RETRY_MS = 250;

/** One call's view. `saving` is what its reply must wait for. */
export type CallFlags = CallerFlags & { saving?: Promise<unknown> };

/** Keeps callers' flags: here for as long as the process lives, and in the replicas' store for a week after their last use. */
export class Flags {
  readonly #replicas?: SharedStore;
  readonly #raised = new Map<string, { at: number; saved: Promise<void> }>();

  constructor(replicas?: SharedStore) {
    this.#replicas = replicas;
  }

  forCaller(caller: Caller): CallFlags {
    const keyFor = (name: string): string => `flag ${name} ${callerKey(caller)}`;
    const flags: CallFlags = {
      raise: (name) => {
        const saved = this.#raise(keyFor(name));
        if (!this.#replicas?.hasJustFailed) flags.saving = Promise.all([flags.saving, saved]);
      },
      isRaisedHere: (name) => this.#raised.has(keyFor(name)),
      isRaised: async (name) => flags.isRaisedHere(name) || ((await this.#replicas?.isMarked(keyFor(name))) ?? false),
    };
    return flags;
  }

  #raise(key: string): Promise<void> {
    let raised = this.#raised.get(key);
    if (!raised || performance.now() - raised.at > SAVE_AGAIN_MS) {
      raised = { at: performance.now(), saved: this.#save(key) };
      this.#raised.set(key, raised);
    }
    return raised.saved;
  }

  /** Resolves after the first try. While the store is down it keeps trying, unless a later save has taken over. */
  async #save(key: string, startedAt = performance.now()): Promise<void> {
    await this.#replicas?.mark(key, KEPT_SECONDS).catch(() => {
      const isLatest = (this.#raised.get(key)?.at ?? 0) <= startedAt;
      if (isLatest) setTimeout(() => this.#save(key, startedAt), RETRY_MS).unref();
    });
  }
}
