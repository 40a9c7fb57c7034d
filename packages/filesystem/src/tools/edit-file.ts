import { defineTool, z } from '@plugboard/core';
import { type FilesCall, planChange } from '../files.ts';
import { edits, path } from './inputs.ts';

export const editFile = defineTool({
  name: 'edit_file',
  description:
    'Replace passages in a text file, in order, and return a diff. Each oldText must match exactly once, unless replaceAll. Encoding and line ends are kept.',
  effect: 'undoable',
  input: z.object({ path, edits }),
  output: 'text',
  plan: (input, call: FilesCall) => planChange(call, (changes, workspace) => changes.planEdits(workspace, [input])),
});
