import { defineTool } from '@plugboard/core';
import { type FilesCall, planChange } from '../files.ts';
import { transfer } from './inputs.ts';

export const copyFile = defineTool({
  name: 'copy_file',
  description: 'Copy a file or directory. The destination must not exist.',
  effect: 'undoable',
  input: transfer,
  output: 'text',
  plan: (input, call: FilesCall) => planChange(call, (changes, workspace) => changes.planCopy(workspace, input)),
});
