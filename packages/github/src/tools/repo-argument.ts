// Most tools act on one repository. They leave `repo` out of their input, and find it opened in their context.
import { optionalName, type Tool, z } from '@plugboard/core';
import { type GitHubCall, openRepo, type RepoCall } from '../context.ts';
import type { Scope } from '../scope/scope.ts';

export function defineRepoArgument({ only }: Scope): z.ZodType<string | undefined> {
  return only ? optionalName.describe(`Default ${only}`) : z.string().describe('owner/name or URL');
}

export function addRepoArgument(tool: Tool<RepoCall>, scope: Scope): Tool<GitHubCall> {
  const input = z.object({ repo: defineRepoArgument(scope), ...tool.input.shape });
  const open = async (call: GitHubCall, nameOrUrl: unknown): Promise<RepoCall> => ({
    ...call,
    repo: await openRepo(call, nameOrUrl as string | undefined),
  });
  return tool.effect === 'read'
    ? { ...tool, input, run: async ({ repo, ...rest }, call) => tool.run(rest, await open(call, repo)) }
    : { ...tool, input, plan: async ({ repo, ...rest }, call) => tool.plan(rest, await open(call, repo)) };
}
