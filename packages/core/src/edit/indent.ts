import { diffArrays } from 'diff';

/** A line as the caller wrote it, and as the file has it. */
interface LinePair {
  given: string;
  real: string;
}

const MOST_CHANGED_LINES = 2000;

function readIndent(line: string): string {
  return /^[ \t]*/.exec(line)?.[0] ?? '';
}

function isBlank(line: string): boolean {
  return line.trim() === '';
}

/** Space at the end of a line that the caller did not see, and so did not mean to remove. */
function unquotedEnding(old: LinePair | undefined, line: string): string {
  if (!old || isBlank(line) || [old.given, line].some((one) => one !== one.trimEnd())) return '';
  return old.real.slice(old.real.trimEnd().length);
}

/** One level of indentation: the smallest step between the depths that are used. Steps of one space are alignment. */
function findIndentUnit(indents: string[]): string | undefined {
  if (indents.filter((indent) => indent.startsWith('\t')).length * 2 > indents.filter(Boolean).length) return '\t';
  const depths = [...new Set([0, ...indents.map(({ length }) => length)])].sort((a, b) => a - b);
  const steps = depths.slice(1).map((depth, index) => depth - (depths[index] ?? 0));
  const step = Math.min(...steps.filter((one) => one > 1));
  return Number.isFinite(step) ? ' '.repeat(step) : undefined;
}

/** Turns an indentation in the caller's style into the file's, going by the old line that is nearest in depth. */
function createTranslator(
  pairs: LinePair[],
  newLines: string[],
  fileLines: string[],
): (indent: string, beside: LinePair | undefined) => string | undefined {
  const indents = (lines: string[]): string[] => lines.filter((line) => !isBlank(line)).map(readIndent);
  const known = pairs
    .filter(({ given }) => !isBlank(given))
    .map(({ given, real }) => ({ given: readIndent(given), real: readIndent(real) }));
  const byDepth = [...new Map(known.map((pair) => [pair.given, pair])).values()];
  const givenUnit = findIndentUnit(indents([...pairs.map(({ given }) => given), ...newLines])) ?? ' ';
  const realUnit =
    findIndentUnit(known.map(({ real }) => real)) === '\t' ? '\t' : (findIndentUnit(indents(fileLines)) ?? givenUnit);

  return (indent, beside) => {
    if (beside && readIndent(beside.given) === indent) return readIndent(beside.real);
    const distance = ({ given }: LinePair): number => Math.abs(given.length - indent.length);
    const anchor = byDepth.reduce((best, one) => (distance(one) < distance(best) ? one : best));
    // One depth in the caller's text stands for several in the file, so it says nothing.
    if (known.some(({ given, real }) => given === anchor.given && real !== anchor.real)) return undefined;
    const deeper = indent.length - anchor.given.length;
    const levels = Math.trunc(deeper / givenUnit.length);
    if (deeper >= 0) return anchor.real + realUnit.repeat(levels) + ' '.repeat(deeper % givenUnit.length);
    const removed = realUnit.repeat(-levels);
    const fits = deeper % givenUnit.length === 0 && anchor.real.endsWith(removed);
    return fits ? anchor.real.slice(0, -removed.length) : undefined;
  };
}

/**
 * The new lines in the file's own indentation, where `oldLines` matched `realLines` only with it ignored.
 * Lines that do not change stay exactly as they are. Undefined if some line's depth cannot be told.
 */
export function reindent(
  { oldLines, newLines }: { oldLines: string[]; newLines: string[] },
  realLines: string[],
  fileLines: string[],
): string[] | undefined {
  const pairs = oldLines.map((given, index) => ({ given, real: realLines[index] ?? '' }));
  const [firstOld, firstNew] = [pairs.find(({ given }) => !isBlank(given)), newLines.find((line) => !isBlank(line))];
  const opening = readIndent(firstNew ?? '');
  const isInFileStyle =
    firstOld && opening !== '' && opening !== readIndent(firstOld.given) && opening === readIndent(firstOld.real);
  if (isInFileStyle) return newLines;

  const translate = createTranslator(pairs, newLines, fileLines);
  const parts = diffArrays(oldLines, newLines, { maxEditLength: MOST_CHANGED_LINES });
  const result: (string | undefined)[] = [];
  let [consumed, replaced] = [0, 0];
  for (const { added, removed, value } of parts ?? []) {
    if (added) {
      for (const line of value) {
        const old = replaced < consumed ? pairs[replaced++] : undefined;
        const beside = old ?? pairs[consumed - 1];
        const given = readIndent(line);
        const indent = isBlank(line) ? given : translate(given, beside && !isBlank(beside.given) ? beside : undefined);
        result.push(indent === undefined ? undefined : indent + line.slice(given.length) + unquotedEnding(old, line));
      }
    } else {
      if (!removed) for (const { real } of pairs.slice(consumed, consumed + value.length)) result.push(real);
      replaced = removed ? consumed : consumed + value.length;
      consumed += value.length;
    }
  }
  return parts && result.every((line) => line !== undefined) ? result : undefined;
}
