// What the history records of a change. `rmdir`, `cut` and `restore` are made only by an undo.
import type { Change, HistoryEntry } from '@plugboard/core';
import type { Permissions } from './permissions.ts';

/** Bytes at the end of a file. `size` and `before` describe the file without them; `after`, with them. */
export interface Ending {
  size: number;
  modified: number;
  added: number;
  before: string;
  after: string;
}

export type Step = { path: string } & (
  | { kind: 'folder'; isParent: boolean }
  | { kind: 'rmdir'; isParent: boolean; permissions?: Permissions }
  | { kind: 'write'; before?: string; after: string }
  | ({ kind: 'append' | 'cut' } & Ending)
  | { kind: 'move'; from: string; after?: string }
  | { kind: 'copy'; after?: string }
  // `origin` is the tag of the first deletion, whose copy is handed on through every undo and redo.
  | { kind: 'delete'; origin?: string }
  | { kind: 'restore'; from: string; origin: string; after?: string }
);

export interface FileChange extends Change {
  paths: string[];
  steps: Step[];
  /** The one that was named for it, by which its copies are shown. */
  encoding?: string;
  /** It was too large to keep. */
  isLost?: true;
}

export type RecordedChange = HistoryEntry<FileChange>;

/** A step's files in the history, and the tag of its temporary files. */
export interface Slot {
  /** What it replaced or removed. */
  kept: string;
  /** What it wrote. */
  incoming: string;
  /** Permissions that another filesystem could not hold. */
  permissions: string;
  tag: string;
}

const ENDING_CONTEXT = 1024 * 1024;

/** Where the hashes of an `Ending` start. */
export function endingHashStart(size: number): number {
  return Math.max(0, size - ENDING_CONTEXT);
}

export function slotNames(index: number): Omit<Slot, 'tag'> {
  return { kept: String(index), incoming: `${index}.new`, permissions: `${index}.permissions` };
}

export function locateSlot(entry: RecordedChange, index: number): Slot {
  const { kept, incoming, permissions } = slotNames(index);
  return {
    kept: entry.copyPath(kept),
    incoming: entry.copyPath(incoming),
    permissions: entry.copyPath(permissions),
    tag: `${entry.name}-${index}`,
  };
}

export function listSteps(entry: RecordedChange): { step: Step; slot: Slot }[] {
  return entry.change.steps.map((step, index) => ({ step, slot: locateSlot(entry, index) }));
}

/** The places that a step touches outside the history. */
export function touchedPaths(step: Step): string[] {
  return step.kind === 'move' ? [step.from, step.path] : [step.path];
}

/** Undefined for a step that moves nothing. */
export function movedEnds(step: Step, { kept }: Slot): { from: string; to: string } | undefined {
  if (step.kind === 'delete') return { from: step.path, to: kept };
  return step.kind === 'move' || step.kind === 'restore' ? { from: step.from, to: step.path } : undefined;
}
