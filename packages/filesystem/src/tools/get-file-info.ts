import { lstatSync } from 'node:fs';
import { defineTool, z } from '@plugboard/core';
import { type FilesCall, inSandbox } from '../files.ts';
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
      const facts = (time: (date: Date) => string): string =>
        [
          `size: ${stats.size}`,
          `created: ${time(stats.birthtime)}`,
          `modified: ${time(stats.mtime)}`,
          `accessed: ${time(stats.atime)}`,
          `isDirectory: ${stats.isDirectory()}`,
          `isFile: ${stats.isFile()}`,
          `permissions: ${(stats.mode & 0o777).toString(8).padStart(3, '0')}`,
        ].join('\n');
      const usual = facts(String);
      return usual.length <= call.budget ? usual : facts((date) => date.toISOString());
    }),
});
