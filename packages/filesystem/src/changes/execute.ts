// Makes a recorded change in full, or takes back what it made.
import { rmSync } from 'node:fs';
import { messageOf, Unavailable } from '@plugboard/core';
import { quietly, tryLstat } from '../access/real-path.ts';
import type { Action, Execution } from './action.ts';
import { listSteps, locateSlot, movedEnds, type RecordedChange } from './steps.ts';
import { asidePath } from './temporaries.ts';

const LARGEST_KEPT_FOR_DIFF = 1024 * 1024;

/** What was written stays in the history for `list_changes`, unless it is large. */
export function bytesKeptForDiff({ incoming }: Action): number {
  return incoming && incoming.length <= LARGEST_KEPT_FOR_DIFF ? incoming.length : 0;
}

/** Whether something that was moved has yet to return, so that the record is still needed. */
function hasDisplacedFiles(entry: RecordedChange): boolean {
  return listSteps(entry).some(({ step, slot }) => {
    const ends = movedEnds(step, slot);
    return ends && (tryLstat(asidePath(ends.from, slot.tag)) || (step.kind === 'delete' && tryLstat(slot.kept)));
  });
}

async function rollBack(entry: RecordedChange, takeBacks: (() => unknown)[], cause: unknown): Promise<void> {
  const failures: string[] = [];
  for (const takeBack of takeBacks.toReversed()) {
    try {
      await takeBack();
    } catch (error) {
      failures.push(messageOf(error));
    }
  }
  if (failures.length > 0) {
    const causes = `The change failed (${messageOf(cause)}) and could not be taken back (${failures[0]}).`;
    throw new Unavailable(`${causes} The old content is kept: mend the cause, then call undo with "id":"${entry.id}".`);
  }
  // A record that stays is pending, and is mended at the next turn.
  if (!hasDisplacedFiles(entry)) await entry.drop().catch(() => {});
}

/** `conclude` runs once every step is on the disk. Returns the actions' remarks. */
export async function execute(
  entry: RecordedChange,
  actions: Action[],
  conclude?: (onRollback: Execution['onRollback']) => void | Promise<void>,
): Promise<string[]> {
  const takeBacks: (() => unknown)[] = [];
  const flushes: Promise<void>[] = [];
  const remarks: string[] = [];
  const shared: Omit<Execution, 'slot'> = {
    isKept: !entry.change.isLost,
    onRollback: (takeBack) => takeBacks.push(takeBack),
    awaitBeforeReply(flushing) {
      // It may fail before it is awaited.
      flushing.catch(() => {});
      flushes.push(flushing);
    },
    remark: (line) => remarks.push(line),
  };
  try {
    for (const [index, action] of actions.entries()) await action.run({ ...shared, slot: locateSlot(entry, index) });
    await Promise.all(flushes);
    await conclude?.(shared.onRollback);
    entry.settle('made');
  } catch (error) {
    await Promise.allSettled(flushes);
    await rollBack(entry, takeBacks, error);
    throw error;
  }
  for (const [index, action] of actions.entries()) {
    if (action.incoming?.length && !bytesKeptForDiff(action)) quietly(() => rmSync(locateSlot(entry, index).incoming));
  }
  return remarks;
}
