import { count } from '@plugboard/core';
import type { Schema } from '../api/types.ts';
import type { Part } from '../text/pager.ts';
import { joined, pathText } from '../text/prose.ts';

export type ChangedFile = Schema<'diff-entry'>;

const HUNK = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@ ?(.*)/;
const FILE_MARK = '=== ';

/** A removed line has its number in the old file; any other line has its number in the new one. */
function numbered(patch: string): string[] {
  let [oldLine, newLine] = [0, 0];
  return patch
    .replace(/\n$/, '')
    .split('\n')
    .map((line) => {
      const hunk = HUNK.exec(line);
      if (hunk) {
        [oldLine, newLine] = [Number(hunk[1]), Number(hunk[3])];
        return joined(' ', '@@', hunk[5]);
      }
      if (line.startsWith('\\')) return line;
      if (line.startsWith('-')) return `${oldLine++}${line}`;
      if (!line.startsWith('+')) oldLine++;
      return `${newLine++}${line}`;
    });
}

function fileText({ filename, previous_filename: before, status, additions, deletions, patch }: ChangedFile): string {
  const heading = joined(
    ' ',
    FILE_MARK + pathText(filename),
    status,
    before && `from ${pathText(before)}`,
    `+${additions} -${deletions}`,
  );
  if (patch) return [heading, ...numbered(patch)].join('\n');
  if (additions + deletions > 0) return `${heading} (too large to list: give this file as path)`;
  return before ? heading : `${heading} (no text diff: binary, empty or very large)`;
}

export function isUnder({ filename }: ChangedFile, path: string | undefined): boolean {
  return !path || filename === path || filename.startsWith(`${path}/`);
}

export function diffPart(files: ChangedFile[]): Part {
  const title = `Diff of ${count(files.length, 'file')} (a - line has its old number)`;
  return { title, body: files.map(fileText).join('\n'), isExact: true, mark: FILE_MARK };
}

/** The first and last line of each hunk: the only lines that take a comment. */
export function commentableRanges(patch: string, side: 'LEFT' | 'RIGHT'): [number, number][] {
  return patch.split('\n').flatMap((line): [number, number][] => {
    const hunk = HUNK.exec(line);
    if (!hunk) return [];
    const [start, length = '1'] = side === 'LEFT' ? hunk.slice(1, 3) : hunk.slice(3, 5);
    return length === '0' ? [] : [[Number(start), Number(start) + Number(length) - 1]];
  });
}
