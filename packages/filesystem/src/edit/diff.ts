import { fitLines } from '@plugboard/core';
import { structuredPatch, type StructuredPatchHunk } from 'diff';
import { displayable } from '../text/codec.ts';
import { oneLine } from '../wording.ts';
import { linesBefore } from './document.ts';

const CONTEXT_LINES = 4;
/** Diffing takes time in the square of this. Past it, the changed stretch is shown as replaced. */
const MOST_CHANGED_LINES = 2000;
const STRIDE = 4096;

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

function replacedWhole(before: string, after: string): StructuredPatchHunk {
  const marked = (text: string, mark: string): string[] =>
    text.match(/[^\n]*\n|[^\n]+/g)?.map((line) => mark + line.replace('\n', '')) ?? [];
  const [removed, added] = [marked(before, '-'), marked(after, '+')];
  return { oldStart: 1, oldLines: removed.length, newStart: 1, newLines: added.length, lines: [...removed, ...added] };
}

/** A unified diff. The header is written here because the library's escapes names that are not ASCII. */
export function diffOf(path: string, before: string, after: string): string {
  const { texts, skippedLines } = changedStretch(before, after);
  const options = { context: CONTEXT_LINES, maxEditLength: MOST_CHANGED_LINES };
  const hunks = structuredPatch('', '', ...texts, '', '', options)?.hunks ?? [replacedWhole(...texts)];
  const range = (start: number, lines: number): string => `${start + skippedLines - Number(lines === 0)},${lines}`;
  const name = oneLine(path);
  const body = hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
    `@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@`,
    ...lines,
  ]);
  const header = [`Index: ${name}`, '='.repeat(67), `--- ${name}\toriginal`, `+++ ${name}\tmodified`];
  return displayable([...header, ...body].join('\n'));
}

export function fenced(diff: string, budget = Infinity): string {
  const longestRun = diff.match(/`{3,}/g)?.reduce((most, { length }) => Math.max(most, length), 0) ?? 2;
  const fence = '`'.repeat(longestRun + 1);
  const lines = diff.split('\n');
  const notice = (shown: number): string =>
    `[Applied in full. ${lines.length - shown} more diff lines: see read_text_file]`;
  return `${fence}diff\n${fitLines(lines, budget - 2 * fence.length - 8, notice).text}\n${fence}\n\n`;
}
