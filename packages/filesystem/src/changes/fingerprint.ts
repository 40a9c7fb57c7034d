import { createHash } from 'node:crypto';
import { closeSync, constants, lstatSync, openSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf, Pace, readAt } from '@plugboard/core';
import { CAREFULLY } from '../access/open-file.ts';
import { tryLstat } from '../access/real-path.ts';
import { LIMITS } from '../access/limits.ts';
import { walk } from '../walk/walk.ts';

const CHUNK = 1024 * 1024;

export function readPart(path: string, position: number, length: number): Buffer {
  const descriptor = openSync(path, constants.O_RDONLY | CAREFULLY);
  try {
    return readAt(descriptor, position, length);
  } finally {
    closeSync(descriptor);
  }
}

/** SHA-256 of an ordinary file, as core's `digest` gives it for the same bytes. */
export async function hashFile(path: string, size: number, pace = new Pace()): Promise<string> {
  const hash = createHash('sha256');
  for (let position = 0; position < size; position += CHUNK) {
    hash.update(readPart(path, position, Math.min(CHUNK, size - position)));
    if (pace.isDue) await pace.rest();
  }
  return hash.digest('hex');
}

/**
 * Stands for the state of a file, link or folder; undefined if nothing is there. Times are left out, because an
 * undo changes them. `shape` goes by names and sizes inside a folder, which is enough where nothing would be lost.
 * `inside` narrows a folder to those relative paths.
 */
export async function takeFingerprint(
  path: string,
  depth: 'content' | 'shape',
  inside?: string[],
): Promise<string | undefined> {
  const top = tryLstat(path);
  if (!top) return undefined;
  const names = top.isDirectory() ? (inside ?? (await walk(path, {})).all.map(({ relative }) => relative)) : [];
  const hash = createHash('sha256');
  const pace = new Pace();
  for (const name of ['', ...names.toSorted()]) {
    const entry = join(path, name);
    const stats = lstatSync(entry);
    let state = stats.isSymbolicLink() ? `link ${readlinkSync(entry)}` : stats.isFile() ? `${stats.size}` : 'other';
    if (stats.isFile() && (depth === 'content' || name === '')) {
      // No undoable change rewrites a file this large, so its time will do. One that cannot be read can still be moved.
      state +=
        stats.size > LIMITS.keptBytes
          ? ` ${Math.round(stats.mtimeMs / 2000)}`
          : await hashFile(entry, stats.size, pace).catch(codeOf);
    }
    hash.update(`${name}\0${state}\0`);
    if (pace.isDue) await pace.rest();
  }
  return hash.digest('hex');
}
