import { Conflict, defineTool, type Tool, z } from '@plugboard/core';
import { propose, requireHead } from '../api/proposal.ts';
import { filled, type GitHubCall, id, open, type RepoArgument, sha, text } from '../call.ts';
import { checksOf, checksTitle } from '../ci/checks.ts';
import { stateOf, titleOf } from '../issues/format.ts';
import { mergeability } from '../pulls/document.ts';
import { shortSha } from '../text/prose.ts';

const METHODS = ['merge', 'squash', 'rebase'] as const;

export const mergePullRequest = (repoArgument: RepoArgument): Tool<GitHubCall> =>
  defineTool({
    name: 'merge_pull_request',
    description: 'Merge a pull request, only if its head is still the SHA that you read.',
    effect: 'risky',
    input: z.object({
      repo: repoArgument,
      number: id.optional(),
      expectedHead: sha,
      method: z.enum(METHODS).optional(),
      title: filled.optional(),
      body: text,
    }),
    async plan({ repo: name, number, expectedHead, method, title, body }, call: GitHubCall) {
      const repo = await open(call, name);
      const pull_number = repo.number(number);
      const [pull, info] = await Promise.all([repo.get('GET /pulls/{pull_number}', { pull_number }), repo.info()]);
      const head = pull.head.sha;
      if (stateOf(pull) !== 'open')
        throw new Conflict(
          `#${pull_number} is ${stateOf(pull)}. Only an open pull request that is ready can be merged.`,
        );
      requireHead(`#${pull_number}`, head, expectedHead);
      if (pull.mergeable === false)
        throw new Conflict(`#${pull_number} has conflicts with ${pull.base.ref}. Resolve them first.`);
      const switches = {
        merge: info.allow_merge_commit,
        squash: info.allow_squash_merge,
        rebase: info.allow_rebase_merge,
      };
      const allowed = METHODS.filter((one) => switches[one] !== false);
      const merge_method = method ?? allowed[0] ?? 'merge';
      if (!allowed.includes(merge_method))
        throw new Conflict(`This repository does not allow ${merge_method}. Use ${allowed.join(' or ')}.`);
      return propose(repo, {
        action: `Merge #${pull_number} at ${shortSha(head)} into ${pull.base.ref}, by ${merge_method},`,
        about: [titleOf(pull)],
        details: [
          `${checksTitle(await checksOf(repo, head))}; ${mergeability(pull)}`,
          title && `Title: ${title}`,
          body,
        ],
        basis: head,
        async apply() {
          const merge = { pull_number, sha: head, merge_method, commit_title: title, commit_message: body };
          const result = await repo.write(
            'PUT /pulls/{pull_number}/merge',
            merge,
            'see with get_pull_request whether it is merged',
          );
          if (!result.merged) throw new Conflict(`GitHub did not merge it: ${result.message}`);
          return `Merged #${pull_number} as ${shortSha(result.sha)}.`;
        },
      });
    },
  });
