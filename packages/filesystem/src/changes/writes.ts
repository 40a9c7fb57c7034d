import { accessSync, constants } from 'node:fs';
import { dirname } from 'node:path';
import {
  count,
  decode,
  EditableText,
  formatSize,
  InvalidInput,
  isAscii,
  linesBefore,
  type Plan,
  Refused,
  type Summary,
} from '@plugboard/core';
import { LIMITS } from '../access/limits.ts';
import { type OpenFile, withFile } from '../access/open-file.ts';
import { paths } from '../access/paths.ts';
import { tryLstat } from '../access/real-path.ts';
import type { CheckedPath } from '../access/sandbox.ts';
import { countChangedLines, fenced, writeDiff } from '../text/diff.ts';
import { describeNonText } from '../text/file-kind.ts';
import { findTextFormat, requireText, type TextFormat } from '../text/format.ts';
import { TextRewriter } from '../text/rewriting.ts';
import type { Action } from './action.ts';
import {
  appendAction,
  createAction,
  describeEnding,
  overwriteAction,
  overwriteUnreadAction,
} from './content-actions.ts';
import { propose, type Warning } from './propose.ts';
import { endingHashStart } from './steps.ts';
import { missingFolderActions } from './tree-actions.ts';
import type { Workspace } from './workspace.ts';

export function checkWritable({ path, named, stats }: OpenFile): void {
  // Root would get past the mode.
  if ((stats.mode & 0o222) === 0) throw new Refused(`${named} is read-only. Ask the user to make it writable.`);
  accessSync(path, constants.W_OK);
}

/** None for plain text. */
export async function warnIfNotText(
  file: OpenFile,
  encoding: string | undefined,
  harm: 'destroys' | 'may damage',
): Promise<Warning[]> {
  const kind = await describeNonText(file, encoding);
  return kind
    ? [{ risk: `It ${harm} ${kind}`, detail: `This ${harm} ${kind} by writing plain text in it: ${file.path}` }]
    : [];
}

/** A whole file's bytes: in this format, after its mark. `body` is what the file holds now. */
function encodeFile({ named }: CheckedPath, format: TextFormat, content: string, body?: Buffer): Buffer {
  const text = format.mark.length > 0 ? content.replace(/^\uFEFF/, '') : content;
  const rewriter = new TextRewriter(named, format, body);
  rewriter.check(text);
  return Buffer.concat([format.mark, rewriter.encode(text)]);
}

function formatNewFile(encoding?: string): TextFormat {
  return findTextFormat(Buffer.alloc(0), encoding)!;
}

interface ContentChange {
  actions: Action[];
  warnings?: Warning[];
  /** What happens and to how much, for the summary. */
  describe(): string;
  preview(): string;
}

function create(place: CheckedPath, content: string, encoding: string | undefined): ContentChange {
  const bytes = encodeFile(place, formatNewFile(encoding), content);
  return {
    actions: [...missingFolderActions(dirname(place.path)), createAction(place.path, bytes)],
    describe: () => `Create a file of ${formatSize(bytes.length)}`,
    preview: () => `Create ${place.path}\n${fenced(writeDiff(place.path, '', content))}`,
  };
}

async function replace(
  file: OpenFile,
  content: string,
  { encoding, utf8 }: { encoding?: string; utf8?: boolean },
): Promise<ContentChange> {
  const { path, size, stats } = file;
  const old = size <= LIMITS.keptBytes ? file.read(0, size) : undefined;
  const warnings = await warnIfNotText(file, encoding, 'destroys');
  const format = warnings.length > 0 ? undefined : findTextFormat(file.head, encoding);
  const body = format && old?.subarray(format.mark.length);
  const bytes = format && !utf8 ? encodeFile(file, format, content, body) : encodeFile(file, formatNewFile(), content);
  const diff = (): string => {
    const before = format && body ? new EditableText(decode(body, format.encoding)).text : '';
    return writeDiff(path, before, new EditableText(content).text);
  };
  return {
    actions: [old ? overwriteAction(path, old, bytes) : overwriteUnreadAction(path, stats, bytes)],
    warnings,
    describe: () => `Replace a file of ${formatSize(size)} (${countChangedLines(diff())})`,
    preview: () => `Replace ${path} (${formatSize(size)})\n${fenced(diff())}`,
  };
}

/** Whole lines from the start of a file: enough to know whether it is UTF-8, which only new text beyond ASCII needs. */
function readSample(file: OpenFile, { mark, newline }: TextFormat, content: string): Buffer | undefined {
  if (isAscii(content)) return undefined;
  const sample = file.read(mark.length, LIMITS.editBytes);
  return sample.length < LIMITS.editBytes ? sample : sample.subarray(0, sample.lastIndexOf(newline) + 1);
}

async function append(file: OpenFile, content: string, encoding: string | undefined): Promise<ContentChange> {
  const { path, size, stats } = file;
  const format = requireText(file, encoding);
  const rewriter = new TextRewriter(file.named, format, readSample(file, format, content));
  rewriter.check(content);
  const lineEnd = /\r\n|\n/.exec(decode(file.head, format.encoding))?.[0] ?? decode(format.newline, format.encoding);
  const bytes = rewriter.encode(lineEnd === '\n' ? content : content.replace(/\r?\n/g, lineEnd));
  const ending = file.read(endingHashStart(size), size - endingHashStart(size));
  return {
    actions: [appendAction(path, describeEnding(size, stats.mtimeMs, ending, bytes), bytes)],
    warnings: await warnIfNotText(file, encoding, 'may damage'),
    describe: () => `Append ${count(linesBefore(content.trimEnd()) + 1, 'line')} to a file`,
    preview: () => `Append to ${path}:\n${fenced(content.replace(/\n$/, '').replace(/^/gm, '+'))}`,
  };
}

async function planContent(
  workspace: Workspace,
  { path, content }: { path: string; content: string },
  verb: 'wrote' | 'appended',
  change: (file: OpenFile) => Promise<ContentChange>,
): Promise<Plan> {
  const { sandbox, encoding } = workspace;
  const place = sandbox.locate(path);
  const { isRisky } = sandbox.checkWrite(place);
  if (paths.endsAsFolder(path))
    throw new InvalidInput(`${path} names a folder. Add the file's name, or use create_directory.`);
  const changeWritable = (file: OpenFile): Promise<ContentChange> => {
    checkWritable(file);
    return change(file);
  };
  const written = tryLstat(place.path)
    ? await withFile(sandbox, place, changeWritable)
    : create(place, content, encoding);
  const summary = (): Summary => ({ what: written.describe(), where: place.path });
  const title = `the ${verb === 'wrote' ? 'write' : 'append'} to ${place.path}`;
  const reply = (): string => `Successfully ${verb} to ${path}`;
  return propose(workspace, {
    ...written,
    title,
    summary,
    paths: [place.path],
    runFiles: isRisky ? [place.path] : [],
    reply,
  });
}

export function planWrite(
  workspace: Workspace,
  input: { path: string; content: string; utf8?: boolean },
): Promise<Plan> {
  const forNewFile = input.utf8 ? { ...workspace, encoding: undefined } : workspace;
  return planContent(forNewFile, input, 'wrote', (file) =>
    replace(file, input.content, { encoding: workspace.encoding, utf8: input.utf8 }),
  );
}

export function planAppend(workspace: Workspace, input: { path: string; content: string }): Promise<Plan> {
  return planContent(workspace, input, 'appended', (file) => append(file, input.content, workspace.encoding));
}

export function planFolder(workspace: Workspace, typed: string): Plan {
  const { sandbox } = workspace;
  const place = sandbox.locate(typed);
  sandbox.checkWrite(place);
  const actions = missingFolderActions(place.path, false);
  return propose(workspace, {
    title: `the creation of ${place.path}`,
    summary: () => ({ what: 'Create a folder', where: place.path }),
    paths: [place.path],
    actions,
    runFiles: [],
    preview: () => (actions.length > 0 ? `Create directory ${place.path}` : `${place.path} already exists`),
    reply: () => `Successfully created directory ${typed}`,
  });
}
