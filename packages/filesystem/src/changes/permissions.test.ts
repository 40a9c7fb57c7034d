import { execFileSync } from 'node:child_process';
import { chmodSync, chownSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram, scratchDir } from '@plugboard/testkit';
import { describe, expect, it } from 'vitest';
import {
  edit,
  farDir,
  findId,
  hasSecondFilesystem,
  isRoot,
  preloading,
  unprivileged,
  withServer,
} from '../../test/serve.ts';

const hasTools = ['setfacl', 'getfacl', 'setfattr', 'getfattr'].every((name) => findProgram(name));
const runIn = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: 'utf8' });

function describeAccess(folder) {
  return ['.', 'shared', 'plain'].map(
    (name) => runIn(folder, 'getfacl', '-n', name) + runIn(folder, 'getfattr', '-d', name),
  );
}

/** A private file that an ACL shares with one user, beside a file that has no ACL. */
function prepare() {
  const root = scratchDir({ 'dir/shared': 'old\n', 'dir/plain': 'plain\n' });
  const dir = join(root, 'dir');
  chmodSync(join(dir, 'shared'), 0o600);
  chmodSync(join(dir, 'plain'), 0o640);
  runIn(dir, 'setfacl', '-m', 'u:1234:rw', 'shared');
  runIn(dir, 'setfacl', '-m', 'd:u:2345:r', '.');
  runIn(dir, 'setfattr', '-n', 'user.tag', '-v', 'red', 'shared', '.');
  return { root, dir, before: describeAccess(dir) };
}

const shareWithNewcomer = (folder) => runIn(folder, 'setfacl', '-m', 'd:u:4321:rwx', '.');

describe.runIf(hasTools)('with setfacl and setfattr', () => {
  it.each([
    ['write_file', { path: 'dir/shared', content: 'new\n' }],
    ['edit_files', { files: [edit('dir/shared', 'old', 'newer'), edit('dir/plain', 'plain', 'p')] }],
    ['append_file', { path: 'dir/shared', content: 'more\n' }],
  ])('%s and its undo keep the ACL and the attributes', (tool, input) => {
    const { root, dir, before } = prepare();
    return withServer({ args: [root] }, async (server) => {
      await server.text(tool, input);
      expect(describeAccess(dir)).toEqual(before);
      await server.text('undo');
      expect(describeAccess(dir)).toEqual(before);
    });
  });

  describe.runIf(hasSecondFilesystem)('across filesystems', () => {
    it.each(['copy_file', 'move_file'])("%s keeps them, and takes no folder's default ACL", (tool) => {
      const [{ root, dir, before }, far] = [prepare(), farDir()];
      for (const folder of [root, far]) shareWithNewcomer(folder);
      return withServer({ args: [root, far] }, async (server) => {
        await server.text(tool, { source: 'dir', destination: join(far, 'dir') });
        expect(describeAccess(join(far, 'dir'))).toEqual(before);
        await server.text('undo');
        expect(describeAccess(dir)).toEqual(before);
      });
    });

    it.each(['dir', 'dir/shared', 'dir/plain'])('the undo of deleting %s brings them back', (path) => {
      const { root, dir, before } = prepare();
      shareWithNewcomer(root);
      return withServer({ args: [root], env: { PLUGBOARD_STATE_DIR: farDir() }, approve: true }, async (server) => {
        await server.text('delete_file', { path });
        await server.text('undo', { id: findId(await server.text('undo')) });
        await server.text('undo');
        expect(describeAccess(dir)).toEqual(before);
      });
    });

    it('nobody gains access where they cannot be held, and undo brings them back', () => {
      const [{ root, dir, before }, far] = [prepare(), farDir()];
      const nodeArgs = preloading(`
        const native = require(require.resolve('fs-native-extensions', { paths: [process.argv[1]] }));
        const { setAttrSync } = native;
        native.setAttrSync = (descriptor, ...rest) => {
          if (!require('node:fs').readlinkSync('/proc/self/fd/' + descriptor).startsWith('${far}')) return setAttrSync(descriptor, ...rest);
          throw Object.assign(new Error('operation not supported'), { code: 'ENOTSUP' });
        };`);
      return withServer({ args: [root, far], nodeArgs }, async (server) => {
        const reply = await server.text('move_file', { source: 'dir', destination: join(far, 'dir') });
        expect(reply).toContain('cannot hold all of its permissions');
        expect(['shared', 'plain'].map((name) => statSync(join(far, 'dir', name)).mode & 0o777)).toEqual([
          0o600, 0o640,
        ]);
        await server.text('undo');
        expect(describeAccess(dir)).toEqual(before);
      });
    });
  });
});

it.runIf(hasSecondFilesystem)('refuses to move a private file to where every file is open to all', () => {
  const [root, far] = [scratchDir({ f: 'private' }), farDir()];
  chmodSync(join(root, 'f'), 0o600);
  const nodeArgs = preloading(`
    const fs = require('node:fs');
    const { fchmodSync } = fs;
    fs.fchmodSync = (descriptor) => fchmodSync(descriptor, 0o777);`);
  return withServer({ args: [root, far], nodeArgs }, async (server) => {
    expect(await server.error('move_file', { source: 'f', destination: join(far, 'f') })).toContain('to more people');
    expect(await server.text('list_directory', { path: far })).toBe('');
  });
});

it.runIf(hasSecondFilesystem && isRoot)("moves a user's read-only files across filesystems, but not another's", () => {
  const [root, far, state] = [scratchDir({ 'mine/sub/f': 'x', theirs: 'x' }), farDir(), scratchDir()];
  for (const folder of [root, far, state]) chmodSync(folder, 0o777);
  for (const name of ['mine', 'mine/sub', 'mine/sub/f']) chownSync(join(root, name), 65534, 65534);
  for (const name of ['mine/sub/f', 'mine/sub']) chmodSync(join(root, name), 0o550);
  const launch = { args: [root, far], nodeArgs: unprivileged(), env: { PLUGBOARD_STATE_DIR: state } };
  return withServer(launch, async (server) => {
    await server.text('move_file', { source: 'mine', destination: join(far, 'mine') });
    expect(statSync(join(far, 'mine/sub/f')).mode & 0o777).toBe(0o550);
    expect(await server.error('move_file', { source: 'theirs', destination: join(far, 'f') })).toContain(
      'another user',
    );
    expect(await server.text('list_directory', { path: root })).toBe('[FILE] theirs');
  });
});
