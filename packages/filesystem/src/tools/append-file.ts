import { defineTool, z } from '@plugboard/core';
import { type FilesCall, planChange } from '../files.ts';
import { path } from './inputs.ts';

export const appendFile = defineTool({
  name: 'append_file',
  description: 'Add text to the end of a file, creating it if missing.',
  effect: 'undoable',
  input: z.object({ path, content: z.string() }),
  output: 'text',
  plan: (input, call: FilesCall) => planChange(call, (changes, workspace) => changes.planAppend(workspace, input)),
});
