import { defineTool, type Tool, z } from '@plugboard/core';
import type { Schema } from '../api/types.ts';
import { type GitHubCall, open, type RepoArgument, state, text } from '../call.ts';
import { itemRow } from '../issues/format.ts';
import { listLeaf, PAGE_SIZE } from '../text/lists.ts';
import { paged } from '../text/pager.ts';

const row = (pull: Schema<'pull-request-simple'>): string => `${itemRow(pull)} ${pull.head.ref} into ${pull.base.ref}`;

export const listPullRequests = (repoArgument: RepoArgument): Tool<GitHubCall> =>
  defineTool({
    name: 'list_pull_requests',
    description: 'Pull requests, newest first. To filter by author or label, use search.',
    effect: 'read',
    input: z.object({ repo: repoArgument, state, base: text, cursor: text }),
    async run({ repo: name, state, base, cursor }, call: GitHubCall) {
      const repo = await open(call, name);
      const params = { state, base: base || undefined, per_page: PAGE_SIZE };
      return paged(
        async (place) => listLeaf(await repo.page('GET /pulls', params, place), 'pull request', row),
        call.budget,
        cursor,
      );
    },
  });
