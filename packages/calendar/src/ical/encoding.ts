// A calendar is held as UTF-8, one character to a byte. A UTF-8 file is thus held as it is, so its invalid bytes survive
// an edit, and a character that is folded across two lines is whole once unfolded. Any other file is converted.
import { decodeText, describeInvalidBytes, encode, encodeAgain, InvalidInput, isAscii } from '@plugboard/core';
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

export function encodeCalendar({ text, encoding: { name, mark, original } }: IcsText): Buffer {
  const body = original ? encodeAgain(fromBytes(text), name, original) : Buffer.from(text, 'latin1');
  if (body) return Buffer.concat([mark, body]);
  throw new InvalidInput(
    `Nothing was changed: this calendar cannot be written as ${name} without losing characters. Check --encoding, or convert the file to UTF-8.`,
  );
}
