import { randomUUID } from 'node:crypto';
import { Redis } from 'ioredis';
import type { Count, Lock, Store } from './store.ts';

const ANSWER_MS = 2000;
/** Frees the locks of a machine that vanished without closing its connection. */
const LEASE_MS = 30_000;
const RENEW_EVERY_MS = 5000;

// A lock's value is a channel that only its holder's connection listens to. So it is free as soon as that process
// dies, and is not taken from one that is merely busy, as it would be with a short lease.
const TAKE_LOCK = `
  local holder = redis.call('GET', KEYS[1])
  if holder and redis.call('PUBLISH', holder, '') > 0 then return 0 end
  redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
  return 1`;
/** A lease of 0 releases it. */
const LEASE_LOCK = `
  if redis.call('GET', KEYS[1]) ~= ARGV[1] then return 0 end
  return redis.call('PEXPIRE', KEYS[1], ARGV[2])`;
const COUNT = `
  local value = redis.call('INCRBY', KEYS[1], ARGV[1])
  if redis.call('PTTL', KEYS[1]) < 0 then redis.call('EXPIRE', KEYS[1], ARGV[2]) end
  return { value, redis.call('PTTL', KEYS[1]) }`;

interface Connection {
  redis: Redis;
  channel: string;
}

/** The store for replicas on several machines: Redis 6.2 or later, or Valkey. */
export class RedisStore implements Store {
  readonly #url: string;
  #connecting?: Promise<Connection>;

  constructor(url: string) {
    this.#url = url;
  }

  async tryLock(key: string): Promise<Lock | undefined> {
    const { redis, channel } = await this.#connect();
    if ((await redis.eval(TAKE_LOCK, 1, key, channel, LEASE_MS)) === 0) return undefined;
    const lease = async (ms: number): Promise<boolean> => (await redis.eval(LEASE_LOCK, 1, key, channel, ms)) === 1;
    // Ending the connection frees whatever it holds.
    const leaseOrEnd = (ms: number): void => void lease(ms).catch(() => redis.disconnect());
    const renewal = setInterval(() => leaseOrEnd(LEASE_MS), RENEW_EVERY_MS).unref();
    return {
      isHeld: () => lease(LEASE_MS),
      release() {
        clearInterval(renewal);
        leaseOrEnd(0);
      },
    };
  }

  async mark(key: string, seconds: number): Promise<boolean> {
    const { redis } = await this.#connect();
    return (await redis.set(key, 1, 'EX', seconds, 'GET')) === null;
  }

  async isMarked(key: string): Promise<boolean> {
    const { redis } = await this.#connect();
    return (await redis.exists(key)) === 1;
  }

  async count(key: string, amount: number, seconds: number): Promise<Count> {
    const { redis } = await this.#connect();
    const [value, msLeft] = (await redis.eval(COUNT, 1, key, amount, seconds)) as [number, number];
    return { value, msLeft };
  }

  /** A write, because a read-only replica or a full Redis still answers PING. */
  async ping(): Promise<void> {
    await this.mark('plugboard:ping', 60);
  }

  async close(): Promise<void> {
    (await this.#connecting?.catch(() => undefined))?.redis.disconnect();
  }

  #connect(): Promise<Connection> {
    return (this.#connecting ??= this.#open());
  }

  /** A connection is never revived, nor a command sent again: the next call opens another. */
  async #open(): Promise<Connection> {
    const redis = new Redis(this.#url, {
      lazyConnect: true,
      retryStrategy: null,
      enableOfflineQueue: false,
      connectTimeout: ANSWER_MS,
      socketTimeout: ANSWER_MS,
    });
    let cause: unknown;
    redis.on('error', (error) => (cause ??= error));
    redis.once('end', () => (this.#connecting = undefined));
    const channel = `plugboard:alive:${randomUUID()}`;
    try {
      await redis.connect();
      // ioredis only reports a database that cannot be selected, and goes on in database 0.
      if (cause) throw cause;
      await redis.subscribe(channel);
      return { redis, channel };
    } catch (error) {
      redis.disconnect();
      throw cause ?? error;
    }
  }
}
