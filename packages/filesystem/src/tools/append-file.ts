import { defineTool, z } from '@plugboard/core';
import { type FilesCall, planChange } from '../context.ts';
import { encoding, path } from './inputs.ts';

export const appendFile = defineTool({
  name: 'append_file',
  description: 'Add text to the end of a file, creating it if missing.',
  effect: 'undoable',
  input: z.object({ path, content: z.string(), encoding }),
  output: 'text',
  async plan(input, call: FilesCall) {
    const { planAppend } = await import('../changes/writes.ts');
    return planChange(call, (workspace) => planAppend(workspace, input), input.encoding);
  },
});
