import { applyPatch } from 'diff';
import { expect, it } from 'vitest';
import { numbered } from '../../test/serve.ts';
import { writeDiff } from './diff.ts';

const before = numbered(500_000);

it('shows changes that lie far apart, each at its own line', () => {
  const after = before
    .replace('line 7\n', 'a\nb\nc\n')
    .replace('line 250000\n', '')
    .replace('line 499990\n', 'longer than it was\n');
  const diff = writeDiff('big.log', before, after);
  expect(diff.match(/^@@.*/gm)).toEqual(['@@ -3,9 +3,11 @@', '@@ -249996,9 +249998,8 @@', '@@ -499986,9 +499987,9 @@']);
  expect(applyPatch(before, diff) === after).toBe(true);
});

it('cuts the diff of a large file that changed throughout, and says so', () => {
  const diff = writeDiff('big.log', before, before.replaceAll('line', 'row'));
  expect(diff.length).toBeLessThan(before.length);
  expect(diff.endsWith('too large to show in full.]')).toBe(true);
});
