import { count, exactName, NotFound } from '@plugboard/core';
import type { Repo } from '../api/repo.ts';
import { joinPresent, type Section } from '../text/format.ts';
import { checkSize } from './bytes.ts';
import { getCommit } from './history.ts';
import { tidyPath, TreeWalker } from './trees.ts';

/** The contents API lists no more of a folder. */
const MOST_LISTED = 1000;

interface Location {
  path: string;
  ref: string | undefined;
}

interface FolderEntry {
  path: string;
  type: string;
  size?: number;
}

interface RepoFile {
  sha: string;
  size: number;
  load(): Promise<Buffer>;
}

/** Splits the "feature/x/src/a.ts" of a URL at the end of the ref. */
export async function splitRefAndPath(repo: Repo, refAndPath: string): Promise<Location> {
  const text = refAndPath.replace(/^refs\/(?:heads|tags)\//, '');
  const [first = ''] = text.split('/');
  const isWholeRef = /^[\da-f]{40}$/.test(first) || first === text;
  const kinds = isWholeRef ? [] : ['heads', 'tags'];
  const refs = await Promise.all(
    kinds.map((kind) => repo.get('GET /git/matching-refs/{ref}', { ref: `${kind}/${first}` })),
  );
  const names = refs.flat().map((one) => one.ref.replace(/^refs\/\w+\//, ''));
  const ref = names.find((name) => `${text}/`.startsWith(`${name}/`)) ?? first;
  return { ref: ref || undefined, path: tidyPath(text.slice(ref.length)) };
}

function formatEntry({ path, type, size }: FolderEntry): string {
  if (type === 'tree' || type === 'dir') return `${exactName(path)}/`;
  const isSubmodule = type === 'commit' || type === 'submodule';
  return `${exactName(path)} ${isSubmodule ? '(submodule)' : (size ?? '')}`;
}

function describeFolder(entries: FolderEntry[], note?: string): Section {
  const heading = joinPresent('. ', `${count(entries.length, 'entry', 'entries')} (name, bytes)`, note);
  return { heading, items: entries.map(formatEntry), isExact: true };
}

async function describeTree(repo: Repo, { path, ref }: Location, isRecursive: boolean): Promise<Section> {
  const { commit } = await getCommit(repo, ref);
  const folder = await new TreeWalker(repo, commit.tree.sha).find(path);
  if (!folder) throw new NotFound('That folder is gone. List its parent.');
  const { tree, truncated } = await repo.get('GET /git/trees/{tree_sha}', {
    tree_sha: folder.sha,
    recursive: isRecursive ? '1' : undefined,
  });
  if (truncated) return describeFolder(tree, 'GitHub truncated this tree: list its folders one at a time');
  return describeFolder(isRecursive ? tree.filter(({ type }) => type !== 'tree') : tree);
}

/** A file, or a description of whatever else is at that path. */
export async function findContents(repo: Repo, location: Location, isRecursive = false): Promise<RepoFile | Section> {
  const found = await repo.get('GET /contents/{path}', location);
  if (Array.isArray(found)) {
    if (isRecursive || found.length >= MOST_LISTED) return describeTree(repo, location, isRecursive);
    return describeFolder(found.map(({ name, type, size }) => ({ path: name, type, size })));
  }
  if (found.type === 'symlink') return { heading: 'A symbolic link to', items: [found.target] };
  if (found.type === 'submodule') return { heading: `A submodule at ${found.sha}`, items: [found.submodule_git_url] };
  const { sha, size, content } = found;
  checkSize(location.path, size);
  // The JSON of a file over 1 MB has no content.
  const load = async (): Promise<Buffer> =>
    content || size === 0 ? Buffer.from(content, 'base64') : repo.getRawFile(location.path, location.ref);
  return { sha, size, load };
}
