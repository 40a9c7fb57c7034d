import { join } from 'node:path';
import type { Backends } from '../backends.ts';
import { codeOf, messageOf, Unavailable } from '../errors.ts';
import { log } from '../log.ts';
import { FolderStore } from './folder-store.ts';
import type { Count, Lock, Store } from './store.ts';

/** After a failure, reads leave the store alone for this long, so that they do not each wait for it. */
const REST_MS = 5000;

/** The configured store as one server uses it: opened on first use, under that server's keys, with failures explained. */
export class SharedStore implements Store {
  /** Where it is, without any password. */
  readonly place: string;
  readonly #open: () => Promise<Store>;
  readonly #prefix: string;
  readonly #remedy: string;
  #failedAt?: number;

  constructor(serverName: string, { stateDir, storeUrl }: { stateDir: string; storeUrl?: string }, backends: Backends) {
    this.#prefix = `plugboard:${serverName}:`;
    if (storeUrl) {
      const { protocol, host, pathname } = new URL(storeUrl);
      this.place = `${protocol}//${host}${pathname}`;
      this.#remedy = 'Start it, or correct PLUGBOARD_STORE.';
      this.#open = backends.add(
        async () => new (await import('./redis-store.ts')).RedisStore(storeUrl),
        (store) => store.close(),
      );
    } else {
      this.place = join(stateDir, 'store');
      this.#remedy = 'Free some space or mend the folder, or set PLUGBOARD_STATE_DIR to another.';
      this.#open = backends.add(async () => new FolderStore(this.place));
    }
  }

  get hasJustFailed(): boolean {
    return this.#failedAt !== undefined && performance.now() - this.#failedAt < REST_MS;
  }

  async tryLock(key: string): Promise<Lock | undefined> {
    const lock = await this.#use((store) => store.tryLock(this.#prefix + key));
    return lock && { isHeld: () => this.#use(lock.isHeld), release: lock.release };
  }

  mark(key: string, seconds: number): Promise<boolean> {
    return this.#use((store) => store.mark(this.#prefix + key, seconds));
  }

  isMarked(key: string): Promise<boolean> {
    return this.#use((store) => store.isMarked(this.#prefix + key));
  }

  count(key: string, amount: number, seconds: number): Promise<Count> {
    return this.#use((store) => store.count(this.#prefix + key, amount, seconds));
  }

  ping(): Promise<void> {
    return this.#use((store) => store.ping());
  }

  async #use<Result>(work: (store: Store) => Promise<Result>): Promise<Result> {
    try {
      const result = await work(await this.#open());
      this.#failedAt = undefined;
      return result;
    } catch (error) {
      // A refusal from every address of a host has a code and no message.
      const problem = `the store at ${this.place} cannot be used (${messageOf(error) || codeOf(error)}).`;
      if (this.#failedAt === undefined) log(`Writes are refused, because ${problem} ${this.#remedy}`);
      this.#failedAt = performance.now();
      throw new Unavailable(`Nothing was changed: ${problem} Reads still work. ${this.#remedy}`);
    }
  }
}
