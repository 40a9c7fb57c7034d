import pLimit from 'p-limit';
import type { Batch } from '../wire/batch.ts';
import type { Database } from '../wire/database.ts';
import type { Outcome } from '../wire/reader.ts';
import { login } from './login.ts';
import { ConnectionLost, Session } from './session.ts';
import type { Settings } from './settings.ts';

const MOST_CONNECTIONS = 5;
const IDLE_MS = 5 * 60_000;
/** A connection lost sooner than this was dead already. One lost later may have been brought down by the query. */
const ALREADY_DEAD_MS = 1000;

/** A PostgreSQL server, over a few connections that are made as they are needed. */
export class Pool implements Database {
  readonly #settings: Settings;
  readonly #timeoutMs: number;
  readonly #conceal: (secret: string) => void;
  readonly #inTurn = pLimit(MOST_CONNECTIONS);
  readonly #all = new Set<Session>();
  readonly #idle: Session[] = [];
  readonly #idleTimer = setTimeout(() => this.#dropIdle(), IDLE_MS).unref();

  constructor(settings: Settings, timeoutMs: number, conceal: (secret: string) => void) {
    this.#settings = settings;
    this.#timeoutMs = timeoutMs;
    this.#conceal = conceal;
  }

  send(batch: Batch, signal: AbortSignal): Promise<Outcome> {
    return this.#inTurn(async () => {
      let session = this.#idle.pop();
      while (session && !session.isUsable) session = this.#idle.pop();
      const startedAt = performance.now();
      try {
        if (session) return await this.#use(session, batch, signal);
      } catch (error) {
        if (!(error instanceof ConnectionLost) || performance.now() - startedAt > ALREADY_DEAD_MS) throw error;
        this.#dropIdle();
      }
      signal.throwIfAborted();
      return this.#use(await this.#open(), batch, signal);
    });
  }

  async close(): Promise<void> {
    for (const session of this.#all) session.end();
    await Promise.all([...this.#all].map(({ closed }) => closed));
  }

  async #open(): Promise<Session> {
    const session = new Session(await login(this.#settings, this.#conceal));
    this.#all.add(session);
    void session.closed.then(() => this.#all.delete(session));
    return session;
  }

  async #use(session: Session, batch: Batch, signal: AbortSignal): Promise<Outcome> {
    try {
      signal.throwIfAborted();
      return await session.send(batch, this.#timeoutMs, signal);
    } finally {
      if (session.isUsable) this.#idle.push(session);
      this.#idleTimer.refresh();
    }
  }

  #dropIdle(): void {
    for (const session of this.#idle.splice(0)) session.end();
  }
}
