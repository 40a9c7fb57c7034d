import { join } from 'node:path';
import { binOf, freePort, startHttp, TOKEN } from '@plugboard/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { writeFileSync } from 'node:fs';
import { PLAIN, project } from '../../test/cli.ts';

const listing = (entry, section = 'mcpServers') => JSON.stringify({ [section]: { plain: entry } });
const surroundings = ['call', 'plain', 'surroundings'];

async function listening(launch) {
  const { url, stop } = await startHttp(launch);
  onTestFinished(stop);
  return url;
}

test.each([
  ["Gemini CLI's $VAR", { '.gemini/settings.json': listing({ ...PLAIN, env: { A: '$B-$UNSET' } }) }, 'b-$UNSET'],
  ['$VAR in any other host', { '.mcp.json': listing({ ...PLAIN, env: { A: '$B' } }) }, '$B'],
  [
    'an envFile',
    {
      '.vscode/mcp.json': listing({ ...PLAIN, envFile: '${workspaceFolder}${/}.env' }, 'servers'),
      '.env': '\uFEFFA="a b"\r\n',
    },
    'a b',
  ],
  ['nulls', { '.mcp.json': listing({ ...PLAIN, cwd: null, env: { A: 1, B: null } }) }, '1'],
  [
    "Zed's nested command",
    {
      '.zed/settings.json': listing(
        { command: { path: PLAIN.command, args: PLAIN.args, env: { A: 'a' } } },
        'context_servers',
      ),
    },
    'a',
  ],
  [
    'an earlier file with no servers',
    {
      '.gemini/settings.json': '{"theme": "dark"}',
      '.zed/settings.json': listing({ ...PLAIN, env: { A: 'a' } }, 'context_servers'),
    },
    'a',
  ],
])('a config with %s is read as its host reads it', async (_case, files, value) => {
  expect(JSON.parse((await project(files).cli(surroundings, { B: 'b' })).stdout).env.A).toBe(value);
});

test("${workspaceFolder} is the config's project, not the current folder", async () => {
  const { cli, cwd } = project({ 'app/.cursor/mcp.json': listing({ ...PLAIN, env: { A: '${workspaceFolder}' } }) });
  const { stdout } = await cli([...surroundings, '--config', 'app/.cursor/mcp.json']);
  expect(JSON.parse(stdout).env.A).toBe(join(cwd, 'app'));
});

test("--host reads the user's file, with Claude Code's servers for this folder", async () => {
  const { cli, cwd } = project({ 'claude/.keep': '' });
  const projects = { [cwd]: { mcpServers: { here: PLAIN } }, '/other': { mcpServers: { there: PLAIN } } };
  writeFileSync(join(cwd, 'claude/.claude.json'), JSON.stringify({ mcpServers: { everywhere: PLAIN }, projects }));
  const { stdout } = await cli(['--host', 'claude-code', 'list', '--json'], { CLAUDE_CONFIG_DIR: join(cwd, 'claude') });
  expect(Object.keys(JSON.parse(stdout))).toEqual(['everywhere', 'here']);
});

test("Codex's env_http_headers are sent", async () => {
  const url = await listening({ bin: binOf('apps/orders') });
  const config = `[mcp_servers.shop]\nurl = "${url}"\nenv_http_headers = { Authorization = "AUTH" }`;
  const { cli } = project({ '.codex/config.toml': config });
  expect((await cli(['call', 'shop', 'list_refunds'], { AUTH: `Bearer ${TOKEN}` })).stdout).toContain('1 refund');
});

test('a bare url may be the old SSE transport', async () => {
  const url = await listening({ bin: PLAIN.args[0], args: ['--sse'] });
  expect((await project({}, { plain: { url } }).cli(['call', 'plain', 'echo', 'id=1'])).stdout).toBe('{"id":1}\n');
});

test('an entry that cannot be opened gets its cause and a next step, and no secret', async () => {
  const url = await listening({ bin: binOf('apps/orders') });
  const cases = [
    [{ command: 'no-such-program' }, 'there is no program "no-such-program". Install it'],
    [{ command: 'node server.js' }, 'belong in "args"'],
    [{ ...PLAIN, cwd: 'gone' }, 'There is no folder'],
    [{ url: `http://127.0.0.1:${await freePort()}/hunter2` }, 'ECONNREFUSED'],
    [{ url }, 'HTTP 401. Give it a valid token'],
    [{ url: `${url}/hunter2` }, 'HTTP 404. Check its "url"'],
    [{ url: url.replace('//', '//hunter2@') }, 'holds a login'],
    [{ url, headers: { 'X-Id': 'hunter2\nx' } }, 'line break'],
  ];
  const { stdout } = await project({}, { ...cases.map(([entry]) => entry) }).cli(['list', '--json']);
  expect(Object.values(JSON.parse(stdout))).toEqual(
    cases.map(([, text]) => ({ error: expect.stringContaining(text) })),
  );
  expect(stdout).not.toContain('hunter2');
});
