import { defineTool, type Tool, z } from '@plugboard/core';
import { flag, type GitHubCall, open, type RepoArgument, text } from '../call.ts';
import { runRow } from '../ci/runs.ts';
import { listLeaf, PAGE_SIZE } from '../text/lists.ts';
import { paged } from '../text/pager.ts';

export const listRuns = (repoArgument: RepoArgument): Tool<GitHubCall> =>
  defineTool({
    name: 'list_runs',
    description: 'Recent Actions runs.',
    effect: 'read',
    input: z.object({ repo: repoArgument, branch: text, failed: flag, cursor: text }),
    async run({ repo: name, branch, failed, cursor }, call: GitHubCall) {
      const repo = await open(call, name);
      const params = {
        branch: branch || undefined,
        status: failed ? ('failure' as const) : undefined,
        per_page: PAGE_SIZE,
      };
      return paged(
        async (place) => {
          const { data, next } = await repo.page('GET /actions/runs', params, place);
          return listLeaf({ data: data.workflow_runs, next }, 'run', runRow);
        },
        call.budget,
        cursor,
      );
    },
  });
