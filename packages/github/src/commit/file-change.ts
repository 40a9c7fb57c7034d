import { digest, InvalidInput, NotFound } from '@plugboard/core';
import type { Repo } from '../api/repo.ts';
import { checkSize, isText } from '../code/bytes.ts';
import type { Entry, TreeWalker } from '../code/trees.ts';
import { joined } from '../text/prose.ts';
import { applyEdits, type Edit } from './edits.ts';
import { patchBetween } from './patch.ts';

export interface FileRequest {
  path: string;
  edits?: Edit[];
  content?: string;
  base64?: string;
  delete?: boolean;
  executable?: boolean;
}

export interface FileChange {
  path: string;
  mode: '100644' | '100755' | '120000';
  /** New bytes, the SHA of bytes that stay, or null to delete. */
  content: Buffer | string | null;
  preview: string;
}

const invalid = (path: string, problem: string): InvalidInput =>
  new InvalidInput(`Nothing was changed: ${path} ${problem}`);

function decoded(path: string, base64: string): Buffer {
  const compact = base64.replace(/\s/g, '').replace(/={1,2}$/, '');
  const bytes = Buffer.from(compact, 'base64');
  if (bytes.toString('base64').replace(/={1,2}$/, '') !== compact)
    throw invalid(path, 'has base64 that is damaged or cut short. Send it again.');
  return bytes;
}

async function existingFile(tree: TreeWalker, path: string): Promise<Entry | undefined> {
  const steps = path.split('/');
  if (steps.length > 100 || steps.some((step) => /^(?:|\.\.|\.git)$|\p{Cc}|\\/iu.test(step))) {
    throw invalid(JSON.stringify(path), 'is not a path that git takes. Write it from the root, as in src/main.ts.');
  }
  for (let depth = 1; depth < steps.length; depth++) {
    const parent = await tree.entryAt(steps.slice(0, depth).join('/'));
    if (parent && parent.type !== 'tree')
      throw invalid(path, `lies under ${parent.path}, which is not a folder. Choose another path.`);
  }
  const entry = await tree.entryAt(path);
  if (entry && entry.type !== 'blob') throw invalid(path, 'is a folder or a submodule. Name each file.');
  return entry;
}

async function bytesOf(repo: Repo, path: string, { sha, size = 0 }: Entry): Promise<Buffer> {
  checkSize(path, size);
  return Buffer.from((await repo.get('GET /git/blobs/{file_sha}', { file_sha: sha })).content, 'base64');
}

/** What a request does to one file, or undefined if the file is already so. */
export async function planFile(repo: Repo, tree: TreeWalker, request: FileRequest): Promise<FileChange | undefined> {
  const { path, edits, content, base64, executable } = request;
  const ways = [edits, content, base64, request.delete || undefined].filter((way) => way !== undefined).length;
  if (ways > 1 || (ways === 0 && executable === undefined))
    throw invalid(path, 'needs exactly one of edits, content, base64 and delete.');
  if ([content, ...(edits ?? []).flatMap(Object.values)].some((text) => /\p{Cs}/u.test(text ?? '')))
    throw invalid(path, 'is given half of a character, as when an emoji is cut in two. Send it whole.');
  const entry = await existingFile(tree, path);
  const given =
    base64 === undefined ? (content === undefined ? undefined : Buffer.from(content)) : decoded(path, base64);
  if (!entry && !given)
    throw new NotFound(`Nothing was changed: ${path} is not on that branch. To create it, give content.`);
  const oldMode = (entry?.mode ?? '100644') as FileChange['mode'];
  if (request.delete)
    return { path, mode: oldMode, content: null, preview: `=== ${path} deleted (${entry?.size} bytes)` };
  if (oldMode === '120000') throw invalid(path, 'is a symbolic link. Change the file that it points at.');

  const mode = executable === undefined ? oldMode : executable ? '100755' : '100644';
  const heading = joined(
    ', ',
    `=== ${path} ${entry ? 'changed' : 'new'}`,
    mode !== oldMode && (executable ? 'executable' : 'not executable'),
  );
  const modeOnly = entry && mode !== oldMode ? { path, mode, content: entry.sha, preview: heading } : undefined;
  if (ways === 0) return modeOnly;
  const before = entry ? await bytesOf(repo, path, entry) : Buffer.alloc(0);
  if (edits && !isText(before))
    throw invalid(path, 'is not UTF-8 text, so it takes no edits. Send it whole as base64.');
  const after = given ?? Buffer.from(applyEdits(path, before.toString(), edits ?? []));
  if (entry && after.equals(before)) return modeOnly;
  const shown = isText(after)
    ? patchBetween(isText(before) ? before.toString() : '', after.toString())
    : `(binary, ${after.length} bytes, SHA-256 ${digest(after).slice(0, 16)})`;
  return { path, mode, content: after, preview: `${heading}\n${shown}` };
}
