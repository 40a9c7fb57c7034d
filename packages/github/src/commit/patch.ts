import { structuredPatch } from 'diff';

const LONGEST_EDIT_SCRIPT = 2000;

const linesOf = (text: string): string[] => (text === '' ? [] : text.replace(/\n$/, '').split('\n'));

/** Unified hunks. Texts that differ too much to align quickly are shown as wholly replaced. */
export function patchBetween(before: string, after: string): string {
  const aligned =
    before && after
      ? structuredPatch('', '', before, after, '', '', { context: 3, maxEditLength: LONGEST_EDIT_SCRIPT })
      : undefined;
  if (aligned) {
    return aligned.hunks
      .map(
        (hunk) =>
          `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@\n${hunk.lines.join('\n')}`,
      )
      .join('\n');
  }
  const [removed, added] = [linesOf(before), linesOf(after)];
  const heading = `@@ -${Math.min(1, removed.length)},${removed.length} +${Math.min(1, added.length)},${added.length} @@`;
  return [heading, ...removed.map((line) => `-${line}`), ...added.map((line) => `+${line}`)].join('\n');
}
