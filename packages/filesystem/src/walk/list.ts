import { childOf } from '../access/policy.ts';
import { type FolderEntry, readFolder } from '../access/read-folder.ts';
import { quietly, statsOf } from '../access/real-path.ts';
import type { Sandbox } from '../access/sandbox.ts';
import { Pace } from '../pace.ts';
import { formatSize, oneLine, page } from '../wording.ts';
import { gapsOf } from './walk.ts';

interface Paging {
  offset?: number;
  budget: number;
}

export function entriesOf(sandbox: Sandbox, folder: string): { entries: FolderEntry[]; withheld: string[] } {
  const withholds = sandbox.policy.within(folder);
  const withheld: string[] = [];
  const entries: FolderEntry[] = [];
  for (const entry of readFolder(folder)) {
    if (withholds(entry.name, entry.isDirectory())) withheld.push(entry.name);
    else entries.push(entry);
  }
  return { entries, withheld };
}

export function listing(sandbox: Sandbox, folder: string, { offset = 0, budget }: Paging): string {
  const { entries, withheld } = entriesOf(sandbox, folder);
  const lines = entries.map((entry) => `${entry.isDirectory() ? '[DIR]' : '[FILE]'} ${oneLine(entry.name)}`);
  return page(lines, offset, budget, gapsOf({ withheld }).join('\n'));
}

/** A link has its target's size only if the target may be read. */
function sizeOf(sandbox: Sandbox, folder: string, entry: FolderEntry): number {
  const path = childOf(folder, entry.name);
  const target = entry.isSymbolicLink() ? quietly(() => sandbox.locate(path).path) : path;
  return (target && statsOf(target)?.size) || 0;
}

export async function listingWithSizes(
  sandbox: Sandbox,
  folder: string,
  { offset = 0, budget, sortBy, signal }: Paging & { sortBy?: 'name' | 'size'; signal: AbortSignal },
): Promise<string> {
  const { entries, withheld } = entriesOf(sandbox, folder);
  const pace = new Pace({ signal });
  const sized: { name: string; isFolder: boolean; size: number }[] = [];
  for (const entry of entries) {
    sized.push({ name: entry.name, isFolder: entry.isDirectory(), size: sizeOf(sandbox, folder, entry) });
    if (pace.isDue) await pace.rest();
  }
  sized.sort((a, b) => (sortBy === 'size' ? b.size - a.size : a.name.localeCompare(b.name)));
  const lines = sized.map(({ name, isFolder, size }) => {
    const padded = oneLine(name).padEnd(30);
    return isFolder ? `[DIR] ${padded} ` : `[FILE] ${padded} ${formatSize(size).padStart(10)}`;
  });
  const files = sized.filter(({ isFolder }) => !isFolder);
  const footer = [
    '',
    `Total: ${files.length} files, ${sized.length - files.length} directories`,
    `Combined size: ${formatSize(files.reduce((sum, { size }) => sum + size, 0))}`,
    ...gapsOf({ withheld }),
  ];
  return page(lines, offset, budget, footer.join('\n'));
}
