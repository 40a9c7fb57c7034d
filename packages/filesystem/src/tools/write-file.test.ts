import {
  chmodSync,
  chownSync,
  existsSync,
  linkSync,
  lstatSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { scratchDir } from '@plugboard/testkit';
import { expect, it } from 'vitest';
import { edit, isPosix, isRoot, serving, snapshot, unprivileged, withServer } from '../../test/serve.ts';

const fs = serving();
const write = (path, content, more) => fs.text('write_file', { path, content, ...more });

it('makes parents, and takes a 234-character name and 11 MiB', async () => {
  const path = `a/b/${'n'.repeat(234)}`;
  await write(path, 'first');
  await write(path, 'x'.repeat(11 * 1024 * 1024));
  expect(statSync(fs.at(path)).size).toBe(11 * 1024 * 1024);
  expect(await fs.error('write_file', { path: `${path}/c`, content: '' })).toContain('is a file');
});

it('never ignores an unknown argument, and writes nothing in a dry run', async () => {
  await write('kept', 'old\n');
  expect(await fs.error('write_file', { path: 'kept', content: 'new', append: true })).toContain('"append"');
  expect(await write('kept', 'new\n', { dryRun: true })).toContain('-old\n+new');
  await write('dry/run', '', { dryRun: true });
  expect([fs.read('kept'), existsSync(fs.at('dry'))]).toEqual(['old\n', false]);
});

it('keeps hard and symbolic links', async () => {
  await write('one', 'a long first text');
  linkSync(fs.at('one'), fs.at('two'));
  symlinkSync('one', fs.at('soft'));
  await write('soft', 'short');
  await fs.text('edit_files', { files: [edit('one', 'sh', 'and sh'), edit('two', 'rt', 'rter')] });
  expect(['one', 'two'].map(fs.read)).toEqual(['and shorter', 'and shorter']);
  expect(lstatSync(fs.at('soft')).isSymbolicLink()).toBe(true);
});

it.runIf(isPosix)('keeps the mode and the owner', async () => {
  await write('script', 'a');
  if (isRoot) chownSync(fs.at('script'), 1234, 5678);
  chmodSync(fs.at('script'), 0o4751);
  const { mode, uid, gid } = statSync(fs.at('script'));
  await write('script', 'b');
  await fs.text('edit_file', edit('script', 'b', 'c'));
  expect(statSync(fs.at('script'))).toMatchObject({ mode, uid, gid });
});

it.runIf(isPosix)('writes in place where it may not replace the file', async () => {
  const [root, state] = [scratchDir({ shared: 'old' }), scratchDir()];
  chmodSync(state, 0o777);
  chmodSync(join(root, 'shared'), 0o666);
  chmodSync(root, 0o555);
  const before = snapshot(root);
  await withServer({ args: [root], nodeArgs: unprivileged(), env: { PLUGBOARD_STATE_DIR: state } }, async (server) => {
    await server.text('write_file', { path: 'shared', content: 'newer' });
    expect(snapshot(root).children).toEqual([{ ...before.children[0], bytes: 'newer' }]);
    expect(await server.error('write_file', { path: 'other', content: '' })).toContain('denies permission');
    await server.text('undo');
    expect(snapshot(root)).toEqual(before);
  }).finally(() => chmodSync(root, 0o755));
});

it('refuses a read-only file', async () => {
  writeFileSync(fs.at('locked'), 'a', { mode: 0o444 });
  for (const tool of ['write_file', 'append_file'])
    expect(await fs.error(tool, { path: 'locked', content: 'b' })).toContain('read-only');
  expect(await fs.error('edit_file', edit('locked', 'a', 'b'))).toContain('read-only');
});

it("writes and appends in the file's encoding, unless told to convert", async () => {
  writeFileSync(fs.at('wide'), '\uFEFFa\r\n', 'utf16le');
  await write('wide', 'é\r\n');
  await fs.text('append_file', { path: 'wide', content: 'b\n' });
  expect(readFileSync(fs.at('wide'), 'utf16le')).toBe('\uFEFFé\r\nb\r\n');

  writeFileSync(fs.at('narrow'), 'café', 'latin1');
  await fs.text('append_file', { path: 'narrow', content: ' à', encoding: 'windows-1252' });
  expect(readFileSync(fs.at('narrow'), 'latin1')).toBe('café à');
  const beyondIt = { path: 'narrow', content: '語', encoding: 'windows-1252' };
  expect(await fs.error('write_file', beyondIt)).toContain('"utf8":true');
  await write('narrow', '語', { utf8: true });
  expect(fs.read('narrow')).toBe('語');
});

const PDF = '%PDF-1.4\n1 0 obj\n<< /Type /Catalog >>\nendobj\n%%EOF\n';

it.each([
  ['report.docx', Buffer.from('PK\x03\x04'.padEnd(100, '\0')), 'a Word document (docx, 100 B)'],
  ['ascii.pdf', Buffer.from(PDF), 'a PDF document (pdf, 51 B)'],
  ['letter', Buffer.from('{\\rtf1\\ansi Dear}'), 'an RTF document (rtf, 17 B)'],
  ['photo.txt', Buffer.from('GIF89a'.padEnd(40, '\0')), 'an image (gif, 40 B)'],
  ['app.db', Buffer.from('SQLite format 3'.padEnd(2048, '\0')), 'an SQLite database (sqlite, 2.00 KB)'],
  ['sealed', Buffer.from('8c0d04090302f1a7e2119b05', 'hex'), 'a binary file (12 B)'],
])('asks before it writes text over %s, and says what that destroys', async (path, bytes, kind) => {
  writeFileSync(fs.at(path), bytes);
  await write(path, 'é語');
  expect(fs.asked.at(-1)).toContain(`This destroys ${kind}`);
  expect(fs.read(path)).toBe('é語');
  await fs.text('undo');
  expect(readFileSync(fs.at(path))).toEqual(bytes);
});

it('changes no document without a person, and asks nobody about text', () => {
  const root = scratchDir({ 'a.pdf': PDF, 'b.docx': 'PK\x03\x04\0\0', 'notes.md': 'BMW, MZ and %PDF-1.4' });
  return withServer({ args: [root] }, async (server) => {
    expect(await server.error('write_file', { path: 'b.docx', content: '' })).toContain('a person must approve');
    expect(await server.error('append_file', { path: 'b.docx', content: '' })).toContain('binary file');
    expect(await server.error('edit_file', edit('b.docx', 'PK', ''))).toContain('binary file');
    expect(await server.error('append_file', { path: 'a.pdf', content: 'x' })).toContain('may damage a PDF');
    expect(await server.error('edit_file', edit('a.pdf', 'Catalog', ''))).toContain('may damage a PDF');
    expect(readFileSync(join(root, 'a.pdf'), 'utf8')).toBe(PDF);
    await server.text('write_file', { path: 'notes.md', content: '' });
  });
});

it('applies every append that is sent at once', async () => {
  await Promise.all([...'abcdefghij'].map((content) => fs.text('append_file', { path: 'log/new', content })));
  expect([...fs.read('log/new')].sort().join('')).toBe('abcdefghij');
});
