import { expect, test } from 'vitest';
import { renderDiff } from './diff.ts';

const readPage = (lines) => renderDiff(lines).markup.replace(/<[^>]+>/g, '');

test.each([
  [['+++ b/name\tcommand']],
  [['--- command']],
  [['Index: command']],
  [['diff --git command']],
  [['--- command', '+++ name']],
  [['Index: name', '==========', '--- name\tcommand', '+++ name\tmodified']],
])('%j only looks like a header, and is shown', (lines) => {
  expect(readPage(lines)).toContain('command');
});

test("a file's header becomes its name", () => {
  expect(readPage(['Index: a.txt', '====', '--- a.txt\toriginal', '+++ a.txt\tmodified'])).toBe('a.txt');
  expect(readPage(['--- a/a.txt', '+++ b/a.txt'])).toBe('a.txt');
});
