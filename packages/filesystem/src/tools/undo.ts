import { defineTool, optionalName, z } from '@plugboard/core';
import { type FilesCall, planChange } from '../context.ts';

export const undo = defineTool({
  name: 'undo',
  description:
    'Take back your last change, deletions too, or the last under path, or id. Repeat to go further back. Refused if the file has changed since.',
  effect: 'undoable',
  input: z.object({ path: optionalName, id: optionalName }),
  output: 'text',
  async plan(target, call: FilesCall) {
    const { planUndo } = await import('../changes/undo.ts');
    return planChange(call, (workspace) => planUndo(workspace, target));
  },
});
