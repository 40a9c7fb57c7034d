// Replaces a passage that the model quotes, forgiving the ways in which a quote differs from the file.
import { InvalidInput, NotFound } from '../errors.ts';
import { linesBefore } from '../text/lines.ts';
import { isAscii, plainSpelling } from '../text/spelling.ts';
import type { EditableText } from './editable-text.ts';
import { reindent } from './indent.ts';
import { findNearestPassage } from './nearest-passage.ts';

export interface Edit {
  oldText: string;
  newText: string;
  /** Every exact match, not just one. */
  replaceAll?: boolean;
}

export interface EditWording {
  /** Opens any error, as in "Nothing was changed. Edit 2 of a.txt". */
  label: string;
  /** Whether the tool takes `replaceAll`, so that an error may suggest it. */
  offersReplaceAll?: boolean;
}

const MOST_LINES_NAMED = 10;

/** Overlaps included, up to one more than an error names. */
function findOccurrences(text: string, wanted: string): number[] {
  const found: number[] = [];
  for (
    let at = text.indexOf(wanted);
    at !== -1 && found.length <= MOST_LINES_NAMED;
    at = text.indexOf(wanted, at + 1)
  ) {
    found.push(at);
  }
  return found;
}

function ambiguous(label: string, lineIndexes: number[], otherWay = ''): InvalidInput {
  const numbers = lineIndexes.slice(0, MOST_LINES_NAMED).map((index) => index + 1);
  const named = numbers.join(', ') + (lineIndexes.length > MOST_LINES_NAMED ? ' and more' : '');
  return new InvalidInput(
    `${label}: oldText matches at lines ${named}. Add nearby text until it matches once${otherWay}.`,
  );
}

/** The index of the line where `oldLines` start, with the space around each line ignored. */
function findLoosely(lines: string[], oldLines: string[], label: string): number {
  const joinTrimmed = (some: string[]): string => `\n${some.map((line) => plainSpelling(line).trim()).join('\n')}\n`;
  const [haystack, needle] = [joinTrimmed(lines), joinTrimmed(oldLines)];
  const found = needle.trim() === '' ? [] : findOccurrences(haystack, needle).map((at) => linesBefore(haystack, at));
  if (found.length > 1) throw ambiguous(label, found, ", or copy the file's spacing exactly");
  if (found[0] !== undefined) return found[0];
  const excerpt = findNearestPassage(lines, oldLines);
  const advice = excerpt ? 'Copy it from the nearest passage:' : 'Nothing is like it: read the file again.';
  throw new NotFound(`${label}: oldText was not found. ${advice}`, { excerpt });
}

/** Replaces whole lines, and gives the new ones the file's indentation. */
function replaceLoosely(editable: EditableText, { oldText, newText }: Edit, label: string): void {
  const takesFirstEnd = oldText.startsWith('\n');
  const takesLastEnd = oldText.endsWith('\n');
  const oldLines = oldText.slice(takesFirstEnd ? 1 : 0, takesLastEnd ? -1 : undefined).split('\n');
  const lines = editable.text.split('\n');
  const first = findLoosely(lines, oldLines, label);
  const realLines = lines.slice(first, first + oldLines.length);

  const keepsFirstEnd = takesFirstEnd && newText.startsWith('\n');
  const rest = keepsFirstEnd ? newText.slice(1) : newText;
  const keepsLastEnd = takesLastEnd && rest.endsWith('\n');
  const newLines = (keepsLastEnd ? rest.slice(0, -1) : rest).split('\n');
  const replacement = reindent({ oldLines, newLines }, realLines, lines);
  if (!replacement) {
    throw new InvalidInput(
      `${label}: oldText matches at line ${first + 1} only with indentation ignored, and the depth of the new lines ` +
        "is unclear. Use the file's own indentation:",
      { excerpt: findNearestPassage(lines, realLines) },
    );
  }
  let start = lines.slice(0, first).reduce((sum, line) => sum + line.length + 1, 0);
  let end = start + realLines.join('\n').length;
  if (takesFirstEnd && !keepsFirstEnd && start > 0) start -= 1;
  if (takesLastEnd && !keepsLastEnd) end += 1;
  editable.replace(start, end, replacement.join('\n'));
}

/** Whether a match starts partway through a line's indentation, while the edit adds lines at the caller's depth. */
function splitsIndentation(text: string, at: number, { oldText, newText }: Edit): boolean {
  const lineStart = text.lastIndexOf('\n', at) + 1;
  if (!/^[ \t]+$/.test(text.slice(lineStart, at)) || !/^[ \t]+\S.*\n?$/.test(oldText)) return false;
  const lineEnd = text.indexOf('\n', at);
  const isWholeLine = text.slice(at, lineEnd === -1 ? undefined : lineEnd).trim() === oldText.trim();
  return isWholeLine && newText.trimEnd().includes('\n');
}

function normaliseLineEnds(editable: EditableText, { oldText, newText }: Edit): Edit {
  const edit = { oldText: editable.normalise(oldText), newText: editable.normalise(newText) };
  // A line that was copied up to its CR holds half of a line end.
  const holdsHalfAnEnd = /[^]\r$/.test(edit.oldText) && !editable.text.includes(edit.oldText);
  return holdsHalfAnEnd ? { oldText: edit.oldText.slice(0, -1), newText: edit.newText.replace(/\r$/, '') } : edit;
}

/** Accents match however they are composed, and the new text follows the file. */
function listSpellings(edit: Edit): Edit[] {
  const forms = isAscii(edit.oldText) ? [] : ['NFC', 'NFD'];
  return [
    edit,
    ...forms.map((form) => ({ oldText: edit.oldText.normalize(form), newText: edit.newText.normalize(form) })),
  ];
}

export function applyEdit(editable: EditableText, given: Edit, { label, offersReplaceAll }: EditWording): void {
  const edit = normaliseLineEnds(editable, given);
  const { text } = editable;
  if (edit.oldText === '') {
    if (text !== '')
      throw new InvalidInput(`${label}: oldText is empty, so it matches at every line. Quote some text.`);
    return editable.replace(0, 0, edit.newText);
  }
  for (const { oldText, newText } of listSpellings(edit)) {
    const found = findOccurrences(text, oldText);
    const [at] = found;
    if (at === undefined) continue;
    if (given.replaceAll) return editable.replaceAll(oldText, newText);
    if (found.length > 1) {
      const lineIndexes = found.map((position) => linesBefore(text, position));
      throw ambiguous(label, lineIndexes, offersReplaceAll ? ', or set replaceAll' : '');
    }
    if (splitsIndentation(text, at, edit)) break;
    return editable.replace(at, at + oldText.length, newText);
  }
  replaceLoosely(editable, edit, label);
}
