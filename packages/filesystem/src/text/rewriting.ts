// Turns a file into text and back, so that a change touches only the bytes that it means to.
import { isUtf8 } from 'node:buffer';
import { decode, encode, encodeAgain, hasInvalidBytes, InvalidInput, isAscii } from '@plugboard/core';
import type { TextFormat } from './format.ts';

const UTF8_SEQUENCE =
  /[\xC2-\xDF][\x80-\xBF]|(?:\xE0[\xA0-\xBF]|\xED[\x80-\x9F]|[\xE1-\xEC\xEE\xEF][\x80-\xBF])[\x80-\xBF]|(?:\xF0[\x90-\xBF]|\xF4[\x80-\x8F]|[\xF1-\xF3][\x80-\xBF])[\x80-\xBF]{2}/;
const SEQUENCE_OR_STRAY = new RegExp(`${UTF8_SEQUENCE.source}|[\\x80-\\xFF]`, 'g');
/** A byte that is not UTF-8 is held as this lone surrogate plus its value, which no real text has. */
const STRAY_BASE = 0xdc00;
/** In Shift-JIS, GBK and Big5, the second byte of a character can be one of these. */
const MAY_BE_SECOND_BYTE = /^[@-~]/;

function holdStrayBytes(bytes: Buffer): string {
  return bytes
    .toString('latin1')
    .replace(SEQUENCE_OR_STRAY, (found) =>
      found.length > 1
        ? Buffer.from(found, 'latin1').toString()
        : String.fromCharCode(STRAY_BASE + found.charCodeAt(0)),
    );
}

function restoreStrayBytes(text: string): Buffer {
  const pieces = text.split(/(\p{Cs})/u);
  return Buffer.concat(
    pieces.map((piece, index) => (index % 2 ? Buffer.of(piece.charCodeAt(0) - STRAY_BASE) : Buffer.from(piece))),
  );
}

function needsEncoding(path: string, cause: string): InvalidInput {
  return new InvalidInput(
    `Nothing was changed: ${path} is not UTF-8, and ${cause}. Call again with its "encoding", such as windows-1252 or gbk.`,
  );
}

/** The text that a change may put in one file. */
export class TextRewriter {
  readonly #path: string;
  readonly #format: TextFormat;
  readonly #body: Buffer;
  readonly #hasStrayBytes: boolean;
  #hasInvalidBytes?: boolean;

  /** `body` is what follows the mark. */
  constructor(path: string, format: TextFormat, body: Buffer = Buffer.alloc(0)) {
    this.#path = path;
    this.#format = format;
    this.#body = body;
    this.#hasStrayBytes = format.encoding === 'utf-8' && !isUtf8(body);
  }

  /** Text that `encodeEdited` turns back into the very same bytes. */
  decodeExactly(): string {
    return this.#hasStrayBytes ? holdStrayBytes(this.#body) : decode(this.#body, this.#format.encoding);
  }

  encodeEdited(text: string): Buffer {
    const { encoding } = this.#format;
    const bytes = encoding === 'utf-8' ? this.encode(text) : encodeAgain(text, encoding, this.#body);
    if (bytes) return bytes;
    throw this.#notValid('an edit would change other bytes');
  }

  /** Throws unless the file can hold this new text. */
  check(text: string): void {
    const { encoding } = this.#format;
    if (!text.isWellFormed()) throw new InvalidInput('The text holds half of a surrogate pair. Send whole characters.');
    if (this.#isUnknown && !isAscii(text)) throw needsEncoding(this.#path, 'the text is not ASCII');
    if (!isAscii(text) && this.#isMisnamed) throw this.#notValid('the text is not ASCII');
    if (encoding.startsWith('utf-') || encode(text, encoding)) return;
    const character = [...new Set(text)].find((one) => !encode(one, encoding));
    throw new InvalidInput(
      `Nothing was changed: ${this.#path} is in ${encoding}, which cannot hold "${character}". ` +
        'Use other text, or convert the file with write_file and "utf8":true.',
    );
  }

  /** Throws if a passage cannot be told apart from half of a character in the file's `text`. */
  checkPassage(passage: string, text: string): void {
    if (!this.#isUnknown) return;
    if (!isAscii(passage)) throw needsEncoding(this.#path, 'oldText is not ASCII');
    if (!MAY_BE_SECOND_BYTE.test(passage)) return;
    for (let at = text.indexOf(passage, 1); at !== -1; at = text.indexOf(passage, at + 1)) {
      if (!isAscii(text.charAt(at - 1))) throw needsEncoding(this.#path, 'oldText may start inside a character');
    }
  }

  /** For text that has passed `check`. It adds no mark. */
  encode(text: string): Buffer {
    return this.#hasStrayBytes ? restoreStrayBytes(text) : encode(text, this.#format.encoding)!;
  }

  #notValid(cause: string): InvalidInput {
    return new InvalidInput(
      `Nothing was changed: ${this.#path} is not valid ${this.#format.encoding}, and ${cause}. Call again with its "encoding", such as utf-8.`,
    );
  }

  /** The encoding that was named cannot be this file's. */
  get #isMisnamed(): boolean {
    const { encoding, mark } = this.#format;
    if (encoding === 'utf-8' || mark.length > 0) return false;
    return (this.#hasInvalidBytes ??= hasInvalidBytes(this.#body, decode(this.#body, encoding), encoding));
  }

  get #isUnknown(): boolean {
    return this.#hasStrayBytes && !this.#format.isDeclared;
  }
}
