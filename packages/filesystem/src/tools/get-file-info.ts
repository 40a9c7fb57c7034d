import { lstatSync } from 'node:fs';
import { defineTool, page, z } from '@plugboard/core';
import { type FilesCall, inSandbox } from '../context.ts';
import { path } from './inputs.ts';

export const getFileInfo = defineTool({
  name: 'get_file_info',
  description: 'Size, times, type and permissions of a file or directory.',
  effect: 'read',
  input: z.object({ path }),
  output: 'text',
  run: ({ path }, call: FilesCall) =>
    inSandbox(call, (sandbox) => {
      const stats = lstatSync(sandbox.locate(path).path);
      const facts = [
        `size: ${stats.size}`,
        `created: ${stats.birthtime}`,
        `modified: ${stats.mtime}`,
        `accessed: ${stats.atime}`,
        `isDirectory: ${stats.isDirectory()}`,
        `isFile: ${stats.isFile()}`,
        `permissions: ${(stats.mode & 0o777).toString(8).padStart(3, '0')}`,
      ];
      return page({ items: facts });
    }),
});
