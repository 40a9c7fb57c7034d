import { defineTool, z } from '@plugboard/core';
import { type FilesCall, inSandbox } from '../context.ts';
import { formatListing } from '../formatters/listing.ts';
import { amount, path } from './inputs.ts';

export const listDirectory = defineTool({
  name: 'list_directory',
  description: 'List a directory (folder), as [DIR] and [FILE] lines.',
  effect: 'read',
  input: z.object({ path, offset: amount }),
  output: 'text',
  run: ({ path, offset }, call: FilesCall) =>
    inSandbox(call, (sandbox) => formatListing(sandbox, sandbox.locate(path).path, { offset })),
});
