import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { eventually, findProgram, freePort, REDIS, scratchDir, startRedis, stop, WORKSPACE } from '@plugboard/testkit';
import { describe, expect, onTestFinished, test } from 'vitest';
import { callOver, listenLab, modern, post, rpc, yesTo } from '../../test/lab.ts';

const nginx = findProgram('nginx');
const isPosix = process.platform !== 'win32';

test.runIf(isPosix)('on SIGTERM it fails /readyz, finishes its calls and exits with 0', async () => {
  const { url, child } = await listenLab({ args: ['--drain-delay', '2'] });
  const statusOf = async (path) => (await fetch(new URL(path, url))).status;
  expect(await statusOf('/readyz')).toBe(200);
  const waiting = callOver(url, 'wait', { ms: 3000 });
  await expect.poll(async () => (await callOver(url, 'events')).text).toBe('waiting');
  const exited = once(child, 'exit');
  child.kill('SIGTERM');
  await expect.poll(() => statusOf('/readyz')).toBe(503);
  expect(await statusOf('/healthz')).toBe(200);
  expect((await waiting).text).toBe('waited');
  expect(await exited).toEqual([0, null]);
});

test.runIf(isPosix)('requests that wait to be accepted when it is told to stop are answered', async () => {
  const { url, child } = await listenLab();
  await callOver(url, 'counter');
  child.kill('SIGSTOP');
  const requests = Array.from({ length: 50 }, () => get(new URL('/healthz', url), { agent: false }));
  const responses = Promise.all(requests.map(async (request) => (await once(request, 'response'))[0].resume()));
  await Promise.all(requests.map((request) => once(request, 'finish')));
  child.kill('SIGTERM');
  child.kill('SIGCONT');
  expect((await responses).map(({ statusCode }) => statusCode)).toEqual(requests.map(() => 200));
});

/** Two replicas on one Redis, behind the nginx config that the project ships. */
async function startCluster() {
  const redis = await startRedis();
  onTestFinished(redis.stop);
  const ledgers = [0, 1].map(() => join(scratchDir({ ledger: '' }), 'ledger'));
  const replicas = await Promise.all(
    ledgers.map((LEDGER) =>
      listenLab({
        args: ['--stateless'],
        env: { LEDGER, PLUGBOARD_STORE: redis.url, PLUGBOARD_SECRET: 'shared-by-the-replicas' },
      }),
    ),
  );
  const port = await freePort();
  const site = readFileSync(join(WORKSPACE, 'deploy/nginx.conf'), 'utf8')
    .replace(/127\.0\.0\.1:808([12])/g, (_address, number) => new URL(replicas[number - 1].url).host)
    .replace('127.0.0.1:8080', `127.0.0.1:${port}`);
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((name) => `${name}_temp_path ${name};`)
    .join(' ');
  const prefix = scratchDir({
    'nginx.conf': `daemon off; master_process off; pid nginx.pid; events {} http { access_log off; ${paths} ${site} }`,
  });
  const proxy = spawn(nginx, ['-p', prefix, '-c', 'nginx.conf', '-e', 'error.log'], { stdio: 'ignore' });
  onTestFinished(() => stop(proxy));
  const url = `http://127.0.0.1:${port}/mcp`;
  await eventually(() => post(url, modern('server/discover')));
  const errorLog = () => readFileSync(join(prefix, 'error.log'), 'utf8');
  return { url, replicas, errorLog, written: () => ledgers.map((path) => readFileSync(path, 'utf8')) };
}

describe.skipIf(!nginx || !REDIS)('two replicas behind nginx (needs nginx and Redis)', () => {
  test('an approval asked by one is honoured by the other', async () => {
    const { url, written } = await startCluster();
    // Round robin: the readiness probe went to the first, so the question goes to the second and the answer to the first.
    const asked = await callOver(url, 'add', { amount: 7 });
    expect((await callOver(url, 'add', { amount: 7 }, yesTo(asked))).text).toBe('now 7');
    expect(written()).toEqual(['7\n', '']);
  });

  test('a yes that was not asked for, is for something else, follows a no or comes again does nothing', async () => {
    const { url, written } = await startCluster();
    const add = (amount, answer) => callOver(url, 'add', { amount }, answer);
    expect((await add(1, yesTo({}))).resultType).toBe('input_required');
    expect((await add(1, yesTo(await add(2)))).resultType).toBe('input_required');
    const declined = await add(1);
    const no = { ...yesTo(declined), inputResponses: { approval: { action: 'decline' } } };
    expect((await add(1, no)).isError).toBe(true);
    expect((await add(1, yesTo(declined))).resultType).toBe('input_required');
    expect(written()).toEqual(['', '']);

    // Adding nothing keeps the preview the same on both, so only single use can stop the repeats.
    const yes = yesTo(await add(0));
    await Promise.all(Array.from({ length: 8 }, () => add(0, yes)));
    expect(written().join('')).toBe('0\n');
  });

  test('stopping one under load fails no read', async () => {
    const { url, replicas, errorLog } = await startCluster();
    // As on a proxy that has been running, each replica has a kept connection for every reader.
    await Promise.all(Array.from({ length: 32 }, () => callOver(url, 'wait', { ms: 1500 })));
    const read = { name: 'wait', arguments: { ms: 2 } };
    const bodies = [];
    let stopping;
    let isStopped = false;
    const reader = async (_, index) => {
      for (let after = 0; after < 10 && bodies.length < 50_000; after += Number(isStopped)) {
        bodies.push((await post(url, index % 2 ? modern('tools/call', read) : rpc('tools/call', read))).body);
        if (bodies.length === 200) stopping = replicas[0].stop().then(() => (isStopped = true));
      }
    };
    await Promise.all(Array.from({ length: 16 }, reader));
    await stopping;
    expect(
      bodies.filter((body) => !body.includes('waited')),
      errorLog(),
    ).toEqual([]);
    expect(replicas[0].child.exitCode).toBe(0);
  });
});

test('replicas with different secrets say so', async () => {
  const [one, other] = await Promise.all([listenLab(), listenLab()]);
  const asked = await callOver(one.url, 'add', { amount: 1 });
  expect((await callOver(other.url, 'add', { amount: 1 }, yesTo(asked))).error.message).toContain(
    'Replicas must share PLUGBOARD_SECRET',
  );
});
