import { lstatSync, watch } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { tryLstat } from '../access/real-path.ts';
import type { CheckedPath, Sandbox } from '../access/sandbox.ts';

/** One save is several events. */
const SETTLE_MS = 50;

/** A file is watched through its folder, because editors, and this server, save by replacing it. */
export function watchPath(sandbox: Sandbox, { path }: CheckedPath, changed: () => void): () => void {
  const isFolder = lstatSync(path).isDirectory();
  const concerns = (name: string): boolean => {
    if (!isFolder) return name.normalize() === basename(path).normalize();
    const entry = join(path, name);
    return !sandbox.policy.withholds(entry, tryLstat(entry)?.isDirectory() ?? false);
  };
  let timer: NodeJS.Timeout | undefined;
  const notify = (): void => {
    timer ??= setTimeout(() => {
      timer = undefined;
      changed();
    }, SETTLE_MS);
  };
  const watcher = watch(isFolder ? path : dirname(path), { persistent: false }, (_event, name) => {
    if (name === null || concerns(name)) notify();
  }).on('error', notify);
  return () => {
    clearTimeout(timer);
    watcher.close();
  };
}
