import { defineTool, z } from '@plugboard/core';
import { type FilesCall, planChange } from '../context.ts';
import { path } from './inputs.ts';

export const createDirectory = defineTool({
  name: 'create_directory',
  description: 'Create a directory and its parents, if missing.',
  effect: 'undoable',
  input: z.object({ path }),
  output: 'text',
  async plan({ path }, call: FilesCall) {
    const { planFolder } = await import('../changes/writes.ts');
    return planChange(call, (workspace) => planFolder(workspace, path));
  },
});
