// Compares a recorded step with what is on the disk now.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { digest, isTorn } from '@plugboard/core';
import { quietly, tryLstat } from '../access/real-path.ts';
import { LIMITS } from '../access/limits.ts';
import { takeFingerprint, hashFile, readPart } from './fingerprint.ts';
import { isRespelling } from './move-tree.ts';
import { type Ending, endingHashStart, type Slot, type Step } from './steps.ts';

/** `partial` is what a crash left. `changed` is someone else's work, which is never undone. */
export type StepState = 'done' | 'not_done' | 'partial' | 'changed';

async function inspectWrite({ path, before, after }: Step & { kind: 'write' }, slot: Slot): Promise<StepState> {
  const stats = tryLstat(path);
  if (!stats) return before ? 'changed' : 'not_done';
  if (!stats.isFile()) return 'changed';
  const now = await hashFile(path, stats.size);
  if (now === before) return 'not_done';
  if (now === after) return 'done';
  const [old, incoming] = [slot.kept, slot.incoming].map((copy) => quietly(() => readFileSync(copy)));
  if (!old || !incoming || stats.size > LIMITS.keptBytes) return 'changed';
  return isTorn(readPart(path, 0, stats.size), old, incoming) ? 'partial' : 'changed';
}

/** Whether the file has the ending: `done` if it does. `copy` holds the ending's bytes. */
function inspectEnding(path: string, { size, added, before, after }: Ending, copy: string): StepState {
  const stats = tryLstat(path);
  if (!stats?.isFile() || stats.size < size || stats.size > size + added) return 'changed';

  const start = endingHashStart(size);
  const ending = readPart(path, start, stats.size - start);
  if (digest(ending.subarray(0, size - start)) !== before) return 'changed';
  if (stats.size === size) return 'not_done';
  if (digest(ending) === after) return 'done';
  const written = ending.subarray(size - start);
  const whole = quietly(() => readFileSync(copy));
  return stats.size < size + added && whole?.subarray(0, written.length).equals(written) ? 'partial' : 'changed';
}

function inspectCut(step: Step & Ending, { kept }: Slot): StepState {
  const state = inspectEnding(step.path, step, kept);
  if (state === 'not_done') return 'done';
  return state === 'done' ? 'not_done' : 'changed';
}

async function inspectMove(from: string, to: string, after?: string): Promise<StepState> {
  if (isRespelling(from, to)) return readdirSync(dirname(to)).includes(basename(to)) ? 'done' : 'not_done';
  if (!tryLstat(to)) return tryLstat(from) ? 'not_done' : 'changed';
  if (!tryLstat(from)) return !after || after === (await takeFingerprint(to, 'shape')) ? 'done' : 'changed';
  return (await takeFingerprint(from, 'content')) === (await takeFingerprint(to, 'content')) ? 'partial' : 'changed';
}

export async function inspectStep(step: Step, slot: Slot): Promise<StepState> {
  const { path } = step;
  const stats = tryLstat(path);
  switch (step.kind) {
    case 'write':
      return inspectWrite(step, slot);
    case 'append':
      return inspectEnding(path, step, slot.incoming);
    case 'cut':
      return inspectCut(step, slot);
    case 'move':
      return inspectMove(step.from, path, step.after);
    case 'delete':
      return inspectMove(path, slot.kept);
    case 'copy':
    case 'restore':
      if (!stats) return 'not_done';
      return (await takeFingerprint(path, 'content')) === step.after ? 'done' : 'changed';
    case 'folder':
      if (!stats) return 'not_done';
      return step.isParent || (stats.isDirectory() && readdirSync(path).length === 0) ? 'done' : 'changed';
    case 'rmdir':
      if (!stats) return 'done';
      return stats.isDirectory() ? 'not_done' : 'changed';
  }
}
