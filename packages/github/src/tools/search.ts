import { defineTool, type Tool, z } from '@plugboard/core';
import { filled, type GitHubCall, sessionOf, text } from '../call.ts';
import { search as find } from '../find/search.ts';
import { paged } from '../text/pager.ts';

export const search = (): Tool<GitHubCall> =>
  defineTool({
    name: 'search',
    description: "Search with GitHub's query syntax, in one repo or all.",
    effect: 'read',
    input: z.object({
      kind: z.enum(['code', 'issues', 'pulls', 'repos']),
      query: filled.describe('Such as: timeout is:open label:bug'),
      repo: text,
      cursor: text,
    }),
    async run({ kind, query, repo, cursor }, call: GitHubCall) {
      const session = await sessionOf(call);
      const within = repo ? session.repo(repo).name : undefined;
      return paged((place) => find(session, kind, query, within, place), call.budget, cursor);
    },
  });
