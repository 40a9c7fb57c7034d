import { expect, test } from 'vitest';
import { applyEdits } from './edits.ts';

test.each([
  ['a\r\nb\r\nc\nd\n', 'a\nb', 'a\nB', 'a\r\nB\r\nc\nd\n'],
  ['a\r\nb\r\nc\nd\n', 'c', 'c\ne', 'a\r\nb\r\nc\ne\nd\n'],
  ['a\r\nb\r\nc\nd\n', '\nb\n', '\n', 'a\r\nc\nd\n'],
  ['a\r\nb', 'b', 'b\nc', 'a\r\nb\r\nc'],
  ['a\r\nb\r\n', 'a\r\nb', 'b', 'b\r\n'],
  ['a\r\nb\r\n', 'a\r', 'c\r', 'c\r\nb\r\n'],
])('in %j, %j becomes %j with the line ends of its place', (text, oldText, newText, expected) => {
  expect(applyEdits('file', text, [{ oldText, newText }])).toBe(expected);
});
