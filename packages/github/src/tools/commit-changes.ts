import { defineTool, type Tool, z } from '@plugboard/core';
import { filled, flag, type GitHubCall, message, open, type RepoArgument, sha, text } from '../call.ts';

const edit = z.object({ oldText: z.string().refine(Boolean, 'must not be empty'), newText: z.string() });
const file = z.object({
  path: z.string(),
  edits: z.array(edit).optional(),
  content: text,
  base64: text,
  delete: flag,
  executable: flag,
});

export const commitChanges = (repoArgument: RepoArgument): Tool<GitHubCall> =>
  defineTool({
    name: 'commit_changes',
    description:
      'Make one commit on branch, created from base if new, and optionally open a pull request. Each file takes one of edits (oldText must match once), content, base64 or delete.',
    effect: 'risky',
    input: z.object({
      repo: repoArgument,
      branch: filled,
      base: filled.optional(),
      expectedHead: sha.optional().describe('The commit SHA that you read; refused if it has moved'),
      message: filled,
      files: z.array(file).min(1).max(300),
      pullRequest: z.object({ title: filled, body: message.optional(), draft: flag }).optional(),
    }),
    async plan({ repo: name, ...request }, call: GitHubCall) {
      const [repo, { planCommit }] = await Promise.all([open(call, name), import('../commit/plan.ts')]);
      await call.takeTurn(`${repo.name.toLowerCase()} ${request.branch}`);
      return planCommit(repo, request);
    },
  });
