import { defineTool, type Tool, z } from '@plugboard/core';
import { filled, type GitHubCall, id, message, names, open, type RepoArgument } from '../call.ts';
import { planBatch } from '../issues/batch.ts';

const change = z.object({
  numbers: z.array(id).min(1).optional(),
  addLabels: names,
  removeLabels: names,
  assign: names,
  unassign: names,
  state: z.enum(['open', 'closed', 'not_planned']).optional(),
  title: filled.optional(),
  body: message.optional(),
  comment: message.optional(),
});

export const updateIssues = (repoArgument: RepoArgument): Tool<GitHubCall> =>
  defineTool({
    name: 'update_issues',
    description: 'Label, assign, comment on, edit, close or reopen many issues or pull requests under one approval.',
    effect: 'risky',
    input: z.object({ repo: repoArgument, changes: z.array(change).min(1) }),
    plan: async ({ repo, changes }, call: GitHubCall) => planBatch(await open(call, repo), changes, call.progress),
  });
