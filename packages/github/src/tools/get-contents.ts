import { defineTool, type Tool, z } from '@plugboard/core';
import { flag, type GitHubCall, id, open, type RepoArgument, text } from '../call.ts';
import { imageTypeOf, isBinary } from '../code/bytes.ts';
import { contentsAt, filePart, locate } from '../code/contents.ts';
import { tidyPath } from '../code/trees.ts';
import { paged } from '../text/pager.ts';

export const getContents = (repoArgument: RepoArgument): Tool<GitHubCall> =>
  defineTool({
    name: 'get_contents',
    description: 'A file, a range of its lines, an image or a folder, at any ref.',
    effect: 'read',
    input: z.object({
      repo: repoArgument,
      path: text,
      ref: text,
      startLine: id.optional(),
      endLine: id.optional(),
      recursive: flag,
      cursor: text,
    }),
    async run({ repo: name, path, ref, startLine, endLine, recursive, cursor }, call: GitHubCall) {
      const repo = await open(call, name);
      const { link } = repo;
      const linked = link.refAndPath ? await locate(repo, link.refAndPath) : { path: '', ref: link.ref ?? link.tag };
      const location = { path: path ? tidyPath(path) : linked.path, ref: ref || linked.ref };
      const found = await contentsAt(repo, location, recursive);
      const mimeType = imageTypeOf(location.path);
      if (Buffer.isBuffer(found) && mimeType && isBinary(found))
        return [{ type: 'image', data: found.toString('base64'), mimeType }];
      const range = startLine || endLine || path ? { startLine, endLine } : link;
      const part = Buffer.isBuffer(found) ? filePart(found, range.startLine, range.endLine) : found;
      return paged(async () => ({ parts: [part] }), call.budget, cursor);
    },
  });
