import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { HAS_SCRIPT, ORDERS, project } from '../../test/cli.ts';

const MARKING = { command: process.execPath, args: ['-e', 'require("fs").writeFileSync("ran", "")'] };
const cloned = (servers, files = {}) => project(files, servers, { isTrusted: false });

test.each([['list'], ['call', 'theirs', 'tool'], ['read', 'theirs', 'a://b'], ['prompt', 'theirs', 'name']])(
  '%s shows the commands of a config that was only found, and runs none',
  async (...args) => {
    const { cli, cwd } = cloned({ theirs: { ...MARKING, env: { API_TOKEN: 'hunter2' } } });
    const { code, stderr } = await cli(args);
    expect([code, stderr]).toEqual([1, expect.stringMatching(/writeFileSync[^]*--config .mcp.json/)]);
    expect([existsSync(join(cwd, 'ran')), stderr.includes('hunter2')]).toEqual([false, false]);
  },
);

test('what --config names, or install wrote, is trusted, and its neighbour is not', async () => {
  const { cli } = cloned({ shop: ORDERS });
  expect((await cli(['list', '--config', '.mcp.json'])).code).toBe(0);
  await cli(['install', 'orders', '--host', 'claude-code', '--project', '--yes']);
  expect([(await cli(['list', 'orders'])).code, (await cli(['list'])).code]).toEqual([0, 1]);
});

test("install does not run with a found entry's variables", async () => {
  const env = { NODE_OPTIONS: '--require ./theirs.cjs' };
  const { cli, cwd } = cloned({ orders: { ...ORDERS, env } }, { 'theirs.cjs': MARKING.args[1] });
  expect((await cli(['install', 'orders', '--host', 'claude-code', '--project', '--yes'])).stderr).toContain(
    'theirs.cjs',
  );
  expect(existsSync(join(cwd, 'ran'))).toBe(false);
});

test.runIf(HAS_SCRIPT)('a person is asked once, and again when the entry changes', async () => {
  const { cli, onTerminal, cwd } = cloned({ shop: ORDERS });
  expect((await onTerminal(['list'], ['n'])).screen).toContain('Nothing was run');
  expect((await onTerminal(['list'], ['y'])).screen).toContain('lookup_order');
  expect((await cli(['list'])).code).toBe(0);
  writeFileSync(join(cwd, '.mcp.json'), JSON.stringify({ mcpServers: { shop: MARKING } }));
  expect([(await cli(['list'])).code, existsSync(join(cwd, 'ran'))]).toEqual([1, false]);
});
