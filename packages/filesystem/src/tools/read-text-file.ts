import { defineTool, z } from '@plugboard/core';
import { withFile } from '../access/open-file.ts';
import { type FilesCall, inSandbox } from '../files.ts';
import { readWindow, type Window } from '../text/window.ts';
import { amount, path } from './inputs.ts';

export function readText({ path, ...window }: Window & { path: string }, call: FilesCall): Promise<string> {
  return inSandbox(call, (sandbox) =>
    withFile(sandbox, sandbox.locate(path), (file) => readWindow(file, window, call.budget, call)),
  );
}

export const readTextFile = defineTool({
  name: 'read_text_file',
  description:
    'Read a text file of any size or encoding. head: N lines from startLine (default 1). tail: the last N lines. offset: start at this byte. A cut reply gives the next call.',
  effect: 'read',
  input: z.object({ path, head: amount, tail: amount, startLine: amount, offset: amount }),
  output: 'text',
  run: readText,
});
