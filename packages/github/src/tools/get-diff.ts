import { defineTool, InvalidInput, type Tool, z } from '@plugboard/core';
import { type GitHubCall, open, type RepoArgument, text } from '../call.ts';
import { commitDocument, comparisonDocument } from '../code/history.ts';
import { tidyPath } from '../code/trees.ts';
import { required } from '../scope/link.ts';
import { paged } from '../text/pager.ts';

export const getDiff = (repoArgument: RepoArgument): Tool<GitHubCall> =>
  defineTool({
    name: 'get_diff',
    description: 'One commit with its diff or, given base, the comparison base...ref.',
    effect: 'read',
    input: z.object({ repo: repoArgument, ref: text, base: text, path: text, cursor: text }),
    async run(input, call: GitHubCall) {
      const repo = await open(call, input.repo);
      const linked = repo.link.ref ?? repo.link.commit;
      if (repo.link.number && !linked && !input.ref)
        throw new InvalidInput("For a pull request's diff, use get_pull_request.");
      const ref = required('ref', input.ref || undefined, linked);
      if (/\w\.{2,3}\w/.test(ref)) throw new InvalidInput('For a range, give its start as base and its end as ref.');
      const [base, path] = [input.base || repo.link.base, tidyPath(input.path ?? '')];
      return paged(
        base ? comparisonDocument(repo, base, ref, path) : commitDocument(repo, ref, path),
        call.budget,
        input.cursor,
      );
    },
  });
