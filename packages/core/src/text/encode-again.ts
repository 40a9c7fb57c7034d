import { decode, encode } from './encoding.ts';

/** The stored bytes of each line, by its text. A text that stands for two different lines has none. */
function indexLines(bytes: Buffer, encoding: string): Map<string, Buffer | undefined> {
  const lineFeed = encode('\n', encoding) as Buffer;
  const lines = new Map<string, Buffer | undefined>();
  for (let start = 0; start < bytes.length;) {
    let found = bytes.indexOf(lineFeed, start);
    // In UTF-16, the halves of two characters can look like a line feed.
    while (found !== -1 && found % lineFeed.length !== 0) found = bytes.indexOf(lineFeed, found + 1);
    const line = bytes.subarray(start, found === -1 ? undefined : found + lineFeed.length);
    const text = decode(line, encoding);
    const isAmbiguous = lines.has(text) && !lines.get(text)?.equals(line);
    lines.set(text, isAmbiguous ? undefined : line);
    start += line.length;
  }
  return lines;
}

/**
 * Encodes an edited text whose `original` bytes may not come back by encoding alone: they may be invalid, or one of two
 * codes for a character. Each line that stays is then copied. Undefined if something would be lost.
 */
export function encodeAgain(text: string, encoding: string, original: Buffer): Buffer | undefined {
  const isReversible = encode(decode(original, encoding), encoding)?.equals(original);
  if (isReversible) return encode(text, encoding);
  const storedLines = indexLines(original, encoding);
  const encodeLine = (line: string): Buffer | undefined =>
    line.includes('\uFFFD') ? undefined : encode(line, encoding);
  const lines = text.split(/(?<=\n)/).map((line) => (storedLines.has(line) ? storedLines.get(line) : encodeLine(line)));
  return lines.every((line) => line !== undefined) ? Buffer.concat(lines) : undefined;
}
