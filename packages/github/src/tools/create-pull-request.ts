import { defineTool, z } from '@plugboard/core';
import type { RepoCall } from '../context.ts';
import { describeNewPull, openPull } from '../pulls/new-pull.ts';
import { propose } from '../replies/proposal.ts';
import { describeNotified } from '../replies/risks.ts';
import { quoteTitle } from '../text/format.ts';
import { filledText, flag, markdown } from './arguments.ts';

export const createPullRequest = defineTool({
  name: 'create_pull_request',
  description: 'Open a pull request (PR) from an existing branch.',
  effect: 'risky',
  input: z.object({
    head: filledText,
    base: filledText.optional(),
    title: filledText,
    body: markdown.optional(),
    draft: flag,
  }),
  async plan({ base, ...rest }, { repo, scope }: RepoCall) {
    const info = await repo.getInfo();
    // "owner:branch" publishes the commits of a fork, which must be in scope too.
    if (rest.head.includes(':')) scope.require(`${rest.head.split(':')[0]}/${info.name}`);
    const pull = { ...rest, base: base ?? info.default_branch };
    return propose(repo, {
      summary: {
        what: `Open the pull request ${quoteTitle(pull.title)}`,
        where: `${pull.head} into ${pull.base}`,
        risk: describeNotified([pull.body]),
      },
      action: 'Open a pull request',
      details: [describeNewPull(pull)],
      apply: () => openPull(repo, pull),
    });
  },
});
