// Files whose encoding is named, rightly or wrongly.
import { readFileSync } from 'node:fs';
import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { serving } from '../../test/serve.ts';

const gbk = (text) => Buffer.from(iconv.encode(text, 'gbk'));
const hex = (digits) => Buffer.from(digits, 'hex');
const fs = serving(
  {
    'report.docx': Buffer.from('PK\x03\x04'.padEnd(100, '\0')),
    wide: Buffer.from('one\r\n', 'utf16le'),
    notes: '# 说明文件啊\n',
    'mixed/gbk': gbk('成功\n'),
    'mixed/marked': '\uFEFF成功了\n',
    'mixed/plain': '成功\n',
    line: gbk(`${'成功了吗'.repeat(30_000)}x`),
    // This is the second of two codes for 髙.
    cp932: hex('eee00a6f6c640a'),
    utf32: hex('fffe000061000000'),
  },
  { args: ['--encoding', 'gbk'], approve: undefined },
);

it('does not take a document for text because UTF-16 is named', async () => {
  const write = { content: 'x', encoding: 'utf-16le' };
  expect(await fs.error('write_file', { ...write, path: 'report.docx' })).toContain('a Word document');
  await fs.text('write_file', { ...write, path: 'wide' });
  expect(readFileSync(fs.at('wide'))).toEqual(hex('7800'));
});

it('writes nothing beyond ASCII in an encoding that cannot be the file’s', async () => {
  for (const tool of ['append_file', 'write_file'])
    expect(await fs.error(tool, { path: 'notes', content: '成功\n' })).toContain('not valid gbk');
  await fs.text('append_file', { path: 'notes', content: '成功\n', encoding: 'utf-8' });
  expect(fs.read('notes')).toBe('# 说明文件啊\n成功\n');
});

it('searches a marked file by its mark, and names one that matches only as UTF-8', async () => {
  const found = await fs.text('search_text', { path: 'mixed', pattern: '成功' });
  expect(found).toMatch(/gbk\n1:成功\n.*marked\n1:成功了\n\[Not GBK, .*plain/);
  expect(await fs.error('search_text', { path: 'utf32', pattern: 'a' })).toContain('UTF-32');
});

it('gives the end of a long line from the start of a character', async () => {
  expect(await fs.text('read_text_file', { path: 'line', tail: 1 })).toMatch(/\n[成功了吗]+x$/);
});

it('keeps the code of a character that has two, and shows the change in its own encoding', async () => {
  await fs.text('edit_file', { path: 'cp932', edits: [{ oldText: 'old', newText: '成功' }], encoding: 'shift_jis' });
  expect(readFileSync(fs.at('cp932'))).toEqual(hex('eee00a90ac8cf70a'));
  const [id] = (await fs.text('list_changes', { path: 'cp932' })).split(' ');
  expect(await fs.text('list_changes', { id })).toContain(' 髙\n-old\n+成功');
});
