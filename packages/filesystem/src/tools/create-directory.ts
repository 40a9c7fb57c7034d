import { defineTool, z } from '@plugboard/core';
import { type FilesCall, planChange } from '../files.ts';
import { path } from './inputs.ts';

export const createDirectory = defineTool({
  name: 'create_directory',
  description: 'Create a directory and its parents, if missing.',
  effect: 'undoable',
  input: z.object({ path }),
  output: 'text',
  plan: ({ path }, call: FilesCall) => planChange(call, (changes, workspace) => changes.planFolder(workspace, path)),
});
