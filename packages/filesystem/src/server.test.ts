import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { run, scratchDir, toolListTokens } from '@plugboard/testkit';
import { describe, expect, it } from 'vitest';
import { bin, edit, numbered, serving, withServer } from '../test/serve.ts';

const fs = serving({ 'a b#.md': '# A\n', 'src/app.ts': 'app\n', 'blob.bin': Buffer.of(0, 1, 2), '.env': 'KEY=1' });
const uri = (name) => pathToFileURL(fs.at(name)).href;

it('lists its tools within 2,000 tokens', async () => {
  expect(await toolListTokens(fs.client)).toBeLessThanOrEqual(2000);
});

describe('directories', () => {
  const [one, other] = [scratchDir({ 'f.txt': 'one' }), scratchDir({ 'f.txt': 'other' })];

  it.each(['legacy', 'modern'])('come from the roots of a %s client when none is named', (era) =>
    withServer({ era, roots: [pathToFileURL(one).href], approve: true }, async (server) => {
      expect(await server.text('read_text_file', { path: 'f.txt' })).toBe('one');
      await server.text('write_file', { path: era, content: '' });
      expect(await server.text('delete_file', { path: era })).toContain('deleted');
    }),
  );

  it('follow a change of roots', () => {
    const roots = [pathToFileURL(one).href];
    return withServer({ roots }, async (server) => {
      await server.text('list_directory', { path: one });
      roots[0] = pathToFileURL(other).href;
      await server.client.sendRootsListChanged();
      await expect.poll(() => server.text('read_text_file', { path: 'f.txt' })).toBe('other');
      expect(await server.error('list_directory', { path: one })).toContain('Access denied');
    });
  });

  it.each(['stdio', 'http'])('come from the command line on %s, whatever the roots', (transport) =>
    withServer({ transport, args: [one], roots: [pathToFileURL(other).href] }, async (server) => {
      expect(await server.text('list_allowed_directories')).toBe(`Allowed directories:\n${one}`);
      expect(await server.error('read_text_file', { path: join(other, 'f.txt') })).toContain('Access denied');
    }),
  );

  it('are asked for when there are none', async () => {
    await withServer({}, async (server) =>
      expect(await server.error('list_directory', { path: '.' })).toContain('Name one'),
    );
    expect(await run({ bin, args: ['--http', '0'] })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('Name at least one'),
    });
    expect(await run({ bin, args: [join(one, 'gone')] })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('gone'),
    });
  });

  it('may start with ~, and one that is missing is skipped', () =>
    withServer({ args: [join(other, 'gone'), '~'], env: { HOME: one, USERPROFILE: one } }, async (server) => {
      expect(await server.text('read_text_file', { path: '~/f.txt' })).toBe('one');
      expect(server.stderr()).toContain('gone');
    }));
});

describe('resources', () => {
  it('are text, blobs and listings, without secrets', async () => {
    const read = async (name) => (await fs.client.readResource({ uri: uri(name) })).contents[0];
    expect(await read('a b#.md')).toMatchObject({ text: '# A\n', mimeType: 'text/markdown' });
    expect(await read('src/app.ts')).toMatchObject({ text: 'app\n', mimeType: 'text/plain' });
    expect(await read('blob.bin')).toMatchObject({ blob: 'AAEC' });
    expect(await read('src')).toMatchObject({ text: '[FILE] app.ts' });
    await expect(read('.env')).rejects.toThrow('secret');
    await expect(read('..')).rejects.toThrow('outside');
    await expect(fs.client.subscribeResource({ uri: uri('.env') })).rejects.toThrow('secret');
    const { resources } = await fs.client.listResources();
    expect(resources.map((one) => one.uri)).toEqual(['', 'a b#.md', 'blob.bin'].map(uri));
  });

  it('complete from the allowed directories down', async () => {
    const ref = { type: 'ref/resource', uri: 'file:///{+path}' };
    const complete = async (value) =>
      (await fs.client.complete({ ref, argument: { name: 'path', value } })).completion.values;
    const [top] = await complete('');
    expect(await complete(top)).toEqual([`${top}a b%23.md`, `${top}blob.bin`, `${top}src/`]);
    expect(await complete(`${top}../`)).toEqual([]);
  });

  it('report each change, also after the file was replaced', async () => {
    const heard = [];
    fs.client.setNotificationHandler('notifications/resources/updated', ({ params }) => heard.push(params.uri));
    await fs.client.subscribeResource({ uri: uri('src/app.ts') });
    await fs.text('edit_file', edit('src/app.ts', 'app', 'changed'));
    await expect.poll(() => heard.splice(0)).toContain(uri('src/app.ts'));
    writeFileSync(fs.at('src/app.ts'), 'app\n');
    await expect.poll(() => heard).toContain(uri('src/app.ts'));
  });
});

it('puts the file or the tree in its prompts', async () => {
  const text = async (name, path) =>
    (await fs.client.getPrompt({ name, arguments: { path } })).messages[0].content.text;
  expect(await text('summarise_file', 'a b#.md')).toMatch(/^Summarise .*\n<untrusted-\d+>\n# A\n/);
  expect(await text('explore_folder', '')).toContain('"name":"app.ts"');
  await expect(text('summarise_file', '.env')).rejects.toThrow('secret');
  const ref = { type: 'ref/prompt', name: 'summarise_file' };
  expect((await fs.client.complete({ ref, argument: { name: 'path', value: 'src/' } })).completion.values).toEqual([
    'src/app.ts',
  ]);
});

it.each([200, 700])('fits every reply in %i bytes by itself', (budget) => {
  const files = Object.fromEntries(
    Array.from({ length: 60 }, (_, index) => [`d${index % 3}/file-${index}.txt`, numbered(200)]),
  );
  return withServer(
    { args: [scratchDir({ ...files, 'd0/.env': '' }), '--max-output', String(budget)] },
    async (server) => {
      const path = 'd0/file-0.txt';
      for (const [tool, input] of [
        ['read_text_file', { path }],
        ['read_text_file', { path, tail: 150 }],
        ['read_multiple_files', { paths: Object.keys(files) }],
        ['list_directory', { path: 'd0' }],
        ['list_directory_with_sizes', { path: 'd0' }],
        ['directory_tree', { path: '.' }],
        ['directory_tree', { path: 'd0' }],
        ['search_files', { path: '.', pattern: '**' }],
        ['search_text', { pattern: 'line', context: 2 }],
        ['get_file_info', { path }],
        ['edit_file', edit(path, numbered(200), 'gone\n')],
      ]) {
        expect(await server.text(tool, input), tool).not.toContain('Cut by --max-output');
      }
    },
  );
});
