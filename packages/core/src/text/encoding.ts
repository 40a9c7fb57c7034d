// Bytes become text here, and nothing is guessed: the byte-order mark decides, else the encoding that was named, else UTF-8.
import { TextDecoder } from '@exodus/bytes/encoding.js';
import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { decodeUtf32, encodeUtf32 } from './utf32.ts';

/** UTF-32's marks come first, because one starts like UTF-16's. */
const BYTE_ORDER_MARKS = Object.entries({
  'utf-32le': Buffer.of(0xff, 0xfe, 0, 0),
  'utf-32be': Buffer.of(0, 0, 0xfe, 0xff),
  'utf-16le': Buffer.of(0xff, 0xfe),
  'utf-16be': Buffer.of(0xfe, 0xff),
  'utf-8': Buffer.of(0xef, 0xbb, 0xbf),
});
const MULTI_BYTE = new Set(['gbk', 'gb18030', 'big5', 'euc-jp', 'iso-2022-jp', 'shift_jis', 'euc-kr']);

/** `mark` is the byte-order mark that the bytes start with, and is empty if they have none. */
export function chooseEncoding(start: Uint8Array, named = 'utf-8'): { encoding: string; mark: Buffer } {
  const marked = BYTE_ORDER_MARKS.find(([, mark]) => mark.equals(start.subarray(0, mark.length)));
  return marked ? { encoding: marked[0], mark: marked[1] } : { encoding: named, mark: Buffer.alloc(0) };
}

/** Any part of a text, with no thought of marks. With `isCutShort`, a character that the end cuts in two is left out. */
export function decode(bytes: Uint8Array, encoding: string, { isCutShort = false } = {}): string {
  if (encoding.startsWith('utf-32')) return decodeUtf32(bytes, encoding);
  return new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes, { stream: isCutShort });
}

/** Adds no mark. Undefined if the encoding cannot hold the text. */
export function encode(text: string, encoding: string): Buffer | undefined {
  if (encoding === 'utf-8') return Buffer.from(text);
  if (encoding === 'utf-16le') return Buffer.from(text, 'utf16le');
  if (encoding === 'utf-16be') return Buffer.from(text, 'utf16le').swap16();
  if (encoding.startsWith('utf-32')) return encodeUtf32(text, encoding);
  const createEncoder = MULTI_BYTE.has(encoding) ? createMultibyteEncoder : createSinglebyteEncoder;
  try {
    return Buffer.from(createEncoder(encoding)(text));
  } catch {
    return undefined;
  }
}

/** Whether the U+FFFD in a decoded text stand for bytes that are not valid, and were not simply written there. */
export function hasInvalidBytes(bytes: Buffer, text: string, encoding: string): boolean {
  if (!text.includes('\uFFFD')) return false;
  const written = encode(text, encoding);
  return !written?.equals(bytes.subarray(0, written.length));
}

/** `remedy` says how the encoding can be named here. */
export function describeInvalidBytes(encoding: string, remedy = 'start the server with --encoding'): string {
  return `Some bytes are not valid ${encoding} and show as \uFFFD. If it is in another encoding, such as windows-1252 or gbk, ${remedy}`;
}

export interface DecodedText {
  /** Without the mark. */
  text: string;
  encoding: string;
  mark: Buffer;
  /** False if some bytes show as U+FFFD. Say so with `describeInvalidBytes`. */
  isValid: boolean;
}

/** A whole file's text. */
export function decodeText(bytes: Buffer, named?: string): DecodedText {
  const { encoding, mark } = chooseEncoding(bytes, named);
  const body = bytes.subarray(mark.length);
  const text = decode(body, encoding);
  return { text, encoding, mark, isValid: !hasInvalidBytes(body, text, encoding) };
}
