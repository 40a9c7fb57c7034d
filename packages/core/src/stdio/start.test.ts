import { once } from 'node:events';
import { run } from '@plugboard/testkit';
import { expect, test } from 'vitest';
import { bin, initialize, modern, rawLab, rpc } from '../../test/lab.ts';

const call = (name, input = {}, id = 2) => rpc('tools/call', { name, arguments: input }, id);
const nested = (depth) => JSON.parse('['.repeat(depth) + ']'.repeat(depth));

test.each([
  ['text', 'hello', { error: { code: -32_700 } }],
  ['bytes that are not UTF-8', Buffer.from('{"id":7,"x":"\xE9"}\n', 'latin1'), { id: 7, error: { code: -32_700 } }],
  ['JSON that is not a message', { id: 7, hello: 1 }, { id: 7, error: { code: -32_600 } }],
  ['null', 'null', { error: { code: -32_600 } }],
  ['a null id', { jsonrpc: '2.0', id: null, method: 'ping' }, { error: { code: -32_600 } }],
  ['a batch', [rpc('ping')], { error: { code: -32_600, message: expect.stringContaining('Batches') } }],
  [
    'deep nesting',
    rpc('ping', { a: nested(100) }, 7),
    { id: 7, error: { message: expect.stringContaining('64 deep') } },
  ],
  [
    'very many values',
    rpc('ping', { a: Array.from({ length: 600_000 }, () => 0) }, 7),
    { id: 7, error: { message: expect.stringContaining('values') } },
  ],
])('%s gets an error, and the server goes on', async (_case, line, expected) => {
  const lab = rawLab();
  expect(await lab.send(line)).toMatchObject(expected);
  expect(await lab.send(initialize())).toHaveProperty('result.serverInfo.name', 'lab');
});

test('blank lines, CRLF, a byte-order mark and brackets inside strings are fine', async () => {
  const lab = rawLab();
  expect(await lab.send(`\r\n\uFEFF${JSON.stringify(initialize())}\r`)).toHaveProperty('result');
  expect(await lab.send(call('length', { text: '\\"['.repeat(100) }))).toHaveProperty('result.content.0.text', '300');
});

test.each(['2024-11-05', '2025-03-26', '2025-06-18', '2025-11-25'])(
  'it negotiates %s, and sends only content that it has',
  async (revision) => {
    const lab = rawLab();
    expect(await lab.send(initialize(revision))).toHaveProperty('result.protocolVersion', revision);
    expect(await lab.send(call('media'))).toHaveProperty(
      'result.content.0.type',
      revision === '2024-11-05' ? 'resource' : 'audio',
    );
  },
);

test('null arguments are no arguments', async () => {
  const lab = rawLab();
  await lab.send(initialize());
  expect(await lab.send(call('counter', null))).toHaveProperty('result.content.0.text', 'at 0');
});

test('an unknown revision is refused on any request, not only the first', async () => {
  const lab = rawLab();
  await lab.send(modern('tools/list'));
  expect(await lab.send(modern('tools/list', {}, '2030-01-01'))).toHaveProperty('error.code', -32_022);
});

test('piped requests are answered before it exits, and stdout holds nothing else', async () => {
  const input = [initialize(), call('noisy'), call('wait', { ms: 200 }, 3)]
    .map((message) => JSON.stringify(message))
    .join('\n');
  const { code, stdout, stderr } = await run({ bin }, input);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).id),
  ).toEqual([1, 2, 3]);
  expect({ code, stderr }).toEqual({ code: 0, stderr: 'noise\n' });
});

const ENDINGS = process.platform === 'win32' ? ['stdin'] : ['stdin', 'SIGTERM', 'SIGINT'];

test.each(ENDINGS)('on %s it finishes a write, exits with 0 and leaves no child', async (ending) => {
  const lab = rawLab();
  await lab.send(initialize());
  const pid = Number((await lab.send(call('child'))).result.content[0].text);
  lab.write(call('nudge', { amount: 1, ms: 1000 }, 3));
  await expect.poll(() => lab.send(call('events'))).toHaveProperty('result.content.0.text', 'applying');
  const exited = once(lab.child, 'exit');
  if (ending === 'stdin') lab.child.stdin.end();
  else lab.child.kill(ending);
  expect(await lab.next()).toHaveProperty('result.content.0.text', 'now 1');
  expect(await exited).toEqual([0, null]);
  expect(() => process.kill(pid, 0)).toThrow('ESRCH');
});
