// Repairs what a crash left. A step that is complete is never taken back: after a power cut, a change that was
// acknowledged can look pending.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cutEnding, digest, log, messageOf, removeTree } from '@plugboard/core';
import { quietly, tryLstat } from '../access/real-path.ts';
import { takeFingerprint } from './fingerprint.ts';
import { repairInPlace, restoreIfTorn } from './in-place.ts';
import { type TreeItem, listItems, removeUnchanged } from './items.ts';
import { inspectStep } from './step-state.ts';
import { listSteps, movedEnds, type RecordedChange, type Slot, type Step, touchedPaths } from './steps.ts';
import { asidePath, putBack, stagingPath } from './temporaries.ts';
import { isInDirectories, leadsWhereItDid, type Workspace } from './workspace.ts';

async function removeWhatArrived(aside: string, destination: string): Promise<void> {
  const arrived: TreeItem[] = [];
  for (const item of await listItems(aside)) {
    const copy = join(destination, item.relative);
    const hasArrived = item.stats.isDirectory()
      ? tryLstat(copy)?.isDirectory()
      : (await takeFingerprint(item.path, 'content')) === (await takeFingerprint(copy, 'content'));
    if (hasArrived) arrived.push(item);
  }
  await removeUnchanged(aside, arrived);
}

export async function clearTemporaries(step: Step, slot: Slot): Promise<void> {
  const ends = movedEnds(step, slot);
  if (ends && tryLstat(asidePath(ends.from, slot.tag))) {
    const aside = asidePath(ends.from, slot.tag);
    const isCopyPublished = !tryLstat(stagingPath(ends.to, slot.tag));
    if (isCopyPublished) await removeWhatArrived(aside, ends.to);
    if (tryLstat(aside)) putBack(ends.from, slot.tag);
  }
  for (const path of [...touchedPaths(step), slot.kept]) await removeTree(stagingPath(path, slot.tag));
}

async function restoreTornFile(step: Step, slot: Slot): Promise<void> {
  const { path } = step;
  if (step.kind === 'append' && (await inspectStep(step, slot)) === 'partial') {
    await repairInPlace(path, ({ descriptor, stats, read }) => {
      const written = read(step.size);
      const isOurs = readFileSync(slot.incoming).subarray(0, written.length).equals(written);
      if (isOurs) cutEnding(descriptor, step.size, stats.size);
    });
  }
  if (step.kind !== 'write' || !tryLstat(path)?.isFile()) return;
  const [old, incoming] = [slot.kept, slot.incoming].map((copy) => quietly(() => readFileSync(copy)));
  // Copies that never reached the disk whole mean that the file was never touched.
  if (!old || !incoming || digest(old) !== step.before || digest(incoming) !== step.after) return;
  await repairInPlace(path, (file) => {
    const found = file.read();
    // Someone's later edit can happen to look like a mixture of the two, so it is kept.
    if (restoreIfTorn(path, file, old, incoming)) writeFileSync(`${slot.kept}.torn`, found, { mode: 0o600 });
  });
}

async function mend(entry: RecordedChange): Promise<void> {
  for (const { step, slot } of listSteps(entry)) {
    await clearTemporaries(step, slot);
    if (entry.state === 'unfinished') await restoreTornFile(step, slot);
  }
  entry.settle(entry.state);
}

/** For whoever has just taken the turn. A change that cannot be mended now waits, and stops no other. */
export async function mendInterrupted({ history, sandbox }: Workspace): Promise<void> {
  for (const entry of await history.sweepPending()) {
    const { change } = entry;
    const isOurs =
      isInDirectories(sandbox, change) && change.paths.every((path) => quietly(() => leadsWhereItDid(sandbox, path)));
    if (isOurs) await mend(entry).catch((error) => log(`Could not mend ${change.summary}: ${messageOf(error)}`));
  }
}
