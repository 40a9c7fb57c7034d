import type pg from 'pg';
import type { Batch } from '../protocol/batch.ts';
import type { Driver } from '../protocol/driver.ts';
import type { Outcome } from '../protocol/results.ts';
import { logIn } from './login.ts';
import { type Session, StaleConnection } from './session.ts';
import type { Settings } from './settings.ts';

/** A PostgreSQL server, over a pool of connections. */
export class PoolDriver implements Driver {
  readonly #settings: Settings;
  readonly #timeoutMs: number;
  #pool: pg.Pool | undefined;
  #login: Promise<pg.Pool> | undefined;
  #closing: Promise<void> | undefined;

  constructor(settings: Settings, timeoutMs: number) {
    this.#settings = settings;
    this.#timeoutMs = timeoutMs;
  }

  async send(batch: Batch, signal: AbortSignal): Promise<Outcome> {
    for (;;) {
      const session = (await this.#checkOut(signal)) as Session & pg.PoolClient;
      try {
        return await session.run(batch, this.#timeoutMs, signal);
      } catch (error) {
        if (!(error instanceof StaleConnection)) throw error;
      } finally {
        session.release(!session.isReusable);
      }
    }
  }

  /** Waits for the running batches, which their callers' signals cancel. */
  async close(): Promise<void> {
    this.#closing ??= this.#pool?.end();
    await this.#closing;
  }

  /** A pool knows one host and one way to use TLS. They are chosen again when it is empty or cannot connect. */
  async #checkOut(signal: AbortSignal): Promise<pg.PoolClient> {
    for (;;) {
      const client = this.#pool?.totalCount ? await this.#pool.connect().catch(() => undefined) : undefined;
      if (client) return client;
      signal.throwIfAborted();
      this.#login ??= logIn(this.#settings).finally(() => (this.#login = undefined));
      this.#pool = await this.#login;
    }
  }
}
