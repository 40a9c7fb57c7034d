import { lostBoundary, UNTRUSTED_OVERHEAD } from './untrusted.ts';

/** The first `length` characters, never half of a surrogate pair. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  const last = text.charCodeAt(length - 1);
  return text.slice(0, Math.max(0, last >= 0xd800 && last <= 0xdbff ? length - 1 : length));
}

/** At most `length` characters, ending in an ellipsis if any were dropped. */
export function shorten(text: string, length: number): string {
  return text.length <= length ? text : `${clip(text, length - 1)}…`;
}

/** How many of the leading lines fit in `room` characters when joined by newlines. */
export function countFitting(lines: Iterable<string>, room: number): number {
  let count = 0;
  let used = -1;
  for (const line of lines) {
    used += line.length + 1;
    if (used > room) break;
    count += 1;
  }
  return count;
}

/**
 * Joins as many lines as fit in `budget`. If some do not, it ends with `notice(shown)`, which should say what was
 * left out and give the next call. A first line that is too long alone is shortened, so paging always advances.
 */
export function fitLines(
  lines: string[],
  budget: number,
  notice: (shown: number) => string,
): { text: string; shown: number } {
  let shown = countFitting(lines, budget);
  if (shown === lines.length) return { text: lines.join('\n'), shown };
  let room = budget;
  for (let previous = -1; previous !== shown;) {
    previous = shown;
    room = Math.min(room, budget - notice(Math.max(shown, 1)).length - 1);
    shown = countFitting(lines, room);
  }
  const kept = shown > 0 ? lines.slice(0, shown) : [shorten(lines[0] ?? '', room)];
  return { text: [...kept, notice(kept.length)].join('\n'), shown: kept.length };
}

/** Cuts a text to `budget` characters, the notice included, at a line end where one is near. */
export function cut(text: string, budget: number, notice: (omitted: number) => string): string {
  if (text.length <= budget) return text;
  const clipped = clip(text, Math.max(0, budget - notice(text.length).length - UNTRUSTED_OVERHEAD));
  const lineEnd = clipped.lastIndexOf('\n');
  const start = lineEnd > clipped.length * 0.8 ? clipped.slice(0, lineEnd) : clipped;
  return `${start}${lostBoundary(start, text)}\n${notice(text.length - start.length)}`;
}
