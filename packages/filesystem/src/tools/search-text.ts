import { defineTool, z } from '@plugboard/core';
import { type FilesCall, inSandbox } from '../files.ts';
import { amount, globs, path } from './inputs.ts';

const flag = z.boolean().optional();

export const searchText = defineTool({
  name: 'search_text',
  description:
    'Search file contents by regex (ripgrep), under path or the first directory. Skips gitignored files unless includeIgnored. globs: such as *.ts or !test. context: lines around each match.',
  effect: 'read',
  input: z.object({
    pattern: z.string(),
    path: path.optional(),
    literal: flag,
    ignoreCase: flag,
    globs,
    context: amount.refine((lines = 0) => lines <= 100, 'expected 100 at most'),
    includeIgnored: flag,
    offset: amount,
  }),
  output: 'text',
  run: ({ path = '.', ...query }, call: FilesCall) =>
    inSandbox(call, async (sandbox) => (await call.search()).searchText(sandbox, sandbox.locate(path), query, call)),
});
