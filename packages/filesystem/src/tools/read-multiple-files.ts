import { defineTool, Failure, shorten, z } from '@plugboard/core';
import { explained } from '../access/faults.ts';
import { withFile } from '../access/open-file.ts';
import type { Sandbox } from '../access/sandbox.ts';
import { type FilesCall, inSandbox } from '../files.ts';
import { LIMITS } from '../limits.ts';
import { readWindow } from '../text/window.ts';
import { path } from './inputs.ts';

const SEPARATOR = '\n---\n';
/** A smaller share would hold little but the notice that it was cut. */
const SMALLEST_SHARE = 400;
const ROOM_FOR_NOTICE = 80;

async function section(sandbox: Sandbox, path: string, room: number, call: FilesCall): Promise<string> {
  const budget = room - path.length - 3;
  if (budget < 140) return shorten(`${path}: Error - no room here. Use read_text_file.`, room);
  try {
    const text = await withFile(sandbox, sandbox.locate(path), (file) => readWindow(file, {}, budget, call));
    return `${path}:\n${text}\n`;
  } catch (error) {
    const failure = explained(error, sandbox);
    if (!(failure instanceof Failure) || call.signal.aborted) throw failure;
    return shorten(`${path}: Error - ${failure.message}`, room);
  }
}

/** The most that each may take so that all fit, where short ones take only what they need. */
function fairShare(lengths: number[], room: number): number {
  let left = room;
  for (const [index, length] of lengths.toSorted((a, b) => a - b).entries()) {
    const share = Math.floor(left / (lengths.length - index));
    if (length > share) return share;
    left -= length;
  }
  return room;
}

async function readAll(sandbox: Sandbox, paths: string[], call: FilesCall): Promise<string> {
  const { budget } = call;
  const sections: string[] = [];
  let [least, whole] = [0, -SEPARATOR.length];
  for (const path of paths) {
    const text = await section(sandbox, path, budget, call);
    least += Math.min(text.length, path.length + SMALLEST_SHARE) + SEPARATOR.length;
    whole += text.length + SEPARATOR.length;
    if (whole > budget && least > budget - ROOM_FOR_NOTICE && sections.length > 0) break;
    sections.push(text);
  }
  const left = paths.length - sections.length;
  const notice = left > 0 ? [`[No room for the last ${left} of the paths. Call again with those.]`] : [];
  const room = budget - (left > 0 ? ROOM_FOR_NOTICE : 0) - SEPARATOR.length * (sections.length - 1);
  const share = fairShare(
    sections.map(({ length }) => length),
    room,
  );
  for (const [index, { length }] of sections.entries()) {
    if (length > share) sections[index] = await section(sandbox, paths[index] ?? '', share, call);
  }
  return [...sections, ...notice].join(SEPARATOR);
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
  }),
  output: 'text',
  run: ({ paths }, call: FilesCall) => inSandbox(call, (sandbox) => readAll(sandbox, paths, call)),
});
