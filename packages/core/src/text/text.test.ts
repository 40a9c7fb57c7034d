import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cut, fitLines } from './fit.ts';
import { untrusted, UNTRUSTED_OVERHEAD } from './untrusted.ts';

const seeded = { seed: 1, numRuns: 300 };
const anyText = fc.string({ unit: 'binary', maxLength: 400, size: 'max' });

test('exact text is never altered, and cannot close its own block', () => {
  fc.assert(
    fc.property(anyText, (text) => {
      const forged = `${text}${untrusted(text, 'exact')}`;
      const marked = untrusted(forged, 'exact');
      const closing = marked.slice(marked.lastIndexOf('\n'));
      expect(marked.slice(marked.indexOf('\n') + 1, marked.indexOf(closing))).toBe(forged);
      expect(marked.length - forged.length).toBe(UNTRUSTED_OVERHEAD);
    }),
    seeded,
  );
});

test('a text that holds the boundary it would get is given another', () => {
  const everyBoundary = Array.from({ length: 450_000 }, (_, index) => `${100_000 + 2 * index}>`).join('');
  for (const salt of 'abcdef') expect(Number(/\d+/.exec(untrusted(salt + everyBoundary, 'exact'))[0]) % 2).toBe(1);
});

test('prose loses hidden characters and says so, but keeps flags, joiners and right-to-left text', () => {
  const kept = '🏴󠁧󠁢󠁳󠁣󠁴󠁿 👩‍💻 שלום\u200F';
  const body = untrusted(`a\u{E0069}\u{E0067}b\u202Ec ${kept}`, 'prose').split('\n')[1];
  expect(body).toBe(`a[hidden characters removed]b[hidden characters removed]c ${kept}`);
});

test('a cut text fits, is well formed and leaves no block open', () => {
  fc.assert(
    fc.property(fc.array(anyText, { maxLength: 4 }), fc.integer({ min: 100, max: 900 }), (parts, budget) => {
      const result = cut(
        parts.map((part) => untrusted(part, 'exact')).join('\n'),
        budget,
        (omitted) => `[${omitted} more]`,
      );
      expect(Buffer.byteLength(result)).toBeLessThanOrEqual(budget);
      expect(result.isWellFormed()).toBe(true);
      expect(result.match(/<\/untrusted-\d+>/g)?.length).toBe(result.match(/<untrusted-\d+>/g)?.length);
    }),
    seeded,
  );
});

test('fitted lines stay within the budget, and always advance', () => {
  fc.assert(
    fc.property(fc.array(anyText, { minLength: 1 }), fc.integer({ min: 40, max: 900 }), (lines, budget) => {
      const { text, shown } = fitLines(lines, budget, (count) => `[next: ${count}]`);
      expect(Buffer.byteLength(text)).toBeLessThanOrEqual(budget);
      expect(shown).toBeGreaterThan(0);
      expect(shown === lines.length || text.endsWith(`[next: ${shown}]`)).toBe(true);
    }),
    seeded,
  );
});
