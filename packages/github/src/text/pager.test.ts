import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blocksOf } from '../../test/harness.ts';
import { paged } from './pager.ts';

const cursorIn = (text) => /with cursor "(.*)"\]$/.exec(text)?.[1];

test('following the cursors gives every character once, and each reply fits', async () => {
  const line = fc.string({ unit: fc.constantFrom('a', 'b', ' ', 'é', '😀'), maxLength: 400, size: 'max' });
  const part = fc.record({
    title: fc.string({ minLength: 1, maxLength: 300, size: 'max' }),
    body: fc.array(line).map((lines) => lines.join('\n')),
    isExact: fc.boolean(),
    firstLine: fc.constantFrom(undefined, 99_990),
  });
  const leaves = fc.array(fc.array(part, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(
    leaves,
    fc.integer({ min: 200, max: 3000 }),
    fc.boolean(),
    async (all, budget, flows) => {
      const document = async (place) => ({
        parts: all[Number(place)],
        next: all[Number(place) + 1] && String(Number(place) + 1),
        flows,
      });
      let [seen, cursor] = ['', undefined];
      do {
        const text = await paged(document, budget, cursor);
        expect(text.length).toBeLessThanOrEqual(budget);
        expect(text.isWellFormed()).toBe(true);
        seen += blocksOf(text).join('');
        cursor = cursorIn(text);
      } while (cursor);
      expect(seen.replaceAll('\n', '')).toBe(
        all
          .flat()
          .map(({ body }) => body)
          .join('')
          .replaceAll('\n', ''),
      );
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 150 });
});

test('a text that changed between calls starts again instead of skipping', async () => {
  const document = (body) => async () => ({ parts: [{ title: 'T', body }] });
  const cursor = cursorIn(await paged(document('one\n'.repeat(500)), 500));
  expect(await paged(document(`new\n${'one\n'.repeat(500)}`), 500, cursor)).toMatch(/restarts[^]*\nnew\n/);
});

test('a made-up cursor is refused', async () => {
  await expect(paged(async () => ({ parts: [] }), 500, 'page 2')).rejects.toThrow('not a cursor');
});
