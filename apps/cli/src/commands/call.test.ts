import { join } from 'node:path';
import { binOf, startHttp, TOKEN } from '@plugboard/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { ORDERS, project } from '../../test/cli.ts';

const refund = ['call', 'shop', 'refund_order', 'orderId=A-1001', 'reason=Late'];
const shop = () => project({}, { shop: ORDERS });

test('list, call, read and prompt', async () => {
  const { cli } = shop();
  expect((await cli(['list'])).stdout).toMatch(
    /list_refunds\(days\?\)\n[^]*refund_order.*\[may write\][^]*orders:\/\/\{order_id\}[^]*prompt draft_reply/,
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

test.runIf(process.platform === 'linux').each([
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
