import { defineTool, type Tool, z } from '@plugboard/core';
import { type GitHubCall, open, type RepoArgument, text } from '../call.ts';
import { releaseDocument } from '../code/releases.ts';
import { paged } from '../text/pager.ts';

export const getRelease = (repoArgument: RepoArgument): Tool<GitHubCall> =>
  defineTool({
    name: 'get_release',
    description: "A release's notes and assets; the latest by default.",
    effect: 'read',
    input: z.object({ repo: repoArgument, tag: text, cursor: text }),
    async run({ repo: name, tag, cursor }, call: GitHubCall) {
      const repo = await open(call, name);
      return paged(releaseDocument(repo, tag || repo.link.tag), call.budget, cursor);
    },
  });
