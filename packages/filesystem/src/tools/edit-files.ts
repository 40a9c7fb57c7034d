import { defineTool, z } from '@plugboard/core';
import { type FilesCall, planChange } from '../files.ts';
import { LIMITS } from '../limits.ts';
import { edits, path } from './inputs.ts';

export const editFiles = defineTool({
  name: 'edit_files',
  description: 'Like edit_file, across several files: all or nothing, one diff.',
  effect: 'undoable',
  input: z.object({
    files: z
      .array(z.object({ path, edits }))
      .min(1)
      .refine(({ length }) => length <= LIMITS.filesPerCall, `expected ${LIMITS.filesPerCall} files at most`),
  }),
  output: 'text',
  plan: ({ files }, call: FilesCall) => planChange(call, (changes, workspace) => changes.planEdits(workspace, files)),
});
