// The system's own locks. It frees them when their process dies, and never takes them from one that is only slow.
import { closeSync, constants, fstatSync, openSync, statSync } from 'node:fs';
import { Unavailable } from '../errors.ts';
import { poll } from '../poll.ts';
import { nativeFs } from './native.ts';

/** Windows keeps everyone else from the bytes that are locked, so there it is one byte past the end of any file. */
const LOCKED_RANGE: [offset: number, length: number] = process.platform === 'win32' ? [2 ** 52, 1] : [0, 0];
const LONGEST_WAIT_MS = 10_000;

export interface FileLock {
  descriptor: number;
  release(): void;
}

/** The holder before us may have replaced or removed the file that we opened. */
function isStillAt(path: string, descriptor: number): boolean {
  return statSync(path, { throwIfNoEntry: false })?.ino === fstatSync(descriptor).ino;
}

/** Undefined if someone else holds it. With `creates`, a missing file is made, private and empty. */
export function tryLockFile(path: string, { creates = false } = {}): FileLock | undefined {
  const descriptor = openSync(path, constants.O_RDWR | (creates ? constants.O_CREAT : 0), 0o600);
  let isHeld = false;
  try {
    isHeld = nativeFs().tryLock(descriptor, ...LOCKED_RANGE) && isStillAt(path, descriptor);
    return isHeld ? { descriptor, release: () => closeSync(descriptor) } : undefined;
  } finally {
    if (!isHeld) closeSync(descriptor);
  }
}

/** For a lock that is held only while the file is written. */
export function lockFile(path: string, options?: { creates: boolean }): Promise<FileLock> {
  const deadline = performance.now() + LONGEST_WAIT_MS;
  return poll(() => {
    const lock = tryLockFile(path, options);
    if (lock || performance.now() < deadline) return lock;
    throw new Unavailable(`Another program holds a lock on ${path}. Close the file there, then retry.`);
  });
}
