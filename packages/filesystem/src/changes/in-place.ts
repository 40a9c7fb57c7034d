// An existing file is changed in place, under its lock, so that it stays the same file with the same permissions.
import { fchmodSync, fstatSync, type Stats } from 'node:fs';
import { flushDescriptor, isTorn, lockFile, overwriteFile, readAt } from '@plugboard/core';
import { quietly } from '../access/real-path.ts';
import { changedMeanwhile } from './action.ts';
import { isAsSeen } from './items.ts';

export interface LockedFile {
  descriptor: number;
  stats: Stats;
  /** From `start` to the end. It throws if the file changes while it is read. */
  read(start?: number): Buffer;
}

/** `change` is synchronous, so nothing comes between its check and its write. The lock lasts until `flushed`. */
export async function changeInPlace(
  path: string,
  change: (file: LockedFile) => void,
): Promise<{ flushed: Promise<void> }> {
  const { descriptor, release } = await lockFile(path);
  try {
    const stats = fstatSync(descriptor);
    const read = (start = 0): Buffer => {
      const bytes = readAt(descriptor, start, Math.max(0, stats.size - start));
      if (!isAsSeen(path, stats)) throw changedMeanwhile(path);
      return bytes;
    };
    change({ descriptor, stats, read });
    // A write by anyone but root clears the set-user-ID and set-group-ID bits.
    if (stats.mode & 0o6000) quietly(() => fchmodSync(descriptor, stats.mode & 0o7777));
  } catch (error) {
    release();
    throw error;
  }
  return { flushed: flushDescriptor(descriptor).finally(release) };
}

/** For a rollback or a repair, which has no other flush to share a commit with. */
export async function repairInPlace(path: string, repair: (file: LockedFile) => void): Promise<void> {
  const { flushed } = await changeInPlace(path, repair);
  await flushed;
}

/** Puts `old` back if an overwrite with `incoming` stopped halfway, and says so. What was appended since stays. */
export function restoreIfTorn(path: string, file: LockedFile, old: Buffer, incoming: Buffer): boolean {
  const mixture = file.read().subarray(0, Math.max(old.length, incoming.length));
  if (!isTorn(mixture, old, incoming)) return false;
  overwriteFile(path, file.descriptor, old, mixture.length);
  return true;
}
