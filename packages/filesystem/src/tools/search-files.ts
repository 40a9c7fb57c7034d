import { count, defineTool, exactName, page, z } from '@plugboard/core';
import { type FilesCall, inSandbox } from '../context.ts';
import { describeGaps } from '../walk/walk.ts';
import { amount, globs, path } from './inputs.ts';

export const searchFiles = defineTool({
  name: 'search_files',
  description:
    'Find files and folders by name: a glob on their path below path, such as **/*.ts. Includes ignored files.',
  effect: 'read',
  input: z.object({ path, pattern: z.string(), excludePatterns: globs, offset: amount }),
  output: 'text',
  run: ({ path, offset, ...query }, call: FilesCall) =>
    inSandbox(call, async (sandbox) => {
      const { findByName } = await import('../walk/find.ts');
      const { found, wider, gaps } = await findByName(sandbox, sandbox.locate(path), query, call.signal);
      const hint = wider
        ? [`[The pattern ${JSON.stringify(wider.pattern)} finds ${count(wider.total, 'match', 'matches')}]`]
        : [];
      const notes = [...hint, ...describeGaps(gaps)];
      if (found.length === 0) return page({ items: ['No matches found'], notes });
      return page({ items: found, format: exactName, notes, paging: { offset } });
    }),
});
