import { clip, count, InvalidInput } from '@plugboard/core';
import type { OpenFile } from '../access/open-file.ts';
import { type Cancellable, Pace } from '../pace.ts';
import { formatSize } from '../wording.ts';
import { type Codec, codecOf, displayable, UTF8 } from './codec.ts';
import { type Layout, textLayoutOf, wholeCharacters } from './layout.ts';
import { skipLines, startOfLast } from './seek.ts';

/** Zero means absent, as it does to the official server. */
export interface Window {
  head?: number;
  tail?: number;
  startLine?: number;
  /** A byte position, for lines too long for one reply. */
  offset?: number;
}

interface Reading {
  file: OpenFile;
  layout: Layout;
  budget: number;
  pace: Pace;
}

const NOTICE_ROOM = 130;
const MOST_BYTES_PER_CHARACTER = 4;

function withoutLastLineEnd(text: string): string {
  return text.slice(0, text.endsWith('\r\n') ? -2 : /[\r\n]/.test(text.slice(-1)) ? -1 : undefined);
}

function shown(text: string, codec: Codec): string {
  return codec === UTF8 ? text : displayable(text);
}

/** Enough bytes that, if there are more, their text is surely over the budget. */
function reachOf(budget: number): number {
  return (budget + 4) * MOST_BYTES_PER_CHARACTER;
}

async function startOf({ file, layout, pace }: Reading, { startLine, offset }: Window): Promise<number> {
  if (offset) {
    if (offset >= file.size) throw new InvalidInput(`The file has ${count(file.size, 'byte')}. Use a smaller offset.`);
    return Math.max(layout.start, offset - (offset % layout.newline.length));
  }
  if (!startLine || startLine === 1) return layout.start;
  const range = { from: layout.start, lines: startLine - 1, limit: file.size };
  const { position, passed } = await skipLines(file, layout, range, pace);
  if (position < file.size) return position;
  const isClosed =
    file.size === 0 || file.read(Math.max(0, file.size - layout.newline.length), 4).equals(layout.newline);
  throw new InvalidInput(
    `The file has ${count(passed + (isClosed ? 0 : 1), 'line')}. Use a smaller startLine, or tail.`,
  );
}

async function readForward(reading: Reading, window: Window): Promise<string> {
  const { file, layout, budget, pace } = reading;
  const { head, startLine, offset } = window;
  const from = await startOf(reading, window);
  const limit = Math.min(file.size, from + reachOf(budget));
  const end = head ? (await skipLines(file, layout, { from, lines: head, limit }, pace)).position : limit;
  const read = file.read(from, end - from);
  const bytes = end === limit && end < file.size && layout.newline.length === 1 ? wholeCharacters(read) : read;
  const codec = await codecOf(file, layout, bytes);
  const text = codec.decode(bytes);
  const whole = head ? withoutLastLineEnd(text) : text;
  if (whole.length <= budget) return shown(whole, codec);

  const lineEnd = codec.decode(layout.newline);
  const clipped = clip(text, budget - NOTICE_ROOM);
  const kept = clipped.slice(0, clipped.lastIndexOf(lineEnd) + 1) || clipped;
  const lines = kept.split(lineEnd).length - 1;
  const position = from + codec.encode(kept).length;
  const start = lines > 0 && !offset ? { startLine: (startLine || 1) + lines } : { offset: position };
  const next = JSON.stringify({ ...start, head: head ? head - lines : undefined });
  const rest = `${lines > 0 ? '[' : '\n[The line goes on. '}${formatSize(file.size - position)} more in the file.`;
  return `${shown(kept, codec)}${rest} Next: read_text_file with ${next}]`;
}

async function readTail({ file, layout, budget, pace }: Reading, lines: number): Promise<string> {
  const start = await startOfLast(file, layout, lines, pace);
  const nearest = Math.max(start, file.size - (file.size % layout.newline.length) - reachOf(budget));
  const read = file.read(nearest, file.size - nearest);
  const isMidCharacter = nearest > start && layout.newline.length === 1;
  const skipped = isMidCharacter ? read.subarray(0, 4).findIndex((byte) => (byte & 0xc0) !== 0x80) : 0;
  const bytes = read.subarray(Math.max(0, skipped));
  const codec = await codecOf(file, layout, bytes);
  const text = withoutLastLineEnd(codec.decode(bytes));
  if (text.length <= budget) return shown(text, codec);
  const ending = text.slice(NOTICE_ROOM - budget);
  const kept = ending.slice(ending.indexOf(codec.decode(layout.newline)) + 1);
  const next = JSON.stringify(start === layout.start ? { startLine: 1 } : { offset: start });
  return `[Only the end fits. For what comes before: read_text_file with ${next}]\n${displayable(kept)}`;
}

/** Any part of a text file of any size, within the budget, in memory that does not grow with the file. */
export function readWindow(file: OpenFile, window: Window, budget: number, call: Cancellable): Promise<string> {
  const { head, tail, startLine, offset } = window;
  if (tail && (head || startLine || offset))
    throw new InvalidInput('Use tail alone, without head, startLine or offset.');
  if (startLine && offset) throw new InvalidInput('Use startLine or offset, not both.');
  const reading = { file, layout: textLayoutOf(file), budget, pace: new Pace(call) };
  return tail ? readTail(reading, tail) : readForward(reading, window);
}
