import { definePrompt, page, z } from '@plugboard/core';
import { withFile } from './access/open-file.ts';
import { type FilesCall, inSandbox } from './context.ts';
import { formatText } from './formatters/text.ts';
import { completePath } from './walk/complete.ts';

const LARGEST_TREE = 8000;

const complete = {
  path: (typed: string, call: FilesCall) => inSandbox(call, (sandbox) => completePath(sandbox, typed)),
};

export const summariseFile = definePrompt({
  name: 'summarise_file',
  description: 'Summarise a text file.',
  input: z.object({ path: z.string().describe('The file') }),
  needs: ['read_text_file'],
  complete,
  get: ({ path }, call: FilesCall) =>
    inSandbox(call, (sandbox) =>
      withFile(sandbox, sandbox.locate(path), async (file) =>
        page({
          ...(await formatText(file, { path }, { ...call, encoding: call.chooseEncoding() })),
          heading: `Summarise ${file.named}: what it is for, then its main points. Use read_text_file for any part that is not below.`,
          untrusted: 'exact',
        }),
      ),
    ),
});

export const exploreFolder = definePrompt({
  name: 'explore_folder',
  description: 'Explain what a folder holds and where to start reading.',
  input: z.object({ path: z.string().describe('The folder; by default, the first allowed directory').optional() }),
  needs: ['directory_tree', 'read_text_file'],
  complete,
  get: ({ path = '.' }, call: FilesCall) =>
    inSandbox(call, async (sandbox) => {
      const place = sandbox.locate(path);
      const { formatTree } = await import('./formatters/tree.ts');
      const budget = Math.min(call.budget / 2, LARGEST_TREE);
      const { json, notes } = await formatTree(sandbox, place, { budget, signal: call.signal });
      return page({
        heading: `Explore ${place.named}. Read its key files, then explain what it holds, how it is organised and where to start.`,
        items: [json, notes].filter(Boolean),
        untrusted: 'exact',
      });
    }),
});
