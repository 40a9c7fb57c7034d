import { chooseEncoding, digest, type Edit, fenceDiff, InvalidInput, NotFound } from '@plugboard/core';
import type { Repo } from '../api/repo.ts';
import { checkSize } from '../code/bytes.ts';
import { decodeFile } from '../code/decode.ts';
import { writePatch } from '../code/patch.ts';
import { tidyPath, type TreeEntry, TreeWalker } from '../code/trees.ts';
import { joinPresent } from '../text/format.ts';
import { editFile, encodeFile } from './edits.ts';

interface FileArgument {
  path: string;
  edits?: Edit[];
  content?: string;
  base64?: string;
  delete?: boolean;
  executable?: boolean;
}

const MODES = { plain: '100644', executable: '100755', link: '120000' } as const;
const DEEPEST_PATH = 100;
const BAD_NAME = /^(?:|\.\.|\.git)$|\p{Cc}|\\/iu;

export interface FileChange {
  path: string;
  mode: (typeof MODES)[keyof typeof MODES];
  /** New bytes, the SHA of bytes that stay, or null to delete. */
  content: Buffer | string | null;
  /** It is deleted or emptied. */
  isErased?: boolean;
  preview: string;
}

const refuse = (path: string, problem: string): InvalidInput =>
  new InvalidInput(`Nothing was changed: ${path} ${problem}`);

function checkArgument({ path, edits, content, base64, delete: isDeleted, executable }: FileArgument): void {
  // Some hosts send a blank `content` beside the field that was filled in.
  const ways = [edits, content, base64, isDeleted].filter(Boolean).length;
  if (ways > 1 || (ways === 0 && content === undefined && executable === undefined)) {
    throw refuse(path, 'needs exactly one of edits, content, base64 and delete.');
  }
  const texts = [content ?? '', ...(edits ?? []).flatMap(({ oldText, newText }) => [oldText, newText])];
  if (texts.some((text) => /\p{Cs}/u.test(text))) {
    throw refuse(path, 'is given half of a character, as when an emoji is cut in two. Send it whole.');
  }
}

function decodeBase64(path: string, base64: string): Buffer {
  const trim = (text: string): string => text.replace(/\s/g, '').replace(/={1,2}$/, '');
  const bytes = Buffer.from(trim(base64), 'base64');
  if (trim(bytes.toString('base64')) === trim(base64)) return bytes;
  throw refuse(path, 'has base64 that is damaged or cut short. Send it again.');
}

async function findFile(tree: TreeWalker, path: string): Promise<TreeEntry | undefined> {
  const names = path.split('/');
  if (names.length > DEEPEST_PATH || names.some((name) => BAD_NAME.test(name))) {
    throw refuse(JSON.stringify(path), 'is not a path that git takes. Write it from the root, as in src/main.ts.');
  }
  for (let depth = 1; depth < names.length; depth++) {
    const parent = await tree.find(names.slice(0, depth).join('/'));
    if (parent && parent.type !== 'tree') {
      throw refuse(path, `lies under ${parent.path}, which is not a folder. Choose another path.`);
    }
  }
  const entry = await tree.find(path);
  if (entry && entry.type !== 'blob') throw refuse(path, 'is a folder or a submodule. Name each file.');
  return entry;
}

async function loadBlob(repo: Repo, path: string, { sha, size = 0 }: TreeEntry): Promise<Buffer> {
  checkSize(path, size);
  const { content } = await repo.get('GET /git/blobs/{file_sha}', { file_sha: sha });
  return Buffer.from(content, 'base64');
}

/** Text is saved in the encoding that it would be read in. */
function buildBytes({ path, edits, content = '', base64 }: FileArgument, before: Buffer, encoding?: string): Buffer {
  if (base64) return decodeBase64(path, base64);
  if (edits) {
    const file = decodeFile(before, encoding);
    if (!file) throw refuse(path, 'is not text, so it takes no edits. Send it whole as base64.');
    return editFile(path, before, file, edits);
  }
  if (content === '') return Buffer.alloc(0);
  const format = chooseEncoding(before, encoding);
  return encodeFile(path, format.mark.length > 0 ? content.replace(/^\uFEFF/, '') : content, format);
}

function previewBytes(before: Buffer, after: Buffer, encoding?: string): string {
  const file = decodeFile(after, encoding);
  const oldText = decodeFile(before, encoding)?.text ?? '';
  const identity = `${after.length} bytes, SHA-256 ${digest(after).slice(0, 16)}`;
  if (!file) return `(binary, ${identity})`;
  const patch = file.text !== oldText && fenceDiff(writePatch(oldText, file.text));
  // The patch alone does not show which bytes these are.
  const isPlain = file.isValid && file.encoding === 'utf-8';
  const note = (!isPlain || !patch) && `(${file.isValid ? '' : 'not valid '}${file.encoding}, ${identity})`;
  return joinPresent('\n', note, patch);
}

/** What an argument does to one file, or undefined if the file is already so. */
async function planFile(repo: Repo, tree: TreeWalker, given: FileArgument): Promise<FileChange | undefined> {
  checkArgument(given);
  const { path, edits, content, base64, executable } = given;
  const entry = await findFile(tree, path);
  const isWhole = !edits && !given.delete && (content ?? base64) !== undefined;
  if (!entry && !isWhole) {
    throw new NotFound(`Nothing was changed: ${path} is not on that branch. To create it, give content.`);
  }
  const oldMode = (entry?.mode ?? MODES.plain) as FileChange['mode'];
  if (given.delete)
    return {
      path,
      mode: oldMode,
      content: null,
      isErased: true,
      preview: `=== ${path} deleted (${entry?.size} bytes)`,
    };
  if (oldMode === MODES.link) throw refuse(path, 'is a symbolic link. Change the file that it points at.');

  const mode = (executable ?? oldMode === MODES.executable) ? MODES.executable : MODES.plain;
  const modeNote = executable !== undefined && mode !== oldMode && (executable ? 'executable' : 'not executable');
  const heading = joinPresent(', ', `=== ${path} ${entry ? 'changed' : 'new'}`, modeNote);
  const modeOnly = entry && modeNote ? { path, mode, content: entry.sha, preview: heading } : undefined;
  if (!edits && !isWhole) return modeOnly;

  const { encoding } = repo.github;
  const before = entry ? await loadBlob(repo, path, entry) : Buffer.alloc(0);
  const after = buildBytes(given, before, encoding);
  if (entry && after.equals(before)) return modeOnly;
  const isErased = entry !== undefined && after.length === 0;
  const erasure = isErased ? ', all of its content ERASED' : '';
  return {
    path,
    mode,
    content: after,
    isErased,
    preview: `${heading}${erasure}\n${previewBytes(before, after, encoding)}`,
  };
}

/** The changes that these arguments make to a commit's tree. */
export async function planFiles(repo: Repo, treeSha: string, given: FileArgument[]): Promise<FileChange[]> {
  const folder = given.find(({ path }) => path.endsWith('/'));
  if (folder) throw new InvalidInput(`${folder.path} names a folder, and git holds only files. Name each file.`);
  const files = given.map((file) => ({ ...file, path: tidyPath(file.path) }));
  const clash = files.find((file) =>
    files.some((other) => other !== file && `${other.path}/`.startsWith(`${file.path}/`)),
  );
  if (clash)
    throw new InvalidInput(`${clash.path} is named twice, or as both a file and a folder. Give each path once.`);
  const tree = new TreeWalker(repo, treeSha);
  const changes = await Promise.all(files.map((file) => planFile(repo, tree, file)));
  return changes.filter((change) => change !== undefined);
}
