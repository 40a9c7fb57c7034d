import { normalizeEncoding } from '@exodus/bytes/encoding-lite.js';
import { InvalidInput } from '../errors.ts';
import { shorten } from './fit.ts';

/** Windows' names for the East Asian encodings, which the Encoding Standard lacks. */
const CODE_PAGES: Record<string, string> = { cp932: 'shift_jis', cp936: 'gbk', cp949: 'euc-kr', cp950: 'big5' };

/** The standard name for an encoding that someone named. */
export function requireEncoding(label: string): string {
  const name = normalizeEncoding(CODE_PAGES[label.toLowerCase()] ?? label);
  if (name && name !== 'replacement') return name;
  throw new InvalidInput(
    `"${shorten(label, 40)}" is not a known encoding. Use a name such as utf-8, windows-1252, windows-1251, gbk, big5, shift_jis, euc-kr or utf-16le.`,
  );
}
