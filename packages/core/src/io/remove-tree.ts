import { lstatSync, readdirSync } from 'node:fs';
import { chmod, rm, rmdir } from 'node:fs/promises';
import { join } from 'node:path';

const AT_ONCE = 16;

/** Waits for all that it started, so that nothing is still running when a failure is cleaned up. */
export async function inBatches<Item>(items: Item[], work: (item: Item) => Promise<void>): Promise<void> {
  for (let start = 0; start < items.length; start += AT_ONCE) {
    const results = await Promise.allSettled(items.slice(start, start + AT_ONCE).map(work));
    for (const result of results) if (result.status === 'rejected') throw result.reason;
  }
}

/** Removes a file, a link or a folder, if it is there. Unlike `fs.rm`, it gets into folders that are read-only. */
export async function removeTree(path: string): Promise<void> {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats) return;
  if (!stats.isDirectory()) return rm(path, { force: true });
  if ((stats.mode & 0o700) !== 0o700) await chmod(path, 0o700);
  await inBatches(readdirSync(path), (name) => removeTree(join(path, name)));
  await rmdir(path);
}
