import { fdatasync } from 'node:fs';
import { open } from 'node:fs/promises';
import { promisify } from 'node:util';
import { codeOf } from '../errors.ts';

/** Windows and some network filesystems cannot flush a folder, and one that may not be listed cannot be opened. */
const CANNOT_FLUSH = new Set(['EISDIR', 'EPERM', 'EACCES', 'EINVAL', 'ENOTSUP']);

export const flushDescriptor: (descriptor: number) => Promise<void> = promisify(fdatasync);

async function flushPath(path: string): Promise<void> {
  // Windows flushes only what was opened for writing.
  const handle = await open(path, process.platform === 'win32' ? 'r+' : 'r');
  await handle.sync().finally(() => handle.close());
}

/** Waits until these files' bytes and these folders' names are on the disk. Asked together, they share one commit. */
export async function flush(...paths: string[]): Promise<void> {
  const flushing = [...new Set(paths)].map((path) =>
    flushPath(path).catch((error: unknown) => {
      if (!CANNOT_FLUSH.has(codeOf(error) ?? '')) throw error;
    }),
  );
  await Promise.all(flushing);
}
