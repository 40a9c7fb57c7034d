import type { Pace } from '@plugboard/core';
import type { OpenFile } from '../access/open-file.ts';
import type { TextFormat } from './format.ts';

const FIRST_CHUNK = 64 * 1024;
const LARGEST_CHUNK = 1024 * 1024;

/** A byte is much faster to look for than a buffer. */
function chooseNeedle({ newline }: TextFormat): number | Buffer {
  return newline.length === 1 ? newline.readUInt8() : newline;
}

/** The position after `lines` line ends from `from`, or `limit` if that comes first; and how many were passed. */
export async function skipLines(
  file: OpenFile,
  format: TextFormat,
  { from, lines, limit }: { from: number; lines: number; limit: number },
  pace: Pace,
): Promise<{ position: number; passed: number }> {
  const needle = chooseNeedle(format);
  const width = format.newline.length;
  let passed = 0;
  let reused: Buffer | undefined;
  for (let position = from; position < limit && lines > 0; reused ??= Buffer.allocUnsafe(LARGEST_CHUNK)) {
    const chunk = file.read(position, Math.min(reused?.length ?? FIRST_CHUNK, limit - position), reused);
    if (chunk.length === 0) break;
    for (let at = chunk.indexOf(needle); at !== -1; at = chunk.indexOf(needle, at + 1)) {
      if (at % width === 0 && ++passed === lines) return { position: position + at + width, passed };
    }
    position += chunk.length;
    if (pace.isDue) await pace.rest();
  }
  return { position: lines > 0 ? limit : from, passed };
}

/** Where the last `lines` lines start. A line end that closes the file starts no line. */
export async function findLastLines(file: OpenFile, format: TextFormat, lines: number, pace: Pace): Promise<number> {
  const needle = chooseNeedle(format);
  const width = format.newline.length;
  const reused = Buffer.allocUnsafe(Math.min(FIRST_CHUNK, file.size));
  let passed = 0;
  for (let end = file.size - (file.size % width) - width; end > format.mark.length; end -= FIRST_CHUNK) {
    const position = Math.max(format.mark.length, end - FIRST_CHUNK);
    const chunk = file.read(position, end - position, reused);
    for (let at = chunk.lastIndexOf(needle); at !== -1; at = at > 0 ? chunk.lastIndexOf(needle, at - 1) : -1) {
      if (at % width === 0 && ++passed === lines) return position + at + width;
    }
    if (pace.isDue) await pace.rest();
  }
  return format.mark.length;
}
