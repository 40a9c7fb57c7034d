import { defineTool, type Tool, z } from '@plugboard/core';
import { type GitHubCall, id, open, type RepoArgument, text } from '../call.ts';
import { failureReport } from '../ci/failure.ts';
import { paged } from '../text/pager.ts';

export const explainCiFailure = (repoArgument: RepoArgument): Tool<GitHubCall> =>
  defineTool({
    name: 'explain_ci_failure',
    description:
      'Why CI failed on a pull request (number), run or ref: failing jobs and steps, annotations and the log lines that matter.',
    effect: 'read',
    input: z.object({ repo: repoArgument, number: id.optional(), run: id.optional(), ref: text, cursor: text }),
    run: async ({ repo, number, run, ref, cursor }, call: GitHubCall) =>
      paged(failureReport(await open(call, repo), { number, run, ref: ref || undefined }), call.budget, cursor),
  });
