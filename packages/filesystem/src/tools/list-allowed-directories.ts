import { defineTool, z } from '@plugboard/core';
import { type FilesCall, inSandbox } from '../context.ts';

export const listAllowedDirectories = defineTool({
  name: 'list_allowed_directories',
  description: 'The directories within reach. Relative paths start at the first.',
  effect: 'read',
  input: z.object({}),
  output: 'text',
  run: (_input, call: FilesCall) => inSandbox(call, ({ folders }) => `Allowed directories:\n${folders.join('\n')}`),
});
