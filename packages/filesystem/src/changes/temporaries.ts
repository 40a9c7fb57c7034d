// The hidden names that a step uses on its way, and how a name is given without replacing anything.
import { linkSync, lstatSync, mkdirSync, renameSync, unlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { codeOf, digest, temporaryBeside } from '@plugboard/core';
import { tryLstat } from '../access/real-path.ts';
import { changedMeanwhile } from './action.ts';

/** Where a new file or a copy is built. What is here exists elsewhere too, so it can always be removed. */
export const stagingPath: (destination: string, tag: string) => string = temporaryBeside;

/** Where a source waits to be removed. What is here may be the only copy. */
export function asidePath(source: string, tag: string): string {
  return temporaryBeside(source, `${tag}-aside`);
}

/** Gives a file a second name, which the system refuses if it is taken. False where no hard link can be made. */
export function tryLink(from: string, to: string): boolean {
  if (!lstatSync(from).isFile()) return false;
  try {
    linkSync(from, to);
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST') throw changedMeanwhile(to);
    return false;
  }
}

/** For what cannot be linked. The system itself never lets a folder replace anything but an empty one. */
export function renameIfVacant(from: string, to: string): void {
  if (tryLstat(to)) throw changedMeanwhile(to);
  try {
    renameSync(from, to);
  } catch (error) {
    throw codeOf(error) === 'ENOTEMPTY' ? changedMeanwhile(to) : error;
  }
}

/** Gives something under a hidden name its real one. */
export function publish(hidden: string, to: string): void {
  if (tryLink(hidden, to)) unlinkSync(hidden);
  else renameIfVacant(hidden, to);
}

/** Returns what was set aside to its place or, if that has been taken, to a new folder beside it. Says where. */
export function putBack(source: string, tag: string): string {
  const aside = asidePath(source, tag);
  if (tryLstat(source)?.ino === lstatSync(aside).ino) {
    // An earlier try was interrupted between its link and its unlink.
    unlinkSync(aside);
    return source;
  }
  const recovered = join(dirname(source), `recovered-${digest(tag).slice(0, 8)}`, basename(source));
  const place = tryLstat(source) ? recovered : source;
  mkdirSync(dirname(place), { recursive: true });
  publish(aside, place);
  return place;
}
