import { defineTool } from '@plugboard/core';
import { type FilesCall, planChange } from '../context.ts';
import { transfer } from './inputs.ts';

export const copyFile = defineTool({
  name: 'copy_file',
  description: 'Copy a file or directory. The destination must not exist.',
  effect: 'undoable',
  input: transfer,
  output: 'text',
  async plan(input, call: FilesCall) {
    const { planCopy } = await import('../changes/transfers.ts');
    return planChange(call, (workspace) => planCopy(workspace, input));
  },
});
