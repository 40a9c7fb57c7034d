import { InvalidInput, linesBefore, NotFound } from '@plugboard/core';
import { isAscii, plain } from '../access/paths.ts';
import type { Document } from './document.ts';
import { reindent } from './indent.ts';
import { nearestPassage } from './nearest-passage.ts';

export interface Edit {
  oldText: string;
  newText: string;
  /** Every exact match, not just one. */
  replaceAll?: boolean;
}

const MOST_NAMED = 10;

/** Where `find` succeeds, overlaps included, up to one more than an error names. */
function occurrences(find: (from: number) => number): number[] {
  const found: number[] = [];
  for (let at = find(0); at !== -1 && found.length <= MOST_NAMED; at = find(at + 1)) found.push(at);
  return found;
}

function ambiguous(label: string, lines: number[], otherWay: string): InvalidInput {
  const named = lines.slice(0, MOST_NAMED).join(', ') + (lines.length > MOST_NAMED ? ' and more' : '');
  return new InvalidInput(
    `${label}: oldText matches at lines ${named}. Add nearby text until it matches once, or ${otherWay}.`,
  );
}

/** Matches whole lines, whatever the space around them and however their accents and spaces are spelled. */
function replaceLoosely(document: Document, { oldText, newText }: Edit, label: string): void {
  const takesFirstEnd = oldText.startsWith('\n');
  const takesLastEnd = oldText.endsWith('\n');
  const oldLines = oldText.slice(Number(takesFirstEnd), takesLastEnd ? -1 : undefined).split('\n');
  const lines = document.text.split('\n');
  const keyOf = (some: string[]): string => `\n${some.map((line) => plain(line).trim()).join('\n')}\n`;
  const [haystack, needle] = [keyOf(lines), keyOf(oldLines)];
  const found = needle.trim() === '' ? [] : occurrences((from) => haystack.indexOf(needle, from));
  const [first, ...others] = found.map((at) => linesBefore(haystack, at));
  if (first === undefined) {
    const passage = nearestPassage(lines, oldLines);
    const advice = passage
      ? `Copy it from the nearest passage:\n${passage}`
      : 'Nothing is like it: read the file again.';
    throw new NotFound(`${label}: oldText was not found. ${advice}`);
  }
  if (others.length > 0)
    throw ambiguous(
      label,
      [first, ...others].map((index) => index + 1),
      "copy the file's spacing exactly",
    );

  const keepsFirstEnd = takesFirstEnd && newText.startsWith('\n');
  const rest = newText.slice(Number(keepsFirstEnd));
  const keepsLastEnd = takesLastEnd && rest.endsWith('\n');
  const newLines = (keepsLastEnd ? rest.slice(0, -1) : rest).split('\n');
  const realLines = lines.slice(first, first + oldLines.length);
  const replacement = reindent({ oldLines, newLines }, realLines, lines);
  if (!replacement) {
    throw new InvalidInput(
      `${label}: oldText matches at line ${first + 1} only with indentation ignored, and the depth of the new lines ` +
        `is unclear. Use the file's own indentation:\n${nearestPassage(lines, realLines) ?? ''}`,
    );
  }
  const start = lines.slice(0, first).reduce((sum, line) => sum + line.length + 1, 0);
  const end = start + realLines.join('\n').length + Number(takesLastEnd && !keepsLastEnd);
  document.replace(Math.max(0, start - Number(takesFirstEnd && !keepsFirstEnd)), end, replacement.join('\n'));
}

/** Whether a match starts partway through a line's indentation, while the edit adds lines at the caller's depth. */
function splitsIndentation(text: string, at: number, { oldText, newText }: Edit): boolean {
  const lineStart = text.lastIndexOf('\n', at) + 1;
  if (!/^[ \t]+$/.test(text.slice(lineStart, at)) || !/^[ \t]+\S.*\n?$/.test(oldText)) return false;
  const lineEnd = text.indexOf('\n', at);
  const isWholeLine = text.slice(at, lineEnd === -1 ? undefined : lineEnd).trim() === oldText.trim();
  return isWholeLine && newText.trimEnd().includes('\n');
}

/** `label` opens any error. */
export function applyEdit(document: Document, given: Edit, label: string): void {
  const edit = { oldText: document.normalise(given.oldText), newText: document.normalise(given.newText) };
  const { text } = document;
  if (edit.oldText === '' && text !== '') {
    throw new InvalidInput(
      `${label}: oldText is empty, so it matches at every line. Quote some text, or use append_file.`,
    );
  }
  if (edit.oldText === '') return document.replace(0, 0, edit.newText);
  // Accents match however they are composed, and the new text follows the file.
  for (const form of isAscii(edit.oldText) ? [undefined] : [undefined, 'NFC', 'NFD']) {
    const [spelling = '', replacement = ''] = [edit.oldText, edit.newText].map((one) =>
      form ? one.normalize(form) : one,
    );
    if (given.replaceAll && text.includes(spelling)) return document.replaceAll(spelling, replacement);
    const found = occurrences((from) => text.indexOf(spelling, from));
    const [at] = found;
    if (found.length > 1)
      throw ambiguous(
        label,
        found.map((one) => linesBefore(text, one) + 1),
        'set replaceAll',
      );
    if (at === undefined) continue;
    if (splitsIndentation(text, at, edit)) break;
    return document.replace(at, at + spelling.length, replacement);
  }
  replaceLoosely(document, edit, label);
}
