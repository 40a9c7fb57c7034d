import { defineTool } from '@plugboard/core';
import { type FilesCall, planChange } from '../context.ts';
import { transfer } from './inputs.ts';

export const moveFile = defineTool({
  name: 'move_file',
  description: 'Move or rename a file or directory. The destination must not exist.',
  effect: 'undoable',
  input: transfer,
  output: 'text',
  async plan(input, call: FilesCall) {
    const { planMove } = await import('../changes/transfers.ts');
    return planChange(call, (workspace) => planMove(workspace, input));
  },
});
