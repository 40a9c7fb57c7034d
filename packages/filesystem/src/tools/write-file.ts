import { defineTool, z } from '@plugboard/core';
import { type FilesCall, planChange } from '../context.ts';
import { encoding, path } from './inputs.ts';

export const writeFile = defineTool({
  name: 'write_file',
  description: 'Create or replace a text file, making missing folders. utf8: convert an existing one.',
  effect: 'undoable',
  input: z.object({ path, content: z.string(), encoding, utf8: z.boolean().optional() }),
  output: 'text',
  async plan(input, call: FilesCall) {
    const { planWrite } = await import('../changes/writes.ts');
    return planChange(call, (workspace) => planWrite(workspace, input), input.encoding);
  },
});
