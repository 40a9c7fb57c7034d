import { defineTool, z } from '@plugboard/core';
import { type FilesCall, planChange } from '../context.ts';
import { edits, encoding, path } from './inputs.ts';

export const editFile = defineTool({
  name: 'edit_file',
  description:
    'Replace passages in a text file, in order, and return a diff. Each oldText must match exactly once, unless replaceAll. Encoding and line ends are kept.',
  effect: 'undoable',
  input: z.object({ path, edits, encoding }),
  output: 'text',
  async plan(input, call: FilesCall) {
    const { planEdits } = await import('../changes/edits.ts');
    return planChange(call, (workspace) => planEdits(workspace, [input]), input.encoding);
  },
});
