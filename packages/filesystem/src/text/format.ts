import { chooseEncoding, encode, InvalidInput } from '@plugboard/core';
import type { OpenFile } from '../access/open-file.ts';

const TAB = 9;
const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;
const ESCAPE = 27;
const SPACE = 32;
/** Text has fewer control characters than this share of its bytes. */
export const MOST_CONTROLS = 1 / 50;

/** How a file's bytes stand for text. */
export interface TextFormat {
  encoding: string;
  /** Its byte-order mark, which may be empty. */
  mark: Buffer;
  /** False where neither a mark nor the caller says what the encoding is, so that UTF-8 is only the default. */
  isDeclared: boolean;
  /** The code unit that ends a line. Its length is the width of every code unit. */
  newline: Buffer;
}

/** A control character that text has no use for. */
export function isControl(byte: number): boolean {
  const isSpacing = byte >= TAB && byte <= CARRIAGE_RETURN;
  return byte < SPACE && !isSpacing && byte !== ESCAPE;
}

/** As in a log that was being written during a crash. */
function hasOnlyStrayNuls(head: Buffer): boolean {
  const controls = head.filter(isControl);
  return controls.length < head.length * MOST_CONTROLS && controls.every((byte) => byte === 0);
}

/** Undefined for a binary file. */
export function findTextFormat(head: Buffer, named?: string): TextFormat | undefined {
  const { encoding, mark } = chooseEncoding(head, named);
  const isDeclared = mark.length > 0 || named !== undefined;
  if (/^utf-(?:16|32)/.test(encoding)) return { encoding, mark, isDeclared, newline: encode('\n', encoding)! };
  if (head.includes(0) && !hasOnlyStrayNuls(head)) return undefined;
  const isOldMac = !head.includes(LINE_FEED) && head.includes(CARRIAGE_RETURN);
  return { encoding, mark, isDeclared, newline: Buffer.from(isOldMac ? '\r' : '\n') };
}

export function requireText({ head, named }: OpenFile, encoding?: string): TextFormat {
  const format = findTextFormat(head, encoding);
  if (format) return format;
  throw new InvalidInput(
    `${named} is a binary file, not text. read_media_file can read it. If it is UTF-16 with no mark, give "encoding":"utf-16le".`,
  );
}
