import { defineTool, type Tool, z } from '@plugboard/core';
import { type GitHubCall, open, type RepoArgument, since, text } from '../call.ts';
import { commitRow } from '../code/history.ts';
import { listLeaf, PAGE_SIZE } from '../text/lists.ts';
import { paged } from '../text/pager.ts';

export const listCommits = (repoArgument: RepoArgument): Tool<GitHubCall> =>
  defineTool({
    name: 'list_commits',
    description: 'The history of a ref or a path.',
    effect: 'read',
    input: z.object({ repo: repoArgument, ref: text, path: text, author: text, since, cursor: text }),
    async run({ repo: name, ref, path, author, since, cursor }, call: GitHubCall) {
      const repo = await open(call, name);
      const params = {
        sha: ref || repo.link.ref,
        path: path || undefined,
        author: author || undefined,
        since,
        per_page: PAGE_SIZE,
      };
      return paged(
        async (place) => listLeaf(await repo.page('GET /commits', params, place), 'commit', commitRow),
        call.budget,
        cursor,
      );
    },
  });
