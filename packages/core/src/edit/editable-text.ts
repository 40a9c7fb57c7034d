import { LimitExceeded } from '../errors.ts';
import { linesBefore } from '../text/lines.ts';

const SLICE = 64 * 1024;
const LONGEST_TEXT = 128 * 1024 * 1024;

/** `replaceAll` keeps some 70 bytes for each match, which for a large file's line ends is most of the heap. */
export function replaceEvery(text: string, old: string, replacement: string): string {
  const done: string[] = [];
  let rest = '';
  const step = Math.max(SLICE, old.length);
  for (let from = 0; from < text.length; from += step) {
    const pieces = (rest + text.slice(from, from + step)).split(old);
    // A match may begin in the last few characters.
    const last = pieces.pop() ?? '';
    const settled = Math.max(0, last.length - old.length + 1);
    done.push([...pieces, last.slice(0, settled)].join(replacement));
    rest = last.slice(settled);
  }
  return [...done, rest].join('');
}

/** A character for each line: CR if it ends in CRLF, and LF if not. */
function recordLineEnds(text: string): string {
  const ends = Buffer.alloc(linesBefore(text), '\n');
  let line = 0;
  for (let at = text.indexOf('\n'); at !== -1; at = text.indexOf('\n', at + 1)) {
    if (text[at - 1] === '\r') ends.write('\r', line);
    line += 1;
  }
  return ends.toString('latin1');
}

/** For each new line, the old one whose end it takes: itself if it stays, else the one that it replaces or follows. */
function traceLines(old: string, replacement: string): number[] {
  const before = old.split('\n').slice(0, -1);
  const after = replacement.split('\n').slice(0, -1);
  const unclaimed = new Map<string, number[]>();
  for (const [index, line] of [...before.entries()].reverse()) {
    const indexes = unclaimed.get(line) ?? [];
    indexes.push(index);
    unclaimed.set(line, indexes);
  }
  let origin = -1;
  return after.map((line, index) => {
    const isInPlace = before.length === after.length && before[index] === line;
    const kept = isInPlace ? index : unclaimed.get(line)?.pop();
    origin = kept ?? Math.min(origin + 1, Math.max(0, before.length - 1));
    return origin;
  });
}

/** A file's text with every line end as LF, which remembers what each one really was. */
export class EditableText {
  text: string;
  readonly #usualEnd: string;
  /** Only for a file that mixes them. */
  #ends?: string;

  constructor(original: string) {
    const isOldMac = !original.includes('\n') && original.includes('\r');
    const hasCrlf = original.includes('\r\n');
    this.#usualEnd = isOldMac ? '\r' : hasCrlf ? '\r\n' : '\n';
    this.text = this.normalise(original);
    if (hasCrlf && /(?<!\r)\n/.test(original)) this.#ends = recordLineEnds(original);
  }

  normalise(text: string): string {
    if (!text.includes('\r')) return text;
    const fed = replaceEvery(text, '\r\n', '\n');
    return this.#usualEnd === '\r' ? replaceEvery(fed, '\r', '\n') : fed;
  }

  replace(start: number, end: number, replacement: string): void {
    this.#join([this.text.slice(0, start), this.text.slice(end)], this.text.slice(start, end), replacement);
  }

  replaceAll(old: string, replacement: string): void {
    const matches = (this.text.length - replaceEvery(this.text, old, '').length) / old.length;
    if (this.text.length + matches * (replacement.length - old.length) > LONGEST_TEXT) {
      throw new LimitExceeded(`Nothing was changed: ${matches} replacements would make the file too large.`);
    }
    if (this.#ends === undefined) this.text = replaceEvery(this.text, old, replacement);
    else this.#join(this.text.split(old), old, replacement);
  }

  toString(): string {
    const ends = this.#ends;
    let line = 0;
    if (ends !== undefined) return this.text.replace(/\n/g, () => (ends[line++] === '\r' ? '\r\n' : '\n'));
    return this.#usualEnd === '\n' ? this.text : replaceEvery(this.text, '\n', this.#usualEnd);
  }

  /** `old` stood between each two pieces. */
  #join(pieces: string[], old: string, replacement: string): void {
    this.text = pieces.join(replacement);
    const ends = this.#ends;
    if (ends === undefined || !(old + replacement).includes('\n')) return;
    const origins = traceLines(old, replacement);
    const oldLines = linesBefore(old);
    let line = 0;
    let joined = '';
    for (const piece of pieces.slice(0, -1)) {
      const pieceLines = linesBefore(piece);
      joined += ends.slice(line, line + pieceLines);
      line += pieceLines;
      for (const origin of origins) joined += ends[line + origin] ?? ends.at(-1) ?? '\n';
      line += oldLines;
    }
    this.#ends = joined + ends.slice(line);
  }
}
