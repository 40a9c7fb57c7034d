import { count, listSome, Pace } from '@plugboard/core';
import { joinChild, type Policy } from '../access/policy.ts';
import { type FolderEntry, readFolder } from '../access/read-folder.ts';
import { quietly } from '../access/real-path.ts';
import { LIMITS } from '../access/limits.ts';

export interface WalkEntry {
  name: string;
  /** From the start of the walk, with forward slashes. */
  relative: string;
  isLink: boolean;
  /** Only a folder has them. */
  children?: WalkEntry[];
  isUnread?: true;
}

export interface Walked {
  top: WalkEntry[];
  /** Every entry, each folder before what is in it. */
  all: WalkEntry[];
  /** Relative paths. */
  withheld: string[];
  unreadable: string[];
  isCut: boolean;
}

interface WalkOptions {
  /** Without it, nothing is withheld. */
  policy?: Policy;
  skip?(relative: string): boolean;
  signal?: AbortSignal;
}

/** Walks a folder in name order, and never through a link. */
export async function walk(start: string, { policy, skip, signal }: WalkOptions): Promise<Walked> {
  const walked: Walked = { top: [], all: [], withheld: [], unreadable: [], isCut: false };
  const pace = new Pace(signal);
  const pending: { entry: WalkEntry; folder: string; siblings: WalkEntry[] }[] = [];

  const queue = (folder: string, prefix: string, dirents: FolderEntry[], siblings: WalkEntry[]): void => {
    const withholds = policy?.within(folder);
    for (const dirent of dirents.reverse()) {
      const { name } = dirent;
      const relative = prefix + name;
      const isFolder = dirent.isDirectory();
      if (skip?.(relative)) continue;
      const entry = { name, relative, isLink: dirent.isSymbolicLink(), children: isFolder ? [] : undefined };
      if (withholds?.(name, isFolder)) walked.withheld.push(relative);
      else pending.push({ entry, folder, siblings });
    }
  };

  queue(start, '', readFolder(start), walked.top);
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { entry, folder, siblings } = next;
    siblings.push(entry);
    walked.all.push(entry);
    if (!entry.children) continue;
    if (pace.isDue) await pace.rest();
    walked.isCut ||= walked.all.length > LIMITS.walkedEntries;
    const path = joinChild(folder, entry.name);
    const dirents = walked.isCut ? undefined : quietly(() => readFolder(path));
    if (dirents) queue(path, `${entry.relative}/`, dirents, entry.children);
    else entry.isUnread = true;
    if (!dirents && !walked.isCut) walked.unreadable.push(entry.relative);
  }
  return walked;
}

export type Gaps = Partial<Pick<Walked, 'withheld' | 'unreadable' | 'isCut'>>;

/** One line for each kind of thing that a reply leaves out. */
export function describeGaps({ withheld = [], unreadable = [], isCut }: Gaps): string[] {
  return [
    unreadable.length > 0 && `[Could not read: ${listSome(unreadable)}]`,
    isCut && `[Stopped after ${LIMITS.walkedEntries} entries. Start from a subfolder, or use excludePatterns.]`,
    withheld.length > 0 && `[${count(withheld.length, 'entry', 'entries')} withheld]`,
  ].filter((line) => typeof line === 'string');
}
