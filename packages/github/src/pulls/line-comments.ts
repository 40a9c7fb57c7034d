import { didYouMean, InvalidInput, shorten } from '@plugboard/core';
import { type ChangedFile, HUNK_HEADER } from '../code/diff.ts';

interface LineComment {
  path: string;
  line: number;
  startLine?: number;
  side?: 'LEFT' | 'RIGHT';
  body: string;
}

export function formatSpan({ path, line, startLine = line, side }: LineComment): string {
  return `${path}:${startLine === line ? '' : `${startLine}-`}${line}${side === 'LEFT' ? ' (old side)' : ''}`;
}

/** The first and last line of each hunk: the only lines that take a comment. */
function listHunkRanges(patch: string, side: 'LEFT' | 'RIGHT'): [number, number][] {
  const hunks = patch.split('\n').map((line) => HUNK_HEADER.exec(line)?.groups);
  return hunks.flatMap((hunk): [number, number][] => {
    if (!hunk) return [];
    const start = Number(side === 'LEFT' ? hunk.oldStart : hunk.newStart);
    const length = Number((side === 'LEFT' ? hunk.oldLength : hunk.newLength) ?? 1);
    return length === 0 ? [] : [[start, start + length - 1]];
  });
}

function findProblem(comment: LineComment, files: Map<string, ChangedFile>): string | undefined {
  const { path, line, startLine = line, side = 'RIGHT' } = comment;
  const file = files.get(path);
  if (!file) return `${path} is not in this pull request.${didYouMean(path, files.keys())}`;
  if (!file.patch) return `GitHub has no diff for ${path}, so it takes no line comment. Put it in the body.`;
  if (startLine > line) return `${formatSpan(comment)}: startLine must not come after line.`;
  const ranges = listHunkRanges(file.patch, side);
  if (ranges.some(([first, last]) => first <= startLine && line <= last)) return undefined;
  const valid = shorten(ranges.map((range) => range.join('-')).join(', '), 500) || 'none; try the other side';
  return `${formatSpan(comment)} is not within one hunk of the diff. Valid ${side} lines: ${valid}.`;
}

/** GitHub refuses a whole review for one misplaced comment, without saying which. */
export function checkLineComments(comments: LineComment[], files: ChangedFile[]): void {
  const byPath = new Map(files.map((file) => [file.filename, file]));
  const problems = comments.flatMap((comment) => findProblem(comment, byPath) ?? []);
  if (problems.length > 0) throw new InvalidInput(['Nothing was posted.', ...problems].join('\n'));
}
