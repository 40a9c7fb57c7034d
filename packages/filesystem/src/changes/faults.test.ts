// A real server is killed, or meets a full disk, at each system call of a change in turn.
import { linkSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchDir } from '@plugboard/testkit';
import { describe, expect, it } from 'vitest';
import { edit, preloading, snapshot, withServer } from '../../test/serve.ts';

const OLD = 'old text, old text\n';
const NEW = 'NEW TEXT, AND MORE OF IT, old text\n';
const EDITS = { files: ['plain', 'linked'].map((path) => edit(path, 'old text,', 'NEW TEXT, AND MORE OF IT,')) };

/** The call that FAULT_AT counts to does half of its writing, then fails. Only calls on the test's files count. */
const nodeArgs = preloading(`
  const fs = require('node:fs');
  const { openSync, writeSync } = fs;
  const ours = new Set();
  const isOurs = (file) => ours.has(file) || (typeof file === 'string' && !/audit|\\.cache/.test(file));
  let calls = 0;
  fs.openSync = (path, ...rest) => {
    const descriptor = openSync(path, ...rest);
    isOurs(path) ? ours.add(descriptor) : ours.delete(descriptor);
    return descriptor;
  };
  for (const name of ['writeSync', 'writeFileSync', 'renameSync', 'ftruncateSync']) {
    const real = fs[name];
    if (name === 'ftruncateSync' && process.env.FAULT === 'full') continue;
    fs[name] = (file, ...rest) => {
      if (!isOurs(file) || (name === 'writeFileSync' && ours.has(file)) || ++calls !== Number(process.env.FAULT_AT)) return real(file, ...rest);
      if (name === 'writeSync') writeSync(file, rest[0], rest[1], rest[2] >> 1, rest[3]);
      if (process.env.FAULT === 'kill') process.kill(process.pid, 'SIGKILL');
      throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
    };
  }`);

function prepare() {
  const root = scratchDir({ plain: OLD, linked: OLD });
  linkSync(join(root, 'linked'), join(root, 'twin'));
  return {
    root,
    before: snapshot(root),
    launch: { args: [root], approve: true, env: { PLUGBOARD_STATE_DIR: scratchDir() } },
  };
}

function callWithFault(launch, fault, at, ...call) {
  const env = { ...launch.env, FAULT: fault, FAULT_AT: String(at) };
  return withServer({ ...launch, nodeArgs, env }, (server) =>
    server.call(...call).catch(() => ({ isError: true, text: 'killed' })),
  );
}

describe.each([
  ['edit_files', EDITS, new RegExp(`^(${OLD}|${NEW})$`)],
  ['append_file', { path: 'plain', content: 'a line to add\n' }, new RegExp(`^${OLD}`)],
])('%s', (tool, input, allowed) => {
  it('can be restored, wherever it is killed', async () => {
    let at = 1;
    for (; ; at++) {
      const { root, before, launch } = prepare();
      if (!(await callWithFault(launch, 'kill', at, tool, input)).isError) break;
      await withServer(launch, async (server) => {
        // Whoever next takes the turn mends a torn file.
        await server.call('undo', { dryRun: true });
        for (const name of ['plain', 'linked']) expect(readFileSync(join(root, name), 'utf8')).toMatch(allowed);
        await server.call('undo');
      });
      expect(snapshot(root), `call ${at}`).toEqual(before);
    }
    expect(at).toBeGreaterThan(4);
  });

  it('changes nothing, wherever the disk fills', async () => {
    let at = 1;
    for (; ; at++) {
      const { root, before, launch } = prepare();
      const { isError, text } = await callWithFault(launch, 'full', at, tool, input);
      if (!isError) break;
      expect(text).toContain('Free some space');
      expect(snapshot(root), `call ${at}`).toEqual(before);
    }
    expect(at).toBeGreaterThan(4);
  });
});

it('finishes an undo, wherever it was killed', async () => {
  let at = 1;
  for (; ; at++) {
    const { root, before, launch } = prepare();
    await withServer(launch, (server) => server.text('edit_files', EDITS));
    const { isError, text } = await callWithFault(launch, 'kill', at, 'undo');
    if (!isError) break;
    expect(text).toBe('killed');
    // Killed at its very end, it has left nothing to undo.
    expect((await withServer(launch, (server) => server.call('undo'))).text).toMatch(/^Undid|no change of yours/);
    expect(snapshot(root), `call ${at}`).toEqual(before);
  }
  expect(at).toBeGreaterThan(6);
});
