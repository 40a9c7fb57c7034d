import { InvalidInput } from '@plugboard/core';
import type { Codec } from './codec.ts';

/** Refuses text that would not come back as it went in. Encoders write `?` for it without a word. */
export function checkEncodable(text: string, codec: Codec, path: string): void {
  const holds = (some: string): boolean => codec.decode(codec.encode(some)) === some;
  if (/\p{Cs}/u.test(text)) throw new InvalidInput('The text holds half of a surrogate pair. Send whole characters.');
  if (codec.name.startsWith('utf-') || holds(text)) return;
  const character = [...new Set(text)].find((one) => !holds(one)) ?? text.slice(0, 20);
  throw new InvalidInput(
    `Nothing was changed: ${path} is in ${codec.name}, which cannot hold "${character}". ` +
      'Use other text, or convert the file with write_file and "utf8":true.',
  );
}
