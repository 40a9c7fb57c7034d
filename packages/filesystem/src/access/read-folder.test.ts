import { linkSync, symlinkSync } from 'node:fs';
import { scratchDir } from '@plugboard/testkit';
import { expect, it } from 'vitest';
import { preloading, serving, snapshot } from '../../test/serve.ts';

/** As Node lists a OneDrive folder on Windows. */
const nodeArgs = preloading(`
  const { prototype } = require('node:fs').Dirent;
  prototype.isSymbolicLink = () => true;
  prototype.isFile = prototype.isDirectory = () => false;`);
const fs = serving({ 'docs/deep/plan.md': 'needle', 'keys/.env': 'SECRET' }, { nodeArgs });

it('copies, lists and searches a folder whose entries all claim to be links', async () => {
  await fs.text('copy_file', { source: 'docs', destination: 'copy' });
  expect(snapshot(fs.at('copy')).children).toEqual(snapshot(fs.at('docs')).children);
  expect(await fs.text('search_files', { path: 'docs', pattern: '**/*.md' })).toBe(fs.at('docs/deep/plan.md'));
  expect(await fs.text('search_text', { path: 'docs', pattern: 'needle' })).toContain('plan.md');
  expect(await fs.text('list_directory', { path: 'docs' })).toBe('[DIR] deep');
  expect(await fs.text('list_directory_with_sizes', { path: 'docs' })).toContain('0 files, 1 directories');
  expect(await fs.text('directory_tree', { path: 'docs' })).toContain('"name":"plan.md"');
  const ref = { type: 'ref/prompt', name: 'summarise_file' };
  const { completion } = await fs.client.complete({ ref, argument: { name: 'path', value: 'docs/' } });
  expect(completion.values).toEqual(['docs/deep/']);
});

it('still withholds a hard link to a secret there, and follows no real link', async () => {
  linkSync(fs.at('keys/.env'), fs.at('alias'));
  expect(await fs.error('read_text_file', { path: 'alias' })).toContain('secret');
  symlinkSync(scratchDir({ 'outside.txt': '' }), fs.at('link'));
  expect(await fs.text('search_files', { path: '.', pattern: '**/outside.txt' })).not.toContain('link');
});
