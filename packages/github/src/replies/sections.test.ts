import { renderPage } from '@plugboard/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blocksOf, findCursor, range } from '../../test/harness.ts';
import { pageSections } from './sections.ts';

const render = async (source, budget, cursor?) => (await renderPage(pageSections(source, cursor), { budget })).text;

test('following the cursors gives every character once, and each reply fits', async () => {
  const line = fc.string({ unit: fc.constantFrom('a', 'b', ' ', 'é', '語', '😀'), maxLength: 400, size: 'max' });
  const section = fc.record({
    heading: fc.string({ minLength: 1, maxLength: 300, size: 'max' }),
    items: fc.array(
      fc.array(line, { maxLength: 3 }).map((lines) => lines.join('\n')),
      { maxLength: 4 },
    ),
    isExact: fc.boolean(),
  });
  const batches = fc.array(fc.array(section, { maxLength: 3 }), { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(batches, fc.integer({ min: 200, max: 3000 }), async (all, budget) => {
    const load = async (position) => ({
      data: all[Number(position)],
      next: all[Number(position) + 1] && String(Number(position) + 1),
    });
    let seen = '';
    let cursor;
    do {
      const text = await render(load, budget, cursor);
      expect(Buffer.byteLength(text)).toBeLessThanOrEqual(budget);
      expect(text.isWellFormed()).toBe(true);
      seen += blocksOf(text).join('');
      cursor = findCursor(text);
    } while (cursor);
    const whole = all.flat().flatMap(({ items }) => items);
    expect(seen.replaceAll('\n', '')).toBe(whole.join('').replaceAll('\n', ''));
  });
  await fc.assert(property, { seed: 6, numRuns: 150 });
});

test.each([
  [['one\n'.repeat(500)], [`new\n${'one\n'.repeat(500)}`]],
  [range(500).map(String), ['new', ...range(400).map(String)]],
])('a section that changed between calls starts again instead of skipping (%#)', async (before, after) => {
  const cursor = findCursor(await render([{ heading: 'T', items: before }], 500));
  const text = await render([{ heading: 'T', items: after }], 500, cursor);
  expect(text).toContain('starts again');
  expect(blocksOf(text)[0]).toMatch(/^new\n/);
});

test('a change to an earlier section does not move the place in a later one', async () => {
  const files = { heading: 'Diff', items: range(500).map(String) };
  const first = await render([{ heading: 'Checks', items: ['pending: a', 'pending: b'] }, files], 500);
  const second = await render([{ heading: 'Checks' }, files], 500, findCursor(first));
  expect(Number.parseInt(blocksOf(second)[0])).toBe(Number(blocksOf(first)[1].split('\n').at(-1)) + 1);
});

test.each(['page 2', '0.other'])('the made-up cursor %j is refused', async (cursor) => {
  await expect(render([], 500, cursor)).rejects.toThrow('not a cursor');
});
