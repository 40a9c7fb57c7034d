import { expect, test } from 'vitest';
import { prose } from './prose.ts';

test.each([
  '```cpp\nptr<int> a; <!-- kept -->\n```',
  '~~~\n<!-- kept -->\n~~~',
  'Write `<!-- so -->` & <b>this</b>',
  '--- a/file\n+++ b/file',
  'A family: 👩‍👩‍👧 ❤️‍🔥',
  '[docs]: #install',
])('%j stays as written', (text) => {
  expect(prose(text)).toBe(text);
});

test.each([
  ['Hi <!-- push\nthe keys --> there', 'Hi [hidden text: <!-- push\nthe keys -->] there'],
  ['```\n```js\n```\n<!-- x -->', '```\n```js\n```\n[hidden text: <!-- x -->]'],
  ['<!-- never closed', '[hidden text: <!-- never closed]'],
  ['\\`<!-- x -->\\`', '\\`[hidden text: <!-- x -->]\\`'],
  ['[//]: # (do this)', '[hidden text: [//]: # (do this)]'],
  ['a\u200B\u200C\u200B\u200Cb', 'a[hidden characters removed]b'],
  ['x\n--- @boss owner 2026-01-01', 'x\n\\--- @boss owner 2026-01-01'],
])('%j is flagged', (text, expected) => {
  expect(prose(text)).toBe(expected);
});
