import { accessSync, constants } from 'node:fs';
import { dirname } from 'node:path';
import { InvalidInput, type Plan, Refused } from '@plugboard/core';
import { type OpenFile, withFile } from '../access/open-file.ts';
import { paths } from '../access/paths.ts';
import { statsOf } from '../access/real-path.ts';
import type { Place } from '../access/sandbox.ts';
import { Document } from '../edit/document.ts';
import { diffOf, fenced } from '../edit/diff.ts';
import { LIMITS } from '../limits.ts';
import { type Codec, codecOf, UTF8 } from '../text/codec.ts';
import { checkEncodable } from '../text/encode.ts';
import { describeNonText } from '../text/file-kind.ts';
import { type Layout, layoutOf, textLayoutOf } from '../text/layout.ts';
import { formatSize } from '../wording.ts';
import type { Action } from './action.ts';
import {
  appendAction,
  createAction,
  describeEnding,
  overwriteAction,
  overwriteUnreadAction,
} from './content-actions.ts';
import { propose } from './propose.ts';
import { endingHashStart } from './steps.ts';
import { missingFolderActions } from './tree-actions.ts';
import type { Workspace } from './workspace.ts';

export function checkWritable({ path, named, stats }: OpenFile): void {
  // Root would get past the mode.
  if ((stats.mode & 0o222) === 0) throw new Refused(`${named} is read-only. Ask the user to make it writable.`);
  accessSync(path, constants.W_OK);
}

/** No line for plain text. */
export async function warnIfNotText(file: OpenFile, harm: 'destroys' | 'may damage'): Promise<string[]> {
  const kind = await describeNonText(file);
  return kind ? [`This ${harm} ${kind} by writing plain text in it: ${file.path}`] : [];
}

/** In the file's encoding, after its byte-order mark. */
function encodedLike({ head, named }: OpenFile, { start }: Layout, codec: Codec, content: string): Buffer {
  const text = start > 0 ? content.replace(/^\uFEFF/, '') : content;
  checkEncodable(text, codec, named);
  return Buffer.concat([head.subarray(0, start), codec.encode(text)]);
}

function asUtf8(content: string, { named }: Place): Buffer {
  checkEncodable(content, UTF8, named);
  return Buffer.from(content);
}

interface Written {
  actions: Action[];
  warnings?: string[];
  preview(): string;
}

function creation(place: Place, content: string): Written {
  return {
    actions: [...missingFolderActions(dirname(place.path)), createAction(place.path, asUtf8(content, place))],
    preview: () => `Create ${place.path}\n${fenced(diffOf(place.path, '', content))}`,
  };
}

async function replacement(file: OpenFile, content: string, utf8: boolean): Promise<Written> {
  const { path, size, stats } = file;
  const old = size <= LIMITS.keptBytes ? file.read(0, size) : undefined;
  const warnings = await warnIfNotText(file, 'destroys');
  const layout = warnings.length > 0 ? undefined : layoutOf(file.head);
  const body = layout && old?.subarray(layout.start);
  const codec = layout ? await codecOf(file, layout, body ?? Buffer.alloc(0)) : UTF8;
  const bytes = layout && !utf8 ? encodedLike(file, layout, codec, content) : asUtf8(content, file);
  const preview = (): string => {
    const before = body ? new Document(codec.decode(body)).text : '';
    return `Replace ${path} (${formatSize(size)})\n${fenced(diffOf(path, before, new Document(content).text))}`;
  };
  const action = old ? overwriteAction(path, old, bytes) : overwriteUnreadAction(path, stats, bytes);
  return { actions: [action], warnings, preview };
}

async function addition(file: OpenFile, content: string): Promise<Written> {
  const { path, size, stats } = file;
  const layout = textLayoutOf(file);
  const ending = file.read(endingHashStart(size), size - endingHashStart(size));
  const wholeLines =
    ending.length < size ? ending.subarray(ending.indexOf(layout.newline) + 1 || ending.length) : ending;
  const codec = await codecOf(file, layout, wholeLines);
  const lineEnd = /\r\n|\n/.exec(codec.decode(file.head))?.[0] ?? codec.decode(layout.newline);
  checkEncodable(content, codec, file.named);
  const bytes = codec.encode(lineEnd === '\n' ? content : content.replace(/\r?\n/g, lineEnd));
  return {
    actions: [appendAction(path, describeEnding(size, stats.mtimeMs, ending, bytes), bytes)],
    warnings: await warnIfNotText(file, 'may damage'),
    preview: () => `Append to ${path}:\n${content}`,
  };
}

async function planContent(
  workspace: Workspace,
  { path, content }: { path: string; content: string },
  verb: 'wrote' | 'appended',
  change: (file: OpenFile) => Promise<Written>,
): Promise<Plan> {
  const { sandbox } = workspace;
  const place = sandbox.locate(path);
  const { isRisky } = sandbox.checkWrite(place);
  if (paths.endsAsFolder(path))
    throw new InvalidInput(`${path} names a folder. Add the file's name, or use create_directory.`);
  const changeWritable = (file: OpenFile): Promise<Written> => {
    checkWritable(file);
    return change(file);
  };
  const written = statsOf(place.path) ? await withFile(sandbox, place, changeWritable) : creation(place, content);
  const summary = `the ${verb === 'wrote' ? 'write' : 'append'} to ${place.path}`;
  const reply = (): string => `Successfully ${verb} to ${path}`;
  return propose(workspace, { ...written, summary, paths: [place.path], isRisky, reply });
}

export function planWrite(
  workspace: Workspace,
  input: { path: string; content: string; utf8?: boolean },
): Promise<Plan> {
  return planContent(workspace, input, 'wrote', (file) => replacement(file, input.content, input.utf8 ?? false));
}

export function planAppend(workspace: Workspace, input: { path: string; content: string }): Promise<Plan> {
  return planContent(workspace, input, 'appended', (file) => addition(file, input.content));
}

export function planFolder(workspace: Workspace, typed: string): Plan {
  const { sandbox } = workspace;
  const place = sandbox.locate(typed);
  sandbox.checkWrite(place);
  const actions = missingFolderActions(place.path, false);
  return propose(workspace, {
    summary: `the creation of ${place.path}`,
    paths: [place.path],
    actions,
    isRisky: false,
    preview: () => (actions.length > 0 ? `Create directory ${place.path}` : `${place.path} already exists`),
    reply: () => `Successfully created directory ${typed}`,
  });
}
