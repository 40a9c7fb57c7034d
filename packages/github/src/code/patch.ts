import { hunkLines } from '@plugboard/core';

/** Unified hunks, with GitHub's three lines of context. */
export function writePatch(before: string, after: string): string {
  return [...hunkLines(before, after, { context: 3, aligns: before !== '' && after !== '' })].join('\n');
}
