import { defineTool, z } from '@plugboard/core';
import { type FilesCall, planChange } from '../files.ts';
import { path } from './inputs.ts';

export const writeFile = defineTool({
  name: 'write_file',
  description:
    'Create or replace a text file, making missing folders. An existing file keeps its encoding unless utf8 is true.',
  effect: 'undoable',
  input: z.object({ path, content: z.string(), utf8: z.boolean().optional() }),
  output: 'text',
  plan: (input, call: FilesCall) => planChange(call, (changes, workspace) => changes.planWrite(workspace, input)),
});
