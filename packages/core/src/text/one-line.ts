import { shorten } from './fit.ts';
import { visibleProse } from './untrusted.ts';

/** Other people's prose on one line, so that it cannot pass for a line of ours. */
export function oneLine(text: string | null | undefined, length = Infinity): string {
  const flat = visibleProse(text ?? '').replace(/[\s\p{Cc}]+/gu, ' ');
  return shorten(flat.trim(), length);
}

/** A name that must be copied exactly, such as a path. It is quoted only if it could pass for more than one line. */
export function exactName(name: string): string {
  return /[\p{Cc}\u2028\u2029]/u.test(name) ? JSON.stringify(name) : name;
}
