import { shorten } from '@plugboard/core';
import { displayable } from '../text/codec.ts';

const BUCKETS = 1 << 20;
const MOST_LINES = 30;
const LEAST_LIKENESS = 0.3;

function forEachTrigram(line: string, visit: (bucket: number) => void): void {
  const text = line.trim().toLowerCase();
  for (let at = 2; at < text.length; at++) {
    visit((text.charCodeAt(at - 2) * 16_411 + text.charCodeAt(at - 1) * 127 + text.charCodeAt(at)) % BUCKETS);
  }
}

/** The run of lines that shares most with `wanted`, numbered; or nothing if none is alike. One pass over the file. */
export function nearestPassage(lines: string[], wanted: string[]): string | undefined {
  const needed = new Uint32Array(BUCKETS);
  const present = new Uint32Array(BUCKETS);
  let [total, shared, size] = [0, 0, 0];
  for (const line of wanted) forEachTrigram(line, (bucket) => (needed[bucket]!++, total++));
  const enter = (bucket: number): void => {
    size += 1;
    if (present[bucket]!++ < needed[bucket]!) shared += 1;
  };
  const leave = (bucket: number): void => {
    size -= 1;
    if (--present[bucket]! < needed[bucket]!) shared -= 1;
  };

  let best = { last: -1, score: 0 };
  for (const [last, line] of lines.entries()) {
    forEachTrigram(line, enter);
    forEachTrigram(lines[last - wanted.length] ?? '', leave);
    // Of two passages that share as much, the shorter is nearer.
    const score = shared + 1 / (size + 2);
    if (score > best.score && shared > 0 && shared >= total * LEAST_LIKENESS) best = { last, score };
  }
  if (best.last < 0) return undefined;
  const first = Math.max(0, best.last - wanted.length + 1);
  return lines
    .slice(first, first + Math.min(wanted.length, MOST_LINES))
    .map((line, index) => `${first + index + 1}:${displayable(shorten(line, 300))}`)
    .join('\n');
}
