import { Pace } from '@plugboard/core';
import { joinChild } from '../access/policy.ts';
import { type FolderEntry, readFolder } from '../access/read-folder.ts';
import { quietly, tryLstat } from '../access/real-path.ts';
import type { Sandbox } from '../access/sandbox.ts';

export interface SizedEntry {
  name: string;
  isFolder: boolean;
  size: number;
}

export function listEntries(sandbox: Sandbox, folder: string): { entries: FolderEntry[]; withheld: string[] } {
  const withholds = sandbox.policy.within(folder);
  const withheld: string[] = [];
  const entries: FolderEntry[] = [];
  for (const entry of readFolder(folder)) {
    if (withholds(entry.name, entry.isDirectory())) withheld.push(entry.name);
    else entries.push(entry);
  }
  return { entries, withheld };
}

/** A link has its target's size only if the target may be read. */
export async function measureEntries(
  sandbox: Sandbox,
  folder: string,
  entries: FolderEntry[],
  signal: AbortSignal,
): Promise<SizedEntry[]> {
  const pace = new Pace(signal);
  const sized: SizedEntry[] = [];
  for (const entry of entries) {
    const path = joinChild(folder, entry.name);
    const target = entry.isSymbolicLink() ? quietly(() => sandbox.locate(path).path) : path;
    sized.push({ name: entry.name, isFolder: entry.isDirectory(), size: target ? (tryLstat(target)?.size ?? 0) : 0 });
    if (pace.isDue) await pace.rest();
  }
  return sized;
}
