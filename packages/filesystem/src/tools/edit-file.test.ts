import { readFileSync, writeFileSync } from 'node:fs';
import { applyPatch } from 'diff';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { edit, numbered, SEED, serving } from '../../test/serve.ts';

const fs = serving();

async function edited(content, oldText, newText, encoding) {
  writeFileSync(fs.at('f'), content);
  await fs.text('edit_file', { ...edit('f', oldText, newText), encoding });
  return readFileSync(fs.at('f'));
}

async function refused(content, oldText, newText = 'x', encoding) {
  writeFileSync(fs.at('f'), content);
  const error = await fs.error('edit_file', { ...edit('f', oldText, newText), encoding });
  expect(readFileSync(fs.at('f'))).toEqual(Buffer.from(content));
  return error;
}

it('applies ten edits that are sent at once', async () => {
  writeFileSync(fs.at('f'), numbered(10));
  await Promise.all(
    numbered(10)
      .match(/.*\n/g)
      .map((line) => fs.text('edit_file', edit('f', line, line.toUpperCase()))),
  );
  expect(fs.read('f')).toBe(numbered(10).toUpperCase());
});

it('changes no other byte, whatever the encoding, mark and line ends', async () => {
  const line = fc.tuple(fc.constantFrom('café', '\tx  ', 'Größe', '$&'), fc.constantFrom('\n', '\r\n'));
  const form = fc.constantFrom(
    ['utf-8', false],
    ['utf-8', true],
    ['latin1', false],
    ['utf-16le', true],
    ['utf-16be', true],
    ['utf-16le', false],
  );
  const keeps = fc.asyncProperty(
    fc.array(line, { minLength: 3 }),
    form,
    fc.nat(),
    async (specs, [encoding, addBOM], pick) => {
      const lines = specs.map(([text, end], index) => [`<${index}> à ${text}`, end]);
      const bytes = () => Buffer.from(iconv.encode(lines.flat().join(''), encoding, { addBOM }));
      const at = pick % (lines.length - 2);
      const passage = () =>
        lines
          .slice(at, at + 3)
          .map(([text]) => text)
          .join('\n');
      const [before, oldText] = [bytes(), passage()];
      lines[at + 1][0] = 'né $1';
      expect(await edited(before, oldText, passage(), addBOM ? undefined : encoding)).toEqual(bytes());
    },
  );
  await fc.assert(keeps, { seed: SEED, numRuns: 100 });
});

it('gives a diff that turns the old text into the new', async () => {
  const lines = fc
    .array(fc.constantFrom('a\n', 'b\n', '\n', 'a\n'.repeat(60)), { maxLength: 6 })
    .map((some) => some.join(''));
  const applies = fc.asyncProperty(lines, lines, lines, lines, async (start, old, added, end) => {
    const before = `${start}<${old}>${end}`;
    writeFileSync(fs.at('f'), before);
    const diff = await fs.text('edit_file', edit('f', `<${old}>`, added));
    expect(applyPatch(before, diff.slice(8, -5))).toBe(start + added + end);
  });
  await fc.assert(applies, { seed: SEED, numRuns: 60 });
});

it.each([
  ['new lines take CRLF', 'a\r\nb\r\n', 'a\n', 'a\nx\n', 'a\r\nx\r\nb\r\n'],
  ['new lines take CR', 'a\rb\r', 'a\nb', 'a\nx\nb', 'a\rx\rb\r'],
  ['kept lines keep mixed ends', 'a\nb\r\nc\nd', 'a\nb\nc\n', 'b\nc\n', 'b\r\nc\nd'],
  ['a lone CR is no line end', 'a\rb\nc\n', 'c', 'd', 'a\rb\nd\n'],
  ['accents match in either form', 'x cafe\u0301 y', 'caf\u00E9', 'tea', 'x tea y'],
  ['decomposed accents stay so', 'cafe\u0301 y', 'caf\u00E9 y', 'caf\u00E9 z', 'cafe\u0301 z'],
  ['unquoted trailing space stays', 'a  \nb  \n', 'a\nb', 'a\nc', 'a  \nc  \n'],
  ['an empty file can be filled', '', '', 'x', 'x'],
  [
    'a Makefile keeps its tabs',
    'all:\n\tcc a.c\n',
    'all:\n    cc a.c',
    'all:\n    cc b.c\n    strip a',
    'all:\n\tcc b.c\n\tstrip a\n',
  ],
  [
    'Python keeps its depth',
    'class A:\n    def f():\n        if x:\n            y()\n        z()\n',
    'if x:\n  y()\nz()\n',
    'if x:\n  if w:\n    y()\nz()\n',
    'class A:\n    def f():\n        if x:\n            if w:\n                y()\n        z()\n',
  ],
  [
    'flattened lines keep their own depths',
    'def f():\n    if x:\n        y()\n',
    'if x:\ny()',
    'if w:\nv()',
    'def f():\n    if w:\n        v()\n',
  ],
  [
    'too little indentation is made up',
    'if a:\n    if b:\n        c()\n',
    '    c()',
    '    c()\n    d()',
    'if a:\n    if b:\n        c()\n        d()\n',
  ],
  ['trailing space on a kept line stays', '  a  \n  b\n', 'a\nb', 'a\nc', '  a  \n  c\n'],
  ['a loose match can be removed', 'a\n\tb\nc\n', '  b\n', '', 'a\nc\n'],
])('%s', async (_name, content, oldText, newText, expected) => {
  expect(String(await edited(content, oldText, newText))).toBe(expected);
});

it('replaces every match when asked, each with its own line end', async () => {
  writeFileSync(fs.at('f'), 'a\r\nb\na\nc\r\n');
  await fs.text('edit_file', { path: 'f', edits: [{ oldText: 'a', newText: '$&\ny', replaceAll: true }] });
  expect(fs.read('f')).toBe('$&\r\ny\r\nb\n$&\ny\nc\r\n');
});

it('keeps a stray byte in UTF-8', async () => {
  const around = (middle) => Buffer.concat([Buffer.from(`é ${middle} ü `), Buffer.of(0xe9, 10)]);
  expect(await edited(around('old'), 'old', '新😀', 'utf-8')).toEqual(around('新😀'));
});

it('changes only ASCII in a file that is not UTF-8, until its encoding is named', async () => {
  const gbk = (text) => Buffer.from(iconv.encode(text, 'gbk'));
  expect(await edited(gbk('测试 = old\n'), 'old', 'new')).toEqual(gbk('测试 = new\n'));
  expect(await refused(gbk('测试 = old\n'), 'old', '成功')).toMatch(/not UTF-8.*"encoding"/);
  expect(await edited(gbk('测试 = old\n'), '测试 = old', '成功', 'gbk')).toEqual(gbk('成功\n'));
  // The second byte of 表 is a backslash.
  expect(await refused(Buffer.from(iconv.encode('表示', 'shift_jis')), '\\', '/')).toContain('inside a character');
  for (const tool of ['append_file', 'write_file']) {
    writeFileSync(fs.at('f'), gbk('测试\n'));
    expect(await fs.error(tool, { path: 'f', content: '成功' })).toMatch(/not UTF-8.*"encoding"/);
    await fs.text(tool, { path: 'f', content: '成功', encoding: 'gbk' });
    expect(readFileSync(fs.at('f'))).toEqual(gbk(tool === 'write_file' ? '成功' : '测试\n成功'));
  }
});

it('quotes the nearest passage exactly, though it looks like a secret', async () => {
  const line = 'url = "postgres://app:example@localhost/app"';
  expect(await refused(`${line}\n`, line.replace('url', 'uri'))).toContain(`1:${line}`);
});

it('refuses what is ambiguous, naming the lines', async () => {
  expect(await refused('a\nb\na\n', 'a')).toContain('lines 1, 3');
  expect(await refused('aaa', 'aa')).toContain('lines 1, 1');
  expect(await refused(' a\n b\n  a\n  b\n', '\ta\n\tb')).toContain('lines 1, 3');
  expect(await refused('a\n', '')).toContain('empty');
  expect(await refused('if x:\n    y()\n', 'if x:\ny()', 'if x:\n  w()\ny()')).toContain('depth of the new lines');
});

it('shows the nearest passage', async () => {
  const content = `${numbered(50)}function total(items) {\n  return sum(items);\n}\n${numbered(50)}`;
  const error = await refused(content, 'function totals(item) {\n  return sum(item);');
  expect(error).toMatch(/nearest passage:\n51:function total\(items\) {\n52: {2}return sum\(items\);$/);
  expect(await refused(content, 'zzzzqqq')).toContain('read the file again');
});

it('refuses text that the encoding cannot hold', async () => {
  expect(await refused(Buffer.from('café', 'latin1'), 'caf', '→', 'latin1')).toContain('cannot hold "→"');
  expect(await refused('a', 'a', '\uD83D')).toContain('surrogate');
  expect(await refused(Buffer.of(0xff, 0xfe, 97, 0, 98), 'a')).toContain('not valid utf-16le');
});

it('edits several files as one change, or not at all', async () => {
  for (const name of ['a', 'b']) writeFileSync(fs.at(name), 'old\n');
  await fs.error('edit_files', { files: [edit('a', 'old', 'new'), edit('b', 'absent', 'new')] });
  expect(fs.read('a')).toBe('old\n');
  const diff = await fs.text('edit_files', {
    files: [edit('a', 'old', 'new'), edit('b', 'old', 'new'), edit('./a', 'new', 'newer')],
  });
  expect(diff.match(/^(```|[-+]\w).*/gm)).toEqual(['```diff', '-old', '+newer', '-old', '+new', '```']);
  await fs.text('undo');
  expect([fs.read('a'), fs.read('b')]).toEqual(['old\n', 'old\n']);
});
