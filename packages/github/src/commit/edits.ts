import { InvalidInput } from '@plugboard/core';

export interface Edit {
  oldText: string;
  newText: string;
}

/** Applies edits in order. Each must match once. In a file of CRLF lines, an edit's line ends become CRLF. */
export function applyEdits(path: string, original: string, edits: Edit[]): string {
  const isCrlf = original.includes('\r\n') && !/(?<!\r)\n/.test(original);
  const fitted = (text: string): string => (isCrlf ? text.replace(/\r?\n/g, '\r\n') : text);
  return edits.reduce((text, edit, index) => {
    const oldText = fitted(edit.oldText);
    const at = text.indexOf(oldText);
    const which = `Nothing was changed: oldText of edit ${index + 1} in ${path}`;
    if (at === -1)
      throw new InvalidInput(`${which} is not in the file. Copy it exactly from get_contents, at this branch.`);
    const again = text.indexOf(oldText, at + 1);
    if (again !== -1) {
      const [first, second] = [at, again].map((offset) => text.slice(0, offset).split('\n').length);
      throw new InvalidInput(
        `${which} matches more than once (lines ${first} and ${second}). Add the lines around it.`,
      );
    }
    return text.slice(0, at) + fitted(edit.newText) + text.slice(at + oldText.length);
  }, original);
}
