// Works out the actions that take a recorded step back.
import { lstatSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { digest, Unavailable } from '@plugboard/core';
import { quietly, tryLstat } from '../access/real-path.ts';
import type { Action } from './action.ts';
import { appendAction, cutAction, describeEnding, overwriteAction } from './content-actions.ts';
import { takeFingerprint, readPart } from './fingerprint.ts';
import { holdsExactly, type TreeItem, listItems } from './items.ts';
import { loadPermissions } from './move-tree.ts';
import { inspectStep, type StepState } from './step-state.ts';
import { type Ending, endingHashStart, type Slot, type Step } from './steps.ts';
import { deleteAction, folderAction, missingFolderActions, moveAction, rmdirAction } from './tree-actions.ts';

function readKept(path: string, { kept }: Slot, hash?: string): Buffer {
  const bytes = quietly(() => readFileSync(kept));
  if (bytes && (!hash || digest(bytes) === hash)) return bytes;
  throw new Unavailable(`Nothing was undone: the history's copy of ${path} is missing or damaged. Edit it instead.`);
}

function cutWhatWasAppended({ path, size, modified }: Step & Ending): Action {
  const start = endingHashStart(size);
  const ending = readPart(path, start, lstatSync(path).size - start);
  const [context, bytes] = [ending.subarray(0, size - start), ending.subarray(size - start)];
  return cutAction(path, describeEnding(size, modified, context, bytes), bytes);
}

/** `items` are what is at the step's path. */
async function buildInverse(step: Step, slot: Slot, state: StepState, items: TreeItem[]): Promise<Action[]> {
  const { path } = step;
  const remove = (origin?: string): Action[] => [
    deleteAction({ kind: 'delete', path, origin }, items, { isExact: true }),
  ];
  switch (step.kind) {
    case 'folder':
      return [rmdirAction(path, step.isParent)];
    case 'rmdir':
      return [...missingFolderActions(dirname(path)), folderAction(path, step.isParent, step.permissions)];
    case 'write':
      if (!step.before) return remove();
      return [overwriteAction(path, readPart(path, 0, lstatSync(path).size), readKept(path, slot, step.before))];
    case 'append':
      return [cutWhatWasAppended(step)];
    case 'cut':
      return [appendAction(path, step, readKept(path, slot))];
    case 'copy':
      return remove();
    case 'restore':
      return remove(step.origin);
    case 'move': {
      // It is in both places.
      if (state === 'partial') return remove();
      const options = { expected: items, permissions: loadPermissions(slot) };
      const back = moveAction({ ...step, from: path, path: step.from }, options);
      return [...missingFolderActions(dirname(step.from)), back];
    }
    case 'delete': {
      if (state === 'partial') return [];
      const after = await takeFingerprint(slot.kept, 'content');
      const restore = { kind: 'restore', from: slot.kept, path, origin: step.origin ?? slot.tag, after } as const;
      return [...missingFolderActions(dirname(path)), moveAction(restore, { permissions: loadPermissions(slot) })];
    }
  }
}

/** Undefined if someone has worked on it since. */
export async function invertStep(step: Step, slot: Slot, wasInterrupted: boolean): Promise<Action[] | undefined> {
  const hasContent = step.kind !== 'folder' && step.kind !== 'rmdir' && tryLstat(step.path) !== undefined;
  const items = hasContent ? await listItems(step.path) : [];
  const state = await inspectStep(step, slot);
  if (state === 'not_done') return [];
  if (state === 'changed' || (state === 'partial' && !wasInterrupted)) return undefined;
  const actions = await buildInverse(step, slot, state, items);
  // The actions must be built on what was inspected.
  return !hasContent || holdsExactly(step.path, items) ? actions : undefined;
}
