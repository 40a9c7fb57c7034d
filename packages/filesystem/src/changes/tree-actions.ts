// The actions that make, move and remove names.
import { mkdirSync, rmdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { codeOf, flush, InvalidInput, removeTree } from '@plugboard/core';
import { quietly, tryLstat } from '../access/real-path.ts';
import { type Action, changedMeanwhile, type Execution } from './action.ts';
import { holdsExactly, type TreeItem, listItems, removeUnchanged, totalSize } from './items.ts';
import { discardTree, loadPermissions, moveTree } from './move-tree.ts';
import { givePermissions, type Permissions, readPermissions } from './permissions.ts';
import { type PermissionsByPath, stageCopy } from './stage-copy.ts';
import type { Step } from './steps.ts';
import { publish, stagingPath } from './temporaries.ts';

interface MoveOptions {
  /** It is refused unless the source is still exactly this. */
  expected?: TreeItem[];
  permissions?: PermissionsByPath;
}

/** A later step may remove one of the folders, and then flushes the one above it. */
function flushNames({ awaitBeforeReply }: Execution, ...paths: string[]): void {
  for (const folder of new Set(paths.map((path) => dirname(path)))) {
    awaitBeforeReply(flush(folder).catch((error) => (codeOf(error) === 'ENOENT' ? undefined : Promise.reject(error))));
  }
}

function makeFolder(path: string, permissions?: Permissions): void {
  mkdirSync(path, permissions && 0o700);
  if (permissions) givePermissions(path, permissions);
}

export function folderAction(path: string, isParent: boolean, permissions?: Permissions): Action {
  return {
    step: { kind: 'folder', path, isParent },
    run(execution) {
      try {
        makeFolder(path, permissions);
      } catch (error) {
        if (codeOf(error) !== 'EEXIST') throw error;
        if (isParent && tryLstat(path)?.isDirectory()) return;
        throw changedMeanwhile(path);
      }
      // If others have put files in it, it stays.
      execution.onRollback(() => quietly(() => rmdirSync(path)));
      flushNames(execution, path);
    },
  };
}

/** Makes the folders that are missing, from the top down to `folder`, which is on the way to a checked place. */
export function missingFolderActions(folder: string, isParent = true): Action[] {
  const stats = tryLstat(folder);
  if (stats?.isDirectory()) return [];
  if (stats) throw new InvalidInput(`${folder} is a file, where a directory is needed. Use another path.`);
  return [...missingFolderActions(dirname(folder)), folderAction(folder, isParent)];
}

export function rmdirAction(path: string, isParent: boolean): Action {
  const permissions = quietly(() => readPermissions(path));
  return {
    step: { kind: 'rmdir', path, isParent, permissions },
    run(execution) {
      try {
        rmdirSync(path);
      } catch (error) {
        // A parent that others have put files in stays.
        if (isParent) return;
        throw codeOf(error) === 'ENOTEMPTY' ? changedMeanwhile(path) : error;
      }
      execution.onRollback(() => makeFolder(path, permissions));
      flushNames(execution, path);
    },
  };
}

async function move(from: string, to: string, execution: Execution, options: MoveOptions): Promise<void> {
  if (options.expected && !holdsExactly(from, options.expected)) throw changedMeanwhile(from);
  await moveTree(from, to, execution, options.permissions);
  execution.onRollback(() => moveTree(to, from, execution, loadPermissions(execution.slot)));
  flushNames(execution, from, to);
}

export function moveAction(step: Step & { kind: 'move' | 'restore' }, options: MoveOptions = {}): Action {
  return { step, run: (execution) => move(step.from, step.path, execution, options) };
}

/** Moves it into the history. With `isExact`, it is refused unless the items are still all that is there. */
export function deleteAction(step: Step & { kind: 'delete' }, items: TreeItem[], { isExact = false } = {}): Action {
  return {
    step,
    removedBytes: totalSize(items),
    async run(execution) {
      const { isKept, slot } = execution;
      if (isKept) return move(step.path, slot.kept, execution, { expected: isExact ? items : undefined });
      await discardTree(step.path, items, execution);
      flushNames(execution, step.path);
    },
  };
}

/** Has `build` make something under a hidden name, then gives it the name `path`. It appears whole or not at all. */
export async function createWhole(
  path: string,
  execution: Execution,
  build: (staging: string) => Promise<string>,
): Promise<void> {
  const staging = stagingPath(path, execution.slot.tag);
  try {
    const built = await build(staging);
    const made = await listItems(built);
    publish(built, path);
    execution.onRollback(() => removeUnchanged(path, made));
  } finally {
    await removeTree(staging);
  }
  flushNames(execution, path);
}

export function copyAction(step: Step & { kind: 'copy' }, items: TreeItem[]): Action {
  const build = async (staging: string): Promise<string> => (await stageCopy(items, staging)).path;
  return { step, run: (execution) => createWhole(step.path, execution, build) };
}
