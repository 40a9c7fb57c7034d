import type { Awaitable } from './define/content.ts';
import { LimitExceeded } from './errors.ts';
import { LIMITS } from './limits.ts';

export type OnChange = (uri: string) => void;

interface Watch {
  subscribers: Set<{ onChange: OnChange }>;
  started: Promise<() => unknown>;
}

/** Shares one watch among all the subscribers to a URI, and stops it when the last one leaves. */
export class Watches {
  readonly #watches = new Map<string, Watch>();

  /** Resolves, once the watch is running, with the way to leave it. */
  async join(
    uri: string,
    onChange: OnChange,
    start: (changed: () => void) => Awaitable<() => unknown>,
  ): Promise<() => void> {
    const watch = this.#watches.get(uri) ?? this.#start(uri, start);
    const subscriber = { onChange };
    watch.subscribers.add(subscriber);
    const leave = (): void => {
      if (watch.subscribers.delete(subscriber) && watch.subscribers.size === 0) void this.#stop(uri, watch);
    };
    await watch.started.catch((error: unknown) => {
      leave();
      throw error;
    });
    return leave;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#watches].map(([uri, watch]) => this.#stop(uri, watch)));
  }

  #start(uri: string, start: (changed: () => void) => Awaitable<() => unknown>): Watch {
    if (this.#watches.size >= LIMITS.watchedResources) {
      throw new LimitExceeded(
        `The server watches its limit of ${LIMITS.watchedResources} resources. Unsubscribe from some.`,
      );
    }
    const subscribers: Watch['subscribers'] = new Set();
    const changed = (): void => {
      // Several listen streams share one callback, which fans out by itself.
      for (const onChange of new Set([...subscribers].map((subscriber) => subscriber.onChange))) onChange(uri);
    };
    const watch = { subscribers, started: (async () => start(changed))() };
    this.#watches.set(uri, watch);
    return watch;
  }

  async #stop(uri: string, watch: Watch): Promise<void> {
    if (this.#watches.get(uri) !== watch) return;
    this.#watches.delete(uri);
    await watch.started.then((stop) => stop()).catch(() => {});
  }
}
