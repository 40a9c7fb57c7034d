import { closeSync, constants, lstatSync, openSync, type Stats } from 'node:fs';
import { InvalidInput, readAt } from '@plugboard/core';
import type { CheckedPath, Sandbox } from './sandbox.ts';

const HEAD_BYTES = 64 * 1024;
// Should a link or a pipe take the file's place after the checks, it is neither followed nor waited for.
export const CAREFULLY: number = (constants.O_NOFOLLOW ?? 0) | (constants.O_NONBLOCK ?? 0);

/** An ordinary file that may be read. `read` works until the file is closed. */
export interface OpenFile extends CheckedPath {
  stats: Stats;
  size: number;
  /** Its first bytes: for most files, all of them. */
  head: Buffer;
  read(position: number, length: number, into?: Buffer): Buffer;
  close(): void;
}

/**
 * Every read of a file's content starts here. The calls are synchronous: for a small file that is several times faster.
 * A copy in the history is judged as the file at `judgedAs`.
 */
export function openFile(sandbox: Sandbox, place: CheckedPath, judgedAs = place.path): OpenFile {
  const stats = lstatSync(place.path);
  if (stats.isDirectory()) throw new InvalidInput(`${place.named} is a directory. Use list_directory, or name a file.`);
  if (!stats.isFile()) throw new InvalidInput(`${place.named} is a pipe, socket or device. Name an ordinary file.`);
  const descriptor = openSync(place.path, constants.O_RDONLY | CAREFULLY);
  try {
    // Files that the kernel makes up report no size.
    const head = readAt(descriptor, 0, Math.min(stats.size || HEAD_BYTES, HEAD_BYTES));
    sandbox.checkContent({ path: judgedAs, named: place.named }, stats, head);
    const size = head.length < HEAD_BYTES ? head.length : Math.max(stats.size, head.length);
    const read: OpenFile['read'] = (position, wanted, into) => {
      const end = Math.min(position + wanted, size);
      if (end <= head.length || end <= position) return head.subarray(position, end);
      return readAt(descriptor, position, end - position, into);
    };
    return { path: place.path, named: place.named, stats, size, head, read, close: () => closeSync(descriptor) };
  } catch (error) {
    closeSync(descriptor);
    throw error;
  }
}

export async function withFile<Result>(
  sandbox: Sandbox,
  place: CheckedPath,
  use: (file: OpenFile) => Result | Promise<Result>,
): Promise<Result> {
  const file = openFile(sandbox, place);
  try {
    return await use(file);
  } finally {
    file.close();
  }
}
