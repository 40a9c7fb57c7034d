import { expect, it } from 'vitest';
import { serving } from '../../test/serve.ts';

const many = Object.fromEntries(Array.from({ length: 100 }, (_, index) => [`many/${index}.txt`, '']));
const fs = serving(
  { 'src/a.py': '', 'top.md': '', 'docs/Guide.md': '', 'app/[id]/page.tsx': '', ...many },
  { args: ['--max-output', '900'] },
);
const search = (pattern) => fs.text('search_files', { path: '.', pattern });

it('finds a path that has brackets', async () => {
  expect(await search('app/[id]/page.tsx')).toBe(fs.at('app/[id]/page.tsx'));
});

it.each([
  ['*.py', 'src/a.py'],
  ['*.md', 'docs/Guide.md'],
  ['./src/*.py', 'src/a.py'],
  ['guide', 'docs/Guide.md'],
  ['app/[id]/*.tsx', 'app/[id]/page.tsx'],
])('gives the pattern that %s meant', async (pattern, file) => {
  const [, better] = /The pattern (".*") finds/.exec(await search(pattern));
  expect(await search(JSON.parse(better))).toContain(fs.at(file));
});

it('refuses a glob that would take too long', async () => {
  expect(await fs.error('search_files', { path: '.', pattern: '*a'.repeat(20) })).toContain('simpler');
});

it.each([['search_files', { pattern: '*' }], ['list_directory'], ['list_directory_with_sizes']])(
  'pages %s',
  async (tool, more) => {
    const seen = [];
    for (let offset = 0; offset >= 0;) {
      const text = await fs.text(tool, { path: 'many', offset, ...more });
      seen.push(...text.match(/\d+\.txt/g).map((name) => `many/${name}`));
      offset = Number(/"offset":(\d+)/.exec(text)?.[1]);
    }
    expect(seen.sort()).toEqual(Object.keys(many).sort());
  },
);
