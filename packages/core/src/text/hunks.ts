import { structuredPatch, type StructuredPatchHunk } from 'diff';

/** Aligning takes time in the square of this. Past it, the text is shown as wholly replaced. */
const MOST_CHANGED_LINES = 2000;

export interface HunkOptions {
  context: number;
  /** For a stretch of a longer text: how many lines stand above it, before and after. */
  linesAbove?: [number, number];
  /** False shows the text as wholly replaced. */
  aligns?: boolean;
}

function replacedWhole(before: string, after: string): StructuredPatchHunk {
  const marked = (text: string, mark: string): string[] =>
    text.match(/[^\n]*\n|[^\n]+/g)?.map((line) => mark + line.replace('\n', '')) ?? [];
  const [removed, added] = [marked(before, '-'), marked(after, '+')];
  return { oldStart: 1, oldLines: removed.length, newStart: 1, newLines: added.length, lines: [...removed, ...added] };
}

const range = (start: number, lines: number): string => `${start - Number(lines === 0)},${lines}`;

/** The lines of a unified diff, without the header that names the file. */
export function* hunkLines(
  before: string,
  after: string,
  { context, linesAbove: [oldAbove, newAbove] = [0, 0], aligns = true }: HunkOptions,
): Generator<string> {
  const options = { context, maxEditLength: MOST_CHANGED_LINES };
  const aligned = aligns ? structuredPatch('', '', before, after, '', '', options) : undefined;
  for (const { oldStart, oldLines, newStart, newLines, lines } of aligned?.hunks ?? [replacedWhole(before, after)]) {
    yield `@@ -${range(oldAbove + oldStart, oldLines)} +${range(newAbove + newStart, newLines)} @@`;
    yield* lines;
  }
}
