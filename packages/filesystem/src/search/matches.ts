const SHOWN_BYTES = 400;
const BYTES_BEFORE_MATCH = 100;
const CARRIAGE_RETURN = 13;

/** A matching line with its context, each line as `12:a match` or `13-some context`. */
export interface Match {
  path: string;
  before: string[];
  line: string;
  after: string[];
}

/** Reads ripgrep's `12:5:a match` or `13-some context`. Of a long line, it keeps the part around the first match. */
function parseLine(printed: Buffer): { number: number; isMatch: boolean; text: string } {
  const [prefix = '', number, column] = /^(\d+)(?:-|:(\d+):)/.exec(printed.toString('latin1', 0, 40)) ?? [];
  const bytes = printed.subarray(prefix.length, printed.at(-1) === CARRIAGE_RETURN ? -1 : undefined);
  const at = Number(column ?? 1) - 1;
  const start = bytes.length > SHOWN_BYTES ? Math.max(0, at - BYTES_BEFORE_MATCH) : 0;
  let shown = bytes.toString('utf8', start, start + SHOWN_BYTES);
  if (start > 0) shown = shown.replace(/^\uFFFD*/, '…');
  if (start + SHOWN_BYTES < bytes.length) shown = shown.replace(/\uFFFD?$/, '…');
  if (at > bytes.length) shown = `[The match is ${at} bytes into this line]`;
  return { number: Number(number), isMatch: column !== undefined, text: `${number}${column ? ':' : '-'}${shown}` };
}

/** Gathers ripgrep's lines into matches, after passing over some, until it has enough text. */
export class MatchCollector {
  readonly matches: Match[] = [];
  readonly #context: number;
  #toSkip: number;
  #lengthWanted: number;
  #lastMatchNumber = 0;
  /** Context that is kept only if a match follows. */
  #waiting: { path: string; number: number; text: string }[] = [];

  constructor({ skip, context, leastLength }: { skip: number; context: number; leastLength: number }) {
    this.#toSkip = skip;
    this.#context = context;
    this.#lengthWanted = leastLength;
  }

  /** False once it needs no more. */
  add(path: string, printed: Buffer): boolean {
    const { number, isMatch, text } = parseLine(printed);
    const last = this.matches.at(-1);
    if (!isMatch && last?.path === path && number - this.#lastMatchNumber <= this.#context) {
      last.after.push(text);
      this.#lengthWanted -= text.length;
      return true;
    }
    this.#waiting = this.#waiting.filter((one) => one.path === path && number - one.number <= this.#context);
    if (!isMatch) {
      this.#waiting.push({ path, number, text });
      return true;
    }
    const before = this.#waiting.splice(0).map((one) => one.text);
    if (this.#toSkip > 0) {
      this.#toSkip -= 1;
      return true;
    }
    if (this.#lengthWanted < 0) return false;
    this.matches.push({ path, before, line: text, after: [] });
    this.#lengthWanted -= before.join('').length + text.length;
    this.#lastMatchNumber = number;
    return true;
  }
}
