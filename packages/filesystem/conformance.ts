import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Fixture, scratchDir } from '@plugboard/testkit';

const fixture: Fixture = () => {
  const folder = join(scratchDir(), 'harbour');
  const reset = (): void => {
    rmSync(folder, { recursive: true, force: true });
    cpSync(join(import.meta.dirname, 'sample'), folder, { recursive: true });
  };
  reset();
  return {
    args: [folder],
    calls: [
      { name: 'list_directory', arguments: { path: '.' } },
      { name: 'read_text_file', arguments: { path: 'README.md' } },
      { name: 'search_text', arguments: { pattern: 'TODO' } },
      { name: 'directory_tree', arguments: { path: '.' } },
    ],
    write: { name: 'delete_file', arguments: { path: 'docs/draft.txt' } },
    witness: { name: 'list_directory', arguments: { path: 'docs' } },
    resources: [pathToFileURL(join(folder, 'README.md')).href],
    prompts: [{ name: 'summarise_file', arguments: { path: 'docs/notes.md' } }, { name: 'explore_folder' }],
    reset,
  };
};

export default fixture;
