import { READ_TOKEN } from '@plugboard/testkit';
import { expect, test } from 'vitest';
import { callOver, listenLab, modern, openLab, post } from '../../test/lab.ts';

test('a call past the number in flight is refused, and room comes back', async () => {
  const { call, text } = await openLab({ args: ['--max-calls', '2'] });
  const answers = await Promise.all([1, 2, 3].map(() => call('wait', { ms: 1000 })));
  expect(answers.map((answer) => answer.text)).toEqual([
    'waited',
    'waited',
    expect.stringContaining('limit of 2 calls in flight'),
  ]);
  expect(await text('counter')).toBe('at 0');
});

test('a call that runs out of time is aborted, even if its handler ignores that', async () => {
  const { error, text } = await openLab({ args: ['--call-timeout', '1'] });
  expect(await error('wait', { ms: 50_000 })).toContain('limit of 1 s');
  expect(await text('events')).toBe('waiting,aborted');
});

test('a write that has begun reports its true outcome, and one that ran out of time waiting is never applied', async () => {
  const { call, text } = await openLab({ args: ['--call-timeout', '1'] });
  const [first, second] = await Promise.all([call('nudge', { amount: 1, ms: 1500 }), call('nudge', { amount: 10 })]);
  expect([first.text, second.isError]).toEqual(['now 1', true]);
  expect(await text('nudge', { amount: 0 })).toBe('now 1');
});

test('the rate is counted for each caller', async () => {
  const { url } = await listenLab({ args: ['--rate', '2'] });
  await callOver(url, 'counter');
  await callOver(url, 'counter');
  expect((await callOver(url, 'counter')).text).toMatch(/limit of 2 calls a minute .* Retry in \d+ s/);
  expect((await callOver(url, 'counter', {}, {}, { authorization: `Bearer ${READ_TOKEN}` })).text).toBe('at 0');
});

test.each(['legacy', 'modern'])('an approved write counts once against the rate, in the %s era', async (era) => {
  const { text, error } = await openLab({ era, approve: true, args: ['--rate', '1'] });
  expect(await text('add', { amount: 1 })).toBe('now 1');
  expect(await error('add', { amount: 1 })).toContain('limit of 1 calls a minute');
});

test('a client that vanishes frees its call', async () => {
  const { url } = await listenLab();
  const vanish = new AbortController();
  const waiting = post(url, modern('tools/call', { name: 'wait', arguments: { ms: 50_000 } }), {}, vanish.signal).catch(
    () => {},
  );
  await expect.poll(async () => (await callOver(url, 'events')).text).toBe('waiting');
  vanish.abort();
  await waiting;
  await expect.poll(async () => (await callOver(url, 'events')).text).toBe('waiting,aborted');
});
