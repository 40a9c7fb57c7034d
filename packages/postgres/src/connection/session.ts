import { connect, type Socket } from 'node:net';
import { Unavailable } from '@plugboard/core';
import pg from 'pg';
import { serialize } from 'pg-protocol';
import type { BackendMessage } from 'pg-protocol/dist/messages.js';
import { type Batch, encodeBatch } from '../protocol/batch.ts';
import { QueryTimeout } from '../protocol/driver.ts';
import { type Outcome, ResultCollector } from '../protocol/results.ts';

const CANCEL_EVERY_MS = 200;
const HANG_UP_AFTER_MS = 1500;
/** PostgreSQL enforces the timeout. This much later, we take it that the network has failed. */
const GRACE_MS = 2000;
/** A connection lost later than this may have been brought down by the query. */
const ALREADY_DEAD_MS = 1000;

class ConnectionLost extends Unavailable {
  constructor(cause = 'it closed without a reason') {
    super(`The connection to PostgreSQL was lost: ${cause}. Retry; a new one will be made.`);
  }
}

/** The connection had died while it was idle, so the batch can be sent on another. */
export class StaleConnection extends ConnectionLost {}

/** pg's client, able to run a batch in one round trip and to cancel it. */
export class Session extends pg.Client {
  // pg's types leave these out.
  declare processID: number;
  declare secretKey: number;
  declare saslSession?: { mechanism: string } | null;

  /** The statements that it holds. Undefined behind a pooler, where the server's session is shared. */
  prepared?: Set<string>;
  isReusable = true;
  #hasRunBefore = false;
  #collector = new ResultCollector();
  #stopReason: unknown;

  constructor(config: pg.ClientConfig) {
    super(config);
    // A running batch hears of every error too.
    this.on('error', () => {});
    // pg would leave the socket of a failed login open.
    this.connection.on('error', () => this.hangUp());
    // pg gives these two to no query.
    for (const event of ['notice', 'parseComplete']) this.connection.on(event, (sent) => this.#collector.add(sent));
    // Only after the login is it known whether the stream is TLS.
    this.once('connect', () => this.connection.stream.on('data', (chunk) => this.#countBytes(chunk.length)));
  }

  async run(batch: Batch, timeoutMs: number, signal: AbortSignal): Promise<Outcome> {
    signal.throwIfAborted();
    const { work, rollback, prepared } = encodeBatch(batch, timeoutMs, this.prepared);
    const startedAt = performance.now();
    const timer = setTimeout(() => this.#stop(new QueryTimeout(timeoutMs)), timeoutMs + GRACE_MS);
    const onAbort = (): void => this.#stop(signal.reason);
    signal.addEventListener('abort', onAbort);
    this.#collector = new ResultCollector(batch.maxBytes);

    // Both parts leave in one write. pg expects a query for each ReadyForQuery, so the second only listens.
    const [, lastError] = await Promise.all([this.#submit(Buffer.concat([work, rollback])), this.#submit()]);

    clearTimeout(timer);
    signal.removeEventListener('abort', onAbort);
    const { outcome, isFull } = this.#collector;
    this.#collector = new ResultCollector();
    if (lastError || this.getTransactionStatus() !== 'I') this.isReusable = false;
    if (this.#stopReason) throw this.#stopReason;
    if (lastError && !(lastError instanceof pg.DatabaseError) && !isFull) {
      const failedAtOnce = outcome.results.length === 0 && performance.now() - startedAt < ALREADY_DEAD_MS;
      const Lost = this.#hasRunBefore && failedAtOnce ? StaleConnection : ConnectionLost;
      throw new Lost(outcome.error?.message);
    }
    this.#hasRunBefore = true;
    if (this.prepared && !outcome.error) this.prepared = prepared;
    return outcome;
  }

  hangUp(error?: Error): void {
    this.isReusable = false;
    this.connection.stream.destroy(error);
  }

  /** Queues a query through pg's Submittable interface, and resolves with its error, if any. */
  #submit(messages?: Buffer): Promise<Error | undefined> {
    const collect = (message: BackendMessage): void => this.#collector.add(message);
    return new Promise((resolve) => {
      this.query({
        submit({ stream }: pg.Connection): void {
          if (messages) stream.write(messages);
        },
        handleRowDescription: collect,
        handleDataRow: collect,
        handleCommandComplete: collect,
        handleError(error: Error): void {
          if (error instanceof pg.DatabaseError) collect(error);
          resolve(error);
        },
        handleReadyForQuery: () => resolve(undefined),
      });
    });
  }

  #countBytes(length: number): void {
    this.#collector.countBytes(length);
    if (!this.#collector.isFull || this.connection.stream.destroyed) return;
    this.#sendCancel();
    this.hangUp();
  }

  /** Cancels the running batch. A late cancel request could hit the next one, so none follows on this connection. */
  #stop(reason: unknown): void {
    this.#stopReason ??= reason;
    this.isReusable = false;
    this.#sendCancel();
    // A request that arrives between two statements is ignored.
    const repeat = setInterval(() => this.#sendCancel(), CANCEL_EVERY_MS).unref();
    const giveUp = setTimeout(() => this.hangUp(), HANG_UP_AFTER_MS).unref();
    this.once('end', () => [repeat, giveUp].forEach(clearTimeout));
  }

  #sendCancel(): void {
    // The address that answered, since a name may stand for several servers.
    const { remoteAddress = this.host } = this.connection.stream as Socket;
    const isSocketFolder = this.host.startsWith('/');
    const socket = isSocketFolder ? connect(`${this.host}/.s.PGSQL.${this.port}`) : connect(this.port, remoteAddress);
    socket.setTimeout(HANG_UP_AFTER_MS, () => socket.destroy());
    socket.on('error', () => {}).write(serialize.cancel(this.processID, this.secretKey));
  }
}
