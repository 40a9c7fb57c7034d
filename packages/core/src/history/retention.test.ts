import { expect, test } from 'vitest';
import { planPruning } from './retention.ts';

const NOW = Date.UTC(2027, 0, 1);
const MB = 1024 * 1024;
const folder = (name, daysAgo, keptBytes) => ({ name, microseconds: (NOW - daysAgo * 86_400_000) * 1000, keptBytes });
function pruned(folders, keptBytes) {
  const { old, recent } = planPruning(folders, keptBytes, NOW);
  return { old: old.map(({ name }) => name), recent: recent.map(({ name }) => name) };
}

test('many small changes evict nothing', () => {
  const small = Array.from({ length: 50_000 }, (_, index) => folder(`small ${index}`, 0, 100));
  expect(pruned([...small, folder('thesis', 29, MB)], 100)).toEqual({ old: [], recent: [] });
});

test('a change goes after 30 days, or after 7 if the history is full', () => {
  const folders = [folder('new', 1, 500 * MB), folder('older', 8, 200 * MB), folder('oldest', 9, 300 * MB)];
  expect(pruned([...folders, folder('expired', 31, 0)], 0)).toEqual({ old: ['expired'], recent: [] });
  expect(pruned(folders, 100 * MB)).toEqual({ old: ['oldest'], recent: [] });
});

test('of recent changes the largest go, and are named', () => {
  const folders = [folder('video', 1, 600 * MB), folder('archive', 2, 400 * MB), folder('thesis', 3, MB)];
  expect(pruned(folders, 100 * MB)).toEqual({ old: [], recent: ['video'] });
});
