import { readdirSync } from 'node:fs';
import { joinChild } from './policy.ts';
import { tryLstat } from './real-path.ts';

export interface FolderEntry {
  name: string;
  isFile(): boolean;
  isDirectory(): boolean;
  isSymbolicLink(): boolean;
}

/** On Windows, a listing calls every reparse point a link, and so everything in OneDrive. `lstat` knows better. */
export function readFolder(folder: string): FolderEntry[] {
  return readdirSync(folder, { withFileTypes: true }).map((entry) => {
    const stats = entry.isSymbolicLink() ? tryLstat(joinChild(folder, entry.name)) : undefined;
    return stats ? Object.assign(stats, { name: entry.name }) : entry;
  });
}
