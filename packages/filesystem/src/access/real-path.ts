import { lstatSync, readdirSync, readlinkSync, realpathSync, type Stats } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { InvalidInput, isAscii, plainSpelling } from '@plugboard/core';

const MOST_LINKS = 40;

/** Whether a folder's names may be looked at. */
type MayList = (folder: string) => boolean;

/** For a look whose failure means only "not there". Whatever uses the path next reports the real cause. */
export function quietly<Result>(look: () => Result): Result | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}

export function tryLstat(path: string): Stats | undefined {
  return quietly(() => lstatSync(path, { throwIfNoEntry: false }));
}

function spelling(folder: string, name: string, mayList: MayList): string {
  const hasOtherSpellings = !isAscii(name) || /[ ']/.test(name);
  if (!hasOtherSpellings || tryLstat(join(folder, name)) || !mayList(folder)) return name;
  const wanted = plainSpelling(name);
  const alike = quietly(() => readdirSync(folder))?.filter((entry) => plainSpelling(entry) === wanted) ?? [];
  if (alike.length <= 1) return alike[0] ?? name;
  throw new InvalidInput(
    `${alike.length} names in ${folder} look like "${name}". Copy one exactly from list_directory.`,
  );
}

/** The directory entry that a path names: its folders are resolved, and a link at its end is not followed. */
export function resolveEntry(path: string, mayList: MayList, links = 0): string {
  if (dirname(path) === path) return path;
  const folder = resolveRealPath(dirname(path), mayList, links);
  return join(folder, spelling(folder, basename(path), mayList));
}

/** Where a path leads, through every link, even if nothing is there yet. */
export function resolveRealPath(path: string, mayList: MayList = () => false, links = 0): string {
  const existing = quietly(() => realpathSync.native(path));
  if (existing) return existing;
  const entry = resolveEntry(path, mayList, links);
  if (!tryLstat(entry)?.isSymbolicLink()) return entry;
  if (links >= MOST_LINKS) throw new InvalidInput('The path goes through a loop of symbolic links. Use another.');
  return resolveRealPath(resolve(dirname(entry), readlinkSync(entry)), mayList, links + 1);
}
