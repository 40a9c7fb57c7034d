import { clip, exactName, fenceDiff, hunkLines, linesBefore } from '@plugboard/core';

const CONTEXT_LINES = 4;
const STRIDE = 4096;
const LONGEST_STRETCH = 1024 * 1024;
const PROBE = 1024;
const TOO_LONG = '[The change is too large to show in full.]';

function sharedLength(most: number, isSame: (from: number, length: number) => boolean): number {
  let shared = 0;
  for (const length of [STRIDE, 1]) while (shared + length <= most && isSame(shared, length)) shared += length;
  return shared;
}

/** Leaves out the lines that both texts start and end with, bar some context, so a large file diffs as fast as a small one. */
function changedStretch(before: string, after: string): { texts: [string, string]; skippedLines: number } {
  const shorter = Math.min(before.length, after.length);
  let start = sharedLength(shorter, (from, length) => before.startsWith(after.slice(from, from + length), from));
  const ending = sharedLength(shorter - start, (from, length) =>
    before.endsWith(after.slice(after.length - from - length, after.length - from), before.length - from),
  );
  let end = before.length - ending;
  for (let line = 0; line < CONTEXT_LINES * 10; line++) {
    start = start > 1 ? before.lastIndexOf('\n', start - 2) + 1 : 0;
    end = before.indexOf('\n', end) + 1 || before.length;
  }
  const texts: [string, string] = [before.slice(start, end), after.slice(start, after.length - before.length + end)];
  return { texts, skippedLines: linesBefore(before, start) };
}

/** Where the middle of `before` is found again in `after`, as the start of a line in each. */
function findMeeting(before: string, after: string): [number, number] | undefined {
  const middle = before.indexOf('\n', before.length >> 1);
  if (middle === -1 || middle + PROBE > before.length) return undefined;
  const probe = before.slice(middle, middle + PROBE);
  const [at] = [after.lastIndexOf(probe, middle), after.indexOf(probe, middle)]
    .filter((one) => one !== -1)
    .sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle));
  return at === undefined ? undefined : [middle + 1, at + 1];
}

/** A long stretch is halved where the texts meet, so memory follows what changed and not the distance between changes. */
function* diffLines(before: string, after: string, linesAbove: [number, number]): Generator<string> {
  if (before === after) return;
  const { texts, skippedLines } = changedStretch(before, after);
  const [old, fresh] = texts;
  const [oldAbove, newAbove] = [linesAbove[0] + skippedLines, linesAbove[1] + skippedLines];
  const isLong = Math.max(old.length, fresh.length) > LONGEST_STRETCH;
  const [oldAt, newAt] = (isLong && findMeeting(old, fresh)) || [];
  if (oldAt && newAt) {
    yield* diffLines(old.slice(0, oldAt), fresh.slice(0, newAt), [oldAbove, newAbove]);
    const above: [number, number] = [oldAbove + linesBefore(old, oldAt), newAbove + linesBefore(fresh, newAt)];
    return yield* diffLines(old.slice(oldAt), fresh.slice(newAt), above);
  }
  const shown = texts.map((text) => clip(text, LONGEST_STRETCH)) as typeof texts;
  yield* hunkLines(...shown, { context: CONTEXT_LINES, linesAbove: [oldAbove, newAbove], aligns: !isLong });
  if (isLong) yield TOO_LONG;
}

/** A unified diff. The header is written here because the library's escapes names that are not ASCII. */
export function writeDiff(path: string, before: string, after: string): string {
  const name = exactName(path);
  let diff = [`Index: ${name}`, '='.repeat(67), `--- ${name}\toriginal`, `+++ ${name}\tmodified`].join('\n');
  for (const line of diffLines(before, after, [0, 0])) {
    if (line === TOO_LONG || diff.length > 4 * LONGEST_STRETCH) return `${diff}\n${TOO_LONG}`.toWellFormed();
    diff += `\n${line}`;
  }
  // Bytes that are not UTF-8 are held as lone surrogates.
  return diff.toWellFormed();
}

export function fenced(diff: string): string {
  return `${fenceDiff(diff)}\n\n`;
}

/** Such as "+3 −1 lines". */
export function countChangedLines(diff: string): string {
  const hunks = diff.replace(/^Index: .*\n=+\n.*\n.*/gm, '');
  const counts = `+${hunks.match(/^\+/gm)?.length ?? 0} −${hunks.match(/^-/gm)?.length ?? 0} lines`;
  return diff.includes(`\n${TOO_LONG}`) ? `over ${counts}` : counts;
}
