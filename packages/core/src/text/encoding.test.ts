import { expect, test } from 'vitest';
import { requireEncoding } from './encoding-names.ts';
import { decode, decodeText, encode } from './encoding.ts';

const hex = (digits) => Buffer.from(digits, 'hex');

test.each([
  ['e68890e58a9f', undefined, '成功'],
  ['b3c9b9a6', 'GB2312', '成功'],
  ['90ac8cf7', 'cp932', '成功'],
  ['636166e9', 'latin1', 'café'],
  ['efbbbfc3a9', 'gbk', 'é'],
  ['fffee900', 'gbk', 'é'],
  ['feff00e9', undefined, 'é'],
  ['e900', 'utf-16le', 'é'],
  ['fffe000000f60100', undefined, '😀'],
  ['0000feff0001f600', undefined, '😀'],
  ['efbfbd', undefined, '\uFFFD'],
])('%s with the encoding %s is %s, and is written back the same', (digits, named, expected) => {
  const { text, encoding, mark, isValid } = decodeText(hex(digits), named && requireEncoding(named));
  expect([text, isValid]).toEqual([expected, true]);
  expect(Buffer.concat([mark, encode(text, encoding)])).toEqual(hex(digits));
});

test('bytes that are not UTF-8 are never guessed at', () => {
  expect(decodeText(hex('636166e9'))).toMatchObject({ text: 'caf\uFFFD', isValid: false });
  expect(decodeText(hex('41ff'), 'gbk').isValid).toBe(false);
});

test('a character that a read cuts in two is left out', () => {
  expect(decode(hex('e68890e58a'), 'utf-8', { isCutShort: true })).toBe('成');
  expect(decode(hex('b3c9b9'), 'gbk', { isCutShort: true })).toBe('成');
});

test('text that an encoding cannot hold, and an unknown encoding, are refused', () => {
  expect([encode('→', 'windows-1252'), encode('😀', 'gbk')]).toEqual([undefined, undefined]);
  expect(() => requireEncoding('ansi')).toThrow('such as utf-8, windows-1252');
});
