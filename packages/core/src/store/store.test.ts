import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { REDIS, run, scratchDir, startRedis, stop } from '@plugboard/testkit';
import { describe, expect, onTestFinished, test } from 'vitest';
import { bin, callOver, listenLab, openLab, yesTo } from '../../test/lab.ts';

const PLUGBOARD_SECRET = 'shared-by-the-replicas';

async function redisForTest(options) {
  const redis = await startRedis(options);
  onTestFinished(redis.stop);
  return redis;
}

const STORES = [
  { name: 'the state folder', isMissing: false, open: async () => ({ PLUGBOARD_STATE_DIR: scratchDir() }) },
  {
    name: 'Redis (needs Redis)',
    isMissing: !REDIS,
    open: async () => ({ PLUGBOARD_STORE: (await redisForTest()).url }),
  },
];

for (const { name, isMissing, open } of STORES) {
  describe.skipIf(isMissing)(`replicas on ${name}`, () => {
    async function cluster(args = []) {
      const LEDGER = join(scratchDir({ ledger: '' }), 'ledger');
      const env = { ...(await open()), LEDGER, PLUGBOARD_SECRET };
      const start = (own = {}) => listenLab({ args, env: { ...env, ...own } });
      return { start, written: () => readFileSync(LEDGER, 'utf8') };
    }
    const isApplying = ({ url }) => expect.poll(async () => (await callOver(url, 'events')).text).toBe('applying');

    test('use one yes once, on another replica and after a restart', async () => {
      const { start, written } = await cluster();
      const [one, other] = await Promise.all([start(), start()]);
      const yes = yesTo(await callOver(one.url, 'add', { amount: 0 }));
      expect((await callOver(other.url, 'add', { amount: 0 }, yes)).text).toBe('now 0');
      await stop(other.child, 'SIGKILL');
      for (const { url } of [one, await start()])
        expect((await callOver(url, 'add', { amount: 0 }, yes)).resultType).toBe('input_required');
      expect(written()).toBe('0\n');
    });

    test("write nothing for another store's yes, and say what to set", async () => {
      const { start, written } = await cluster();
      const anotherStore = await open();
      const [one, stranger] = await Promise.all([start(), start(anotherStore)]);
      const yes = yesTo(await callOver(one.url, 'add', { amount: 0 }));
      for (const _again of [1, 2])
        expect((await callOver(stranger.url, 'add', { amount: 0 }, yes)).text).toMatch(/^Nothing.*PLUGBOARD_STORE/);
      expect(written()).toBe('');
    });

    test('share a rate, and an approved write counts once', async () => {
      const { start } = await cluster(['--rate', '3']);
      const [one, other] = await Promise.all([start(), start()]);
      const yes = yesTo(await callOver(one.url, 'add', { amount: 0 }));
      expect((await callOver(other.url, 'add', { amount: 0 }, yes)).text).toBe('now 0');
      const answers = await Promise.all([one, other, one, other, one].map(({ url }) => callOver(url, 'counter')));
      expect(answers.filter(({ isError }) => !isError)).toHaveLength(2);
    });

    test("share a caller's flags, but not with another token", async () => {
      const { start } = await cluster();
      const [one, other, elsewhere] = await Promise.all([start(), start(), start({ PLUGBOARD_TOKEN: 'another' })]);
      expect((await callOver(other.url, 'raised')).text).toBe('false');
      await callOver(one.url, 'raise');
      expect((await callOver(other.url, 'raised')).text).toBe('true');
      expect((await callOver(elsewhere.url, 'raised', {}, {}, { authorization: 'Bearer another' })).text).toBe('false');
    });

    test('wait for a holder that is too busy to show a sign of life', async () => {
      const { start, written } = await cluster();
      const [busy, other] = await Promise.all([start({ BLOCKS: '1' }), start()]);
      await callOver(other.url, 'nudge', { amount: 0 });
      const first = callOver(busy.url, 'nudge', { amount: 1, ms: 4000 });
      const isBlocked = () => fetch(new URL('/healthz', busy.url), { signal: AbortSignal.timeout(700) });
      await expect.poll(() => isBlocked().catch(() => 'blocked')).toBe('blocked');
      await Promise.all([first, callOver(other.url, 'nudge', { amount: 2 })]);
      expect(written()).toBe('0\n1\n2\n');
    });

    test("get a dead process's turn", async () => {
      const { start, written } = await cluster(['--call-timeout', '20']);
      const [doomed, other] = await Promise.all([start(), start()]);
      void callOver(doomed.url, 'nudge', { amount: 1, ms: 50_000 }).catch(() => {});
      await isApplying(doomed);
      const waiting = callOver(other.url, 'nudge', { amount: 2 });
      await stop(doomed.child, 'SIGKILL');
      expect((await waiting).text).toBe('now 2');
      expect(written()).toBe('2\n');
    });
  });
}

test('chats on stdio share no rate and no flags, and reads leave the store alone', async () => {
  const env = { PLUGBOARD_STATE_DIR: scratchDir({ store: 'a file in the way' }) };
  const [one, other] = await Promise.all([1, 2].map(() => openLab({ env, args: ['--rate', '1'] })));
  await one.text('raise');
  expect(await other.text('raised')).toBe('false');
  expect(one.stderr() + other.stderr()).toBe('');
});

test('a state folder that cannot hold the store stops writes, until it is mended', async () => {
  const env = { PLUGBOARD_STATE_DIR: scratchDir({ store: 'a file in the way' }) };
  const { text, error } = await openLab({ env });
  expect(await error('nudge', { amount: 1 })).toMatch(/^Nothing was changed: the store at .* \(EEXIST.*STATE_DIR/);
  rmSync(join(env.PLUGBOARD_STATE_DIR, 'store'));
  expect(await text('nudge', { amount: 1 })).toBe('now 1');
});

test('a store that is not a Redis URL is refused at the start', async () => {
  const { code, stderr } = await run({ bin, env: { PLUGBOARD_STORE: 'cache.internal:6379' } });
  expect([code, stderr]).toEqual([2, expect.stringContaining('redis://HOST:6379')]);
});

describe.skipIf(!REDIS)('Redis (needs Redis)', () => {
  test('while it is down reads go on and writes are refused, and a flag raised meanwhile arrives', async () => {
    const redis = await redisForTest();
    const start = () => listenLab({ args: ['--rate', '1000'], env: { PLUGBOARD_STORE: redis.url } });
    const [one, other] = await Promise.all([start(), start()]);
    expect((await callOver(one.url, 'nudge', { amount: 1 })).text).toBe('now 1');
    await redis.stop();
    expect((await callOver(one.url, 'raise')).text).toBe('raised');
    expect((await callOver(one.url, 'nudge', { amount: 1 })).text).toMatch(/^Nothing was changed.*ECONNREFUSED/);
    await redisForTest({ port: redis.port });
    await expect.poll(async () => (await callOver(other.url, 'raised')).text).toBe('true');
    expect((await callOver(one.url, 'nudge', { amount: 1 })).text).toBe('now 2');
  });

  test.skipIf(process.platform === 'win32')('one that hangs is given up on', async () => {
    const redis = await redisForTest();
    const { url } = await listenLab({ args: ['--rate', '1000'], env: { PLUGBOARD_STORE: redis.url } });
    await callOver(url, 'nudge', { amount: 1 });
    redis.child.kill('SIGSTOP');
    expect((await callOver(url, 'counter')).text).toBe('at 1');
    expect((await callOver(url, 'nudge', { amount: 1 })).text).toMatch(/^Nothing was changed: the store/);
    redis.child.kill('SIGCONT');
    expect((await callOver(url, 'nudge', { amount: 1 })).text).toBe('now 2');
  });

  test.each([
    [':right-password@', '/3', 0, 'OK'],
    [':wrong-password@', '', 1, 'WRONGPASS'],
    ['', '', 1, 'NOAUTH'],
    [':right-password@', '/99', 1, 'out of range'],
  ])('--check with the login "%s" and the database "%s" exits with %i', async (login, database, exit, said) => {
    const { port } = await redisForTest({ args: ['--requirepass', 'right-password'] });
    const env = { PLUGBOARD_STORE: `redis://${login}127.0.0.1:${port}${database}` };
    const { code, stdout, stderr } = await run({ bin, args: ['--check'], env });
    expect([code, stdout + stderr]).toEqual([exit, expect.stringContaining(said)]);
    expect(stdout + stderr).not.toMatch(/(?:right|wrong)-password/);
  });
});
