import { defineTool, optionalName, z } from '@plugboard/core';
import { tidyPath } from '../code/trees.ts';
import type { RepoCall } from '../context.ts';
import { loadPull, loadPullPath } from '../pulls/pull-request.ts';
import { pageSections } from '../replies/sections.ts';
import { id } from './arguments.ts';

export const getPullRequest = defineTool({
  name: 'get_pull_request',
  description:
    "A pull request (PR) with its checks, reviews, threads and line-numbered diff. With path, only that file's or folder's diff.",
  effect: 'read',
  input: z.object({ number: id.optional(), path: optionalName, cursor: optionalName }),
  async run(input, { repo }: RepoCall) {
    const number = repo.requireNumber(input.number);
    const path = tidyPath(input.path);
    if (path) return pageSections(await loadPullPath(repo, number, path), input.cursor);
    return pageSections((position) => loadPull(repo, number, position), input.cursor);
  },
});
