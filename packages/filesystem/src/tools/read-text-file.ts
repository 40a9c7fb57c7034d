import { defineTool, page, type Page, z } from '@plugboard/core';
import { withFile } from '../access/open-file.ts';
import { type FilesCall, inSandbox } from '../context.ts';
import { formatText, type TextRequest } from '../formatters/text.ts';
import { amount, encoding, path } from './inputs.ts';

export function readText(request: TextRequest & { path: string }, call: FilesCall): Promise<Page> {
  const options = { ...call, encoding: call.chooseEncoding(request.encoding) };
  return inSandbox(call, (sandbox) =>
    withFile(sandbox, sandbox.locate(request.path), async (file) => page(await formatText(file, request, options))),
  );
}

export const readTextFile = defineTool({
  name: 'read_text_file',
  description:
    'Read a text file of any size. head: N lines from startLine (default 1). tail: the last N lines. offset: start at this byte. encoding: if not UTF-8.',
  effect: 'read',
  input: z.object({ path, head: amount, tail: amount, startLine: amount, offset: amount, encoding }),
  output: 'text',
  run: readText,
});
