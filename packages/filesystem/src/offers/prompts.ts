import { definePrompt, shorten, untrusted, UNTRUSTED_OVERHEAD, z } from '@plugboard/core';
import { withFile } from '../access/open-file.ts';
import { type FilesCall, inSandbox } from '../files.ts';
import { readWindow } from '../text/window.ts';
import { completePath } from './completion.ts';

const complete = {
  path: (typed: string, call: FilesCall) => inSandbox(call, (sandbox) => completePath(sandbox, typed)),
};
const LEAST_ROOM = 140;
const LARGEST_TREE = 8000;

/** The request, then as much of the material as fits. Where too little would, the model is left to fetch it. */
async function withMaterial(
  request: string,
  budget: number,
  material: (room: number) => Promise<string>,
): Promise<string> {
  const room = budget - request.length - UNTRUSTED_OVERHEAD - 1;
  return room < LEAST_ROOM ? shorten(request, budget) : `${request}\n${untrusted(await material(room), 'exact')}`;
}

export const summariseFile = definePrompt({
  name: 'summarise_file',
  description: 'Summarise a text file.',
  input: z.object({ path: z.string().describe('The file') }),
  needs: ['read_text_file'],
  complete,
  get: ({ path }, call: FilesCall) =>
    inSandbox(call, (sandbox) =>
      withFile(sandbox, sandbox.locate(path), (file) => {
        const request = `Summarise ${file.named}: what it is for, then its main points. Use read_text_file for any part that is not below.`;
        return withMaterial(request, call.budget, (room) => readWindow(file, {}, room, call));
      }),
    ),
});

export const exploreFolder = definePrompt({
  name: 'explore_folder',
  description: 'Explain what a folder holds and where to start reading.',
  input: z.object({ path: z.string().describe('The folder; by default, the first allowed directory').optional() }),
  needs: ['directory_tree', 'read_text_file'],
  complete,
  get: ({ path = '.' }, call: FilesCall) =>
    inSandbox(call, (sandbox) => {
      const place = sandbox.locate(path);
      const request = `Explore ${place.named}. Read its key files, then explain what it holds, how it is organised and where to start.`;
      return withMaterial(request, call.budget, async (room) => {
        const { treeOf } = await call.walks();
        const { json, notes } = await treeOf(sandbox, place, {
          budget: Math.min(room, LARGEST_TREE),
          signal: call.signal,
        });
        return `${json}\n${notes}`.trimEnd();
      });
    }),
});
