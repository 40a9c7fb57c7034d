import { lstatSync } from 'node:fs';
import { InvalidInput, LimitExceeded, type Plan } from '@plugboard/core';
import { type OpenFile, withFile } from '../access/open-file.ts';
import { applyEdit, type Edit } from '../edit/apply-edit.ts';
import { diffOf, fenced } from '../edit/diff.ts';
import { Document } from '../edit/document.ts';
import { LIMITS } from '../limits.ts';
import { Pace } from '../pace.ts';
import { type Codec, codecOf, UTF8 } from '../text/codec.ts';
import { checkEncodable } from '../text/encode.ts';
import { textLayoutOf } from '../text/layout.ts';
import { formatSize, someOf } from '../wording.ts';
import { overwriteAction } from './content-actions.ts';
import { propose } from './propose.ts';
import type { Workspace } from './workspace.ts';
import { checkWritable, warnIfNotText } from './writes.ts';

interface Edited {
  path: string;
  bytes: Buffer;
  mark: Buffer;
  codec: Codec;
  before: string;
  document: Document;
  warnings: string[];
}

function identityOf({ path, stats }: OpenFile): string {
  if (stats.nlink === 1) return path;
  // Windows numbers its files past what a double holds exactly.
  const { dev, ino } = lstatSync(path, { bigint: true });
  return `${dev} ${ino}`;
}

async function load(file: OpenFile, room: number): Promise<Edited> {
  const { path, named, size } = file;
  checkWritable(file);
  const layout = textLayoutOf(file);
  if (size > room) {
    const limit = `One call can edit ${formatSize(LIMITS.editBytes)} of files, and ${named} is ${formatSize(size)}.`;
    throw new LimitExceeded(`${limit} Edit fewer at once, or use append_file.`);
  }
  const bytes = file.read(0, size);
  const body = bytes.subarray(layout.start);
  const codec = await codecOf(file, layout, body);
  const text = codec.decode(body);
  if (codec !== UTF8 && !codec.encode(text).equals(body)) {
    throw new InvalidInput(`${named} is not valid ${codec.name}, so an edit would change other bytes. Use write_file.`);
  }
  const document = new Document(text);
  const warnings = await warnIfNotText(file, 'may damage');
  return { path, bytes, mark: bytes.subarray(0, layout.start), codec, before: document.text, document, warnings };
}

/** Every edit of every file, or none. */
export async function planEdits(workspace: Workspace, files: { path: string; edits: Edit[] }[]): Promise<Plan> {
  const { sandbox, signal, budget } = workspace;
  if (files.reduce((sum, { edits }) => sum + edits.length, 0) > LIMITS.editsPerCall) {
    throw new LimitExceeded(`One call can make ${LIMITS.editsPerCall} edits. Split them, or use write_file.`);
  }
  // A file that is named twice, or by two of its links, is edited once.
  const byIdentity = new Map<string, Edited>();
  const pace = new Pace({ signal });
  let [room, isRisky] = [LIMITS.editBytes, false];
  for (const { path, edits } of files) {
    const place = sandbox.locate(path);
    isRisky = sandbox.checkWrite(place).isRisky || isRisky;
    const { document, codec } = await withFile(sandbox, place, async (file) => {
      const identity = identityOf(file);
      const edited = byIdentity.get(identity) ?? (await load(file, room));
      if (!byIdentity.has(identity)) room -= file.size;
      byIdentity.set(identity, edited);
      return edited;
    });
    for (const [index, edit] of edits.entries()) {
      checkEncodable(edit.newText, codec, path);
      applyEdit(document, edit, `Nothing was changed. Edit ${index + 1} of ${path}`);
      if (pace.isDue) await pace.rest();
    }
  }

  const all = [...byIdentity.values()];
  const paths = all.map(({ path }) => path);
  const diff = all.map(({ path, before, document }) => diffOf(path, before, document.text)).join('\n');
  const actions = all
    .filter(({ before, document }) => before !== document.text)
    .map((one) =>
      overwriteAction(one.path, one.bytes, Buffer.concat([one.mark, one.codec.encode(one.document.toString())])),
    );
  const summary = `the edit of ${someOf(paths)}`;
  return propose(workspace, {
    summary,
    paths,
    actions,
    isRisky,
    warnings: all.flatMap(({ warnings }) => warnings),
    preview: () => fenced(diff),
    reply: () => fenced(diff, budget),
  });
}
