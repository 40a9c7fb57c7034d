// Copies, moves and removes a file, a link or a whole folder. No link is ever followed.
import { constants, lstatSync, readdirSync, renameSync, type Stats } from 'node:fs';
import * as fs from 'node:fs/promises';
import { join } from 'node:path';
import { codeOf, InvalidInput, temporaryBeside } from '@plugboard/core';
import { statsOf } from '../access/real-path.ts';

const AT_ONCE = 16;

type Keep = (path: string) => boolean;

/** Waits for all that it started, so that nothing is still writing when a failure is cleaned up. */
async function inBatches(names: string[], work: (name: string) => Promise<void>): Promise<void> {
  for (let start = 0; start < names.length; start += AT_ONCE) {
    const results = await Promise.allSettled(names.slice(start, start + AT_ONCE).map(work));
    for (const result of results) if (result.status === 'rejected') throw result.reason;
  }
}

async function copyAttributes(to: string, stats: Stats): Promise<void> {
  const made = lstatSync(to);
  // Only root can give a file away, and some filesystems have no owners or modes.
  if (made.uid !== stats.uid || made.gid !== stats.gid) await fs.lchown(to, stats.uid, stats.gid).catch(() => {});
  if (made.mode !== stats.mode && !stats.isSymbolicLink()) await fs.chmod(to, stats.mode & 0o7777).catch(() => {});
  await fs.lutimes(to, stats.atimeMs / 1000, stats.mtimeMs / 1000);
}

async function copyEntry(from: string, to: string, keep: Keep): Promise<void> {
  const stats = lstatSync(from);
  if (stats.isDirectory()) {
    await fs.mkdir(to, 0o700);
    const names = readdirSync(from).filter((name) => keep(join(from, name)));
    await inBatches(names, (name) => copyEntry(join(from, name), join(to, name), keep));
  } else if (stats.isSymbolicLink()) await fs.symlink(await fs.readlink(from), to);
  else if (stats.isFile()) await fs.copyFile(from, to, constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE);
  else
    throw new InvalidInput(`${from} is a pipe, socket or device, which cannot be copied. Ask the user to remove it.`);
  await copyAttributes(to, stats);
}

export async function removeTree(path: string): Promise<void> {
  const stats = statsOf(path);
  if (!stats) return;
  if (stats.isDirectory()) {
    if ((stats.mode & 0o700) !== 0o700) await fs.chmod(path, 0o700);
    await inBatches(readdirSync(path), (name) => removeTree(join(path, name)));
    await fs.rmdir(path);
  } else await fs.rm(path, { force: true });
}

/** It vanishes at once, and is taken apart afterwards. */
export async function discard(path: string, tag: string): Promise<void> {
  const temporary = temporaryBeside(path, tag);
  renameSync(path, temporary);
  await removeTree(temporary);
}

/** The copy appears whole or not at all. */
export async function copyTree(from: string, to: string, tag: string, keep: Keep = () => true): Promise<void> {
  const temporary = temporaryBeside(to, tag);
  try {
    await copyEntry(from, temporary, keep);
    if (statsOf(to)) throw Object.assign(new Error('It appeared meanwhile.'), { code: 'EEXIST', path: to });
    renameSync(temporary, to);
  } finally {
    await removeTree(temporary);
  }
}

/** Across filesystems, the source goes only once the copy is whole. */
export async function moveTree(from: string, to: string, tag: string): Promise<void> {
  try {
    return renameSync(from, to);
  } catch (error) {
    if (codeOf(error) !== 'EXDEV') throw error;
  }
  await copyTree(from, to, tag);
  await discard(from, tag);
}
