const SLICE_MS = 15;

/** A call makes its signal when it is first read, which short work never needs to do. */
export interface Cancellable {
  readonly signal?: AbortSignal;
}

/** Lets long synchronous work share the process: `if (pace.isDue) await pace.rest()`. */
export class Pace {
  readonly #call: Cancellable;
  #since = performance.now();

  constructor(call: Cancellable = {}) {
    this.#call = call;
  }

  get isDue(): boolean {
    return performance.now() - this.#since > SLICE_MS;
  }

  async rest(): Promise<void> {
    await new Promise(setImmediate);
    this.#call.signal?.throwIfAborted();
    this.#since = performance.now();
  }
}
