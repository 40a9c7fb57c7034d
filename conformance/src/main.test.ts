import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { binOf, freePort, run, scratchDir, startHttp, TOKEN } from '@plugboard/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { idsWith, PLANTED } from '../test/planted.ts';
import { expectConformance } from './index.ts';

const planted = ['--', process.execPath, PLANTED];
const conformance = (args, env) => run({ bin: binOf('conformance'), args, env });
const CONFIG = '{ "calls": [{ "name": "echo", "arguments": { "word": "hi" } }] }';
const configFile = (content) => join(scratchDir({ 'config.json': content }), 'config.json');

async function plantedHttp(env) {
  const server = await startHttp({ bin: PLANTED, env });
  onTestFinished(server.stop);
  return server.url;
}

test('exits 0 for a server that conforms, and names what it skipped', async () => {
  const { code, stdout, stderr } = await conformance(['--strict', ...planted]);
  expect(code).toBe(0);
  expect(stdout).toMatch(/planted 1 conforms: \d+ passed, 0 failed/);
  expect(stdout).toContain('cancel.stops: the config names no slow call');
  expect(stderr).toContain('Checking stdio 2026-07-28');
});

test('exits 1 for a broken MUST, and shows what was sent, received and expected', async () => {
  const { code, stdout } = await conformance(planted, { FAULT: 'wrong method code' });
  expect(code).toBe(1);
  expect(stdout).toMatch(
    /FAIL errors.unknown-method.*\n {2}expected .*-32601.*\n.*\n {2}sent .*no\/such\/method.*\n {2}received .*-32603/,
  );
});

test('compares the transports, and shows the first difference', async () => {
  const env = { FAULT: 'differs over http' };
  const args = [
    '--strict',
    '--json',
    '--url',
    await plantedHttp(env),
    '--header',
    `Authorization: Bearer ${TOKEN}`,
    '--config',
    configFile(CONFIG),
  ];
  const { code, stdout } = await conformance([...args, ...planted], env);
  expect(code).toBe(1);
  expect(JSON.parse(stdout).runs.at(-1).results[0].findings[0].problem).toMatch(
    /^response.result.content.0.text is .*hi\\n.* over stdio, but .*hi!/,
  );
  expect(stdout).not.toContain(TOKEN);
});

test.each([
  ['no target', async () => [], 'Give a command after --'],
  ['a missing program', async () => ['--', 'no-such-program-here'], 'Cannot start no-such-program-here'],
  ['a closed port', async () => ['--url', `http://127.0.0.1:${await freePort()}/mcp`], 'Cannot reach the server'],
  ['a missing token', async () => ['--url', await plantedHttp()], 'Give its credentials with --header'],
  ['a redirect', async () => ['--url', `${await plantedHttp()}/`], 'redirects to /mcp'],
  [
    'a folder without schemas',
    async () => ['--schemas', scratchDir(), ...planted],
    'not a folder with 2025-11-25.json',
  ],
  ['a misspelt config', async () => ['--config', configFile('{"call": []}'), ...planted], 'Unrecognized key: "call"'],
])('exits 2 for %s', async (_case, args, message) => {
  expect(await conformance(await args())).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

test('reads a config with a byte-order mark, a comment and CRLF', async () => {
  const { stdout } = await conformance([
    '--json',
    '--config',
    configFile(`\uFEFF// Samples\r\n${CONFIG}\r\n`),
    ...planted,
  ]);
  expect(JSON.parse(stdout).runs[0].transcript.filter(({ step }) => step === 'call')).toHaveLength(1);
});

test("a server's text stays text in the terminal, the page and the XML", async () => {
  const [html, junit] = ['report.html', 'report.xml'].map((name) => join(scratchDir(), name));
  const env = { FAULT: 'odd tool name', ODD_NAME: '"></pre><script>alert(1)</script>\u001B[2J' };
  const { stdout } = await conformance(['--strict', '--html', html, '--junit', junit, ...planted], env);
  expect(stdout).toContain('\\u{1b}[2J');
  expect(stdout).not.toContain('\u001B');
  for (const report of [html, junit].map((path) => readFileSync(path, 'utf8'))) {
    expect(report).toContain('&quot;&gt;&lt;/pre&gt;&lt;script&gt;');
    expect(report).not.toContain('<script');
    expect(report).not.toContain('\u001B');
  }
  expect(readFileSync(junit, 'utf8')).toMatch(/name="tools.names"><failure /);
});

test('the test helper throws the report', async () => {
  const failing = expectConformance({
    command: [process.execPath, PLANTED],
    env: { FAULT: 'chatty ping' },
    eras: ['legacy'],
  });
  await expect(failing).rejects.toThrow('ping.empty');
});

test('no report holds a secret of the environment, a header or a cookie, whole or cut', async () => {
  const secrets = { DEPLOY_KEY: 'sesame"\n'.repeat(80), DATABASE_URL: 'postgres://me:hunter2@127.0.0.1/db' };
  const env = { FAULT: 'tells its environment' };
  const [html, junit] = ['report.html', 'report.xml'].map((name) => join(scratchDir(), 'new folder', name));
  const target = ['--url', await plantedHttp(env), '--header', `Authorization: Bearer ${TOKEN}`, ...planted];
  const { stdout } = await conformance(['--json', '--html', html, '--junit', junit, ...target], { ...secrets, ...env });
  for (const report of [stdout, readFileSync(html, 'utf8'), readFileSync(junit, 'utf8')]) {
    expect(report).toContain('[redacted]');
    expect(report).not.toMatch(new RegExp(`sesame|hunter2|${TOKEN}`));
  }
});

test.each([
  ['another header', (url) => ({ url, headers: { 'X-API-Key': TOKEN } })],
  ['a login in its address', (url) => ({ url: url.replace('//', '//me:hunter2@') })],
])('a server that takes its credentials from %s is not said to need none', async (_case, target) => {
  const report = await expectConformance({ ...target(await plantedHttp()), eras: ['modern'] });
  expect(idsWith(report, 'pass')).toContain('http.auth-required');
});

test('JUnit names an era that was skipped', async () => {
  const junit = join(scratchDir(), 'report.xml');
  await conformance(['--junit', junit, ...planted], { FAULT: '2025 only' });
  expect(readFileSync(junit, 'utf8')).toContain('<skipped message="The server does not speak this era.');
});

test('the page names each problem once, failures first', async () => {
  const html = join(scratchDir(), 'report.html');
  await conformance(['--html', html, ...planted], { FAULT: 'reserved code' });
  expect(readFileSync(html, 'utf8').match(/(?:FAIL|WARN) [\w.-]+/g)).toEqual([
    'FAIL errors.reserved-codes',
    'WARN errors.unknown-tool',
  ]);
});
