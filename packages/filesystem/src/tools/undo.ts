import { defineTool, z } from '@plugboard/core';
import { type FilesCall, planChange } from '../files.ts';
import { path } from './inputs.ts';

export const undo = defineTool({
  name: 'undo',
  description:
    'Take back your last change, deletions too, or the last under path, or id. Repeat to go further back. Refused if the file has changed since.',
  effect: 'undoable',
  input: z.object({ path: path.optional(), id: z.string().optional() }),
  output: 'text',
  plan: (target, call: FilesCall) => planChange(call, (changes, workspace) => changes.planUndo(workspace, target)),
});
