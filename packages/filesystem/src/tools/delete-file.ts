import { defineTool, z } from '@plugboard/core';
import { type FilesCall, planChange } from '../files.ts';
import { path } from './inputs.ts';

export const deleteFile = defineTool({
  name: 'delete_file',
  description: 'Delete a file, or a directory with all that is in it.',
  effect: 'risky',
  input: z.object({ path }),
  output: 'text',
  plan: ({ path }, call: FilesCall) => planChange(call, (changes, workspace) => changes.planDelete(workspace, path)),
});
