// The calls are synchronous, which keeps the moment between the last check and the rename short.
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { readAttributes, writeAttributes } from './attributes.ts';

export interface Swap {
  /** Names the temporary file, so that it can be found after a crash. */
  tag: string;
  /** The file being replaced, whose owner, mode and extended attributes are kept, and so on Linux its ACL. */
  like?: fs.Stats;
  /** For a new file. */
  mode?: number;
  /** Waits until the bytes are on the disk. */
  flush?: boolean;
  /** Throws if the file is no longer the one that the change was worked out for. */
  check(): void;
}

/** Its length does not depend on the file's name. */
export function temporaryBeside(path: string, tag: string): string {
  return join(dirname(path), `.plugboard-${tag}.tmp`);
}

function copyAccess(path: string, stats: fs.Stats, to: number): void {
  const made = fs.fstatSync(to);
  if (made.uid !== stats.uid || made.gid !== stats.gid) fs.fchownSync(to, stats.uid, stats.gid);
  const from = fs.openSync(path, 'r');
  try {
    writeAttributes(to, readAttributes(from));
  } finally {
    fs.closeSync(from);
  }
  fs.fchmodSync(to, stats.mode & 0o7777);
}

/** Writes a file whole or not at all. Unlike `write-file-atomic`, it fails rather than lose the owner or another's change. */
export function swapFile(path: string, bytes: Buffer, { tag, like, mode = 0o666, flush, check }: Swap): void {
  const temporary = temporaryBeside(path, tag);
  try {
    const descriptor = fs.openSync(temporary, 'wx', like ? 0o600 : mode);
    try {
      fs.writeFileSync(descriptor, bytes);
      if (like) copyAccess(path, like, descriptor);
      if (flush) fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
    check();
    fs.renameSync(temporary, path);
  } catch (error) {
    fs.rmSync(temporary, { force: true });
    throw error;
  }
}
