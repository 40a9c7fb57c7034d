import { InvalidInput, linesBefore } from '@plugboard/core';

export interface Edit {
  oldText: string;
  newText: string;
}

const withLf = (text: string): string => text.split('\r\n').join('\n');

/** Where a position in the text with LF line ends lies in the text as it is. */
function realOffset(text: string, position: number): number {
  let real = position;
  for (let at = text.indexOf('\r\n'); at !== -1 && at < real; at = text.indexOf('\r\n', at + 2)) real++;
  return real;
}

/** Applies edits in order. Each must match once, whatever its line ends, and new lines end as the line that they replace. */
export function applyEdits(path: string, original: string, edits: Edit[]): string {
  return edits.reduce((real, given, index) => {
    // A line copied up to its CR holds half of a line end.
    const isHalf = /[^]\r$/.test(given.oldText) && real.includes(`${given.oldText}\n`);
    const edit = isHalf ? { oldText: given.oldText.slice(0, -1), newText: given.newText.replace(/\r$/, '') } : given;
    const [text, oldText] = [withLf(real), withLf(edit.oldText)];
    const at = text.indexOf(oldText);
    const which = `Nothing was changed: oldText of edit ${index + 1} in ${path}`;
    if (at === -1)
      throw new InvalidInput(`${which} is not in the file. Copy it exactly from get_contents, at this branch.`);
    const again = text.indexOf(oldText, at + 1);
    if (again !== -1) {
      const [first, second] = [at, again].map((offset) => linesBefore(text, offset) + 1);
      throw new InvalidInput(
        `${which} matches more than once (lines ${first} and ${second}). Add the lines around it.`,
      );
    }
    const [start, end] = [realOffset(real, at), realOffset(real, at + oldText.length)];
    const lineEnd = real.includes('\n', start) ? real.indexOf('\n', start) : real.lastIndexOf('\n');
    const newText = real[lineEnd - 1] === '\r' ? edit.newText.replace(/\r?\n/g, '\r\n') : edit.newText;
    return real.slice(0, start) + newText + real.slice(end);
  }, original);
}
