// The undo history. Each change is a folder that only its maker writes, and that an undo claims by a rename,
// so several server processes can share the history without a lock.
import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf, Conflict, Unavailable } from '@plugboard/core';
import { quietly } from '../access/real-path.ts';
import { LIMITS } from '../limits.ts';
import type { Slot, Step } from './steps.ts';
import { removeTree } from './trees.ts';

const FORMAT = 1;
const FINISHED = 'change.json';
const UNFINISHED = /^unfinished-(\d+)\.json$/;
/** Microseconds, process id, and bytes kept: pruning needs nothing but the names. */
const ID = /^(\d{16})-\d+-(\d+)$/;
const PRUNE_AFTER = { changes: 50, bytes: 16 * 1024 * 1024 };

export interface Change {
  caller: string;
  /** Such as "write_file /a/b". */
  summary: string;
  paths: string[];
  steps: Step[];
  /** It was too large to keep. */
  isLost?: true;
}

function isRunning(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

export class Entry {
  readonly id: string;
  readonly change: Change;
  readonly #folder: string;
  #file: string;

  constructor(history: string, id: string, file: string, change: Change) {
    this.id = id;
    this.change = change;
    this.#folder = join(history, id);
    this.#file = file;
  }

  get isFinished(): boolean {
    return this.#file === FINISHED;
  }

  slot(index: number): Slot {
    return { kept: join(this.#folder, String(index)), tag: `${this.id}-${index}` };
  }

  finish(): void {
    this.#rename(FINISHED);
  }

  /** Of several processes that try at once, one succeeds. */
  claim(): void {
    if (!quietly(() => this.#rename(`unfinished-${process.pid}.json`))) {
      throw new Conflict('Another server is undoing that change. Call undo again for the one before it.');
    }
  }

  /** The record goes first, so that no change is ever offered without what it kept. */
  async drop(): Promise<void> {
    this.#rename('dropped');
    await removeTree(this.#folder);
  }

  #rename(file: string): string {
    renameSync(join(this.#folder, this.#file), join(this.#folder, file));
    return (this.#file = file);
  }
}

export class History {
  readonly #folder: string;
  #lastTime = 0;
  #sincePruning = { ...PRUNE_AFTER };

  constructor(stateDir: string) {
    this.#folder = join(stateDir, 'filesystem-undo');
  }

  /** Records a change before it is made. `keep` holds the bytes that each step will replace. */
  async begin(change: Change, keep: (Buffer | undefined)[], bytes: number): Promise<Entry> {
    this.#sincePruning.changes += 1;
    this.#sincePruning.bytes += bytes;
    if (this.#sincePruning.changes > PRUNE_AFTER.changes || this.#sincePruning.bytes > PRUNE_AFTER.bytes) {
      await this.#prune(bytes);
    }
    this.#lastTime = Math.max(Date.now() * 1000, this.#lastTime + 1);
    const id = `${this.#lastTime}-${process.pid}-${bytes}`;
    const [folder, file] = [join(this.#folder, id), `unfinished-${process.pid}.json`];
    const entry = new Entry(this.#folder, id, file, change);
    try {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      keep.forEach((old, index) => old && writeFileSync(entry.slot(index).kept, old, { mode: 0o600 }));
      writeFileSync(join(folder, file), JSON.stringify({ format: FORMAT, ...change }), { mode: 0o600 });
      return entry;
    } catch (error) {
      await removeTree(folder);
      throw new Unavailable(
        `Nothing was changed: the undo copy could not be saved (${codeOf(error)}). ` +
          'Free some space, or set PLUGBOARD_STATE_DIR to a folder that can be written.',
      );
    }
  }

  /** Newest first. Changes that another process is still making, and records in another format, are passed over. */
  *entries(): Generator<Entry> {
    for (const id of this.#ids()) {
      const folder = join(this.#folder, id);
      const file = quietly(() => readdirSync(folder))?.find((name) => name === FINISHED || UNFINISHED.test(name));
      if (!file || (file !== FINISHED && isRunning(Number(UNFINISHED.exec(file)?.[1])))) continue;
      const record = quietly(() => JSON.parse(readFileSync(join(folder, file), 'utf8')));
      if (record?.format === FORMAT) yield new Entry(this.#folder, id, file, record);
    }
  }

  #ids(): string[] {
    const names = quietly(() => readdirSync(this.#folder)) ?? [];
    return names
      .filter((name) => ID.test(name))
      .sort()
      .reverse();
  }

  /** Leaves room for what can be added before the next pruning. */
  async #prune(incoming: number): Promise<void> {
    this.#sincePruning = { changes: 1, bytes: 0 };
    const oldest = (Date.now() - LIMITS.historyDays * 86_400_000) * 1000;
    let bytes = incoming + PRUNE_AFTER.bytes;
    for (const [index, id] of this.#ids().entries()) {
      const [, time, size] = ID.exec(id) ?? [];
      // A clock that was set back must not put a new change behind an old one.
      this.#lastTime = Math.max(this.#lastTime, Number(time));
      bytes += Number(size);
      const stays = index < LIMITS.historyChanges && bytes <= LIMITS.historyBytes && Number(time) > oldest;
      // Another process may be pruning the same one.
      if (!stays) await removeTree(join(this.#folder, id)).catch(() => {});
    }
  }
}
