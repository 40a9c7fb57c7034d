import { defineTool, optionalName, page, readCursor, z } from '@plugboard/core';
import { type GitHubCall, openGitHub } from '../context.ts';
import { warnOfHidden } from '../replies/marks.ts';
import { formatResultCount, runSearch, SEARCH_KINDS } from '../search/search.ts';
import { filledText } from './arguments.ts';

export const search = defineTool({
  name: 'search',
  description: "Search code, issues, PRs or repositories with GitHub's query syntax.",
  effect: 'read',
  input: z.object({
    kind: z.enum(SEARCH_KINDS),
    query: filledText.describe('Such as: timeout is:open label:bug'),
    repo: optionalName,
    cursor: optionalName,
  }),
  async run({ kind, query, ...input }, call: GitHubCall) {
    const repo = input.repo && call.scope.resolve(input.repo).repo;
    const cursor = readCursor(input.cursor);
    const results = await runSearch(await openGitHub(call), { kind, query, repo }, cursor.position);
    return page({
      heading: (shown) => warnOfHidden(formatResultCount(shown.length, results), kind === 'code' ? shown : []),
      items: results.data,
      format: ({ text }) => text,
      untrusted: kind === 'code' ? 'exact' : 'prose',
      paging: { cursor, nextPosition: results.next },
    });
  },
});
