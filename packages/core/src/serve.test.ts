import { join } from 'node:path';
import { run, scratchDir } from '@plugboard/testkit';
import { expect, test } from 'vitest';
import { bin, listenLab, openLab } from '../test/lab.ts';

const lab = (args, env) => run({ bin, args, env });

test('--help and --version', async () => {
  expect((await lab(['--help'])).stdout).toMatch(
    /Usage: lab \[options\][^]*--probe FILE[^]*--read-only[^]*PLUGBOARD_TOKEN/,
  );
  expect(await lab(['--version'])).toMatchObject({ code: 0, stdout: '1.2.3\n' });
});

test('--check shows the tools and reaches the backend', async () => {
  const probe = join(scratchDir({ probe: 'reached' }), 'probe');
  expect(await lab(['--check', '--probe', probe, '--tools', 'echo'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/tools +echo\n[^]*OK: reached/),
  });
  expect(await lab(['--check', '--probe', `${probe}-gone`])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('ENOENT'),
  });
});

test.each([
  [['--readonly'], 'Did you mean --read-only?'],
  [['--tools', 'eco'], 'Did you mean echo?'],
  [['--max-output', '1e3'], '--max-output takes a whole number'],
  [['--approve', 'yes'], 'risky, all or none'],
  [['--http', 'localhost'], 'PORT or HOST:PORT'],
  [['--http', '0.0.0.0:0', '--no-auth'], 'loopback only'],
  [['--http', '0', '--no-auth', '--public-url', 'https://mcp.example'], 'loopback only'],
  [['--http', '0', '--oauth-issuer', 'http://login.example'], 'must use https'],
  [['--stateless'], 'Add --http'],
  [['--drain-delay', '0'], 'Add --http'],
  [['--read-only', '--tools', 'add'], 'leaves none of the tools'],
  [['stray'], 'Unexpected argument'],
])('%j is a usage error', async (args, message) => {
  expect(await lab(args)).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(message) });
});

test('a token that could be guessed is refused beyond loopback', async () => {
  const args = ['--http', '0', '--public-url', 'https://mcp.example'];
  expect(await run({ bin, args, env: { PLUGBOARD_READ_TOKEN: 'abc' } })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('PLUGBOARD_READ_TOKEN needs 16 characters'),
  });
});

test('a port that is taken is named', async () => {
  const { port } = new URL((await listenLab()).url);
  expect(await lab(['--http', port])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`Cannot listen on 127.0.0.1:${port}`),
  });
});

test('--read-only neither lists nor runs a writing tool, or a prompt that needs one', async () => {
  const { client, call } = await openLab({ args: ['--read-only'], approve: true });
  expect((await client.listTools()).tools.filter((tool) => !tool.annotations.readOnlyHint)).toEqual([]);
  expect((await client.listPrompts()).prompts).toEqual([]);
  await expect(call('nudge', { amount: 1 })).rejects.toThrow('Unknown tool "nudge"');
});

test('--tools also withholds a resource that gives what an omitted tool would', async () => {
  const { client } = await openLab({ args: ['--tools', 'echo, length'] });
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(['echo', 'length']);
  expect((await client.listResources()).resources).toEqual([]);
  await expect(client.readResource({ uri: 'lab://a' })).rejects.toThrow('no resource at lab://a');
});

test('structured content is sent only with --structured', async () => {
  expect(await (await openLab()).call('counter')).not.toHaveProperty('structuredContent');
  const { client, call } = await openLab({ args: ['--structured'] });
  expect((await client.listTools()).tools.find(({ name }) => name === 'counter').outputSchema.required).toEqual([
    'counter',
  ]);
  expect(await call('counter')).toMatchObject({ text: 'at 0', structuredContent: { counter: 0 } });
});
