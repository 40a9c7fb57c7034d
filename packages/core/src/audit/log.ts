import { closeSync, fstatSync, mkdirSync, openSync, writeSync } from 'node:fs';
import type { Settings } from '../settings.ts';
import { messageOf, Unavailable } from '../errors.ts';
import { log } from '../log.ts';
import { auditFile, auditFileNumbers, auditFolder } from './files.ts';
import { AUDIT_FORMAT, type CallRecord, type StartRecord } from './records.ts';
import { retireFile } from './retire.ts';

const FILE_BYTES = 10 * 1024 * 1024;
const FILES_KEPT = 10;

/**
 * The append-only log. Processes share it without a lock: each record is one O_APPEND write, and no file is ever
 * renamed. Whoever finds the newest file full moves on to the next number.
 */
export class AuditLog {
  readonly folder: string;
  readonly #serverName: string;
  readonly #isOn: boolean;
  #descriptor?: number;
  #isFailing = false;

  constructor(serverName: string, { stateDir, audit }: Pick<Settings, 'stateDir' | 'audit'>) {
    this.folder = auditFolder(stateDir);
    this.#serverName = serverName;
    this.#isOn = audit;
  }

  /** A log that cannot be written stops writes but not reads, so here a failure is only reported, once. */
  write(record: StartRecord | CallRecord): void {
    const wasFailing = this.#isFailing;
    try {
      this.writeOrRefuse(record);
    } catch (error) {
      if (!wasFailing) log(messageOf(error));
    }
  }

  writeOrRefuse(record: StartRecord | CallRecord): void {
    this.#withFile((descriptor) => {
      const stamp = { v: AUDIT_FORMAT, time: new Date().toISOString(), server: this.#serverName, pid: process.pid };
      // A failed write may have left half a line.
      const text = `${this.#isFailing ? '\n' : ''}${JSON.stringify(Object.assign(stamp, record))}\n`;
      if (writeSync(descriptor, text) < Buffer.byteLength(text)) throw new Error('the disk is full');
    });
  }

  /** Throws if the log cannot be opened. */
  verify(): void {
    this.#withFile(() => {});
  }

  #withFile(use: (descriptor: number) => void): void {
    if (!this.#isOn) return;
    try {
      use(this.#currentFile());
      this.#isFailing = false;
    } catch (error) {
      this.#isFailing = true;
      const remedy = 'No change is made until it can be. Fix the folder, or set PLUGBOARD_STATE_DIR to another.';
      throw new Unavailable(`The audit log in ${this.folder} cannot be written (${messageOf(error)}). ${remedy}`);
    }
  }

  #currentFile(): number {
    if (this.#descriptor !== undefined) {
      if (hasRoom(this.#descriptor)) return this.#descriptor;
      closeSync(this.#descriptor);
      this.#descriptor = undefined;
    }
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    const numbers = auditFileNumbers(this.folder);
    for (let number = numbers.at(-1) ?? 1; ; number++) {
      const descriptor = openSync(auditFile(this.folder, number), 'a', 0o600);
      if (hasRoom(descriptor)) {
        this.#descriptor = descriptor;
        for (const old of numbers) if (old <= number - FILES_KEPT) retireFile(this.folder, old);
        return descriptor;
      }
      closeSync(descriptor);
    }
  }
}

function hasRoom(descriptor: number): boolean {
  const { size, nlink } = fstatSync(descriptor);
  return size < FILE_BYTES && nlink > 0;
}
