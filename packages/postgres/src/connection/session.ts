import { connect } from 'node:net';
import type { Duplex } from 'node:stream';
import { Unavailable } from '@plugboard/core';
import { serialize } from 'pg-protocol';
import { type Batch, encode } from '../wire/batch.ts';
import { outOfTime } from '../wire/database.ts';
import { type Outcome, Reader } from '../wire/reader.ts';
import type { Login } from './login.ts';

const CANCEL_EVERY_MS = 200;
const HANG_UP_AFTER_MS = 1500;
/** PostgreSQL enforces the timeout. This much later, we take it that the network has failed. */
const GRACE_MS = 2000;

export class ConnectionLost extends Unavailable {}

/** One connection. pg logs in, and from then on the socket is ours. */
export class Session {
  readonly closed: Promise<void>;
  readonly #login: Login;
  readonly #socket: Duplex;
  #prepared: Set<string> | undefined;
  #onData?: (chunk: Buffer) => void;
  #onClose?: () => void;
  #isEnding = false;

  constructor(login: Login) {
    this.#login = login;
    this.#prepared = login.ownsSession ? new Set() : undefined;
    this.#socket = login.client.connection.stream;
    this.#socket.removeAllListeners('data').on('data', (chunk) => this.#onData?.(chunk));
    this.closed = new Promise((resolve) => this.#socket.once('close', resolve));
    void this.closed.then(() => this.#onClose?.());
  }

  get isUsable(): boolean {
    return !this.#isEnding && this.#socket.writable;
  }

  send(batch: Batch, timeoutMs: number, signal: AbortSignal): Promise<Outcome> {
    const { parts, keeps, prepared } = encode(batch, timeoutMs, this.#prepared);
    this.#socket.write(Buffer.concat(parts));
    const reader = new Reader(keeps);
    return new Promise((resolve, reject) => {
      const giveUp = (reason: unknown): void => {
        reject(reason);
        this.end();
      };
      const onAbort = (): void => giveUp(signal.reason);
      const timer = setTimeout(() => giveUp(outOfTime(timeoutMs)), timeoutMs + GRACE_MS);
      const finish = (): void => {
        clearTimeout(timer);
        signal.removeEventListener('abort', onAbort);
        this.#onData = this.#onClose = undefined;
      };
      signal.addEventListener('abort', onAbort);
      this.#onClose = () => {
        finish();
        const cause = reader.outcome.error?.message ?? 'it closed without a reason';
        reject(new ConnectionLost(`The connection to PostgreSQL was lost: ${cause}. Retry; a new one will be made.`));
      };
      this.#onData = (chunk) => {
        reader.push(chunk);
        if (reader.statuses.length === parts.length) {
          finish();
          if (this.#prepared && !reader.outcome.error) this.#prepared = prepared;
          if (this.#isEnding || reader.statuses.at(-1) !== 'I') this.end();
          resolve(reader.outcome);
        } else if (reader.isFlooded && !this.#isEnding) {
          resolve(reader.abandon());
          this.end();
        }
      };
    });
  }

  /** Stops whatever is running and disconnects. A late cancel request could hit the next query, so none follows. */
  end(): void {
    const wasEnding = this.#isEnding;
    this.#isEnding = true;
    if (!this.#onData && this.#socket.writable) this.#socket.end(serialize.end());
    if (wasEnding) return;
    this.#cancel();
    // A request that arrives between two statements is ignored.
    const repeat = setInterval(() => this.#cancel(), CANCEL_EVERY_MS);
    const hangUp = setTimeout(() => this.#socket.destroy(), HANG_UP_AFTER_MS);
    void this.closed.then(() => [repeat, hangUp].forEach(clearTimeout));
  }

  #cancel(): void {
    if (!this.#onData) return;
    const { client, endpoint } = this.#login;
    const { address, port } = endpoint;
    // The address that answered, since a name may stand for several servers.
    const { remoteAddress = address } = this.#socket as { remoteAddress?: string };
    const socket = address.startsWith('/') ? connect(`${address}/.s.PGSQL.${port}`) : connect(port, remoteAddress);
    socket.setTimeout(HANG_UP_AFTER_MS, () => socket.destroy());
    socket.on('error', () => {}).write(serialize.cancel(client.processID, client.secretKey));
  }
}
