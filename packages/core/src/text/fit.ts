import { lostBoundary, UNTRUSTED_OVERHEAD } from './untrusted.ts';

/** A cut goes back to a line end if that keeps at least this share of what would fit. */
const WORTH_A_LINE_END = 0.8;

export function byteLength(text: string): number {
  return Buffer.byteLength(text);
}

/** The first `length` characters, never half of a surrogate pair. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  const last = text.charCodeAt(length - 1);
  const splitsPair = last >= 0xd800 && last <= 0xdbff;
  return text.slice(0, Math.max(0, splitsPair ? length - 1 : length));
}

/** At most `length` characters, ending in an ellipsis if any were dropped. */
export function shorten(text: string, length: number): string {
  return text.length <= length ? text : `${clip(text, length - 1)}…`;
}

/** The whole characters that fit in this many bytes of UTF-8. */
export function clipBytes(text: string, bytes: number): string {
  if (byteLength(text) <= bytes) return text;
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(Math.max(0, bytes)));
  return text.slice(0, read);
}

/** At most this many bytes, ending in an ellipsis if any were dropped. */
export function shortenBytes(text: string, bytes: number): string {
  return byteLength(text) <= bytes ? text : `${clipBytes(text, bytes - byteLength('…'))}…`;
}

/** The largest number from `least` to `most` that fits, or `least - 1` if none does. */
export function largestFitting(least: number, most: number, fits: (amount: number) => boolean): number {
  if (most < least || fits(most)) return Math.max(most, least - 1);
  let [fitting, tooLarge] = [least - 1, most];
  while (tooLarge - fitting > 1) {
    const middle = Math.floor((fitting + tooLarge) / 2);
    if (fits(middle)) fitting = middle;
    else tooLarge = middle;
  }
  return fitting;
}

/** How many of the leading lines fit in `room` bytes when joined by newlines. */
export function countFitting(lines: Iterable<string>, room: number): number {
  let count = 0;
  let used = -1;
  for (const line of lines) {
    used += byteLength(line) + 1;
    if (used > room) break;
    count += 1;
  }
  return count;
}

/**
 * Joins as many lines as fit in `budget` bytes. If some do not, it ends with `notice(shown)`, which should say what
 * was left out and give the next call. A first line that is too long alone is shortened, so paging always advances.
 */
export function fitLines(
  lines: string[],
  budget: number,
  notice: (shown: number) => string,
): { text: string; shown: number } {
  const most = countFitting(lines, budget);
  if (most === lines.length) return { text: lines.join('\n'), shown: most };
  const withNotice = (shown: number): string => [...lines.slice(0, shown), notice(shown)].join('\n');
  const shown = largestFitting(1, most, (count) => byteLength(withNotice(count)) <= budget);
  if (shown > 0) return { text: withNotice(shown), shown };
  const ending = `\n${notice(1)}`;
  return { text: shortenBytes(lines[0] ?? '', budget - byteLength(ending)) + ending, shown: 1 };
}

/** Cuts a text to `budget` bytes, the notice included, at a line end where one is near. `omitted` is in characters. */
export function cut(text: string, budget: number, notice: (omitted: number) => string): string {
  if (byteLength(text) <= budget) return text;
  const clipped = clipBytes(text, budget - byteLength(notice(text.length)) - UNTRUSTED_OVERHEAD);
  const lineEnd = clipped.lastIndexOf('\n');
  const start = lineEnd > clipped.length * WORTH_A_LINE_END ? clipped.slice(0, lineEnd) : clipped;
  return `${start}${lostBoundary(start, text)}\n${notice(text.length - start.length)}`;
}
