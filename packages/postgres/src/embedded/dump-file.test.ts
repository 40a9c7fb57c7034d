import { gzipSync } from 'node:zlib';
import { scratchDir } from '@plugboard/testkit';
import { expect, it } from 'vitest';
import { dumpFile } from '../../test/servers.ts';
import { readDump } from './dump-file.ts';

const declaring = (encoding, text) => `SET client_encoding = '${encoding}';\n${text}`;

it.each([
  ['LATIN1', 'caf\xe9', 'café'],
  ['LATIN2', '\xb3', 'ł'],
  ['LATIN9', '\xa4', '€'],
  ['WIN1251', '\xff', 'я'],
  ['ISO_8859_7', '\xe1', 'α'],
  ['KOI8R', '\xd1', 'я'],
  ['LATIN1', 'caf\xc3\xa9', 'café'],
])('reads a dump that declares %s', (encoding, bytes, text) => {
  expect(readDump(dumpFile(Buffer.from(declaring(encoding, bytes), 'latin1')))).toBe(declaring(encoding, text));
});

it.each([
  [Buffer.from("select 1;\nselect 'caf\xe9';", 'latin1'), /not UTF-8/, 2],
  [Buffer.from(declaring('SQL_ASCII', 'caf\xe9'), 'latin1'), /not UTF-8/, 2],
  [Buffer.from(declaring('ISO_8859_7', '\xff'), 'latin1'), /not UTF-8/, 2],
  ['\n', /it is empty/],
  ['PGDMP\x01', /pg_restore/],
  [gzipSync('toc.dat\0'), /pg_restore/],
  [gzipSync('select 1;').subarray(0, -4), /cut short/],
])('names the fault in file %#', (content, message, line) => {
  expect(() => readDump(dumpFile(content))).toThrow(
    expect.objectContaining({ message: expect.stringMatching(message), ...(line && { line }) }),
  );
});

it('says what to do with a folder', () => {
  expect(() => readDump(scratchDir({ 'toc.dat': '' }))).toThrow(/pg_restore/);
  expect(() => readDump(scratchDir())).toThrow(/Give the .sql files/);
});
