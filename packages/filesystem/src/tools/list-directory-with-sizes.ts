import { defineTool, exactName, formatSize, page, z } from '@plugboard/core';
import { type FilesCall, inSandbox } from '../context.ts';
import { listEntries, measureEntries, type SizedEntry } from '../walk/list.ts';
import { describeGaps } from '../walk/walk.ts';
import { amount, path } from './inputs.ts';

/** In the official server's columns. */
function formatEntry({ name, isFolder, size }: SizedEntry): string {
  const padded = exactName(name).padEnd(30);
  return isFolder ? `[DIR] ${padded} ` : `[FILE] ${padded} ${formatSize(size).padStart(10)}`;
}

export const listDirectoryWithSizes = defineTool({
  name: 'list_directory_with_sizes',
  description: 'List a directory with file sizes and totals.',
  effect: 'read',
  input: z.object({ path, sortBy: z.enum(['name', 'size']).optional(), offset: amount }),
  output: 'text',
  run: ({ path, sortBy, offset }, call: FilesCall) =>
    inSandbox(call, async (sandbox) => {
      const folder = sandbox.locate(path).path;
      const { entries, withheld } = listEntries(sandbox, folder);
      const sized = await measureEntries(sandbox, folder, entries, call.signal);
      const files = sized.filter(({ isFolder }) => !isFolder);
      return page({
        items: sized.sort((a, b) => (sortBy === 'size' ? b.size - a.size : a.name.localeCompare(b.name))),
        format: formatEntry,
        notes: [
          `\nTotal: ${files.length} files, ${sized.length - files.length} directories`,
          `Combined size: ${formatSize(files.reduce((sum, { size }) => sum + size, 0))}`,
          ...describeGaps({ withheld }),
        ],
        paging: { offset },
      });
    }),
});
