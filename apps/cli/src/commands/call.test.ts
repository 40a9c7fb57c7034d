import { join } from 'node:path';
import { binOf, startHttp, TOKEN } from '@plugboard/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { HAS_SCRIPT, ORDERS, PLAIN, project } from '../../test/cli.ts';

const refund = ['call', 'shop', 'refund_order', 'orderId=A-1001', 'reason=Late'];
const shop = () => project({}, { shop: ORDERS });

test('list, call, read and prompt', async () => {
  const { cli } = shop();
  expect((await cli(['list'])).stdout).toMatch(
    /list_refunds\(days\?, offset\?\)\n[^]*refund_order.*\[may write\][^]*orders:\/\/\{order_id\}[^]*prompt draft_reply/,
  );
  expect((await cli(['call', 'shop', 'list_refunds', 'days=30'])).stdout).toContain('2 refunds in the last 30 days');
  expect(
    JSON.parse((await cli(['--json', 'call', 'shop', 'list_refunds', '{"days": 1}'])).stdout).content[0].text,
  ).toBe('0 refunds in the last 1 day');
  expect((await cli(['read', 'shop', 'orders://A-1002'])).stdout).toContain('Jonas Weber');
  expect((await cli(['prompt', 'shop', 'draft_reply', 'orderId=A-1003'])).stdout).toMatch(/^\[user\]\nDraft/);
});

test("it works with someone else's server", async () => {
  const memory = join(import.meta.dirname, '../../node_modules/@modelcontextprotocol/server-memory/dist/index.js');
  const { cli } = project(
    {},
    {
      memory: {
        command: process.execPath,
        args: [memory],
        env: { MEMORY_FILE_PATH: '${workspaceFolder}/memory.jsonl' },
      },
    },
  );
  await cli(['call', 'memory', 'create_entities', 'entities=[{"name":"Ada","entityType":"person","observations":[]}]']);
  expect((await cli(['call', 'memory', 'read_graph'])).stdout).toContain('Ada');
});

test('a config with comments and variables reaches a server over HTTP, and --trace shows the wire', async () => {
  const { url, stop } = await startHttp({ bin: binOf('apps/orders') });
  onTestFinished(stop);
  const config = `\uFEFF{\r\n// Remote\r\n"servers": {"shop": {"url": "\${URL:-${url}}", "headers": {"Authorization": "Bearer \${env:TOKEN}"},},},}`;
  const { cli } = project({ '.vscode/mcp.json': config });
  const { stdout, stderr } = await cli(['call', 'shop', 'list_refunds', '--trace'], { TOKEN });
  expect(stdout).toContain('1 refund');
  expect(stderr).toMatch(/shop → .*tools\/call.*\nshop ← .*1 refund/);
  expect(await cli(['call', 'shop', 'list_refunds'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('TOKEN is not set'),
  });
});

test('one server that cannot start hides no other', async () => {
  const { cli } = project({}, { broken: { ...ORDERS, args: [...ORDERS.args, '--wat'] }, empty: {}, shop: ORDERS });
  expect(await cli(['list'])).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/Unknown option --wat[^]*needs a "command"[^]*lookup_order/),
  });
});

test.each([
  [['call', 'shp', 'x'], 2, 'Did you mean shop?'],
  [['call', 'shop', 'lookup'], 2, 'Did you mean lookup_order?'],
  [['call', 'shop', 'list_refunds', 'days=many'], 2, 'days is of type integer'],
  [['call', 'shop', 'lookup_order', 'orderId=007'], 1, 'There is no order 007.'],
  [['lst'], 2, 'Did you mean list'],
  [['--wat'], 2, 'Unknown option --wat'],
  [['read', 'shop', 'orders://A-1001', 'more'], 2, 'Unexpected argument "more"'],
  [['call', 'shop', 'list_refunds', 'days=1', 'days=2'], 2, 'days is given twice'],
  [['call', 'shop', 'list_refunds', 'days=9007199254740993'], 2, 'too large to send exactly'],
  [['audit', '--since', '2027-02-31'], 2, '--since takes'],
  [['install', '--read-only', 'orders', '--host', 'cursor'], 2, 'before its arguments'],
  [['install', 'orders', '--http', '0', '--host', 'cursor'], 2, 'over stdio'],
  [refund, 1, 'cannot ask'],
])('%j fails with %i', async (args, code, message) => {
  expect(await shop().cli(args)).toMatchObject({ code, stdout: '', stderr: expect.stringContaining(message) });
});

test("a server's control characters never reach the terminal, and --json keeps them exact", async () => {
  const reason = '\u001B]0;title\u0007\u009B2J\u202E\u{E0041}';
  const { cli } = project({}, { shop: { ...ORDERS, args: [...ORDERS.args, '--approve', 'none'] } });
  const outputs = await Promise.all(
    [['--trace'], ['--json']].map((flag) => cli([...refund.slice(0, -1), `reason=${reason}`, ...flag])),
  );
  for (const { stdout, stderr } of outputs) expect(stdout + stderr).toMatch(/^[ -~\n→←]+$/);
  expect(JSON.parse(outputs[1].stdout).content[0].text).toContain(reason);
});

test.runIf(HAS_SCRIPT).each([
  ['y', 0, 'refunded: Late'],
  ['', 1, 'did not approve'],
])('on a terminal, answering %j to an approval exits with %i', async (answer, code, outcome) => {
  const screen = expect.stringMatching(new RegExp(`Refund \\$42.50 to Mina[^]*\\[y/N\\][^]*${outcome}`));
  expect(await shop().onTerminal(refund, [answer])).toEqual({ code, screen });
});

test('audit sums up what ran, and filters it', async () => {
  const { cli } = shop();
  for (const args of [refund, ['call', 'shop', 'list_refunds'], ['call', 'shop', 'lookup_order', 'orderId=1']])
    await cli(args);
  expect((await cli(['audit'])).stdout).toMatch(
    /plugboard-orders: 3 starts, 3 calls[^]*tools +lookup_order[^]*clients +plugboard [\d.]+ ×3[^]*refused ×1[^]*cannot_ask ×1/,
  );
  const failures = await cli([
    'audit',
    '--server',
    'orders',
    '--outcome',
    'error',
    '--since',
    '1h',
    '--calls',
    '--json',
  ]);
  expect(
    failures.stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).name),
  ).toEqual(['refund_order', 'lookup_order']);
  expect(JSON.parse((await cli(['audit', '--tool', 'list_refunds', '--json'])).stdout)['plugboard-orders'].calls).toBe(
    1,
  );
  expect((await cli(['audit', '--since', '2999-01-01'])).stdout).toContain('no such records');
});

test('--since reads a time with no offset as UTC', async () => {
  const { cli } = shop();
  await cli(['call', 'shop', 'list_refunds']);
  const inAnHour = new Date(Date.now() + 3_600_000).toISOString().slice(0, 16);
  expect((await cli(['audit', '--calls', '--since', inAnHour], { TZ: 'Asia/Tokyo' })).stdout).toContain(
    'no such records',
  );
});

test.each([
  ['help', 'install'],
  ['install', 'orders', '-h'],
])('%s %s shows the help of install', async (...args) => {
  expect((await project().cli(args)).stdout).toContain('Usage: plugboard install');
});

test('a value gets its type through references and lists of values', async () => {
  const { stdout } = await project({}, { plain: PLAIN }).cli([
    'call',
    'plain',
    'echo',
    'colour=red',
    'point={"x":1}',
    'level=2',
    'other=3',
  ]);
  expect(JSON.parse(stdout)).toEqual({ colour: 'red', point: { x: 1 }, level: 2, other: '3' });
});

test("a server that dies in a call has its last words shown, without the config's secrets", async () => {
  const { cli } = project({}, { plain: { ...PLAIN, env: { API_KEY: 'hunter2' } } });
  const { code, stderr } = await cli(['call', 'plain', 'crash', '--trace']);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/plain stopped before[^]*sign in with \[redacted\]/)]);
  expect(stderr).not.toContain('hunter2');
});

test.runIf(HAS_SCRIPT).each([
  [['y', 'old', '41', 'blue', 'red'], '{"action":"accept","content":{"age":41,"colour":"red"}}'],
  [['y', ''], '{"action":"cancel"}'],
])('a form answered with %j sends only what fits it', async (answers, sent) => {
  expect((await project({}, { plain: PLAIN }).onTerminal(['call', 'plain', 'form'], answers)).screen).toContain(sent);
});

test('it does not wait for a process that a server leaves behind', async () => {
  const { stdout } = await project({}, { plain: PLAIN }).cli(['call', 'plain', 'linger']);
  expect(process.kill(JSON.parse(stdout))).toBe(true);
});

test('a long result is written whole before it exits', async () => {
  const long = `${'x'.repeat(99)}\n`.repeat(9000);
  const { cli } = project(
    { 'long.txt': long },
    { files: { command: process.execPath, args: [binOf('packages/filesystem'), '.', '--max-output', '1000000'] } },
  );
  expect((await cli(['call', 'files', 'read_text_file', 'path=long.txt'])).stdout).toBe(long);
});
