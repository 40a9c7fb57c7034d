import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { Failure, InvalidInput, messageOf, Unavailable } from '@plugboard/core';
import pLimit from 'p-limit';
import { type Batch, countResults, encodeBatch } from '../protocol/batch.ts';
import { type Driver, QueryTimeout } from '../protocol/driver.ts';
import type { Outcome } from '../protocol/results.ts';
import type { Dumps, WorkerReply, WorkerRequest } from './messages.ts';

/** Stopping a query means loading the dumps again, so a cancelled one gets this long to finish by itself. */
const CANCEL_GRACE_MS = 300;

interface Instance {
  worker: Worker;
  loaded: Promise<void>;
  prepared: Set<string>;
}

/** Some dumps, served from memory. Nothing listens on a port, and nothing is written to disk. */
export class EmbeddedDriver implements Driver {
  readonly #dumps: Dumps;
  readonly #timeoutMs: number;
  readonly #oneAtATime = pLimit(1);
  #instance: Instance | undefined;

  constructor(dumps: Dumps, timeoutMs: number) {
    this.#dumps = dumps;
    this.#timeoutMs = timeoutMs;
    this.#instance = this.#start();
  }

  send(batch: Batch, signal: AbortSignal): Promise<Outcome> {
    return this.#oneAtATime(async () => {
      const instance = (this.#instance ??= this.#start());
      await instance.loaded.catch(async (error: unknown) => {
        await this.close();
        throw error;
      });
      signal.throwIfAborted();
      return this.#exchange(instance, batch, signal);
    });
  }

  async close(): Promise<void> {
    const worker = this.#instance?.worker;
    this.#instance = undefined;
    await worker?.terminate();
  }

  #start(): Instance {
    // Its stdout is not joined to ours, which carries the protocol.
    const worker = new Worker(join(import.meta.dirname, 'embedded.worker.cjs'), {
      workerData: this.#dumps,
      stdout: true,
    });
    const loaded = once(worker, 'message').then(([{ problem }]) => {
      if (problem) throw new InvalidInput(problem);
    });
    // The next `send` reports either.
    loaded.catch(() => {});
    worker.on('error', () => {}).stdout.resume();
    return { worker, loaded, prepared: new Set() };
  }

  async #exchange(instance: Instance, batch: Batch, signal: AbortSignal): Promise<Outcome> {
    const { work, rollback, prepared } = encodeBatch(batch, this.#timeoutMs, instance.prepared);
    const stop = new AbortController();
    const timers = [setTimeout(() => stop.abort(new QueryTimeout(this.#timeoutMs)), this.#timeoutMs)];
    const onAbort = (): unknown => timers.push(setTimeout(() => stop.abort(signal.reason), CANCEL_GRACE_MS));
    signal.addEventListener('abort', onAbort);
    try {
      const request: WorkerRequest = { work, rollback, resultCount: countResults(batch), maxBytes: batch.maxBytes };
      instance.worker.postMessage(request);
      const [{ outcome, problem }] = (await once(instance.worker, 'message', { signal: stop.signal })) as [WorkerReply];
      if (!outcome) throw new Error(problem);
      if (!outcome.error && !outcome.isTooLarge) instance.prepared = prepared;
      return outcome;
    } catch (error) {
      if (this.#instance === instance) {
        void this.close();
        this.#instance = this.#start();
      }
      if (stop.signal.reason instanceof Failure) throw stop.signal.reason;
      throw new Unavailable(`The embedded database stopped: ${messageOf(error)}. It is loading again; ask for less.`);
    } finally {
      timers.forEach(clearTimeout);
      signal.removeEventListener('abort', onAbort);
    }
  }
}
