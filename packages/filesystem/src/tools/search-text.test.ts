import { basename } from 'node:path';
import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { numbered, serving } from '../../test/serve.ts';

const RUSSIAN = 'Привет, мир! Это обычный текст на русском языке.';
const fs = serving(
  {
    '.gitignore': 'dist/\n*.gen.ts\n',
    '.git/config': 'needle',
    '.github/ci.yml': 'needle',
    'dist/out.ts': 'needle',
    'src/a.ts': 'one\nNeedle(1)\nneedle\r\nlast',
    'src/b.gen.ts': 'needle',
    'src/c.md': 'needle --flag',
    'app.bin': Buffer.from('needle\0'),
    'text/latin.txt': Buffer.from('un café noir\n', 'latin1'),
    'text/nfd.txt': 'un cafe\u0301 noir\n',
    'text/wide.txt': Buffer.from('\uFEFFun café noir\r\n', 'utf16le'),
    'text/russian.txt': iconv.encode(RUSSIAN, 'windows-1251'),
    'many/a.log': numbered(150),
    'many/b.log': numbered(150),
    'odd/mac.txt': Buffer.from('a straw\rb\rthé straw\r', 'latin1'),
    'odd/late.csv': Buffer.from(`${'1,2\n'.repeat(400_000)}thé straw\n`, 'latin1'),
    'odd/unmarked.txt': Buffer.from('some chaff\r\n', 'utf16le'),
    'min.js': `${'x'.repeat(100_000)}haystack`,
  },
  { args: ['--max-output', '1500'] },
);
const search = (pattern, more) => fs.text('search_text', { pattern, ...more });
const filesOf = async (...query) =>
  (await search(...query))
    .split('\n')
    .filter((line) => line.startsWith(fs.root))
    .map((path) => basename(path));

it.each([
  [{}, ['ci.yml', 'a.ts', 'c.md']],
  [{ path: 'src' }, ['a.ts', 'c.md']],
  [{ path: 'dist' }, ['out.ts']],
  [{ path: 'src/b.gen.ts' }, ['b.gen.ts']],
  [{ globs: ['*.ts'] }, ['a.ts']],
  [{ globs: ['src/**', '!*.{ts,js}'] }, ['c.md']],
  [{ globs: ['*.none'] }, []],
  [{ includeIgnored: true, globs: ['*.ts'] }, ['out.ts', 'a.ts', 'b.gen.ts']],
])('respects .gitignore and globs: %j', async (more, files) => expect(await filesOf('needle', more)).toEqual(files));

it('takes a regex or a literal, with context', async () => {
  expect(await search('^needle$', { path: 'src', context: 1 })).toBe(
    `1 matching line in 1 file\n${fs.at('src/a.ts')}\n2-Needle(1)\n3:needle\n4-last`,
  );
  expect(await search('needle(', { literal: true, ignoreCase: true })).toContain('2:Needle(1)');
  expect(await search('--flag')).toContain('1:needle --flag');
  expect(await search('needle(?= )')).toContain('1 matching line');
  expect(await fs.error('search_text', { pattern: 'needle(' })).toContain('"literal":true');
  expect(await fs.error('search_text', { pattern: 'a\\nb' })).toContain('one line');
});

it('finds text by its mark or its named encoding, and names the files that it cannot judge', async () => {
  for (const pattern of ['café', 'CAF[ÉX]|CAFE\u0301', 'noir']) {
    const text = await search(pattern, { ignoreCase: true, path: 'text' });
    expect(text.normalize().match(/^1:un café noir$/gm)).toHaveLength(2);
    expect(text).toMatch(/\[(?:Not UTF-8.*latin.txt, russian.txt|Some bytes).*"encoding"/);
  }
  expect(await search('мир', { encoding: 'windows-1251' })).toContain(`1:${RUSSIAN}`);
  expect(await search('é', { path: 'text/latin.txt' })).toMatch(/^No matches found.\n\[Not UTF-8/);
  expect(await search('é', { path: 'text/latin.txt', encoding: 'latin1' })).toContain('1:un café noir');
});

it('takes a bare CR as a line end, and finds an accent that comes late in a legacy file', async () => {
  const encoding = 'latin1';
  expect(await search('straw', { globs: ['*.txt'], encoding })).toBe(
    `2 matching lines in 1 file\n${fs.at('odd/mac.txt')}\n1:a straw\n3:thé straw`,
  );
  expect((await search('thé', { encoding })).match(/^\d+:.*/gm)).toEqual(['400001:thé straw', '3:thé straw']);
  expect(await search('thé', { path: 'odd/late.csv' })).toContain('Not UTF-8, so a match may be missed: late.csv');
});

it('says what it skipped, and when an offset is past the end', async () => {
  expect(await search('chaff')).toContain('NUL bytes were skipped: give one as path');
  expect(await fs.error('search_text', { pattern: 'chaff', path: 'odd/unmarked.txt' })).toContain('"utf-16le"');
  expect(await search('chaff', { path: 'odd/unmarked.txt', encoding: 'utf-16le' })).toContain('1:some chaff');
  expect(await fs.error('search_text', { pattern: 'haystack', offset: 1 })).toContain('Use a smaller offset');
});

it.each([0, 2])('pages through every match once, with context %i', async (context) => {
  const seen = [];
  for (let offset = 0; offset >= 0;) {
    const text = await search('line \\d*[05]$|line 1\\d$', { path: 'many', context, offset });
    expect(text).toMatch(/^76 matching lines in 2 files/);
    seen.push(...text.match(/^\d+:/gm));
    offset = Number(/"offset":(\d+)/.exec(text)?.[1]);
  }
  expect(seen).toHaveLength(76);
  expect(seen.slice(0, 38)).toEqual(seen.slice(38));
});

it('shows the part of a long line that matches', async () => {
  expect(await search('haystack')).toMatch(/\n1:…x+haystack$/);
});
