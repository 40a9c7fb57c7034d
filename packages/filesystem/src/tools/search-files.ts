import { defineTool, z } from '@plugboard/core';
import { type FilesCall, inSandbox } from '../files.ts';
import { amount, globs, path } from './inputs.ts';

export const searchFiles = defineTool({
  name: 'search_files',
  description: 'Find files and folders by a glob on their path below path, such as **/*.ts. Includes ignored files.',
  effect: 'read',
  input: z.object({ path, pattern: z.string(), excludePatterns: globs, offset: amount }),
  output: 'text',
  run: ({ path, ...query }, call: FilesCall) =>
    inSandbox(call, async (sandbox) => (await call.walks()).findFiles(sandbox, sandbox.locate(path), query, call)),
});
