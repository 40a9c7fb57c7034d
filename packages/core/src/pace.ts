const SLICE_MS = 15;

/** Lets long synchronous work share the process: `if (pace.isDue) await pace.rest()`. */
export class Pace {
  readonly #signal?: AbortSignal;
  #since = performance.now();

  constructor(signal?: AbortSignal) {
    this.#signal = signal;
  }

  get isDue(): boolean {
    return performance.now() - this.#since > SLICE_MS;
  }

  async rest(): Promise<void> {
    await new Promise(setImmediate);
    this.#signal?.throwIfAborted();
    this.#since = performance.now();
  }
}
