import { defineTool, type Tool, z } from '@plugboard/core';
import { type GitHubCall, id, open, type RepoArgument, text } from '../call.ts';
import { tidyPath } from '../code/trees.ts';
import { pullDocument } from '../pulls/document.ts';
import { paged } from '../text/pager.ts';

export const getPullRequest = (repoArgument: RepoArgument): Tool<GitHubCall> =>
  defineTool({
    name: 'get_pull_request',
    description:
      "A pull request with its checks, reviews, threads and line-numbered diff. With path, only that file's or folder's diff.",
    effect: 'read',
    input: z.object({ repo: repoArgument, number: id.optional(), path: text, cursor: text }),
    async run({ repo: name, number, path = '', cursor }, call: GitHubCall) {
      const repo = await open(call, name);
      return paged(pullDocument(repo, repo.number(number), tidyPath(path)), call.budget, cursor);
    },
  });
