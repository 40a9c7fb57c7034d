import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connectTo, READ_TOKEN, scratchDir, startHttp, TOKEN } from '@plugboard/testkit';
import { expect, it, onTestFinished } from 'vitest';
import { bin, edit, findId, numbered, serving, withServer } from '../../test/serve.ts';

const fs = serving({
  a: 'one\ntwo\n',
  wide: Buffer.from('\uFEFFé\r\n', 'utf16le'),
  gone: 'bye\n',
  blob: Buffer.of(0, 1),
});
const neutral = (text) => text.replaceAll(fs.root, '').replace(/^\w{10} \d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ/gm, 'ID TIME');
const showLatest = async (server) => server.text('list_changes', { id: findId(await server.text('list_changes')) });

it('lists changes newest first, and marks those that are undone', async () => {
  expect(await fs.text('list_changes')).toBe('There is no change of yours in these directories.');
  await fs.text('edit_file', edit('a', 'two', 'three'));
  await fs.text('write_file', { path: 'dir/b', content: 'b' });
  await fs.text('undo');
  expect(neutral(await fs.text('list_changes'))).toBe(
    ['ID TIME the undo of the write to /dir/b', 'ID TIME the write to /dir/b [undone]', 'ID TIME the edit of /a'].join(
      '\n',
    ),
  );
  expect(neutral(await fs.text('list_changes', { path: 'a' }))).toBe('ID TIME the edit of /a');
});

it.each([
  ['edit_file', edit('a', 'one', 'zero'), '@@ -1,2 +1,2 @@\n-one\n+zero\n three'],
  ['write_file', { path: 'wide', content: 'à\r\n' }, '-é\n+à'],
  ['write_file', { path: 'new', content: 'fresh\n' }, '+fresh'],
  ['append_file', { path: 'a', content: 'four\n' }, 'Appended to /a\n+four'],
  ['undo', {}, 'Removed from the end of /a\n-four'],
  ['move_file', { source: 'new', destination: 'moved' }, 'Moved /new to /moved'],
  ['delete_file', { path: 'gone' }, '-bye'],
  ['delete_file', { path: 'blob' }, '/blob: no diff'],
  ['write_file', { path: 'large', content: numbered(150_000) }, '+line 1\n+line 2\n'],
])('shows what %s did (%#)', async (tool, input, shown) => {
  await fs.text(tool, input);
  expect(neutral(await showLatest(fs))).toContain(shown);
});

it('pages a long history', () =>
  withServer({ args: [scratchDir(), '--max-output', '400'] }, async (server) => {
    for (let index = 0; index < 9; index++) await server.text('create_directory', { path: `d${index}` });
    const seen = [];
    for (let offset = 0; offset >= 0;) {
      const text = await server.text('list_changes', { offset });
      seen.push(...text.match(/d\d$/gm));
      offset = Number(/"offset":(\d+)/.exec(text)?.[1] ?? -1);
    }
    expect(seen.join(' ')).toBe('d8 d7 d6 d5 d4 d3 d2 d1 d0');
  }));

it("tells nothing that today's rules withhold", async () => {
  const root = scratchDir({ '.env': 'SECRET', denied: 'SECRET', note: '-----BEGIN PRIVATE KEY-----\nSECRET\n' });
  const env = { PLUGBOARD_STATE_DIR: scratchDir() };
  const ids = await withServer({ args: [root, '--allow', '*'], env }, async (server) => {
    for (const path of ['note', 'denied', '.env', 'later']) await server.text('write_file', { path, content: 'x' });
    return (await server.text('list_changes')).split('\n').map(findId);
  });
  const [later, secret, denied, note] = ids;
  writeFileSync(join(root, 'later'), '-----BEGIN PRIVATE KEY-----\n');
  await withServer({ args: [root, '--deny', 'denied'], env }, async (server) => {
    expect((await server.text('list_changes')).split('\n').map(findId)).toEqual([later, note]);
    for (const id of [secret, denied])
      expect(await server.error('list_changes', { id })).toContain('no change of yours');
    for (const id of [later, note])
      expect(await server.text('list_changes', { id })).toMatch(/\]\nAccess denied.*secret.*$/);
  });
  await withServer({ args: [scratchDir()], env }, async (server) => {
    expect(await server.text('list_changes')).toContain('no change');
    expect(await server.error('list_changes', { id: note })).toContain('no change of yours');
  });
});

it("shows a read-only token nothing of another caller's history", async () => {
  const env = { PLUGBOARD_TOKEN: TOKEN, PLUGBOARD_READ_TOKEN: READ_TOKEN };
  const { url, stop } = await startHttp({ bin, args: [scratchDir({ f: 'earlier' })], env });
  onTestFinished(stop);
  const [writer, reader] = await Promise.all([connectTo(url), connectTo(url, { token: READ_TOKEN })]);
  await writer.text('write_file', { path: 'f', content: 'now' });
  const shown = await showLatest(writer);
  expect(shown).toContain('-earlier');
  expect(await reader.text('list_changes')).toContain('no change');
  expect(await reader.error('list_changes', { id: findId(shown) })).toContain('no change of yours');
  await Promise.all([writer.close(), reader.close()]);
});
