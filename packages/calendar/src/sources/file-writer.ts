import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import {
  type Change,
  codeOf,
  flush,
  flushDescriptor,
  History,
  isTorn,
  lockFile,
  overwriteFile,
  swapFile,
  temporaryBeside,
} from '@plugboard/core';

/** The new file cannot be given the old one's owner or attributes, or its folder cannot be written, or it is a mount point. */
const CANNOT_SWAP = new Set(['EACCES', 'EPERM', 'EBUSY', 'EINVAL', 'ENOTSUP', 'EXDEV']);

interface FileWrite extends Change {
  path: string;
}

interface Replacement {
  /** The locked file, if there is one. */
  descriptor?: number;
  bytes: Buffer;
  /** Throws if the file is no longer the one that the change was worked out for. */
  check(): void;
}

/** Writes calendar files so that the same people can use them afterwards, and a crash leaves nothing behind for long. */
export class FileWriter {
  readonly #history: History<FileWrite>;

  constructor(stateDir: string) {
    this.#history = new History(join(stateDir, 'calendar-undo'));
  }

  /** A rename is never seen half done, so it comes first. It keeps no hard link, and an ACL only on Linux. */
  async replace(path: string, { descriptor, bytes, check }: Replacement): Promise<void> {
    const like = descriptor === undefined ? undefined : fs.fstatSync(descriptor);
    const swap = (): Promise<void> =>
      this.#writeOnRecord(path, new Map(), (tag) => {
        swapFile(path, bytes, { tag, like, mode: 0o600, flush: true, check });
        return flush(dirname(path));
      });
    if (descriptor === undefined) return swap();
    try {
      if (process.platform === 'linux' && like?.nlink === 1) return await swap();
    } catch (error) {
      if (!CANNOT_SWAP.has(codeOf(error) ?? '')) throw error;
    }
    const old = fs.readFileSync(path);
    await this.#writeOnRecord(path, new Map(Object.entries({ old, new: bytes })), () => {
      check();
      overwriteFile(path, descriptor, bytes, old.length);
      return flushDescriptor(descriptor);
    });
  }

  /** Clears up after a server that died in a write. Only whoever holds the turn may call it. */
  async repair(): Promise<void> {
    for (const entry of await this.#history.sweepPending()) {
      const { path } = entry.change;
      fs.rmSync(temporaryBeside(path, entry.name), { force: true });
      if (fs.existsSync(entry.copyPath('old')) && fs.existsSync(path)) {
        await restoreIfTorn(path, fs.readFileSync(entry.copyPath('old')), fs.readFileSync(entry.copyPath('new')));
      }
      await entry.drop();
    }
  }

  /** If the write fails, its record stays for `repair`. */
  async #writeOnRecord(
    path: string,
    copies: Map<string, Buffer>,
    write: (tag: string) => Promise<void>,
  ): Promise<void> {
    const change = { caller: 'server', summary: `the write to ${path}`, path };
    const entry = await this.#history.begin(change, { copies, keptBytes: 0 });
    await write(entry.name);
    await entry.drop();
  }
}

async function restoreIfTorn(path: string, old: Buffer, incoming: Buffer): Promise<void> {
  const { descriptor, release } = await lockFile(path);
  try {
    const content = fs.readFileSync(descriptor);
    if (!isTorn(content, old, incoming)) return;
    overwriteFile(path, descriptor, old, content.length);
    await flushDescriptor(descriptor);
  } finally {
    release();
  }
}
