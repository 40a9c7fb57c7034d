// Puts bytes in a file so that it is the same file afterwards. The calls are synchronous, which keeps the moment short.
import * as fs from 'node:fs';
import { codeOf, Conflict, swapFile } from '@plugboard/core';
import { CAREFULLY } from '../access/open-file.ts';
import { statsOf } from '../access/real-path.ts';

/** The folder cannot be written, the owner cannot be given, or the file is a mount point or is held open on Windows. */
const CANNOT_SWAP = new Set(['EACCES', 'EPERM', 'EBUSY', 'EINVAL', 'EROFS', 'ENOTSUP', 'EXDEV']);

/** `planned` is what was there when the change was worked out: nothing, if undefined. */
export function checkUnchanged(path: string, planned: fs.Stats | undefined): void {
  const now = statsOf(path);
  if (now?.ino === planned?.ino && now?.size === planned?.size && now?.mtimeMs === planned?.mtimeMs) return;
  throw new Conflict(`Nothing was changed: another program has just changed ${path}. Look at it again, then retry.`);
}

function withDescriptor(path: string, flags: number, use: (descriptor: number) => void): void {
  const descriptor = fs.openSync(path, flags);
  try {
    use(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

function writeFromStart(descriptor: number, bytes: Buffer): void {
  for (let done = 0; done < bytes.length;) {
    done += fs.writeSync(descriptor, bytes, done, bytes.length - done, done);
  }
}

/** Whole or not at all, and safe beside another program that appends. */
export function appendBytes(path: string, bytes: Buffer): void {
  withDescriptor(path, fs.constants.O_WRONLY | fs.constants.O_APPEND | CAREFULLY, (descriptor) => {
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
  withDescriptor(path, fs.constants.O_WRONLY | CAREFULLY, (descriptor) => {
    writeFromStart(descriptor, bytes.subarray(0, size));
    fs.ftruncateSync(descriptor, bytes.length);
  });
}

/** A rename where that keeps the file's links and owner. Otherwise in place, after `beforeInPlace`. */
export function replaceContent(path: string, bytes: Buffer, tag: string, beforeInPlace: () => void): void {
  const stats = fs.lstatSync(path, { throwIfNoEntry: false });
  const swap = (): void => swapFile(path, bytes, { tag, like: stats, check: () => checkUnchanged(path, stats) });
  if (!stats) return swap();
  try {
    if (stats.nlink === 1) return swap();
  } catch (error) {
    if (!CANNOT_SWAP.has(codeOf(error) ?? '')) throw error;
  }
  beforeInPlace();
  overwrite(path, bytes, stats);
}
