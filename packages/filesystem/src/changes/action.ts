import { Conflict } from '@plugboard/core';
import type { Slot, Step } from './steps.ts';

/** What an action is given when its turn comes. */
export interface Execution {
  slot: Slot;
  /** False if the change is too large for the history. */
  isKept: boolean;
  /** Call it only for what this action itself has made, or is certain to. */
  onRollback(takeBack: () => unknown): void;
  /** The reply waits for it. Flushes that overlap share a commit. */
  awaitBeforeReply(flushing: Promise<void>): void;
  /** Adds a line to the reply. */
  remark(line: string): void;
}

/** One step of a change, ready to be made. `run` first checks that what was planned on is still there. */
export interface Action {
  step: Step;
  /** The bytes that it replaces. */
  old?: Buffer;
  /** The bytes that it writes, by which a torn file is told from someone's later work. */
  incoming?: Buffer;
  /** The size of what it replaces or removes, where that is not `old`. */
  removedBytes?: number;
  run(execution: Execution): void | Promise<void>;
}

export function changedMeanwhile(path: string): Conflict {
  return new Conflict(`Nothing was changed: another program has just changed ${path}. Look at it again, then retry.`);
}
