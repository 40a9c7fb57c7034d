import { decodeText, encode } from '@plugboard/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { editFile } from './edits.ts';

const edit = (bytes, oldText, newText, encoding?) =>
  editFile('file', bytes, decodeText(bytes, encoding), [{ oldText, newText }]);

test.each([
  ['a\r\nb\r\nc\nd\n', 'a\nb', 'a\nB', 'a\r\nB\r\nc\nd\n'],
  ['a\r\nb\r\nc\nd\n', 'c', 'c\ne', 'a\r\nb\r\nc\ne\nd\n'],
  ['a\r\nb\r\nc\nd\n', '\nb\n', '\n', 'a\r\nc\nd\n'],
  ['a\r\nb', 'b', 'b\nc', 'a\r\nb\r\nc'],
  ['a\r\nb\r\n', 'a\r\nb', 'b', 'b\r\n'],
  ['a\r\nb\r\n', 'a\r', 'c\r', 'c\r\nb\r\n'],
])('in %j, %j becomes %j with the line ends of its place', (text, oldText, newText, expected) => {
  expect(edit(Buffer.from(text), oldText, newText).toString()).toBe(expected);
});

test.each([
  ['utf-16le', '\uFEFF', undefined],
  ['utf-16be', '\uFEFF', undefined],
  ['utf-8', '\uFEFF', 'gbk'],
  ['gbk', '', 'gbk'],
])('a file in %s keeps its encoding and its mark', (encoding, mark, named) => {
  expect(edit(encode(`${mark}状态: 失败\r\n`, encoding), '失败', '成功', named)).toEqual(
    encode(`${mark}状态: 成功\r\n`, encoding),
  );
});

test('text that the file cannot take is refused, with the way out', () => {
  const latin = Buffer.from('café = 1', 'latin1');
  expect(() => edit(latin, '1', 'é')).toThrow(/would alter other bytes.*--encoding/);
  expect(() => edit(latin, '1', '成功', 'windows-1252')).toThrow('windows-1252, which cannot hold');
});

test('an ASCII edit changes only its own bytes, whatever the others are', () => {
  const byte = fc.oneof(fc.constantFrom(0x0a, 0x0d, 0x20, 0xa0), fc.integer({ min: 0x80, max: 0xfd }));
  const noise = fc.array(byte, { maxLength: 30 }).map((bytes) => Buffer.from(bytes));
  const encodings = fc.constantFrom(undefined, 'shift_jis', 'gbk', 'big5', 'windows-1252');
  const keepsTheRest = fc.property(noise, noise, encodings, (before, after, encoding) => {
    const surround = (word) => Buffer.concat([before, Buffer.from(`  ${word} `), after]);
    expect(edit(surround('old'), 'old', 'newer', encoding)).toEqual(surround('newer'));
  });
  fc.assert(keepsTheRest, { seed: 3, numRuns: 2000 });
});

test('a character that has two codes keeps its own when another line is edited', () => {
  expect(edit(Buffer.from('eee00a6f6c64', 'hex'), 'old', '成功', 'shift_jis').toString('hex')).toBe('eee00a90ac8cf7');
});
