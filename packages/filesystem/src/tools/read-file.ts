import { defineTool, z } from '@plugboard/core';
import { amount, encoding, path } from './inputs.ts';
import { readText } from './read-text-file.ts';

export const readFile = defineTool({
  name: 'read_file',
  description: 'Older name of read_text_file. Use that.',
  effect: 'read',
  input: z.object({ path, head: amount, tail: amount, encoding }),
  output: 'text',
  run: readText,
});
