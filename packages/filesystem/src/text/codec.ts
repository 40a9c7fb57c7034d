import { isUtf8 } from 'node:buffer';
import type { OpenFile } from '../access/open-file.ts';
import { type Layout, wholeCharacters } from './layout.ts';

/** Neither direction adds or removes a byte-order mark. */
export interface Codec {
  name: string;
  decode(bytes: Buffer): string;
  encode(text: string): Buffer;
}

export const UTF8: Codec = { name: 'utf-8', decode: (bytes) => bytes.toString(), encode: (text) => Buffer.from(text) };

/** The codec for a file, of which `part` is about to be decoded. Plain UTF-8 loads no tables. */
export async function codecOf(
  { head, size }: Pick<OpenFile, 'head' | 'size'>,
  { encoding }: Layout,
  part: Buffer,
): Promise<Codec> {
  if (encoding && encoding !== 'utf-8') return (await import('./legacy.ts')).codecNamed(encoding);
  const samples = [head.length < size ? wholeCharacters(head) : head, part];
  const odd = samples.find((bytes) => !isUtf8(bytes));
  return odd ? (await import('./legacy.ts')).guessCodec(odd, encoding === 'utf-8') : UTF8;
}

/** Stray bytes, which a codec keeps as lone surrogates, are shown as U+FFFD. */
export function displayable(text: string): string {
  return text.replace(/\p{Cs}/gu, '\uFFFD');
}
