// Reads any part of a text file of any size, in memory that does not grow with the file.
import { count, decode, encode, hasInvalidBytes, InvalidInput, largestFitting, Pace } from '@plugboard/core';
import { LIMITS } from '../access/limits.ts';
import type { OpenFile } from '../access/open-file.ts';
import type { TextFormat } from './format.ts';
import { findLastLines, skipLines } from './seek.ts';

/** Zero means absent, as it does to the official server. */
export interface LineRange {
  head?: number;
  tail?: number;
  startLine?: number;
  /** A byte position, for lines too long for one reply. */
  offset?: number;
}

export interface TextWindow {
  text: string;
  /** False if some bytes show as U+FFFD. */
  isValid: boolean;
  /** Where in the file the range starts. For a `tail` that is too long, that is before the text. */
  start: number;
  /** Where in the file this start of the text ends. */
  findEnd(start: string): number;
}

interface Reading {
  file: OpenFile;
  format: TextFormat;
  mostBytes: number;
  pace: Pace;
}

function withoutLastLineEnd(text: string): string {
  if (text.endsWith('\r\n')) return text.slice(0, -2);
  return text.endsWith('\n') || text.endsWith('\r') ? text.slice(0, -1) : text;
}

/** How many of the bytes give this start of their text. */
function countBytes(bytes: Buffer, start: string, encoding: string): number {
  const encoded = encode(start, encoding);
  if (encoded?.equals(bytes.subarray(0, encoded.length))) return encoded.length;
  return largestFitting(
    1,
    bytes.length,
    (length) => decode(bytes.subarray(0, length), encoding).length <= start.length,
  );
}

async function findStart({ file, format, pace }: Reading, { startLine, offset }: LineRange): Promise<number> {
  const { mark, newline } = format;
  if (offset) {
    if (offset >= file.size) throw new InvalidInput(`The file has ${count(file.size, 'byte')}. Use a smaller offset.`);
    return Math.max(mark.length, offset - (offset % newline.length));
  }
  if (!startLine || startLine === 1) return mark.length;
  const { position, passed } = await skipLines(
    file,
    format,
    { from: mark.length, lines: startLine - 1, limit: file.size },
    pace,
  );
  if (position < file.size) return position;
  const endsInLineEnd =
    file.size === 0 || file.read(Math.max(0, file.size - newline.length), newline.length).equals(newline);
  throw new InvalidInput(
    `The file has ${count(passed + (endsInLineEnd ? 0 : 1), 'line')}. Use a smaller startLine, or tail.`,
  );
}

async function readForward(reading: Reading, range: LineRange): Promise<TextWindow> {
  const { file, format, mostBytes, pace } = reading;
  const { encoding } = format;
  const start = await findStart(reading, range);
  const limit = Math.min(file.size, start + mostBytes);
  const end = range.head
    ? (await skipLines(file, format, { from: start, lines: range.head, limit }, pace)).position
    : limit;
  const bytes = file.read(start, end - start);
  const text = decode(bytes, encoding, { isCutShort: end < file.size });
  return {
    text: range.head ? withoutLastLineEnd(text) : text,
    isValid: !hasInvalidBytes(bytes, text, encoding),
    start,
    findEnd: (shown) => start + countBytes(bytes, shown, encoding),
  };
}

async function readTail({ file, format, mostBytes, pace }: Reading, lines: number): Promise<TextWindow> {
  const { encoding, newline } = format;
  const start = await findLastLines(file, format, lines, pace);
  const earliest = file.size - mostBytes;
  // In GBK and its like, only a read from the start of a line knows where characters begin.
  const readsWholeLines = !encoding.startsWith('utf-') && file.size - start <= LIMITS.editBytes;
  const from = readsWholeLines ? start : Math.max(start, earliest - (earliest % newline.length));
  const bytes = file.read(from, file.size - from);
  const text = decode(bytes, encoding);
  // A read that starts inside a character spoils only its first few.
  const isValid = from > start ? !text.includes('\uFFFD', 4) : !hasInvalidBytes(bytes, text, encoding);
  return { text: withoutLastLineEnd(text), isValid, start, findEnd: () => file.size };
}

/** The text of the range, or where that is longer, at least `leastBytes` of it as UTF-8. */
export function readWindow(
  file: OpenFile,
  format: TextFormat,
  range: LineRange,
  { leastBytes, signal }: { leastBytes: number; signal: AbortSignal },
): Promise<TextWindow> {
  const { head, tail, startLine, offset } = range;
  if (tail && (head || startLine || offset))
    throw new InvalidInput('Use tail alone, without head, startLine or offset.');
  if (startLine && offset) throw new InvalidInput('Use startLine or offset, not both.');
  // Any encoding has at most four bytes for one of UTF-8's, and the read may end in a line end or inside a character.
  const mostBytes = (leastBytes + 8) * (format.encoding === 'utf-8' ? 1 : 4);
  const reading = { file, format, mostBytes, pace: new Pace(signal) };
  return tail ? readTail(reading, tail) : readForward(reading, range);
}
