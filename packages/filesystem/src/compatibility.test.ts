// Both servers get the same calls on the same tree, each in its own copy.
import { connect, scratchDir } from '@plugboard/testkit';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { bin, edit, numbered, officialBin, SEED, snapshot } from '../test/serve.ts';

const PNG = Buffer.from('89504e470d0a1a0a0000000d4948445200000001000000010806000000', 'hex');
const FILES = {
  'README.md': '# Título\n\n```sh\nrun\n```\n',
  'empty.txt': '',
  'open.txt': 'a\nb\nc',
  'long.txt': numbered(300),
  '.hidden/x.js': 'x',
  'src/a.ts': 'function a() {\n  return 1;\n}\n',
  'src/(group)/b.ts': 'b'.repeat(2000),
  'src/deep/er/c.test.ts': 'c',
  'node_modules/p/package.json': '{}',
  'dot.png': PNG,
  'tone.mp3': 'not really',
  'data.unknown': Buffer.of(7, 0, 7),
};
const sides = [];

beforeAll(async () => {
  for (const one of [bin, officialBin]) {
    const root = scratchDir(FILES);
    sides.push({ root, server: await connect({ bin: one, args: one === bin ? [root, '--structured'] : [root] }) });
  }
});
afterAll(() => Promise.all(sides.map(({ server }) => server.close())));

/** Each side's result, with the name of its own folder taken out. */
function both(tool, input) {
  return Promise.all(
    sides.map(async ({ root, server }) => {
      const { content, structuredContent, isError = false } = await server.call(tool, input(root));
      const result = JSON.stringify({ first: content[0], structuredContent, isError });
      return JSON.parse(result.replaceAll(root.slice(-7), 'ROOT'));
    }),
  );
}

it('takes every argument of every official tool, and requires no more', async () => {
  const [ours, theirs] = await Promise.all(sides.map(async ({ server }) => (await server.client.listTools()).tools));
  expect(theirs).toHaveLength(14);
  for (const { name, inputSchema } of theirs) {
    const own = ours.find((tool) => tool.name === name).inputSchema;
    expect(Object.keys(own.properties)).toEqual(expect.arrayContaining(Object.keys(inputSchema.properties)));
    expect(own.required ?? []).toEqual(inputSchema.required ?? []);
  }
});

it.each([
  ['list_allowed_directories', {}],
  ['read_text_file', { path: 'README.md' }],
  ['read_text_file', { path: 'empty.txt' }],
  ['read_text_file', { path: 'src/../open.txt', head: 9 }],
  ['read_text_file', { path: 'long.txt', head: 2 }],
  ['read_text_file', { path: 'open.txt', tail: 2 }],
  ['read_text_file', { path: 'open.txt', head: 0, tail: 0 }],
  ['read_file', { path: 'open.txt', tail: 9 }],
  ['read_multiple_files', { paths: ['README.md', 'empty.txt', 'open.txt'] }],
  ['list_directory', { path: '.' }],
  ['list_directory_with_sizes', { path: '.' }],
  ['list_directory_with_sizes', { path: 'src/(group)', sortBy: 'size' }],
  ['search_files', { path: '.', pattern: '**/*.ts', excludePatterns: ['**/deep'] }],
  ['search_files', { path: 'src', pattern: 'nothing' }],
  ['edit_file', { ...edit('README.md', 'run', 'walk $&'), dryRun: true }],
  [
    'edit_file',
    { path: 'long.txt', edits: [20, 150, 156].map((at) => ({ oldText: `line ${at}\n`, newText: 'x\ny\n' })) },
  ],
  ['edit_file', edit('open.txt', 'c', 'd\n')],
  ['edit_file', edit('src/a.ts', '\treturn 1;', '\treturn 2;')],
  ['write_file', { path: 'new.txt', content: 'é\r\n' }],
  ['write_file', { path: 'open.txt', content: 'ü' }],
  ['create_directory', { path: 'x/y/z' }],
  ['create_directory', { path: 'src' }],
  ['move_file', { source: 'new.txt', destination: 'x/moved.txt' }],
  ['move_file', { source: 'x', destination: 'src/x' }],
])('answers %s %j alike, and leaves the same tree', async (tool, input) => {
  const [ours, theirs] = await both(tool, () => input);
  expect(ours).toEqual({ ...theirs, isError: false });
  const [ourTree, theirTree] = sides.map(({ root }) => snapshot(root).children);
  expect(ourTree).toEqual(theirTree);
});

it.each(['dot.png', 'tone.mp3', 'data.unknown'])('gives the same block for %s', async (path) => {
  const [ours, theirs] = await both('read_media_file', () => ({ path }));
  expect(ours.first).toEqual(theirs.first);
});

it.each([[[]], [['node_modules', 'er']], [['*.txt', '**/*.test.ts']]])(
  'gives the same tree without %j',
  async (excludePatterns) => {
    const [ours, theirs] = await both('directory_tree', (path) => ({ path, excludePatterns }));
    expect(JSON.parse(ours.first.text)).toEqual(JSON.parse(theirs.first.text));
  },
);

it('gives the same facts about a file', async () => {
  const results = await both('get_file_info', () => ({ path: 'README.md' }));
  const [ours, theirs] = results.map(({ first }) => first.text.replace(/\w{3} \w{3} \d+ \d{4} [\d:]+/g, 'TIME'));
  expect(ours).toBe(theirs);
});

it.each([
  ['read_text_file', { path: '../x' }, 'Access denied - path outside allowed directories'],
  ['read_text_file', { path: 'gone' }, 'ENOENT: no such file or directory'],
  ['read_text_file', { path: 'open.txt', head: 1, tail: 1 }, 'tail'],
  ['move_file', { source: 'open.txt', destination: 'long.txt' }, 'Destination already exists'],
])('refuses %s %j alike', async (tool, input, words) => {
  for (const result of await both(tool, () => input)) {
    expect(result).toMatchObject({ isError: true, first: { text: expect.stringContaining(words) } });
  }
});

it('reads any glob alike', async () => {
  const name = fc.constantFrom(
    '*',
    '**',
    'src',
    '*.ts',
    '?.ts',
    '[!a]*',
    '(group)',
    '{src,.hidden}',
    '*.{js,md}',
    '+(a|b).ts',
    '!(a).ts',
    '.*',
    '!src',
  );
  const pattern = fc.array(name, { minLength: 1, maxLength: 3 }).map((names) => names.join('/'));
  const alike = fc.asyncProperty(pattern, fc.array(pattern, { maxLength: 1 }), async (pattern, excludePatterns) => {
    const [ours, theirs] = await both('search_files', () => ({ path: '.', pattern, excludePatterns }));
    expect(ours.first.text.replace(/\n\[The pattern .*/, '')).toBe(theirs.first.text);
  });
  await fc.assert(alike, { seed: SEED, numRuns: 120 });
});
