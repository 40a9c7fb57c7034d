// What the model reads from every tool, resource and prompt. A change to the snapshot is a change to the product.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { scratchDir } from '@plugboard/testkit';
import { expect, it } from 'vitest';
import { edit, isPosix, numbered, withServer } from '../test/serve.ts';

const PIXEL = Buffer.from('R0lGODlhAQABAAAAACwAAAAAAQABAAACAkQBADs=', 'base64');
const CALLS = [
  ['list_allowed_directories', {}],
  ['list_directory', { path: '.' }],
  ['list_directory', { path: 'many' }],
  ['list_directory_with_sizes', { path: 'docs' }],
  ['directory_tree', { path: 'docs' }],
  ['directory_tree', { path: '.' }],
  ['search_files', { path: '.', pattern: '*.md' }],
  ['search_text', { pattern: 'TODO', context: 1 }],
  ['search_text', { pattern: 'line 1', path: 'long.log' }],
  ['get_file_info', { path: 'README.md' }],
  ['read_text_file', { path: 'README.md' }],
  ['read_text_file', { path: 'long.log' }],
  ['read_text_file', { path: 'long.log', tail: 500 }],
  ['read_text_file', { path: 'latin1.txt' }],
  ['read_text_file', { path: 'READ.md' }],
  ['read_text_file', { path: '.env' }],
  ['read_file', { path: 'README.md', head: 1 }],
  ['read_multiple_files', { paths: ['docs/draft.txt', 'gone', 'long.log'] }],
  ['read_media_file', { path: 'pixel.gif' }],
  ['write_file', { path: 'new/a.txt', content: 'one\n' }],
  ['write_file', { path: '.bashrc', content: 'alias l=ls\n' }],
  ['append_file', { path: 'new/a.txt', content: 'two\n' }],
  ['edit_file', edit('new/a.txt', 'two', 'three')],
  ['edit_file', edit('new/a.txt', 'threes', 'four')],
  ['edit_files', { files: [edit('new/a.txt', 'one', '1'), edit('docs/draft.txt', '\n', '!\n')], dryRun: true }],
  ['create_directory', { path: 'made' }],
  ['copy_file', { source: 'docs', destination: 'made/docs' }],
  ['move_file', { source: 'new/a.txt', destination: 'made/a.txt' }],
  ['delete_file', { path: 'made' }],
  ['undo', {}],
  ['list_changes', {}],
];

it.runIf(isPosix)('gives the model these texts', async () => {
  const many = Object.fromEntries(Array.from({ length: 80 }, (_, index) => [`many/file-${index + 10}.txt`, '']));
  const others = {
    'long.log': numbered(1000),
    '.env': '',
    'pixel.gif': PIXEL,
    'latin1.txt': Buffer.from('café\n', 'latin1'),
  };
  const root = scratchDir({ ...many, ...others });
  cpSync(join(import.meta.dirname, '../sample'), root, { recursive: true });
  const sections = [];
  await withServer({ args: [root, '--max-output', '1200'], approve: true }, async ({ client, call, asked }) => {
    const { tools } = await client.listTools();
    expect(new Set(CALLS.map(([name]) => name))).toEqual(new Set(tools.map(({ name }) => name)));
    for (const [name, input] of CALLS) {
      const { text, isError } = await call(name, input);
      const questions = asked.splice(0).map((question) => `(a person is asked)\n${question}\n(yes)\n`);
      sections.push(`## ${name} ${JSON.stringify(input)}${isError ? ' fails' : ''}\n${questions.join('')}${text}`);
    }
    for (const path of ['docs', 'docs/draft.txt']) {
      const { contents } = await client.readResource({ uri: pathToFileURL(join(root, path)).href });
      sections.push(`## resource ${path}\n${contents[0].text}`);
    }
    for (const [name, path] of [
      ['summarise_file', 'README.md'],
      ['explore_folder', 'docs'],
    ]) {
      sections.push(
        `## prompt ${name}\n${(await client.getPrompt({ name, arguments: { path } })).messages[0].content.text}`,
      );
    }
  });
  const stable = sections
    .join('\n\n')
    .replaceAll(root, '/ROOT')
    .replace(/\b[\da-f]{10}\b/g, 'ID')
    .replace(/\d{4}-\d\d-\d\dT[\d:]+Z|(?<=^(?:created|modified|accessed): ).*/gm, 'TIME')
    .replace(/(?<=^permissions: )\d+/m, 'MODE')
    // How many matches fit depends on the length of the folder's path.
    .replace(/(?:^\d+:line 1\d+\n)+(.*"offset":)\d+/m, '…\n$1N');
  await expect(`${stable}\n`).toMatchFileSnapshot('../test/replies.txt');
});
