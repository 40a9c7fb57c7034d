import { chmodSync, existsSync, lstatSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { binOf, freePort, scratchDir } from '@plugboard/testkit';
import { describe, expect, test } from 'vitest';
import { HAS_SCRIPT, ORDERS, project } from '../../test/cli.ts';
import { locateUserFile } from '../hosts.ts';
import { withoutHomebrewVersion } from '../install/command-line.ts';

const textOf = (...path) => readFileSync(join(...path), 'utf8');
const isLinux = process.platform === 'linux';

describe.runIf(isLinux).each([
  ['claude-desktop', '.config/Claude/claude_desktop_config.json'],
  ['claude-code', '.claude.json'],
  ['cursor', '.cursor/mcp.json'],
  ['vscode', '.config/Code/User/mcp.json'],
  ['codex', '.codex/config.toml'],
  ['gemini', '.gemini/settings.json'],
  ['copilot', '.copilot/mcp-config.json'],
  ['opencode', '.config/opencode/opencode.json'],
  ['qwen', '.qwen/settings.json'],
  ['zed', '.config/zed/settings.json'],
])('%s', (host, file) => {
  test('gets a private entry that works, and loses it again', async () => {
    const { cli, cwd } = project();
    expect((await cli(['install', 'orders', '--read-only', '--host', host, '--yes'])).stdout).toContain(
      'offers 2 tools',
    );
    expect(statSync(join(cwd, file)).mode & 0o777).toBe(0o600);
    expect((await cli(['--config', file, 'call', 'orders', 'list_refunds'])).stdout).toContain('1 refund');
    await cli(['uninstall', 'orders', '--host', host, '--yes']);
    expect(textOf(cwd, file)).not.toContain('orders');
  });
});

test('it shows the change, and without --yes or a terminal writes nothing', async () => {
  const { cli, cwd } = project();
  expect(await cli(['install', 'orders', '--host', 'cursor'])).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/adding\n"orders": \{/),
    stderr: expect.stringContaining('--yes'),
  });
  expect((await cli(['install', 'orders', '--host', 'cursor', '--dry-run', '--yes'])).code).toBe(0);
  expect(existsSync(join(cwd, '.cursor'))).toBe(false);
});

test.each([
  ['a malformed file', '{"mcpServers": {"a": {"env": {"KEY": "hunter2" }}', [], 'malformed at line 1'],
  ['an entry that does not start', '{}', ['--wat'], 'Unknown option --wat'],
  ['a password in a URL', '{}', ['postgres://me:hunter2@127.0.0.1/db'], 'secret into a project file'],
  ['a password with a slash', '{}', ['postgres://me:a/hunter2@127.0.0.1/db'], 'secret into a project file'],
  ["a feed's address", '{}', ['https://127.0.0.1/private-hunter2/basic.ics'], 'secret into a project file'],
  ["a proxy's login", '{}', ['--env', 'HTTPS_PROXY=me:hunter2@127.0.0.1:1'], 'secret into a project file'],
  ['a token', '{}', ['--env', 'GITHUB_TOKEN=hunter2'], 'secret into a project file'],
])('%s is refused, and the file stays', async (_case, content, args, message) => {
  const { cli, cwd } = project({ '.mcp.json': content });
  const { code, stdout, stderr } = await cli([
    'install',
    'orders',
    ...args,
    '--host',
    'claude-code',
    '--project',
    '--yes',
  ]);
  expect([code > 0, stderr, textOf(cwd, '.mcp.json')]).toEqual([true, expect.stringContaining(message), content]);
  expect(stdout + stderr).not.toContain('hunter2');
});

test.each([
  ['claude-code', '.mcp.json', '"API_TOKEN": "${API_TOKEN}"'],
  ['cursor', '.cursor/mcp.json', '"API_TOKEN": "${env:API_TOKEN}"'],
  ['opencode', 'opencode.json', '"API_TOKEN": "{env:API_TOKEN}"'],
  ['codex', '.codex/config.toml', 'env_vars = [ "API_TOKEN" ]'],
])("%s's project file gets a reference to a secret, not its value", async (host, file, reference) => {
  const { cli, cwd } = project();
  await cli(['install', 'orders', '--env', 'API_TOKEN', '--host', host, '--project', '--yes'], {
    API_TOKEN: 'hunter2',
  });
  expect(textOf(cwd, file)).toContain(reference);
});

test("a secret goes into the user's file, but not onto the screen", async () => {
  const { cli, cwd } = project();
  const args = ['install', 'orders', '--env', 'API_TOKEN=hunter2', '--host', 'cursor', '--yes'];
  await cli(args);
  expect((await cli(args)).stdout).toMatch(/^(?![^]*hunter2)[^]*replacing/);
  expect(JSON.parse(textOf(cwd, '.cursor/mcp.json')).mcpServers.orders.env).toEqual({ API_TOKEN: 'hunter2' });
});

test("paths become absolute, but an option's value stays", async () => {
  const { cli, cwd } = project({ 'docs/a.txt': '', 'build/b.txt': '' });
  await cli([
    'install',
    'filesystem',
    '--read-only',
    'docs',
    '--deny',
    'build',
    '--host',
    'claude-code',
    '--project',
    '--yes',
  ]);
  expect(JSON.parse(textOf(cwd, '.mcp.json')).mcpServers.filesystem.args.slice(1)).toEqual([
    '--read-only',
    join(cwd, 'docs'),
    '--deny',
    'build',
  ]);
});

test.runIf(isLinux)('a config that is a link stays one', async () => {
  const { cli, cwd } = project({ 'dotfiles/claude.json': '{}' });
  symlinkSync('dotfiles/claude.json', join(cwd, '.claude.json'));
  await cli(['install', 'orders', '--host', 'claude-code', '--yes']);
  expect([lstatSync(join(cwd, '.claude.json')).isSymbolicLink(), textOf(cwd, 'dotfiles/claude.json')]).toEqual([
    true,
    expect.stringContaining('orders'),
  ]);
});

test.runIf(HAS_SCRIPT)('for a host that cannot ask, it explains the choice and takes the answer', async () => {
  const { onTerminal, cwd } = project();
  expect((await onTerminal(['install', 'orders', '--host', 'gemini'], ['1', 'y'])).screen).toMatch(
    /cannot ask[^]*--read-only[^]*--approve none/,
  );
  expect(JSON.parse(textOf(cwd, '.gemini/settings.json')).mcpServers.orders.args.at(-1)).toBe('--read-only');
});

test("someone else's entry is shown without whatever may be a secret", async () => {
  const args = ['-y', '@acme/server', '--header', 'X-Key: hunter2', '--token=hunter2', '-phunter2', 'hunter2', 4242];
  const entry = { command: 'npx', args, env: { A: '${A:-hunter2}', B: '${B}', PIN: 4242 } };
  const { cli } = project({}, { orders: entry, line: { command: 'server --key hunter2' } });
  const commands = [
    ['install', 'orders'],
    ['uninstall', 'orders'],
    ['uninstall', 'line'],
  ];
  const outputs = await Promise.all(
    commands.map((words) => cli([...words, '--host', 'claude-code', '--project', '--dry-run'])),
  );
  const shown = outputs.map(({ stdout }) => stdout.replace(/^In .*/gm, '')).join('');
  expect(shown).toMatch(/"npx"[^]*"@acme\/server",\s+"--header"[^]*\$\{B\}[^]*"line"/);
  expect(shown).not.toMatch(/hunter2|4242/);
});

test('installing again keeps the variables and settings that are not given anew', async () => {
  const settings = { timeout: 5, excludeTools: ['refund_order'] };
  const earlier = {
    command: '/moved/node',
    args: ['/moved/orders/dist/main.cjs'],
    env: { A: 'a', B: 'b' },
    ...settings,
  };
  const { cli, cwd } = project({ '.cursor/mcp.json': JSON.stringify({ mcpServers: { orders: earlier } }) });
  await cli(['install', 'orders', '--env', 'B_FILE=b.txt', '--host', 'cursor', '--yes']);
  expect(JSON.parse(textOf(cwd, '.cursor/mcp.json')).mcpServers.orders).toEqual({
    ...ORDERS,
    ...settings,
    env: { A: 'a', B_FILE: join(cwd, 'b.txt') },
  });
});

test.runIf(isLinux).each([
  [[], 0o644],
  [['--env', 'API_TOKEN=hunter2'], 0o600],
])('a file that others can read becomes private only when it gets a secret: %j', async (args, mode) => {
  const { cli, cwd } = project({ '.claude.json': '{}' });
  chmodSync(join(cwd, '.claude.json'), 0o644);
  await cli(['install', 'orders', ...args, '--host', 'claude-code', '--yes']);
  expect(statSync(join(cwd, '.claude.json')).mode & 0o777).toBe(mode);
});

test.runIf(isLinux)('a link to nothing is not replaced', async () => {
  const { cli, cwd } = project();
  symlinkSync('unmounted/claude.json', join(cwd, '.claude.json'));
  expect((await cli(['install', 'orders', '--host', 'claude-code', '--yes'])).stderr).toContain('a link to nothing');
  expect(lstatSync(join(cwd, '.claude.json')).isSymbolicLink()).toBe(true);
});

test('it says Done only for an entry that will work', async () => {
  const { cli, cwd } = project();
  const unreachable = [
    'install',
    'postgres',
    `postgres://127.0.0.1:${await freePort()}/db`,
    '--host',
    'codex',
    '--yes',
  ];
  expect(await cli(unreachable)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/cannot reach its backend[^]*--no-check/),
  });
  expect((await cli(['install', 'filesystem', '--host', 'codex', '--yes'])).stderr).toContain('Name a directory');
  expect(existsSync(join(cwd, '.codex'))).toBe(false);
  expect((await cli([...unreachable, '--no-check'])).stdout).toMatch(/^(?![^]*Done)[^]*its backend was not tried/);
  expect(textOf(cwd, '.codex/config.toml')).toContain('required = true');
  expect((await cli(['install', 'filesystem', '--host', 'gemini', '--yes'])).stdout).toMatch(
    /Done\..*folder that you trust/,
  );
});

test('NO_PROXY is no secret, and a host that cannot ask is told of the page', async () => {
  const { cli, cwd } = project();
  const args = ['install', 'orders', '--env', 'NO_PROXY=localhost', '--host', 'qwen', '--project', '--yes'];
  expect((await cli(args, { BROWSER: 'true' })).stdout).toMatch(/a page in your browser[^]*"NO_PROXY": "localhost"/);
  expect(textOf(cwd, '.qwen/settings.json')).toContain('localhost');
});

test.runIf(isLinux)('a shim on the PATH is run as it is, not as JavaScript', async () => {
  const shims = scratchDir({
    'plugboard-shop': `#!/bin/sh\nexec "${process.execPath}" "${binOf('apps/orders')}" "$@"\n`,
  });
  chmodSync(join(shims, 'plugboard-shop'), 0o755);
  const { cli, cwd } = project();
  const { stdout } = await cli(['install', 'shop', '--host', 'cursor', '--yes'], {
    PATH: `${shims}:${process.env.PATH}`,
  });
  expect(stdout).toContain('Done');
  expect(JSON.parse(textOf(cwd, '.cursor/mcp.json')).mcpServers.shop).toEqual({
    command: join(shims, 'plugboard-shop'),
    args: [],
  });
});

test.runIf(isLinux)("Homebrew's version is left out of a path", () => {
  const prefix = scratchDir({ 'opt/node@22/bin/node': '' });
  expect(withoutHomebrewVersion(`${prefix}/Cellar/node@22/22.1.0_1/bin/node`)).toBe(`${prefix}/opt/node@22/bin/node`);
});

test("Claude Desktop's packaged Windows build has a config of its own", () => {
  const machine = (files) => ({
    platform: 'win32',
    home: '',
    env: { APPDATA: 'Roaming', LOCALAPPDATA: scratchDir(files) },
  });
  const packaged = machine({ 'Packages/Claude_pzs8sxrjxfjjc/Settings/a': '' });
  expect([locateUserFile('claude-desktop', packaged), locateUserFile('claude-desktop', machine({}))]).toEqual([
    join(
      packaged.env.LOCALAPPDATA,
      'Packages/Claude_pzs8sxrjxfjjc/LocalCache/Roaming/Claude/claude_desktop_config.json',
    ),
    join('Roaming/Claude/claude_desktop_config.json'),
  ]);
});
