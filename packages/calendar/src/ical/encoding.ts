// A calendar is held as UTF-8, one character to a byte. A UTF-8 file is thus held as it is, so its invalid bytes survive
// an edit, and a character that is folded across two lines is whole once unfolded. Any other file is converted.
import { decode, decodeText, describeInvalidBytes, encode, InvalidInput, isAscii } from '@plugboard/core';
import { unfold } from './component.ts';
import { fromBytes, toBytes } from './text.ts';

/** How a calendar was stored, so that it can be written back the same way. */
export interface Encoding {
  name: string;
  /** The byte-order mark, or no bytes. */
  mark: Buffer;
  /** What to tell the user, if some bytes show as U+FFFD. */
  warning?: string;
  /** The stored bytes, if they were converted. */
  original?: Buffer;
}

export interface IcsText {
  text: string;
  encoding: Encoding;
}

export const UTF_8: Encoding = { name: 'utf-8', mark: Buffer.alloc(0) };

export function decodeCalendar(bytes: Buffer, named?: string): IcsText {
  const { text, encoding: name, mark, isValid } = decodeText(bytes, named);
  const body = bytes.subarray(mark.length);
  const warning = isValid ? undefined : describeInvalidBytes(name);
  if (name !== 'utf-8') return { text: toBytes(text), encoding: { name, mark, warning, original: body } };
  const asStored = body.toString('latin1');
  const isValidUnfolded = isValid || decodeText(Buffer.from(unfold(asStored), 'latin1')).isValid;
  return { text: asStored, encoding: { name, mark, warning: isValidUnfolded ? undefined : warning } };
}

/** Refuses new text that a calendar in this encoding cannot take. */
export function requireEncodable(text: string, { name, warning }: Encoding): void {
  if (isAscii(text)) return;
  if (warning) throw new InvalidInput(`Only ASCII text can be written to this calendar. ${warning}.`);
  if (!encode(text, name))
    throw new InvalidInput(
      `This calendar is in ${name}, which cannot hold that text. Reword it, or convert the file to UTF-8.`,
    );
}

/** The stored bytes of each line, by its text. A text that stands for two different lines has none. */
function indexLines(bytes: Buffer, encoding: string): Map<string, Buffer | undefined> {
  const lineFeed = encode('\n', encoding) as Buffer;
  const lines = new Map<string, Buffer | undefined>();
  for (let start = 0; start < bytes.length;) {
    let found = bytes.indexOf(lineFeed, start);
    // In UTF-16, the halves of two characters can look like a line feed.
    while (found !== -1 && found % lineFeed.length !== 0) found = bytes.indexOf(lineFeed, found + 1);
    const line = bytes.subarray(start, found === -1 ? undefined : found + lineFeed.length);
    const text = decode(line, encoding);
    const isAmbiguous = lines.has(text) && !lines.get(text)?.equals(line);
    lines.set(text, isAmbiguous ? undefined : line);
    start += line.length;
  }
  return lines;
}

/** Converting back does not always give the stored bytes. Then each line that stays is copied instead. */
function convertBack(text: string, name: string, original: Buffer): (Buffer | undefined)[] {
  const isReversible = encode(decode(original, name), name)?.equals(original);
  if (isReversible) return [encode(text, name)];
  const storedLines = indexLines(original, name);
  const convertLine = (line: string): Buffer | undefined => (line.includes('\uFFFD') ? undefined : encode(line, name));
  return text.split(/(?<=\n)/).map((line) => (storedLines.has(line) ? storedLines.get(line) : convertLine(line)));
}

export function encodeCalendar({ text, encoding: { name, mark, original } }: IcsText): Buffer {
  const pieces = original ? convertBack(fromBytes(text), name, original) : [Buffer.from(text, 'latin1')];
  if (pieces.every((piece) => piece !== undefined)) return Buffer.concat([mark, ...pieces]);
  throw new InvalidInput(
    `Nothing was changed: this calendar cannot be written as ${name} without losing characters. Check --encoding, or convert the file to UTF-8.`,
  );
}
