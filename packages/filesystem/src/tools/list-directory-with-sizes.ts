import { defineTool, z } from '@plugboard/core';
import { type FilesCall, inSandbox } from '../files.ts';
import { listingWithSizes } from '../walk/list.ts';
import { amount, path } from './inputs.ts';

export const listDirectoryWithSizes = defineTool({
  name: 'list_directory_with_sizes',
  description: 'List a directory with file sizes and totals.',
  effect: 'read',
  input: z.object({ path, sortBy: z.enum(['name', 'size']).optional(), offset: amount }),
  output: 'text',
  run: ({ path, ...paging }, call: FilesCall) =>
    inSandbox(call, (sandbox) =>
      listingWithSizes(sandbox, sandbox.locate(path).path, { ...paging, budget: call.budget, signal: call.signal }),
    ),
});
