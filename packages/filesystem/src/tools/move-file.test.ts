import { chmodSync, existsSync, mkdtempSync, readlinkSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { scratchDir } from '@plugboard/testkit';
import { expect, it, onTestFinished } from 'vitest';
import { hasSecondFilesystem, serving, snapshot, withServer } from '../../test/serve.ts';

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

it('copies a folder whole, moves a repository whole, and shows what a deletion takes', async () => {
  await fs.text('copy_file', { source: 'dir', destination: 'new/dir' });
  expect(snapshot(fs.at('new/dir'))).toEqual(snapshot(fs.at('dir')));
  await fs.text('move_file', { source: 'repo', destination: 'new/repo' });
  expect(fs.read('new/repo/.git/HEAD')).toBe('ref');
  await fs.text('delete_file', { path: 'new/dir' });
  expect(fs.asked.at(-1)).toContain('(1 file, 1 B)\n  sub\n  sub/a');
});

it.runIf(hasSecondFilesystem)('moves, deletes and undoes across filesystems', () => {
  const [near, far] = [scratchDir({ 'dir/sub/run.sh': 'x' }), mkdtempSync('/dev/shm/plugboard-')];
  onTestFinished(() => rmSync(far, { recursive: true }));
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
