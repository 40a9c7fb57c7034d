import { gzipSync } from 'node:zlib';
import { scratchDir } from '@plugboard/testkit';
import { expect, it } from 'vitest';
import { dumpFile } from '../../test/servers.ts';
import { readDump } from './dump-file.ts';

const declaring = (encoding, text) => `SET client_encoding = '${encoding}';\n${text}`;

it.each([
  ['LATIN1', 'caf\xe9', 'café'],
  ['LATIN2', '\xb3', 'ł'],
  ['LATIN5', '\xf0', 'ğ'],
  ['LATIN6', '\xbf', 'ŋ'],
  ['WIN866', '\xef', 'я'],
  ['WIN874', '\xa1', 'ก'],
  ['LATIN9', '\xa4', '€'],
  ['WIN1251', '\xff', 'я'],
  ['ISO_8859_7', '\xe1', 'α'],
  ['KOI8R', '\xd1', 'я'],
  ['LATIN1', 'caf\xc3\xa9', 'café'],
])('reads a dump that declares %s', (encoding, bytes, text) => {
  expect(readDump(dumpFile(Buffer.from(declaring(encoding, bytes), 'latin1')))).toBe(declaring(encoding, text));
});

it.each([
  [Buffer.from("select 1;\nselect 'caf\xe9';", 'latin1'), /caf\uFFFD.*not valid utf-8.*--encoding/, 2],
  [Buffer.from(declaring('SQL_ASCII', 'caf\xe9'), 'latin1'), /not valid utf-8.*--encoding/, 2],
  [Buffer.from(declaring('ISO_8859_7', '\xff'), 'latin1'), /not valid iso-8859-7.*SET client_encoding.*--encoding/, 2],
  [Buffer.from('select 1;', 'utf16le'), /NUL.*--encoding utf-16le/, 1],
  ['\n', /it is empty/],
  ['PGDMP\x01', /pg_restore/],
  [gzipSync('toc.dat\0'), /pg_restore/],
  [gzipSync('select 1;').subarray(0, -4), /cut short/],
])('names the fault in file %#', (content, message, line) => {
  expect(() => readDump(dumpFile(content))).toThrow(
    expect.objectContaining({ message: expect.stringMatching(message), ...(line && { line }) }),
  );
});

it.each([
  ['a mark', Buffer.from('\uFEFF-- 成功', 'utf16le'), 'gbk', '-- 成功'],
  ['--encoding', Buffer.from('-- \xb3\xc9\xb9\xa6', 'latin1'), 'gbk', '-- 成功'],
  ['its declaration', Buffer.from(declaring('WIN1251', '\xff'), 'latin1'), 'gbk', declaring('WIN1251', 'я')],
  ['a declaration of UTF-8', Buffer.from(declaring('UTF8', 'é')), 'gbk', declaring('UTF8', 'é')],
])('takes the encoding from %s', (_source, bytes, named, text) => {
  expect(readDump(dumpFile(bytes), named)).toBe(text);
});

it('says what to do with a folder', () => {
  expect(() => readDump(scratchDir({ 'toc.dat': '' }))).toThrow(/pg_restore/);
  expect(() => readDump(scratchDir())).toThrow(/Give the .sql files/);
});
