import { defineTool, type Tool, z } from '@plugboard/core';
import { type GitHubCall, id, open, type RepoArgument, text } from '../call.ts';
import { issueThread } from '../issues/thread.ts';
import { paged } from '../text/pager.ts';

export const getIssue = (repoArgument: RepoArgument): Tool<GitHubCall> =>
  defineTool({
    name: 'get_issue',
    description: 'An issue with its whole thread.',
    effect: 'read',
    input: z.object({ repo: repoArgument, number: id.optional(), cursor: text }),
    async run({ repo: name, number, cursor }, call: GitHubCall) {
      const repo = await open(call, name);
      return paged(issueThread(repo, repo.number(number)), call.budget, cursor);
    },
  });
