import { randomUUID } from 'node:crypto';
import type { HttpSettings } from '../settings.ts';
import type { Caller } from '../define/context.ts';
import { HttpRefusal } from './respond.ts';
import { SessionTransport } from './session-transport.ts';

const KEEP_ALIVE_MS = 15_000;

export interface Session {
  id: string;
  owner: string;
  transport: SessionTransport;
  lastUsed: number;
}

/** The sessions of 2025-era clients: whose they are, how many there may be, and when they end. */
export class Sessions {
  readonly #settings: HttpSettings;
  /** By owner, then by id, least recently used first. */
  readonly #owned = new Map<string, Map<string, Session>>();
  #count = 0;

  constructor(settings: HttpSettings) {
    this.#settings = settings;
    setInterval(() => this.#sweep(), Math.min(KEEP_ALIVE_MS, settings.sessionIdleSeconds * 500)).unref();
  }

  open(caller: Caller): Session {
    if (this.#count >= this.#settings.maxSessions) this.#makeRoom();
    const session = {
      id: randomUUID(),
      owner: caller.id,
      transport: new SessionTransport(),
      lastUsed: Date.now(),
    };
    this.#owned.set(session.owner, (this.#owned.get(session.owner) ?? new Map()).set(session.id, session));
    this.#count += 1;
    return session;
  }

  /** Another caller's session is as unknown as one that never was. */
  resume(caller: Caller, id: string): Session {
    const sessions = this.#owned.get(caller.id);
    const session = sessions?.get(id);
    if (!sessions || !session)
      throw new HttpRefusal(404, 'That session has ended or is not yours. Send initialize to start another.');
    session.lastUsed = Date.now();
    sessions.delete(id);
    sessions.set(id, session);
    return session;
  }

  end({ id, owner, transport }: Session): void {
    const sessions = this.#owned.get(owner);
    if (!sessions?.delete(id)) return;
    if (sessions.size === 0) this.#owned.delete(owner);
    this.#count -= 1;
    void transport.close();
  }

  *all(): Generator<Session> {
    for (const sessions of this.#owned.values()) yield* sessions.values();
  }

  /** Clients often leave without a DELETE. Whoever holds the most sessions loses the stalest, so nobody can crowd others out. */
  #makeRoom(): void {
    const largest = [...this.#owned.values()].reduce((most, sessions) => (sessions.size > most.size ? sessions : most));
    for (const session of largest.values()) if (!session.transport.isBusy) return this.end(session);
    const message = `The server is at its limit of ${this.#settings.maxSessions} sessions (--max-sessions). Retry when one has ended.`;
    throw new HttpRefusal(503, message, { 'retry-after': '5' });
  }

  #sweep(): void {
    const now = Date.now();
    for (const session of this.all()) {
      if (session.transport.isBusy) {
        session.lastUsed = now;
        session.transport.keepAlive();
      } else if (now - session.lastUsed >= this.#settings.sessionIdleSeconds * 1000) this.end(session);
    }
  }
}
