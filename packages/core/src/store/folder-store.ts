import { mkdirSync, readdirSync, rmSync, statSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { digest } from '../digest.ts';
import { lockFile, tryLockFile } from '../io/file-lock.ts';
import { flush } from '../io/flush.ts';
import { readAt } from '../io/read-at.ts';
import type { Count, Lock, Store } from './store.ts';

const SWEEP_EVERY_MS = 3_600_000;
/** Every value is padded to this, so that one small write replaces it whole. */
const VALUE_BYTES = 40;

interface Stored {
  value: number;
  expires: number;
}

/** Undefined for a file that is new, or whose value has expired. */
function readStored(descriptor: number): Stored | undefined {
  const [value = 0, expires = 0] = readAt(descriptor, 0, VALUE_BYTES).toString().split(' ').map(Number);
  return expires > Date.now() ? { value, expires } : undefined;
}

function writeStored(descriptor: number, { value, expires }: Stored): void {
  writeSync(descriptor, `${value} ${expires}`.padEnd(VALUE_BYTES), 0);
}

/** The store for processes on one machine: a file for each key, which is used only under its lock. */
export class FolderStore implements Store {
  readonly #folder: string;
  #sweptAt = -Infinity;

  constructor(folder: string) {
    this.#folder = folder;
  }

  async tryLock(key: string): Promise<Lock | undefined> {
    const lock = tryLockFile(this.#prepare(key), { creates: true });
    return lock && { isHeld: async () => true, release: lock.release };
  }

  async mark(key: string, seconds: number): Promise<boolean> {
    return this.#withFile(key, async (descriptor, path) => {
      const isNew = readStored(descriptor) === undefined;
      writeStored(descriptor, { value: 1, expires: Date.now() + seconds * 1000 });
      // A power cut must not make an approval usable again.
      await flush(path, this.#folder);
      return isNew;
    });
  }

  isMarked(key: string): Promise<boolean> {
    return this.#withFile(key, async (descriptor) => readStored(descriptor) !== undefined);
  }

  count(key: string, amount: number, seconds: number): Promise<Count> {
    return this.#withFile(key, async (descriptor) => {
      const { value, expires } = readStored(descriptor) ?? { value: 0, expires: Date.now() + seconds * 1000 };
      writeStored(descriptor, { value: value + amount, expires });
      return { value: value + amount, msLeft: expires - Date.now() };
    });
  }

  async ping(): Promise<void> {
    (await this.tryLock('ping'))?.release();
  }

  async #withFile<Result>(key: string, use: (descriptor: number, path: string) => Promise<Result>): Promise<Result> {
    const path = this.#prepare(key);
    const { descriptor, release } = await lockFile(path, { creates: true });
    return use(descriptor, path).finally(release);
  }

  #prepare(key: string): string {
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    if (Date.now() - this.#sweptAt > SWEEP_EVERY_MS) this.#sweep();
    return join(this.#folder, digest(key));
  }

  /** Removes the files that are old, unlocked and hold no live value. */
  #sweep(): void {
    this.#sweptAt = Date.now();
    for (const name of readdirSync(this.#folder)) {
      const path = join(this.#folder, name);
      const changed = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
      const lock = this.#sweptAt - changed > SWEEP_EVERY_MS ? tryLockFile(path, { creates: true }) : undefined;
      try {
        if (lock && !readStored(lock.descriptor)) rmSync(path);
      } finally {
        lock?.release();
      }
    }
  }
}
