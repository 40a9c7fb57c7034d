import type { Receiver } from './wire.ts';

/** Turns one stream's chunks into text. Bytes that are not UTF-8 are reported, and the rest is still read. */
export function createDecoder(receiver: Receiver): (chunk: Buffer) => string {
  const lenient = new TextDecoder('utf-8', { ignoreBOM: true });
  const strict = new TextDecoder('utf-8', { fatal: true });
  return (chunk) => {
    const text = lenient.decode(chunk, { stream: true });
    try {
      strict.decode(chunk, { stream: true });
    } catch {
      receiver.misencoded(text.slice(Math.max(0, text.indexOf('\uFFFD') - 40)));
    }
    return text;
  };
}
