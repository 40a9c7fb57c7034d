import { defineTool, type Tool, z } from '@plugboard/core';
import { type GitHubCall, id, open, type RepoArgument, text } from '../call.ts';
import { logExcerpt, logLines } from '../ci/log-lines.ts';
import { required } from '../scope/link.ts';
import { paged } from '../text/pager.ts';

export const getJobLog = (repoArgument: RepoArgument): Tool<GitHubCall> =>
  defineTool({
    name: 'get_job_log',
    description: "A job's log: its errors, the lines that hold search, or all from startLine.",
    effect: 'read',
    input: z.object({ repo: repoArgument, job: id.optional(), search: text, startLine: id.optional(), cursor: text }),
    async run({ repo: name, job: given, search = '', startLine, cursor }, call: GitHubCall) {
      const repo = await open(call, name);
      const job = required('job', given, repo.link.job);
      return paged(
        search || startLine ? logLines(repo, job, startLine ?? 1, search) : logExcerpt(repo, job),
        call.budget,
        cursor,
      );
    },
  });
