import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { EVERY_WAY, initialize, openLab, rawLab, rpc } from '../../test/lab.ts';
import { BytePool } from './byte-pool.ts';

const MEBIBYTE = 1024 * 1024;

test('a holder that keeps its bytes holds up only itself, and a cancelled wait leaves the queue', async () => {
  const pool = new BytePool(100);
  const admitted = [];
  const reserve = (holder, bytes, signal = new AbortController().signal) =>
    pool.reserve(holder, bytes, signal).then((release) => (admitted.push(`${holder} ${bytes}`), release));
  const release = await reserve('slow', 40);
  const cancel = new AbortController();
  const cancelled = reserve('slow', 30, cancel.signal).catch(() => 'cancelled');
  void reserve('slow', 20);
  await reserve('other', 1000);
  cancel.abort();
  expect([await cancelled, admitted]).toEqual(['cancelled', ['slow 40', 'other 1000']]);
  release();
  await nextTurn();
  expect(admitted.at(-1)).toBe('slow 20');
});

test('a stdio client that stops reading stops the loading of large replies, and later gets them all', async () => {
  const { child, send, write, next } = rawLab();
  let loaded = '';
  child.stderr.on('data', (chunk) => (loaded += chunk));
  await send(initialize());
  child.stdout.pause();
  for (let id = 2; id < 22; id++) write(rpc('tools/call', { name: 'media', arguments: { bytes: 5 * MEBIBYTE } }, id));
  write(rpc('tools/call', { name: 'noisy' }, 22));
  await expect.poll(() => loaded).toContain('noise');
  expect(loaded.match(/loading/g).length).toBeLessThanOrEqual(3);
  child.stdout.resume();
  const answers = [];
  while (answers.length < 21) answers.push((await next()).result.isError);
  expect(answers.filter(Boolean)).toEqual([]);
});

test.each(EVERY_WAY)('over $transport, $era era, more large messages than fit at once all pass', async (way) => {
  const { call, text } = await openLab(way);
  const many = (send) => Promise.all(Array.from({ length: 8 }, send));
  const replies = await many(() => call('media', { bytes: 3 * MEBIBYTE }));
  expect(replies.map(({ content }) => content[0].data.length)).toEqual(Array(8).fill(4 * MEBIBYTE));
  expect(await many(() => text('length', { text: 'a'.repeat(6_000_000) }))).toEqual(Array(8).fill('6000000'));
});
