import { defineTool, z } from '@plugboard/core';
import { type FilesCall, inSandbox } from '../files.ts';
import { listing } from '../walk/list.ts';
import { amount, path } from './inputs.ts';

export const listDirectory = defineTool({
  name: 'list_directory',
  description: 'List a directory, as [DIR] and [FILE] lines.',
  effect: 'read',
  input: z.object({ path, offset: amount }),
  output: 'text',
  run: ({ path, offset }, call: FilesCall) =>
    inSandbox(call, (sandbox) => listing(sandbox, sandbox.locate(path).path, { offset, budget: call.budget })),
});
