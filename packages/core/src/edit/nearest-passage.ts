import { shorten } from '../text/fit.ts';

const BUCKETS = 1 << 20;
const MOST_LINES = 30;
const LONGEST_LINE = 300;
const LEAST_LIKENESS = 0.3;

function forEachTrigram(line: string, visit: (bucket: number) => void): void {
  const text = line.trim().toLowerCase();
  for (let at = 2; at < text.length; at++) {
    visit((text.charCodeAt(at - 2) * 16_411 + text.charCodeAt(at - 1) * 127 + text.charCodeAt(at)) % BUCKETS);
  }
}

/** The run of lines that shares most trigrams with `wanted`, numbered; or nothing if none is alike. One pass over the file. */
export function findNearestPassage(lines: string[], wanted: string[]): string | undefined {
  // For each trigram, how many more the window would need. It is negative where the window has too many.
  const lacking = new Int32Array(BUCKETS);
  let wantedCount = 0;
  let sharedCount = 0;
  let windowCount = 0;
  const want = (bucket: number): void => {
    lacking[bucket]! += 1;
    wantedCount += 1;
  };
  const enter = (bucket: number): void => {
    if (lacking[bucket]! > 0) sharedCount += 1;
    lacking[bucket]! -= 1;
    windowCount += 1;
  };
  const leave = (bucket: number): void => {
    lacking[bucket]! += 1;
    if (lacking[bucket]! > 0) sharedCount -= 1;
    windowCount -= 1;
  };
  for (const line of wanted) forEachTrigram(line, want);

  let best = { last: -1, score: 0 };
  for (const [last, line] of lines.entries()) {
    forEachTrigram(line, enter);
    forEachTrigram(lines[last - wanted.length] ?? '', leave);
    // Of two passages that share as much, the shorter is nearer.
    const score = sharedCount + 1 / (windowCount + 2);
    const isAlike = sharedCount > 0 && sharedCount >= wantedCount * LEAST_LIKENESS;
    if (isAlike && score > best.score) best = { last, score };
  }
  if (best.last < 0) return undefined;
  const first = Math.max(0, best.last - wanted.length + 1);
  return lines
    .slice(first, first + Math.min(wanted.length, MOST_LINES))
    .map((line, index) => `${first + index + 1}:${shorten(line, LONGEST_LINE).toWellFormed()}`)
    .join('\n');
}
