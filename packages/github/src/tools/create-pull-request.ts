import { defineTool, type Tool, z } from '@plugboard/core';
import { propose } from '../api/proposal.ts';
import { filled, flag, type GitHubCall, message, open, type RepoArgument } from '../call.ts';
import { describeOpening, openPull } from '../pulls/opening.ts';

export const createPullRequest = (repoArgument: RepoArgument): Tool<GitHubCall> =>
  defineTool({
    name: 'create_pull_request',
    description: 'Open a pull request from an existing branch.',
    effect: 'risky',
    input: z.object({
      repo: repoArgument,
      head: filled,
      base: filled.optional(),
      title: filled,
      body: message.optional(),
      draft: flag,
    }),
    async plan({ repo: name, base, ...rest }, call: GitHubCall) {
      const repo = await open(call, name);
      const info = await repo.info();
      // "owner:branch" publishes the commits of a fork, which must be in scope too.
      if (rest.head.includes(':')) call.scope.require(`${rest.head.split(':')[0]}/${info.name}`);
      const pull = { ...rest, base: base ?? info.default_branch };
      return propose(repo, {
        action: 'Open a pull request',
        details: [describeOpening(pull)],
        apply: () => openPull(repo, pull),
      });
    },
  });
