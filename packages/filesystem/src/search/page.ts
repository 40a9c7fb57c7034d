import { shorten } from '@plugboard/core';
import { oneLine } from '../wording.ts';

const SHOWN_BYTES = 400;
const BYTES_BEFORE_MATCH = 100;

/** Reads ripgrep's `12:5:a match` or `13-some context`. Of a long line, it keeps the part around the first match. */
function parse(printed: Buffer): { line: number; isMatch: boolean; text: string } {
  const [prefix = '', number, column] = /^(\d+)(?:-|:(\d+):)/.exec(printed.toString('latin1', 0, 40)) ?? [];
  const bytes = printed.subarray(prefix.length, printed.at(-1) === 13 ? -1 : undefined);
  const at = Number(column ?? 1) - 1;
  const start = bytes.length > SHOWN_BYTES ? Math.max(0, at - BYTES_BEFORE_MATCH) : 0;
  let shown = bytes.toString('utf8', start, start + SHOWN_BYTES);
  if (start > 0) shown = shown.replace(/^\uFFFD*/, '…');
  if (start + SHOWN_BYTES < bytes.length) shown = shown.replace(/\uFFFD?$/, '…');
  if (at > bytes.length) shown = `[The match is ${at} bytes into this line]`;
  return { line: Number(number), isMatch: column !== undefined, text: `${number}${column ? ':' : '-'}${shown}` };
}

/** Gathers ripgrep's lines under their files' names until the room is used. */
export class Page {
  readonly lines: string[] = [];
  matches = 0;
  #room: number;
  #toSkip: number;
  #file = '';
  #lastLine = 0;
  /** Context that is shown only if a match follows. */
  #waiting: { path: string; line: number; text: string }[] = [];
  readonly #context: number;

  constructor(room: number, toSkip: number, context: number) {
    this.#room = room;
    this.#toSkip = toSkip;
    this.#context = context;
  }

  /** False once the page is full. */
  add(path: string, printed: Buffer): boolean {
    const { line, isMatch, text } = parse(printed);
    const isSameFile = path === this.#file;
    if (!isMatch && isSameFile && line - this.#lastLine <= this.#context) return this.#show([text]);
    this.#waiting = this.#waiting.filter((one) => one.path === path && line - one.line <= this.#context);
    if (!isMatch) return this.#waiting.push({ path, line, text }) > 0;
    const before = this.#waiting.splice(0).map((one) => one.text);
    if (this.#toSkip-- > 0) return true;

    const heading = isSameFile ? [] : [oneLine(path)];
    if (!this.#show([...heading, ...before, text])) {
      if (this.matches > 0) return false;
      // The first match is shown whatever it takes, so that paging advances.
      const name = shorten(oneLine(path), Math.floor(this.#room * 0.7));
      this.lines.push(name, shorten(text, this.#room - name.length - 2));
      this.matches = 1;
      return false;
    }
    this.matches += 1;
    this.#file = path;
    this.#lastLine = line;
    return true;
  }

  #show(lines: string[]): boolean {
    const length = lines.reduce((sum, line) => sum + line.length + 1, 0);
    if (length > this.#room) return false;
    this.#room -= length;
    this.lines.push(...lines);
    return true;
  }
}
