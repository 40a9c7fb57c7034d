import { byteLength, defineTool, Failure, page, renderPage, shortenBytes, writeNotice, z } from '@plugboard/core';
import { explainSystemError } from '../access/faults.ts';
import { LIMITS } from '../access/limits.ts';
import { withFile } from '../access/open-file.ts';
import type { Sandbox } from '../access/sandbox.ts';
import { type FilesCall, inSandbox } from '../context.ts';
import { formatText } from '../formatters/text.ts';
import { encoding, path } from './inputs.ts';

const SEPARATOR = '\n---\n';
/** A smaller share would hold little but the notice that it was cut. */
const SMALLEST_SHARE = { bytes: 400, lines: 20 };
const LINES_AROUND_TEXT = 3;

const describeLeftOut = (paths: number): string =>
  writeNotice(`No room for the last ${paths} of the paths. Call again with those.`);

/** One file's part of the reply, in at most `bytes`. */
async function readSection(
  sandbox: Sandbox,
  request: { path: string; encoding?: string },
  { bytes, mostLines }: { bytes: number; mostLines?: number },
  call: FilesCall,
): Promise<string> {
  const budget = bytes - byteLength(`${request.path}:\n\n`);
  const options = { budget, mostLines, signal: call.signal, encoding: call.chooseEncoding(request.encoding) };
  try {
    const definition = await withFile(sandbox, sandbox.locate(request.path), (file) =>
      formatText(file, request, options),
    );
    return `${request.path}:\n${(await renderPage(page(definition), options)).text}\n`;
  } catch (error) {
    const failure = explainSystemError(error, sandbox);
    if (!(failure instanceof Failure) || call.signal.aborted) throw failure;
    return shortenBytes(`${request.path}: Error - ${failure.message}`, bytes);
  }
}

/** The most that each may take so that all fit, where short ones take only what they need. */
function findFairShare(sizes: number[], room: number): number {
  let left = room;
  for (const [index, size] of sizes.toSorted((a, b) => a - b).entries()) {
    const share = Math.floor(left / (sizes.length - index));
    if (size > share) return share;
    left -= size;
  }
  return room;
}

/** The files share the reply, so that a large one crowds out no other. */
async function readAll(
  sandbox: Sandbox,
  { paths, encoding }: { paths: string[]; encoding?: string },
  call: FilesCall,
): Promise<string> {
  const mostPaths = Math.min(paths.length, Math.floor((call.mostLines ?? Infinity) / SMALLEST_SHARE.lines));
  const mostLines = call.mostLines && Math.floor(call.mostLines / mostPaths) - LINES_AROUND_TEXT;
  const read = (path: string, bytes: number): Promise<string> =>
    readSection(sandbox, { path, encoding }, { bytes, mostLines }, call);
  let room = call.budget - byteLength(describeLeftOut(paths.length));
  const sections: string[] = [];
  let leastNeeded = 0;
  for (const path of paths.slice(0, mostPaths)) {
    const section = await read(path, call.budget);
    leastNeeded += Math.min(byteLength(section), 2 * byteLength(path) + SMALLEST_SHARE.bytes);
    if (sections.length > 0 && leastNeeded + SEPARATOR.length > room) break;
    sections.push(section);
    room -= SEPARATOR.length;
  }
  const share = findFairShare(sections.map(byteLength), room);
  for (const [index, section] of sections.entries()) {
    if (byteLength(section) > share) sections[index] = await read(paths[index] ?? '', share);
  }
  if (sections.length < paths.length) sections.push(describeLeftOut(paths.length - sections.length));
  return sections.join(SEPARATOR);
}

export const readMultipleFiles = defineTool({
  name: 'read_multiple_files',
  description: 'Read several text files at once. One that fails does not stop the rest.',
  effect: 'read',
  input: z.object({
    paths: z
      .array(path)
      .min(1)
      .refine(({ length }) => length <= LIMITS.filesPerCall, `expected ${LIMITS.filesPerCall} paths at most`),
    encoding,
  }),
  output: 'text',
  run: (input, call: FilesCall) => inSandbox(call, (sandbox) => readAll(sandbox, input, call)),
});
