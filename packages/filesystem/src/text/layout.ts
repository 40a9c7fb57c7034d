import { isUtf8 } from 'node:buffer';
import { InvalidInput } from '@plugboard/core';
import type { OpenFile } from '../access/open-file.ts';

/** What a file's first bytes say about its text. */
export interface Layout {
  /** Absent where the bytes are ASCII-compatible and unmarked: UTF-8 or a legacy encoding. */
  encoding?: string;
  /** The length of the byte-order mark. */
  start: number;
  /** The code unit that ends a line. Its length is the width of every code unit. */
  newline: Buffer;
}

const [LF, CR] = [Buffer.of(10), Buffer.of(13)];
const WIDE = [
  { encoding: 'utf-32le', mark: Buffer.of(0xff, 0xfe, 0, 0), newline: Buffer.of(10, 0, 0, 0) },
  { encoding: 'utf-32be', mark: Buffer.of(0, 0, 0xfe, 0xff), newline: Buffer.of(0, 0, 0, 10) },
  { encoding: 'utf-16le', mark: Buffer.of(0xff, 0xfe), newline: Buffer.of(10, 0) },
  { encoding: 'utf-16be', mark: Buffer.of(0xfe, 0xff), newline: Buffer.of(0, 10) },
];

/** Unmarked UTF-16 shows as mostly ASCII, with no control characters. */
function readsAsText(head: Buffer, isBigEndian: boolean): boolean {
  const units = Buffer.from(head.subarray(0, Math.min(head.length, 4096) & ~1));
  const text = (isBigEndian ? units.swap16() : units).toString('utf16le');
  return !/[^\P{Cc}\t\r\n]/u.test(text) && text.replace(/[^\s -~]/g, '').length > Math.max(1, text.length * 0.6);
}

/** A control character that text has no use for. */
export function isControl(byte: number): boolean {
  return byte < 32 && (byte < 9 || byte > 13) && byte !== 27;
}

/** As in a log that was being written during a crash. */
function hasOnlyStrayNuls(head: Buffer): boolean {
  const controls = head.filter(isControl);
  return controls.length < head.length / 50 && controls.every((byte) => byte === 0);
}

/** Undefined for a binary file. */
export function layoutOf(head: Buffer): Layout | undefined {
  const hasNul = head.includes(0);
  if (hasNul || (head[0] ?? 0) >= 0xfe) {
    const marked = WIDE.find(({ mark }) => mark.equals(head.subarray(0, mark.length)));
    if (marked) return { encoding: marked.encoding, newline: marked.newline, start: marked.mark.length };
    const wide = WIDE.slice(2).find(({ encoding }) => readsAsText(head, encoding.endsWith('be')));
    if (hasNul && wide) return { encoding: wide.encoding, newline: wide.newline, start: 0 };
    if (hasNul && !hasOnlyStrayNuls(head)) return undefined;
  }
  const newline = !head.includes(10) && head.includes(13) ? CR : LF;
  const isMarked = head[0] === 0xef && head[1] === 0xbb && head[2] === 0xbf;
  return isMarked ? { encoding: 'utf-8', start: 3, newline } : { start: 0, newline };
}

export function textLayoutOf({ head, named }: OpenFile): Layout {
  const layout = layoutOf(head);
  if (!layout) throw new InvalidInput(`${named} is a binary file, not text. read_media_file can read it.`);
  return layout;
}

/** The bytes without a UTF-8 character that their end cuts in two. */
export function wholeCharacters(bytes: Buffer): Buffer {
  for (let cut = 0; cut <= 3 && cut < bytes.length; cut++) {
    const start = bytes.subarray(0, bytes.length - cut);
    if (isUtf8(start) && (cut === 0 || (bytes[start.length] ?? 0) >= 0xc2)) return start;
  }
  return bytes;
}
