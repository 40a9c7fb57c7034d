// Moves or discards a file, a link or a folder. Nothing is replaced, and nothing goes that was not seen as it now is.
import { lstatSync, readdirSync, readFileSync, renameSync, unlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { codeOf, Conflict, flush, removeTree } from '@plugboard/core';
import { tryLstat } from '../access/real-path.ts';
import { changedMeanwhile, type Execution } from './action.ts';
import { takeFingerprint } from './fingerprint.ts';
import { holdsExactly, type TreeItem, listItems, removeUnchanged } from './items.ts';
import { findOpenForWriting } from './open-for-writing.ts';
import { type PermissionsByPath, stageCopy } from './stage-copy.ts';
import type { Slot } from './steps.ts';
import { asidePath, publish, putBack, renameIfVacant, stagingPath, tryLink } from './temporaries.ts';

/** The same entry under another spelling, as on a volume that ignores case. */
export function isRespelling(from: string, to: string): boolean {
  const [source, target] = [tryLstat(from), tryLstat(to)];
  if (!source || !target || source.ino !== target.ino || dirname(from) !== dirname(to) || from === to) return false;
  const names = readdirSync(dirname(to));
  return !names.includes(basename(from)) || !names.includes(basename(to));
}

/** What a move could not carry to another filesystem, for the move back. */
export function loadPermissions({ permissions }: Slot): PermissionsByPath {
  return new Map(tryLstat(permissions) ? JSON.parse(readFileSync(permissions, 'utf8')) : []);
}

async function savePermissions({ permissions }: Slot, notHeld: PermissionsByPath): Promise<void> {
  writeFileSync(permissions, JSON.stringify([...notHeld]), { mode: 0o600 });
  await flush(permissions, dirname(permissions));
}

/** A plain rename would replace a file that has just appeared at `to`. */
function moveWithinFilesystem(from: string, to: string, tag: string): void {
  if (isRespelling(from, to)) return renameSync(from, to);
  if (!tryLink(from, to)) return renameIfVacant(from, to);
  const { ino } = lstatSync(to);
  const aside = asidePath(from, tag);
  try {
    renameSync(from, aside);
  } catch (error) {
    unlinkSync(to);
    throw error;
  }
  // An editor may have saved a new file under the old name since the link was made.
  if (lstatSync(aside).ino === ino) unlinkSync(aside);
  else putBack(from, tag);
}

async function removeAside(source: string, items: TreeItem[], { slot, remark }: Execution): Promise<void> {
  const aside = asidePath(source, slot.tag);
  await removeUnchanged(aside, items);
  if (tryLstat(aside)) remark(`What was in use, or could not be removed, stays in ${putBack(source, slot.tag)}.`);
}

async function moveAcrossFilesystems(
  from: string,
  to: string,
  execution: Execution,
  permissions?: PermissionsByPath,
): Promise<void> {
  const { slot, remark } = execution;
  const [inUse] = findOpenForWriting(from);
  if (inUse) throw new Conflict(`Nothing was changed: a program has ${inUse} open for writing. Close it, then retry.`);
  const items = await listItems(from);
  const copy = await stageCopy(items, stagingPath(to, slot.tag), { isMove: true, permissions });
  if (copy.notHeld.size > 0) await savePermissions(slot, copy.notHeld);
  const isFaithful = (await takeFingerprint(from, 'content')) === (await takeFingerprint(copy.path, 'content'));
  if (!isFaithful || !holdsExactly(from, items)) throw changedMeanwhile(from);

  // Once it is aside, only a program that is already inside it can change it.
  const aside = asidePath(from, slot.tag);
  renameSync(from, aside);
  const open = findOpenForWriting(aside);
  try {
    const isDisturbed = open.size > 0 || !holdsExactly(aside, items);
    // If its old name is taken already, going on displaces less than going back.
    if (isDisturbed && !tryLstat(from)) throw changedMeanwhile(from);
    publish(copy.path, to);
    await flush(dirname(to));
  } catch (error) {
    const place = putBack(from, slot.tag);
    if (place === from) throw error;
    throw new Conflict(`${from} was not moved, and another program has taken its name. It is now at ${place}.`);
  }
  const closed = items.filter(({ relative }) => !open.has(join(aside, relative)));
  await removeAside(from, closed, execution);
  if (copy.notHeld.size > 0 && to !== slot.kept) {
    remark(
      'The destination cannot hold all of its permissions and attributes. Nobody gained access; undo restores them.',
    );
  }
}

/** `permissions` are those that an earlier move, which this one takes back, could not carry. */
export async function moveTree(
  from: string,
  to: string,
  execution: Execution,
  permissions?: PermissionsByPath,
): Promise<void> {
  try {
    return moveWithinFilesystem(from, to, execution.slot.tag);
  } catch (error) {
    if (codeOf(error) !== 'EXDEV') throw error;
  }
  try {
    await moveAcrossFilesystems(from, to, execution, permissions);
  } finally {
    await removeTree(stagingPath(to, execution.slot.tag));
  }
}

/** It vanishes at once, and is taken apart afterwards. */
export async function discardTree(path: string, items: TreeItem[], execution: Execution): Promise<void> {
  if (!holdsExactly(path, items)) throw changedMeanwhile(path);
  renameSync(path, asidePath(path, execution.slot.tag));
  await removeAside(path, items, execution);
}
