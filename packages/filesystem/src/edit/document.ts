/** How many line ends stand before a position. */
export function linesBefore(text: string, position: number): number {
  let lines = 0;
  for (let at = text.indexOf('\n'); at !== -1 && at < position; at = text.indexOf('\n', at + 1)) lines += 1;
  return lines;
}

/** A file's text with every line end as LF, which remembers what each one really was. */
export class Document {
  text: string;
  readonly #usualEnd: string;
  /** Only for a file that mixes them. */
  #ends?: string[];

  constructor(original: string) {
    const isOldMac = !original.includes('\n') && original.includes('\r');
    const hasCrlf = original.includes('\r\n');
    this.#usualEnd = isOldMac ? '\r' : hasCrlf ? '\r\n' : '\n';
    this.text = this.normalise(original);
    if (hasCrlf && /(?<!\r)\n/.test(original)) this.#ends = original.match(/\r?\n/g) ?? [];
  }

  normalise(text: string): string {
    return this.#usualEnd === '\r' ? text.replace(/\r\n?/g, '\n') : text.replaceAll('\r\n', '\n');
  }

  replace(start: number, end: number, replacement: string): void {
    if (this.#ends) this.#ends = this.#endsAfter(this.#ends, start, end, replacement);
    this.text = this.text.slice(0, start) + replacement + this.text.slice(end);
  }

  toString(): string {
    const ends = this.#ends?.values();
    if (ends) return this.text.replace(/\n/g, () => ends.next().value ?? '\n');
    return this.#usualEnd === '\n' ? this.text : this.text.replaceAll('\n', this.#usualEnd);
  }

  /** A line that stays keeps its end. A new line takes the end of the one that it replaces or follows. */
  #endsAfter(ends: string[], start: number, end: number, replacement: string): string[] {
    const first = linesBefore(this.text, start);
    const linesOf = (text: string): string[] => text.split('\n').slice(0, -1);
    const [before, after] = [linesOf(this.text.slice(start, end)), linesOf(replacement)];
    const places = new Map<string, number[]>();
    for (let index = before.length - 1; index >= 0; index--) {
      const line = before[index] ?? '';
      (places.get(line) ?? places.set(line, []).get(line))?.push(index);
    }
    let previous = -1;
    const middle = after.map((line, index) => {
      const isInPlace = before.length === after.length && before[index] === line;
      const kept = isInPlace ? index : places.get(line)?.pop();
      previous = kept ?? Math.min(previous + 1, Math.max(0, before.length - 1));
      return ends[first + previous] ?? ends.at(-1) ?? this.#usualEnd;
    });
    return [...ends.slice(0, first), ...middle, ...ends.slice(first + before.length)];
  }
}
