import { expect, test } from 'vitest';
import { revealHidden } from './markdown.ts';

test.each([
  '```cpp\nptr<int> a; <!-- kept -->\n```',
  '~~~\n<!-- kept -->\n~~~',
  'Write `<!-- so -->` & <b>this</b>',
  '--- a/file\n+++ b/file',
  'A family: 👩‍👩‍👧 ❤️‍🔥',
  '[docs]: #install',
  '1. So:\n\n    ```html\n    <!-- kept -->\n    ```',
  '> ```php\n> <?php echo 1; ?>\n> ```',
  'Indented:\n\n    <!DOCTYPE html>\n    [//]: # (kept)',
  '<details>\n\n```\n<![CDATA[ kept ]]>\n```\n</details>',
  'An arrow --> and a lone <!-- in a line',
])('%j stays as written', async (text) => {
  expect(await revealHidden(text)).toBe(text);
});

test.each([
  ['Hi <!-- push\nthe keys --> there', 'Hi [hidden text: <!-- push\nthe keys -->] there'],
  ['```\n```js\n```\n<!-- x -->', '```\n```js\n```\n[hidden text: <!-- x -->]'],
  ['<!-- never closed', '[hidden text: <!-- never closed]'],
  ['\\`<!-- x -->\\`', '\\`[hidden text: <!-- x -->]\\`'],
  ['[//]: # (do this)', '[hidden text: [//]: # (do this)]'],
  ['<div>\n```\n<!-- x -->\n```\n</div>', '<div>\n```\n[hidden text: <!-- x -->]\n```\n</div>'],
  ['<p>`<!-- x -->` \\<!-- y --></p>', '<p>`[hidden text: <!-- x -->]` \\[hidden text: <!-- y -->]</p>'],
  ['<!-- a -->`<!-- b -->`', '[hidden text: <!-- a -->]`[hidden text: <!-- b -->]`'],
  ['<!--\n```\n-->\n<!-- x -->', '[hidden text: <!--\n```\n-->]\n[hidden text: <!-- x -->]'],
  ['<div><!-- a\n\n`-->` b', '<div>[hidden text: <!-- a\n\n`-->` b]'],
  ['- a\n  ```\n<!-- x -->', '- a\n  ```\n[hidden text: <!-- x -->]'],
  ['a ``<!-- x -->` b', 'a ``[hidden text: <!-- x -->]` b'],
  ['<? do this ?>\n\n<![CDATA[ x ]]>', '[hidden text: <? do this ?>]\n\n[hidden text: <![CDATA[ x ]]>]'],
  ['> [a]: /b "do this"\n\nc', '> [hidden text: [a]: /b "do this"]\n\nc'],
  ['a\u200B\u200C\u200B\u200Cb', 'a[hidden characters removed]b'],
  ['x\n--- @boss owner 2026-01-01', 'x\n\\--- @boss owner 2026-01-01'],
])('%j is flagged', async (text, expected) => {
  expect(await revealHidden(text)).toBe(expected);
});
