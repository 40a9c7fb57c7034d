import type { Settings } from '../settings.ts';
import { LimitExceeded, Unavailable } from '../errors.ts';
import type { Exchange } from '../exchange.ts';
import type { Rate } from './rate.ts';

/** A call in flight. */
export interface Admitted {
  signal: AbortSignal;
  /** Throws if the call was aborted. After it, an abort no longer abandons the call: its true outcome is awaited. */
  commit(): void;
}

/** Enforces the limits on calls: how many at once, how many a minute, and for how long. */
export class Gate {
  readonly #settings: Settings;
  #inFlight = new Set<(reason: Error) => void>();
  readonly #rate?: Rate;
  #onIdle: (() => void)[] = [];
  #isClosed = false;

  constructor(settings: Settings, rate?: Rate) {
    this.#settings = settings;
    this.#rate = rate;
  }

  async admit<Result>(exchange: Exchange, work: (admitted: Admitted) => Promise<Result>): Promise<Result> {
    this.#checkRoom();
    const { signal } = exchange;
    signal.throwIfAborted();

    const controller = new AbortController();
    let abandon: ((reason: Error) => void) | undefined;
    const abort = (reason: Error): void => {
      controller.abort(reason);
      abandon?.(reason);
    };
    const commit = (): void => {
      controller.signal.throwIfAborted();
      abandon = undefined;
    };
    const timer = setTimeout(() => abort(this.#outOfTime()), this.#settings.callTimeoutSeconds * 1000);
    const cancel = (): void => abort(new Unavailable('The call was cancelled.'));
    signal.addEventListener('abort', cancel);
    this.#inFlight.add(abort);
    try {
      return await new Promise<Result>((resolve, reject) => {
        abandon = reject;
        const run = (): Promise<Result> => work({ signal: controller.signal, commit });
        (this.#rate ? this.#rate.charge(exchange, run) : run()).then(resolve, reject);
      });
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', cancel);
      this.#inFlight.delete(abort);
      if (this.#inFlight.size === 0) this.#becomeIdle();
    }
  }

  async idle(): Promise<void> {
    if (this.#inFlight.size > 0) await new Promise<void>((resolve) => this.#onIdle.push(resolve));
  }

  close(): void {
    this.#isClosed = true;
    for (const abort of this.#inFlight) abort(stopping());
  }

  #becomeIdle(): void {
    // In V8 an old Set keeps what was deleted from it until a full collection, which costs a sixth of the throughput.
    this.#inFlight = new Set();
    for (const wake of this.#onIdle.splice(0)) wake();
  }

  #checkRoom(): void {
    const { maxCalls } = this.#settings;
    if (this.#isClosed) throw stopping();
    if (this.#inFlight.size >= maxCalls) {
      throw new LimitExceeded(
        `The server is at its limit of ${maxCalls} calls in flight (--max-calls). Retry when some have finished.`,
      );
    }
  }

  #outOfTime(): LimitExceeded {
    const seconds = this.#settings.callTimeoutSeconds;
    return new LimitExceeded(
      `The call was stopped at its limit of ${seconds} s (--call-timeout). Ask for less at once.`,
    );
  }
}

function stopping(): Unavailable {
  return new Unavailable('The server is stopping. Retry when it is back.');
}
