import fc from 'fast-check';
import { expect, it } from 'vitest';
import { replaceEvery } from './editable-text.ts';

it('replaces as one pass would, also where a match spans two slices', () => {
  const word = (minLength, maxLength) => fc.string({ unit: fc.constantFrom('a', 'b'), minLength, maxLength });
  fc.assert(
    fc.property(word(10, 30), word(1, 4), word(0, 3), (ending, old, replacement) => {
      const text = '.'.repeat(64 * 1024 - 5) + ending;
      expect(replaceEvery(text, old, replacement) === text.replaceAll(old, replacement)).toBe(true);
    }),
    { seed: 1 },
  );
});
