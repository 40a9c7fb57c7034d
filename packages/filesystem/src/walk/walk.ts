import { count } from '@plugboard/core';
import { childOf, type Policy } from '../access/policy.ts';
import { type FolderEntry, readFolder } from '../access/read-folder.ts';
import { quietly } from '../access/real-path.ts';
import { LIMITS } from '../limits.ts';
import { Pace } from '../pace.ts';
import { someOf } from '../wording.ts';

export interface Entry {
  name: string;
  /** From the start of the walk, with forward slashes. */
  relative: string;
  isLink: boolean;
  /** Only a folder has them. */
  children?: Entry[];
  isUnread?: true;
}

export interface Walked {
  top: Entry[];
  /** Every entry, each folder before what is in it. */
  all: Entry[];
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
  const pace = new Pace({ signal });
  const pending: { entry: Entry; folder: string; siblings: Entry[] }[] = [];

  const queue = (folder: string, prefix: string, dirents: FolderEntry[], siblings: Entry[]): void => {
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
    const path = childOf(folder, entry.name);
    const dirents = walked.isCut ? undefined : quietly(() => readFolder(path));
    if (dirents) queue(path, `${entry.relative}/`, dirents, entry.children);
    else entry.isUnread = true;
    if (!dirents && !walked.isCut) walked.unreadable.push(entry.relative);
  }
  return walked;
}

/** One line for each kind of thing that a reply leaves out. */
export function gapsOf(gaps: { withheld?: string[]; unreadable?: string[]; isCut?: boolean }): string[] {
  const { withheld = [], unreadable = [], isCut } = gaps;
  return [
    unreadable.length > 0 && `[Could not read: ${someOf(unreadable)}]`,
    isCut && `[Stopped after ${LIMITS.walkedEntries} entries. Start from a subfolder, or use excludePatterns.]`,
    withheld.length > 0 && `[${count(withheld.length, 'entry', 'entries')} withheld]`,
  ].filter((line) => typeof line === 'string');
}
