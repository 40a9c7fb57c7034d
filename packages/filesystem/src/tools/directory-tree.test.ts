import { expect, it } from 'vitest';
import { serving } from '../../test/serve.ts';

const filesIn = (folder, length) => Array.from({ length }, (_, index) => [`${folder}/f${index}.js`, '']);
const fs = serving(
  Object.fromEntries([
    ['app/.gitignore', 'out\n'],
    ...['app/.git', 'app/out'].flatMap((folder) => filesIn(folder, 25)),
    ...filesIn('app/src/deep', 30),
    ...filesIn('wide', 200),
  ]),
  { args: ['--max-output', '2000'] },
);

async function tree(path) {
  const { content } = await fs.call('directory_tree', { path });
  return { entries: JSON.parse(content[0].text), note: content[1]?.text };
}

const filesOf = (entries) =>
  entries.reduce((sum, { children, folded }) => sum + (children ? filesOf(children) : (folded?.files ?? 1)), 0);

it('folds .git and ignored folders first', async () => {
  const { entries, note } = await tree('app');
  const folded = entries.filter((entry) => entry.folded);
  expect(folded).toEqual(
    ['.git', 'out'].map((name) => ({ name, type: 'directory', folded: { files: 25, directories: 0 } })),
  );
  expect(entries.at(-1).children[0].children).toHaveLength(30);
  expect(note).toContain('2 folders folded');
});

it('accounts for every file, and its next calls lead to them', async () => {
  const top = await tree('.');
  expect(filesOf(top.entries)).toBe(281);
  const wide = await tree(JSON.parse(/directory_tree with ({.*})/.exec(top.note)[1]).path);
  expect(filesOf(wide.entries)).toBe(200);
  expect(wide.note).toMatch(new RegExp(`list_directory with .*"offset":${wide.entries.length - 1}}`));
});
