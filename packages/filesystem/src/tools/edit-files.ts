import { defineTool, z } from '@plugboard/core';
import { type FilesCall, planChange } from '../context.ts';
import { LIMITS } from '../access/limits.ts';
import { edits, encoding, path } from './inputs.ts';

export const editFiles = defineTool({
  name: 'edit_files',
  description: 'Like edit_file, across several files: all or nothing, one diff.',
  effect: 'undoable',
  input: z.object({
    files: z
      .array(z.object({ path, edits }))
      .min(1)
      .refine(({ length }) => length <= LIMITS.filesPerCall, `expected ${LIMITS.filesPerCall} files at most`),
    encoding,
  }),
  output: 'text',
  async plan({ files, encoding }, call: FilesCall) {
    const { planEdits } = await import('../changes/edits.ts');
    return planChange(call, (workspace) => planEdits(workspace, files), encoding);
  },
});
