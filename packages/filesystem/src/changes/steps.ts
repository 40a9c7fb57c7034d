// The steps that a change is made of, as the history records them, and how each is taken back.
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  rmSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname } from 'node:path';
import { digest, temporaryBeside } from '@plugboard/core';
import { quietly, statsOf } from '../access/real-path.ts';
import { LIMITS } from '../limits.ts';
import { fingerprintOf, hashOf, readPart } from './fingerprint.ts';
import { replaceContent } from './replace.ts';
import { discard, moveTree, removeTree } from './trees.ts';

export type Step = { path: string } & (
  | { kind: 'folder'; isParent: boolean }
  | { kind: 'write'; before?: string; after: string }
  | { kind: 'append'; size: number; modified: number; added: number; before: string; after: string }
  | { kind: 'move'; from: string; after?: string }
  | { kind: 'copy'; after?: string }
  | { kind: 'delete' }
);

/** Where a step keeps what it replaced, and the tag of its temporary files. */
export interface Slot {
  kept: string;
  tag: string;
}

/** `partial` is what a crash or a failure left. `changed` is someone else's work, which is never undone. */
export type State = 'done' | 'not_done' | 'partial' | 'changed';

const APPEND_CONTEXT = 1024 * 1024;

/** Where the hash of an append starts. */
export function appendHashStart(size: number): number {
  return Math.max(0, size - APPEND_CONTEXT);
}

/** What is about to be written in place, so that a half-written file can be told from someone's later work. */
export function noteIncoming({ kept }: Slot, bytes: Buffer): void {
  writeFileSync(`${kept}.new`, bytes);
}

/** The same entry under another spelling, as on a volume that ignores case. */
export function isRespelling(from: string, to: string): boolean {
  const [source, target] = [statsOf(from), statsOf(to)];
  if (!source || !target || source.ino !== target.ino || dirname(from) !== dirname(to) || from === to) return false;
  const names = readdirSync(dirname(to));
  return !names.includes(basename(from)) || !names.includes(basename(to));
}

function isTorn(path: string, size: number, ...versions: (Buffer | undefined)[]): boolean {
  const [one, other] = versions;
  if (!one || !other || size > Math.max(one.length, other.length)) return false;
  return readPart(path, 0, size).every((byte, index) => byte === one[index] || byte === other[index]);
}

async function stateOfWrite({ path, before, after }: Step & { kind: 'write' }, { kept }: Slot): Promise<State> {
  const stats = statsOf(path);
  if (!stats) return before ? 'changed' : 'not_done';
  if (!stats.isFile()) return 'changed';
  const now = await hashOf(path, stats.size);
  if (now === before || now === after) return now === before ? 'not_done' : 'done';
  const versions = [kept, `${kept}.new`].map((file) => quietly(() => readFileSync(file)));
  return isTorn(path, stats.size, ...versions) ? 'partial' : 'changed';
}

function stateOfAppend({ path, size, added, before, after }: Step & { kind: 'append' }, { kept }: Slot): State {
  const stats = statsOf(path);
  if (!stats?.isFile() || stats.size < size || stats.size > size + added) return 'changed';

  const start = appendHashStart(size);
  const ending = readPart(path, start, stats.size - start);
  if (digest(ending.subarray(0, size - start)) !== before) return 'changed';
  if (stats.size === size) return 'not_done';
  if (digest(ending) === after) return 'done';
  const written = ending.subarray(size - start);
  const incoming = quietly(() => readFileSync(`${kept}.new`));
  return stats.size < size + added && incoming?.subarray(0, written.length).equals(written) ? 'partial' : 'changed';
}

async function stateOfMove(from: string, to: string, after?: string): Promise<State> {
  if (isRespelling(from, to)) return readdirSync(dirname(to)).includes(basename(to)) ? 'done' : 'not_done';
  if (!statsOf(to)) return statsOf(from) ? 'not_done' : 'changed';
  if (!statsOf(from)) return !after || after === (await fingerprintOf(to, 'shape')) ? 'done' : 'changed';
  return (await fingerprintOf(from, 'content')) === (await fingerprintOf(to, 'content')) ? 'partial' : 'changed';
}

export async function stateOf(step: Step, slot: Slot): Promise<State> {
  const { path } = step;
  if (step.kind === 'write') return stateOfWrite(step, slot);
  if (step.kind === 'append') return stateOfAppend(step, slot);
  if (step.kind === 'move') return stateOfMove(step.from, path, step.after);
  if (step.kind === 'delete') return stateOfMove(path, slot.kept);
  const stats = statsOf(path);
  if (!stats) return 'not_done';
  if (step.kind === 'copy') return (await fingerprintOf(path, 'content')) === step.after ? 'done' : 'changed';
  return step.isParent || (stats.isDirectory() && readdirSync(path).length === 0) ? 'done' : 'changed';
}

export function pathsOf(step: Step): string[] {
  return step.kind === 'move' ? [step.from, step.path] : [step.path];
}

/** Safe to run again if it is interrupted. */
export async function revert(step: Step, slot: Slot, state: State): Promise<void> {
  const { path } = step;
  const { kept, tag } = slot;
  for (const place of [...pathsOf(step), kept]) await removeTree(temporaryBeside(place, tag));
  if (state === 'not_done' || state === 'changed') return;
  if (step.kind === 'move' || step.kind === 'delete') {
    const [home, away] = step.kind === 'move' ? [step.from, path] : [path, kept];
    mkdirSync(dirname(home), { recursive: true });
    return state === 'partial' ? discard(away, tag) : moveTree(away, home, tag);
  }
  if (step.kind === 'copy') return discard(path, tag);
  // A parent that others have put files in stays.
  if (step.kind === 'folder') return step.isParent ? quietly(() => rmdirSync(path)) : rmdirSync(path);
  if (step.kind === 'append') {
    truncateSync(path, step.size);
    // The fingerprint of so large a file goes by its time.
    if (step.size > LIMITS.keptBytes) quietly(() => utimesSync(path, new Date(), step.modified / 1000));
  } else if (step.before) {
    replaceContent(path, readFileSync(kept), tag, () => state === 'done' && noteIncoming(slot, readFileSync(path)));
  } else rmSync(path);
}
