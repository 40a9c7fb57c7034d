// Public servers that we did not write. Each failure listed here was confirmed against the specification.
import { join } from 'node:path';
import { eventually, isolatedEnv, launch, scratchDir, stop } from '@plugboard/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { idsWith } from '../test/planted.ts';
import { checkServer } from './index.ts';

const installed = (path) => join(import.meta.dirname, '../node_modules', path);
const official = (name) => installed(`@modelcontextprotocol/server-${name}/dist/index.js`);

test.each([
  ['everything', [official('everything')], []],
  ['filesystem', [official('filesystem'), scratchDir()], []],
  ['memory', [official('memory')], []],
  ['sequential-thinking', [official('sequential-thinking')], []],
  ['@eslint/mcp', [installed('@eslint/mcp/src/mcp-cli.js')], []],
  // It prints "Starting Time MCP server..." on stdout.
  ['time-mcp', [installed('time-mcp/dist/index.js')], ['framing.json']],
])('%s over stdio fails only what it really breaks', { timeout: 120_000 }, async (_name, args, failures) => {
  const env = isolatedEnv({ MEMORY_FILE_PATH: join(scratchDir(), 'memory.jsonl') });
  const report = await checkServer({ command: [process.execPath, ...args], env });
  expect(idsWith(report, 'fail')).toEqual(failures);
  expect(idsWith(report, 'pass').length).toBeGreaterThan(15);
});

test('everything over HTTP fails only what it really breaks', async () => {
  const nodeArgs = ['--require', join(import.meta.dirname, '../test/loopback-only.cjs')];
  const server = launch({ bin: official('everything'), args: ['streamableHttp'], nodeArgs });
  onTestFinished(() => stop(server));
  let output = '';
  server.stdout.resume();
  server.stderr.on('data', (chunk) => (output += chunk));
  const url = await eventually(async () => /listening on (http\S+)/.exec(output)[1]);
  // It serves any Origin, and answers 400 instead of 404 for a session that has ended.
  expect(idsWith(await checkServer({ url }), 'fail')).toEqual(['http.origin', 'http.session-ended']);
});
