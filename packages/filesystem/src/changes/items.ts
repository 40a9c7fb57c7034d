// A file, link or folder as it was seen at one moment, so that later work on it is noticed and spared.
import { chmodSync, lstatSync, readdirSync, rmdirSync, type Stats, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { LimitExceeded, listSome, Pace, Refused } from '@plugboard/core';
import { quietly, tryLstat } from '../access/real-path.ts';
import { LIMITS } from '../access/limits.ts';
import { walk } from '../walk/walk.ts';

/** The thing that is moved, copied or deleted, or something inside it. */
export interface TreeItem {
  /** Empty for the thing itself. */
  relative: string;
  path: string;
  stats: Stats;
}

/** Everything at and under `top`, withheld or not, each folder before what is in it. */
export async function listItems(top: string, signal?: AbortSignal): Promise<TreeItem[]> {
  const items = [{ relative: '', path: top, stats: lstatSync(top) }];
  if (!items[0]?.stats.isDirectory()) return items;
  const { all, unreadable, isCut } = await walk(top, { signal });
  if (isCut) throw new LimitExceeded(`${top} holds over ${LIMITS.walkedEntries} entries. Take it in parts.`);
  if (unreadable.length > 0) {
    throw new Refused(`${top} holds folders that cannot be read: ${listSome(unreadable)}. Ask the user to do this.`);
  }
  const pace = new Pace(signal);
  for (const { relative } of all) {
    const path = join(top, relative);
    items.push({ relative, path, stats: lstatSync(path) });
    if (pace.isDue) await pace.rest();
  }
  return items;
}

export function totalSize(items: TreeItem[]): number {
  return items.reduce((sum, { stats }) => sum + (stats.isFile() ? stats.size : 0), 0);
}

/** The change time is left out, because a rename or a new link alters it. */
export function isAsSeen(path: string, seen: Stats): boolean {
  const now = tryLstat(path);
  return now?.ino === seen.ino && now.size === seen.size && now.mtimeMs === seen.mtimeMs && now.mode === seen.mode;
}

/** Whether `top` holds these items and no others. It is synchronous, so that a step can follow with no gap. */
export function holdsExactly(top: string, items: TreeItem[]): boolean {
  let entries = 1;
  for (const { relative, stats } of items) {
    const path = join(top, relative);
    if (!isAsSeen(path, stats)) return false;
    if (stats.isDirectory()) entries += readdirSync(path).length;
  }
  return entries === items.length;
}

/** Removes each item that is still as it was seen, and each folder that this empties. Anything else stays. */
export async function removeUnchanged(top: string, items: TreeItem[]): Promise<void> {
  const pace = new Pace();
  const readOnly = items.filter(({ stats }) => stats.isDirectory() && (stats.mode & 0o700) !== 0o700);
  for (const { relative, stats } of readOnly) quietly(() => chmodSync(join(top, relative), stats.mode | 0o700));
  for (const { relative, stats } of items.toReversed()) {
    const path = join(top, relative);
    if (stats.isDirectory()) quietly(() => rmdirSync(path));
    else if (isAsSeen(path, stats)) quietly(() => unlinkSync(path));
    if (pace.isDue) await pace.rest();
  }
  for (const { relative, stats } of readOnly) quietly(() => chmodSync(join(top, relative), stats.mode));
}
