import { defineTool, z } from '@plugboard/core';
import { type FilesCall, planChange } from '../context.ts';
import { path } from './inputs.ts';

export const deleteFile = defineTool({
  name: 'delete_file',
  description: 'Delete a file, or a directory with all that is in it.',
  effect: 'risky',
  input: z.object({ path }),
  output: 'text',
  async plan({ path }, call: FilesCall) {
    const { planDelete } = await import('../changes/transfers.ts');
    return planChange(call, (workspace) => planDelete(workspace, path));
  },
});
