import { defineTool, z } from '@plugboard/core';
import { type FilesCall, inWorkspace } from '../files.ts';
import { amount, path } from './inputs.ts';

export const listChanges = defineTool({
  name: 'list_changes',
  description: "List your changes, newest first, with ids for undo. With id, that change's diff.",
  effect: 'read',
  input: z.object({ path: path.optional(), id: z.string().optional(), offset: amount }),
  output: 'text',
  run: (query, call: FilesCall) => inWorkspace(call, (domain, workspace) => domain.listChanges(workspace, query)),
});
