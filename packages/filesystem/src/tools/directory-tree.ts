import { defineTool, z } from '@plugboard/core';
import { type FilesCall, inSandbox } from '../context.ts';
import { globs, path } from './inputs.ts';

export const directoryTree = defineTool({
  name: 'directory_tree',
  description: 'A recursive JSON tree. Folders that do not fit are folded into counts, ignored ones first.',
  effect: 'read',
  input: z.object({ path, excludePatterns: globs }),
  output: 'text',
  run: ({ path, excludePatterns }, call: FilesCall) =>
    inSandbox(call, async (sandbox) => {
      const { budget, signal } = call;
      const { formatTree } = await import('../formatters/tree.ts');
      const { json, notes } = await formatTree(sandbox, sandbox.locate(path), { excludePatterns, budget, signal });
      // The notes get a block of their own, so that the first is always JSON.
      return [json, notes].filter(Boolean).map((text) => ({ type: 'text' as const, text }));
    }),
});
