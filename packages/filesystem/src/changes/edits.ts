import { lstatSync } from 'node:fs';
import {
  applyEdit,
  chooseFence,
  count,
  type Edit,
  EditableText,
  formatSize,
  LimitExceeded,
  listSome,
  Pace,
  type Plan,
} from '@plugboard/core';
import { LIMITS } from '../access/limits.ts';
import { type OpenFile, withFile } from '../access/open-file.ts';
import { countChangedLines, fenced, writeDiff } from '../text/diff.ts';
import { requireText } from '../text/format.ts';
import { TextRewriter } from '../text/rewriting.ts';
import { overwriteAction } from './content-actions.ts';
import { propose, type Warning } from './propose.ts';
import type { Workspace } from './workspace.ts';
import { checkWritable, warnIfNotText } from './writes.ts';

interface EditedFile {
  path: string;
  bytes: Buffer;
  mark: Buffer;
  rewriter: TextRewriter;
  before: string;
  editable: EditableText;
  warnings: Warning[];
}

function identify({ path, stats }: OpenFile): string {
  if (stats.nlink === 1) return path;
  // Windows numbers its files past what a double holds exactly.
  const { dev, ino } = lstatSync(path, { bigint: true });
  return `${dev} ${ino}`;
}

async function load(file: OpenFile, encoding: string | undefined, bytesLoaded: number): Promise<EditedFile> {
  const { path, named, size } = file;
  checkWritable(file);
  const format = requireText(file, encoding);
  if (bytesLoaded + size > LIMITS.editBytes) {
    const limit = `One call can edit ${formatSize(LIMITS.editBytes)} of files, and ${named} is ${formatSize(size)}.`;
    throw new LimitExceeded(`${limit} Edit fewer at once, or use append_file.`);
  }
  const bytes = file.read(0, size);
  const body = bytes.subarray(format.mark.length);
  const rewriter = new TextRewriter(named, format, body);
  const editable = new EditableText(rewriter.decodeExactly());
  const warnings = await warnIfNotText(file, encoding, 'may damage');
  return { path, bytes, mark: format.mark, rewriter, before: editable.text, editable, warnings };
}

/** Every edit of every file, or none. */
export async function planEdits(workspace: Workspace, files: { path: string; edits: Edit[] }[]): Promise<Plan> {
  const { sandbox, signal, encoding } = workspace;
  if (files.reduce((sum, { edits }) => sum + edits.length, 0) > LIMITS.editsPerCall) {
    throw new LimitExceeded(`One call can make ${LIMITS.editsPerCall} edits. Split them, or use write_file.`);
  }
  // A file that is named twice, or by two of its links, is edited once.
  const byIdentity = new Map<string, EditedFile>();
  const pace = new Pace(signal);
  let bytesLoaded = 0;
  const runFiles: string[] = [];
  for (const { path, edits } of files) {
    const place = sandbox.locate(path);
    if (sandbox.checkWrite(place).isRisky) runFiles.push(place.path);
    const { editable, rewriter } = await withFile(sandbox, place, async (file) => {
      const known = byIdentity.get(identify(file));
      if (known) return known;
      const loaded = await load(file, encoding, bytesLoaded);
      bytesLoaded += file.size;
      byIdentity.set(identify(file), loaded);
      return loaded;
    });
    for (const [index, edit] of edits.entries()) {
      rewriter.checkPassage(edit.oldText, editable.text);
      rewriter.check(edit.newText);
      applyEdit(editable, edit, { label: `Nothing was changed. Edit ${index + 1} of ${path}`, offersReplaceAll: true });
      if (pace.isDue) await pace.rest();
    }
  }

  const all = [...byIdentity.values()];
  const paths = all.map(({ path }) => path);
  const diff = all.map(({ path, before, editable }) => writeDiff(path, before, editable.text)).join('\n');
  const actions = all
    .filter(({ before, editable }) => before !== editable.text)
    .map(({ path, bytes, mark, rewriter, editable }) =>
      overwriteAction(path, bytes, Buffer.concat([mark, rewriter.encodeEdited(editable.toString())])),
    );
  const fence = chooseFence(diff);
  return propose(workspace, {
    title: `the edit of ${listSome(paths)}`,
    paths,
    actions,
    runFiles,
    warnings: all.flatMap(({ warnings }) => warnings),
    summary: () => ({
      what: `Edit ${count(all.length, 'file')} (${countChangedLines(diff)})`,
      where: listSome([...new Set([...runFiles, ...paths])], 1),
    }),
    preview: () => fenced(diff),
    reply: () => ({ heading: `${fence}diff`, lines: diff.split('\n'), ending: `${fence}\n\n` }),
  });
}
