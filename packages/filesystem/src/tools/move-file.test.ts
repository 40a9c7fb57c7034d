import { chmodSync, existsSync, mkdirSync, readlinkSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchDir } from '@plugboard/testkit';
import { expect, it } from 'vitest';
import { farDir, hasSecondFilesystem, isLinux, serving, snapshot, withServer } from '../../test/serve.ts';

const fs = serving({ 'target.txt': 'x', 'dir/sub/a': 'a', 'repo/.git/HEAD': 'ref' });

it('moves and deletes a link, not its target', async () => {
  symlinkSync('target.txt', fs.at('link'));
  await fs.text('move_file', { source: 'link', destination: 'renamed' });
  expect(readlinkSync(fs.at('renamed'))).toBe('target.txt');
  await fs.text('delete_file', { path: 'renamed' });
  expect([existsSync(fs.at('renamed')), fs.read('target.txt')]).toEqual([false, 'x']);
});

it.each(['move_file', 'copy_file'])('%s neither overwrites nor goes into its source', async (tool) => {
  expect(await fs.error(tool, { source: 'dir/sub/a', destination: 'target.txt' })).toContain('already exists');
  expect(await fs.error(tool, { source: 'dir', destination: 'dir/sub/in' })).toContain('inside the source');
});

it('never makes a file of a path that was typed as a folder', async () => {
  for (const tool of ['move_file', 'copy_file']) {
    for (const folder of ['dir', 'fresh/'])
      expect(await fs.error(tool, { source: 'target.txt', destination: folder })).toContain(
        fs.at(folder, 'target.txt'),
      );
  }
  for (const tool of ['write_file', 'append_file'])
    expect(await fs.error(tool, { path: 'fresh/', content: 'x' })).toContain('names a folder');
  expect(existsSync(fs.at('fresh'))).toBe(false);
});

it("deletes installed packages with the keys that they ship, but not the user's own", () => {
  const root = scratchDir({
    'app/node_modules/a/.npmrc': 'x',
    'app/node_modules/a/test/server.pem': '-----BEGIN PRIVATE KEY-----\n',
    'app/.env': 'x',
    'other/node_modules/b/kept.db': 'x',
  });
  const before = snapshot(root);
  return withServer({ args: [root, '--deny', '*.db'], approve: true }, async (server) => {
    for (const path of ['app', 'app/node_modules/a/.npmrc', 'other/node_modules'])
      expect(await server.error('delete_file', { path })).toContain('Access denied');
    await server.text('delete_file', { path: 'app/node_modules' });
    expect(existsSync(join(root, 'app/node_modules'))).toBe(false);
    await server.text('undo');
    expect(snapshot(root)).toEqual(before);
  });
});

it.runIf(isLinux)('says so when a name in a folder is not UTF-8', async () => {
  mkdirSync(fs.at('old'));
  writeFileSync(Buffer.from(fs.at('old/café'), 'latin1'), '');
  expect(await fs.error('move_file', { source: 'old', destination: 'older' })).toContain('not UTF-8');
});

it('copies a folder whole, moves a repository whole, and shows what a deletion takes', async () => {
  await fs.text('copy_file', { source: 'dir', destination: 'new/dir' });
  expect(snapshot(fs.at('new/dir'))).toEqual(snapshot(fs.at('dir')));
  await fs.text('move_file', { source: 'repo', destination: 'new/repo' });
  expect(fs.read('new/repo/.git/HEAD')).toBe('ref');
  await fs.text('delete_file', { path: 'new/dir' });
  expect(fs.asked.at(-1)).toContain('(1 file, 1 B)\n  sub\n  sub/a');
});

it.runIf(hasSecondFilesystem)('moves, deletes and undoes across filesystems', () => {
  const [near, far] = [scratchDir({ 'dir/sub/run.sh': 'x' }), farDir()];
  chmodSync(join(near, 'dir/sub/run.sh'), 0o750);
  symlinkSync('nowhere', join(near, 'dir/link'));
  const before = snapshot(near);
  return withServer({ args: [near, far], approve: true }, async (server) => {
    await server.text('move_file', { source: 'dir', destination: join(far, 'dir') });
    expect([snapshot(near).children, snapshot(far).children]).toEqual([[], before.children]);
    await server.text('delete_file', { path: join(far, 'dir') });
    await server.text('undo');
    await server.text('undo');
    expect([snapshot(near), snapshot(far).children]).toEqual([before, []]);
  });
});
