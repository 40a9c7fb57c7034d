// A power cut cannot be staged, so this reads the order of a real server's system calls.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { findProgram, isolatedEnv, scratchDir } from '@plugboard/testkit';
import { describe, expect, it } from 'vitest';
import { bin, farDir, hasSecondFilesystem } from '../../test/serve.ts';

/** The calls that succeeded before the reply, in the order that they ended. */
async function trace(folders, name, input) {
  const log = join(scratchDir(), 'trace');
  const strace = ['-fzy', '-s', '200', '-o', log, '-e', 'trace=/sync$|write|link|rename|mkdir|truncate'];
  const child = spawn('strace', [...strace, process.execPath, bin, ...folders, '--approve', 'none'], {
    env: isolatedEnv({ UV_USE_IO_URING: '0' }),
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  const send = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  const clientInfo = { name: 'test', version: '1' };
  send({ id: 1, method: 'initialize', params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo } });
  const exited = once(child, 'exit');
  for await (const line of createInterface({ input: child.stdout })) {
    if (JSON.parse(line).id === 2) break;
    send({ method: 'notifications/initialized' });
    send({ id: 2, method: 'tools/call', params: { name, arguments: input } });
  }
  child.stdin.end();
  await exited;
  const [beforeReply, ...rest] = readFileSync(log, 'utf8').split(/^.*write\w*\(1<.*Successfully.*$/m);
  expect(rest).toHaveLength(1);
  return beforeReply;
}

function expectInOrder(calls, ...patterns) {
  expect(calls).toMatch(new RegExp(patterns.join('[^]*')));
}

const flushOf = (path) => `sync\\(\\d+<${path}>`;

describe.runIf(findProgram('strace'))('under strace', () => {
  it('both versions are on the disk before a file is touched, and the file before the reply', async () => {
    const root = scratchDir({ f: 'old' });
    const calls = await trace([root], 'write_file', { path: 'f', content: 'new' });
    for (const saved of ['/[\\d-]+/0', '/[\\d-]+/0.new', '/[\\d-]+/unfinished.json', '/[\\d-]+', '']) {
      expectInOrder(calls, flushOf(`.*/pending${saved}`), `pwrite64\\(\\d+<${root}/f>`, flushOf(`${root}/f`));
    }
  });

  it('a new file is on the disk before it has its name, and the name before the reply', async () => {
    const root = scratchDir();
    const calls = await trace([root], 'write_file', { path: 'sub/f', content: 'new' });
    expectInOrder(calls, flushOf(`${root}/sub/.*tmp`), `link.*"${root}/sub/f"`, flushOf(`${root}/sub`));
    expectInOrder(calls, `mkdir.*"${root}/sub"`, flushOf(root));
  });

  it.each([
    ['append_file', { path: 'a/f', content: 'more' }, ['a/f']],
    ['move_file', { source: 'a/f', destination: 'b/f' }, ['a', 'b']],
    ['delete_file', { path: 'a/f' }, ['a']],
  ])('%s is on the disk before the reply', async (tool, input, flushed) => {
    const root = scratchDir({ 'a/f': 'old', 'b/g': '' });
    const calls = await trace([root], tool, input);
    for (const name of flushed) expectInOrder(calls, `(write|rename).*${root}/a/f`, flushOf(`${root}/${name}`));
  });

  it.runIf(hasSecondFilesystem)('a copy on another filesystem is on the disk before its source goes', async () => {
    const [root, far] = [scratchDir({ 'dir/f': 'old' }), farDir()];
    const calls = await trace([root, far], 'move_file', { source: 'dir', destination: join(far, 'dir') });
    expectInOrder(calls, flushOf(`${far}/.*tmp/f`), `rename.*"${far}/dir"`, flushOf(far), 'unlink.*aside.tmp/f');
  });
});
