import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchDir } from '@plugboard/testkit';
import type { Suite, SweepCall, Workload } from '../../suite.ts';
import { flatFolder, makeTree, NEEDLE, picture, source } from './data.ts';
import { bin, figures } from './figures.ts';

async function workload(size: 'small' | 'large'): Promise<Workload> {
  const [files, lines, entries] = size === 'small' ? [500, 50, 20] : [50_000, 20_000, 2000];
  const text = source(lines);
  const tree = makeTree(files);
  const root = scratchDir({ 'code.ts': text, 'picture.png': picture(lines * 100), ...flatFolder('flat', entries) });
  const call = (tool: string, expect: RegExp, input: object | SweepCall['input']): SweepCall => ({
    tool,
    expect,
    input: typeof input === 'function' ? (input as SweepCall['input']) : () => ({ ...input }),
  });
  const freshEdit = (path: string) => {
    writeFileSync(join(root, path), text);
    return { path, edits: [{ oldText: 'value25 =', newText: 'renamed =' }] };
  };
  const [file, folder] = [{ path: 'code.ts' }, { path: 'flat' }];
  return {
    server: { bin, args: [root, tree] },
    calls: [
      call('read_text_file', /value49 /, file),
      call('read_file', /value49 /, file),
      call('read_multiple_files', /value9 [^]*---\nflat/, { paths: ['code.ts', 'flat/file-1.txt'] }),
      call('read_media_file', /^Attached: image/, { path: 'picture.png' }),
      call('list_directory', /^\[FILE] file-0/, folder),
      call('list_directory_with_sizes', new RegExp(`Total: ${entries} files`), folder),
      call('directory_tree', /"name":"packages"/, { path: tree }),
      call('search_files', /package-0.package\.json/, { path: tree, pattern: '**/package.json' }),
      call('search_text', new RegExp(`^${files / 100} matching lines`), { path: tree, pattern: NEEDLE }),
      call('get_file_info', new RegExp(`^size: ${text.length}`), file),
      call('list_allowed_directories', /^Allowed/, {}),
      call('write_file', /wrote/, (round: number) => ({ path: 'written.ts', content: text + round })),
      call('append_file', /appended/, { path: 'written.ts', content: 'one more line\n' }),
      call('edit_file', /\+export const renamed/, () => freshEdit('a.ts')),
      call('edit_files', /(renamed[^]*){3}/, () => ({ files: ['a.ts', 'b.ts', 'c.ts'].map(freshEdit) })),
      call('create_directory', /created/, (round: number) => ({ path: `made/${round}` })),
      call('copy_file', /copied/, (round: number) => ({ source: 'flat', destination: `copy-${round}` })),
      call('move_file', /moved/, (round: number) => ({ source: `copy-${round}`, destination: `moved-${round}` })),
      call('delete_file', /deleted/, (round: number) => ({ path: `moved-${round}` })),
      call('undo', /^Undid the deletion/, {}),
      call('list_changes', /the undo of the deletion/, {}),
    ],
  };
}

export default { figures, workload } satisfies Suite;
