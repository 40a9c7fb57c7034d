import { defineTool, type Tool, z } from '@plugboard/core';
import { type GitHubCall, open, type RepoArgument, text } from '../call.ts';
import { overview } from '../code/overview.ts';
import { paged } from '../text/pager.ts';

export const getRepository = (repoArgument: RepoArgument): Tool<GitHubCall> =>
  defineTool({
    name: 'get_repository',
    description: "A repository's overview: head, labels, top files and README.",
    effect: 'read',
    input: z.object({ repo: repoArgument, cursor: text }),
    run: async ({ repo, cursor }, call: GitHubCall) => paged(overview(await open(call, repo)), call.budget, cursor),
  });
