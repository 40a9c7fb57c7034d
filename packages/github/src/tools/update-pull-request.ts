import { defineTool, type Tool, z } from '@plugboard/core';
import { filled, flag, type GitHubCall, id, message, names, open, type RepoArgument, sha } from '../call.ts';
import { planUpdate } from '../pulls/update.ts';

export const updatePullRequest = (repoArgument: RepoArgument): Tool<GitHubCall> =>
  defineTool({
    name: 'update_pull_request',
    description: 'Edit, close or reopen a pull request, request reviewers, or merge its base into it (updateBranch).',
    effect: 'risky',
    input: z.object({
      repo: repoArgument,
      number: id.optional(),
      title: filled.optional(),
      body: message.optional(),
      base: filled.optional(),
      state: z.enum(['open', 'closed']).optional(),
      reviewers: names,
      updateBranch: flag,
      expectedHead: sha.optional(),
    }),
    async plan({ repo: name, number, ...update }, call: GitHubCall) {
      const repo = await open(call, name);
      return planUpdate(repo, repo.number(number), update);
    },
  });
