import { isUtf8 } from 'node:buffer';
import { count, InvalidInput, NotFound } from '@plugboard/core';
import type { Repo } from '../api/repo.ts';
import type { Part } from '../text/pager.ts';
import { joined, pathText } from '../text/prose.ts';
import { checkSize, isBinary } from './bytes.ts';
import { commitAt } from './history.ts';
import { tidyPath, TreeWalker } from './trees.ts';

const MOST_LISTED = 1000;

export interface Location {
  path: string;
  ref: string | undefined;
}

interface Listed {
  path: string;
  type: string;
  size?: number;
}

/** Splits the "feature/x/src/a.ts" of a URL at the end of the ref. */
export async function locate(repo: Repo, refAndPath: string): Promise<Location> {
  const text = refAndPath.replace(/^refs\/(?:heads|tags)\//, '');
  const [first = ''] = text.split('/');
  const kinds = /^[\da-f]{40}$/.test(first) || first === text ? [] : ['heads', 'tags'];
  const refs = await Promise.all(
    kinds.map((kind) => repo.get('GET /git/matching-refs/{ref}', { ref: `${kind}/${first}` })),
  );
  const names = refs.flat().map((one) => one.ref.replace(/^refs\/\w+\//, ''));
  const ref = names.find((name) => `${text}/`.startsWith(`${name}/`)) ?? first;
  return { ref: ref || undefined, path: tidyPath(text.slice(ref.length)) };
}

function folderPart(entries: Listed[], note?: string): Part {
  const rows = entries.map(({ path, type, size }) => {
    if (type === 'tree' || type === 'dir') return `${pathText(path)}/`;
    return `${pathText(path)} ${type === 'commit' || type === 'submodule' ? '(submodule)' : (size ?? '')}`;
  });
  return {
    title: joined('. ', `${count(rows.length, 'entry', 'entries')} (name, bytes)`, note),
    body: rows.join('\n'),
    isExact: true,
  };
}

async function treePart(repo: Repo, { path, ref }: Location, isRecursive: boolean): Promise<Part> {
  const folder = await new TreeWalker(repo, (await commitAt(repo, ref)).commit.tree.sha).entryAt(path);
  if (!folder) throw new NotFound('That folder is gone. List its parent.');
  const { tree, truncated } = await repo.get('GET /git/trees/{tree_sha}', {
    tree_sha: folder.sha,
    recursive: isRecursive ? '1' : undefined,
  });
  const entries = isRecursive && !truncated ? tree.filter(({ type }) => type !== 'tree') : tree;
  return folderPart(entries, truncated ? 'GitHub truncated this tree: list its folders one at a time' : undefined);
}

/** A file's bytes, or a description of whatever else is at that path. */
export async function contentsAt(repo: Repo, location: Location, isRecursive = false): Promise<Buffer | Part> {
  const found = await repo.get('GET /contents/{path}', location);
  if (Array.isArray(found)) {
    if (isRecursive || found.length >= MOST_LISTED) return treePart(repo, location, isRecursive);
    return folderPart(found.map(({ name, type, size }) => ({ path: name, type, size })));
  }
  if (found.type === 'symlink') return { title: 'A symbolic link to', body: found.target };
  if (found.type === 'submodule') return { title: `A submodule at ${found.sha}`, body: found.submodule_git_url };
  checkSize(location.path, found.size);
  // The JSON of a file over 1 MB has no content.
  return found.content || found.size === 0
    ? Buffer.from(found.content, 'base64')
    : repo.raw(location.path, location.ref);
}

export function filePart(bytes: Buffer, startLine = 1, endLine = Infinity): Part {
  if (isBinary(bytes))
    return { title: `A binary file of ${bytes.length} bytes. Its repo:// resource gives the bytes.` };
  if (bytes.length === 0) return { title: 'An empty file.' };
  if (endLine < startLine) throw new InvalidInput('endLine comes before startLine. Swap them.');
  let [total, start, end] = [0, 0, bytes.length];
  for (let at = 0; at < bytes.length;) {
    if (++total === startLine) start = at;
    at = bytes.indexOf(10, at) + 1 || bytes.length;
    if (total === endLine) end = at;
  }
  if (startLine > total) throw new InvalidInput(`The file has ${count(total, 'line')}. Give a smaller startLine.`);
  const title = joined(
    ', ',
    `File of ${count(total, 'line')}`,
    !isUtf8(bytes) && 'not UTF-8 (unreadable bytes show as �)',
  );
  return { title, body: bytes.toString('utf8', start, end), isExact: true, firstLine: startLine };
}
