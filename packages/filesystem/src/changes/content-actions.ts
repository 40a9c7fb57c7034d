// The actions that put bytes in a file.
import { futimesSync, type Stats, writeFileSync } from 'node:fs';
import { appendToFile, Conflict, cutEnding, digest, flush, overwriteFile } from '@plugboard/core';
import { quietly } from '../access/real-path.ts';
import { LIMITS } from '../access/limits.ts';
import { type Action, changedMeanwhile } from './action.ts';
import { changeInPlace, type LockedFile, repairInPlace, restoreIfTorn } from './in-place.ts';
import { isAsSeen } from './items.ts';
import { type Ending, endingHashStart } from './steps.ts';
import { createWhole } from './tree-actions.ts';

function changedAgain(path: string): Conflict {
  return new Conflict(`another program has changed ${path} since`);
}

export function createAction(path: string, bytes: Buffer): Action {
  async function build(staging: string): Promise<string> {
    writeFileSync(staging, bytes, { flag: 'wx' });
    await flush(staging);
    return staging;
  }
  return {
    step: { kind: 'write', path, after: digest(bytes) },
    incoming: bytes,
    run: (execution) => createWhole(path, execution, build),
  };
}

export function overwriteAction(path: string, old: Buffer, incoming: Buffer): Action {
  let isWritten = false;
  function takeBack(file: LockedFile): void {
    const content = file.read();
    if (content.equals(old)) return;
    if (content.equals(incoming)) overwriteFile(path, file.descriptor, old, content.length);
    else if (isWritten || !restoreIfTorn(path, file, old, incoming)) throw changedAgain(path);
  }
  return {
    step: { kind: 'write', path, before: digest(old), after: digest(incoming) },
    old,
    incoming,
    async run({ onRollback, awaitBeforeReply }) {
      const { flushed } = await changeInPlace(path, ({ descriptor, stats, read }) => {
        if (stats.size !== old.length || !read().equals(old)) throw changedMeanwhile(path);
        onRollback(() => repairInPlace(path, takeBack));
        overwriteFile(path, descriptor, incoming, old.length);
        isWritten = true;
      });
      awaitBeforeReply(flushed);
    },
  };
}

/** For a file that is too large to keep, and so was never read. */
export function overwriteUnreadAction(path: string, seen: Stats, incoming: Buffer): Action {
  return {
    step: { kind: 'write', path, before: `${seen.size} ${seen.mtimeMs}`, after: digest(incoming) },
    removedBytes: seen.size,
    async run({ awaitBeforeReply }) {
      const { flushed } = await changeInPlace(path, ({ descriptor }) => {
        if (!isAsSeen(path, seen)) throw changedMeanwhile(path);
        overwriteFile(path, descriptor, incoming, seen.size);
      });
      awaitBeforeReply(flushed);
    },
  };
}

/** `context` is what stands before the bytes in a file of `size`, from `endingHashStart`. */
export function describeEnding(size: number, modified: number, context: Buffer, bytes: Buffer): Ending {
  const after = digest(Buffer.concat([context, bytes]));
  return { size, modified, added: bytes.length, before: digest(context), after };
}

function checkEnding(path: string, file: LockedFile, size: number, hashStart: number, hash: string): void {
  if (file.stats.size !== size || digest(file.read(hashStart)) !== hash) throw changedMeanwhile(path);
}

export function appendAction(path: string, ending: Ending, bytes: Buffer): Action {
  const { size, added, before } = ending;
  function takeBack(file: LockedFile): void {
    if (!file.read(size).subarray(0, added).equals(bytes)) throw changedAgain(path);
    cutEnding(file.descriptor, size, size + added);
  }
  return {
    step: { ...ending, kind: 'append', path },
    incoming: bytes,
    async run({ onRollback, awaitBeforeReply }) {
      const { flushed } = await changeInPlace(path, (file) => {
        checkEnding(path, file, size, endingHashStart(size), before);
        appendToFile(path, bytes);
        onRollback(() => repairInPlace(path, takeBack));
      });
      awaitBeforeReply(flushed);
    },
  };
}

export function cutAction(path: string, ending: Ending, bytes: Buffer): Action {
  const { size, added, after, modified } = ending;
  return {
    step: { ...ending, kind: 'cut', path },
    old: bytes,
    async run({ onRollback, awaitBeforeReply }) {
      const { flushed } = await changeInPlace(path, (file) => {
        checkEnding(path, file, size + added, endingHashStart(size), after);
        cutEnding(file.descriptor, size, size + added);
        onRollback(() => repairInPlace(path, () => appendToFile(path, bytes)));
        // The fingerprint of so large a file goes by its time.
        if (size > LIMITS.keptBytes) quietly(() => futimesSync(file.descriptor, new Date(), modified / 1000));
      });
      awaitBeforeReply(flushed);
    },
  };
}
