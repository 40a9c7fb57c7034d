// Puts bytes in a file so that it is the same file afterwards. The calls are synchronous, which keeps the moment short.
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { codeOf, Conflict } from '@plugboard/core';
import { CAREFULLY } from '../access/open-file.ts';
import { statsOf } from '../access/real-path.ts';

/** The folder cannot be written, the owner cannot be given, or the file is a mount point or is held open on Windows. */
const CANNOT_SWAP = new Set(['EACCES', 'EPERM', 'EBUSY', 'EINVAL', 'EROFS', 'ENOTSUP', 'EXDEV']);

/** Its length does not depend on the file's name, and `tag` lets an undo find it after a crash. */
export function temporaryBeside(path: string, tag: string): string {
  return join(dirname(path), `.plugboard-${tag}.tmp`);
}

/** `planned` is what was there when the change was worked out: nothing, if undefined. */
export function checkUnchanged(path: string, planned: fs.Stats | undefined): void {
  const now = statsOf(path);
  if (now?.ino === planned?.ino && now?.size === planned?.size && now?.mtimeMs === planned?.mtimeMs) return;
  throw new Conflict(`Nothing was changed: another program has just changed ${path}. Look at it again, then retry.`);
}

function withDescriptor(path: string, flags: number | string, mode: number, use: (descriptor: number) => void): void {
  const descriptor = fs.openSync(path, flags, mode);
  try {
    use(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

function writeAt(descriptor: number, bytes: Buffer, position: number): void {
  for (let done = 0; done < bytes.length;) {
    done += fs.writeSync(descriptor, bytes, done, bytes.length - done, position + done);
  }
}

function swapIn(path: string, bytes: Buffer, tag: string, like?: fs.Stats): void {
  const temporary = temporaryBeside(path, tag);
  try {
    withDescriptor(temporary, 'wx', like ? 0o600 : 0o666, (descriptor) => {
      writeAt(descriptor, bytes, 0);
      if (!like) return;
      const made = fs.fstatSync(descriptor);
      if (made.uid !== like.uid || made.gid !== like.gid) fs.fchownSync(descriptor, like.uid, like.gid);
      fs.fchmodSync(descriptor, like.mode & 0o7777);
    });
    checkUnchanged(path, like);
    fs.renameSync(temporary, path);
  } catch (error) {
    fs.rmSync(temporary, { force: true });
    throw error;
  }
}

/** Whole or not at all, and safe beside another program that appends. */
export function appendBytes(path: string, bytes: Buffer): void {
  withDescriptor(path, fs.constants.O_WRONLY | fs.constants.O_APPEND | CAREFULLY, 0, (descriptor) => {
    const { size } = fs.fstatSync(descriptor);
    try {
      fs.writeFileSync(descriptor, bytes);
    } catch (error) {
      fs.truncateSync(path, size);
      throw error;
    }
  });
}

/** The file grows first, so that a full disk is met before any old byte is touched. */
function overwrite(path: string, bytes: Buffer, { size }: fs.Stats): void {
  if (bytes.length > size) appendBytes(path, bytes.subarray(size));
  withDescriptor(path, fs.constants.O_WRONLY | CAREFULLY, 0, (descriptor) => {
    writeAt(descriptor, bytes.subarray(0, size), 0);
    fs.ftruncateSync(descriptor, bytes.length);
  });
}

/** A rename where that keeps the file's links and owner. Otherwise in place, after `beforeInPlace`. */
export function replaceContent(path: string, bytes: Buffer, tag: string, beforeInPlace: () => void): void {
  const stats = fs.lstatSync(path, { throwIfNoEntry: false });
  if (!stats) return swapIn(path, bytes, tag);
  try {
    if (stats.nlink === 1) return swapIn(path, bytes, tag, stats);
  } catch (error) {
    if (!CANNOT_SWAP.has(codeOf(error) ?? '')) throw error;
  }
  beforeInPlace();
  overwrite(path, bytes, stats);
}
