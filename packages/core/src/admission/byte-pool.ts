import type { Writable } from 'node:stream';
import { poll } from '../poll.ts';

/** A client that takes none of a large reply for this long loses its connection, so that others get the memory. */
const STALL_MS = 30_000;

interface Waiter {
  holder: string;
  bytes: number;
  admit(): void;
}

/** Bounds the bytes that large messages hold at once, and queues the rest. One holder gets half at most, so none can starve the others. */
export class BytePool {
  readonly #capacity: number;
  readonly #held = new Map<string, number>();
  readonly #waiting = new Set<Waiter>();
  #used = 0;

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  /** Resolves, when there is room, with the way to give the bytes back. More than a holder's half counts as that half. */
  async reserve(holder: string, wanted: number, signal: AbortSignal): Promise<() => void> {
    signal.throwIfAborted();
    const bytes = Math.min(wanted, this.#capacity / 2);
    await new Promise<void>((admit, reject) => {
      const waiter = { holder, bytes, admit };
      this.#waiting.add(waiter);
      signal.addEventListener('abort', () => {
        if (this.#waiting.delete(waiter)) reject(signal.reason);
      });
      this.#admitWaiting();
    });
    return () => {
      this.#add(holder, -bytes);
      this.#admitWaiting();
    };
  }

  #admitWaiting(): void {
    for (const waiter of this.#waiting) {
      const { holder, bytes, admit } = waiter;
      if ((this.#held.get(holder) ?? 0) + bytes > this.#capacity / 2) continue;
      if (this.#used + bytes > this.#capacity) return;
      this.#waiting.delete(waiter);
      this.#add(holder, bytes);
      admit();
    }
  }

  #add(holder: string, bytes: number): void {
    const held = (this.#held.get(holder) ?? 0) + bytes;
    if (held > 0) this.#held.set(holder, held);
    else this.#held.delete(holder);
    this.#used += bytes;
  }
}

/** Resolves once the client has taken the reply that is about to be written, or has gone. */
export async function waitUntilSent(output: Writable | undefined): Promise<void> {
  // The reply is written a few promise steps after its call ends.
  await new Promise(setImmediate);
  if (!output || output.writableLength === 0) return;
  if (output !== process.stdout && 'setTimeout' in output && typeof output.setTimeout === 'function') {
    output.setTimeout(STALL_MS, () => output.destroy());
  }
  await poll(() => (output.writableLength === 0 || output.destroyed ? true : undefined));
}
