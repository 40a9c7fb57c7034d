import { defineTool, optionalName, z } from '@plugboard/core';
import { findImageType, isBinary } from '../code/bytes.ts';
import { findContents, splitRefAndPath } from '../code/contents.ts';
import { tidyPath } from '../code/trees.ts';
import type { RepoCall } from '../context.ts';
import { pageFile } from '../replies/file.ts';
import { pageSections } from '../replies/sections.ts';
import { flag, id } from './arguments.ts';

export const getContents = defineTool({
  name: 'get_contents',
  description: 'Read a repository file, a range of its lines, an image or a folder, at any ref.',
  effect: 'read',
  input: z.object({
    path: optionalName,
    ref: optionalName,
    startLine: id.optional(),
    endLine: id.optional(),
    recursive: flag,
    cursor: optionalName,
  }),
  async run({ path, ref, startLine, endLine, recursive, cursor }, { repo, reserve }: RepoCall) {
    const { link } = repo;
    const linked = link.refAndPath
      ? await splitRefAndPath(repo, link.refAndPath)
      : { path: '', ref: link.ref ?? link.tag };
    const location = { path: tidyPath(path ?? linked.path), ref: ref ?? linked.ref };
    const found = await findContents(repo, location, recursive);
    if ('heading' in found) return pageSections([found], cursor);

    await reserve(found.size);
    const [bytes, { decodeFile }] = await Promise.all([found.load(), import('../code/decode.ts')]);
    const mimeType = findImageType(location.path);
    if (mimeType && isBinary(bytes)) return [{ type: 'image', data: bytes.toString('base64'), mimeType }];
    const file = decodeFile(bytes, repo.github.encoding);
    if (!file) return `A binary file of ${bytes.length} bytes. Its repo:// resource gives the bytes.`;
    const range = startLine || endLine || path ? { startLine, endLine } : link;
    return pageFile(file, { sha: found.sha, startLine: range.startLine, endLine: range.endLine, cursor });
  },
});
